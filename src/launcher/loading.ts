import type { App } from "../ui/app.ts";
import type { Screen, ScreenEvent } from "../ui/screen.ts";

/** Waits a moment for a game's code. Keys that are typed meanwhile reach the game, not the screen that asked. */
export function whenLoaded<T>(app: App, loading: Promise<T>, use: (loaded: T) => void): void {
  const early: ScreenEvent[] = [];
  let arrive: (() => void) | undefined;
  loading.then((loaded) => arrive = () => use(loaded), (error) =>
    arrive = () => {
      throw error;
    });
  const waiting: Screen = {
    over: "running",
    draw: () => {},
    commands: () => [],
    handle: (event) => early.push(event) > 0,
    isMoving: () => true,
    tick(): void {
      if (!arrive) return;
      app.close(waiting);
      // Unless it is run with --quiet, Deno clears a line of the terminal whenever it has loaded code.
      app.resize(app.size);
      arrive();
      early.forEach((event) => app.handle(event));
    },
  };
  app.push(waiting);
}
