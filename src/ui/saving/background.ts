import type { App } from "../app.ts";
import { FileWatcher } from "./file_watcher.ts";
import { KeepTimer } from "./keep_timer.ts";

/** How soon a file that was opened is watched. */
const UPDATE_MS = 50;

/** Starts what goes on behind an app's screens: keeping its work on disk, and following its files. */
export function startBackgroundWork(app: App): void {
  const watcher = new FileWatcher(app);
  const timer = new KeepTimer(() => app.works, (fault) => {
    app.notify(fault, "bad");
    app.wake();
  });
  let update: ReturnType<typeof setTimeout> | undefined;
  app.onActivity = () => {
    timer.noteActivity();
    update ??= setTimeout(() => {
      update = undefined;
      watcher.update();
    }, UPDATE_MS);
  };
  watcher.update();
  // Keys that were typed ahead may have changed something already.
  timer.noteActivity();
}
