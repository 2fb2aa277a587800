import type { App } from "../app.ts";
import type { Followed } from "../screen.ts";

/** An editor's save is several changes in a row. */
const QUIET_MS = 100;

/** Has the system watch the files of the open screens, and tells their followers of a change. It never polls. */
export class FileWatcher {
  /** What stops the watching, by path. */
  readonly #watched = new Map<string, () => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App) {}

  /** Call it whenever the screens or their files may have changed. */
  update(): void {
    const paths = this.#followers.flatMap(({ path }) => path ?? []);
    for (const [path, stop] of this.#watched) {
      if (paths.includes(path)) continue;
      stop();
      this.#watched.delete(path);
    }
    for (const path of paths) {
      const stop = this.#watched.has(path) ? undefined : this.app.storage.disk.watch(path, () => this.#lookSoon());
      if (stop) this.#watched.set(path, stop);
    }
  }

  get #followers(): Followed[] {
    return this.app.screens.flatMap(({ work, followed = [] }) => [...work?.followed ?? [], ...followed]);
  }

  #lookSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      for (const follower of new Set(this.#followers)) follower.look();
      this.update();
      this.app.wake();
    }, QUIET_MS);
  }
}
