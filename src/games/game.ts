import type { FileKind } from "../files/kind.ts";
import type { Storage } from "../files/storage.ts";
import type { Playable } from "../play/controls.ts";
import type { Hostable } from "../play/hostable.ts";
import type { Narrator } from "../play/plain_loop.ts";
import type { Job, Simulator } from "../play/simulator.ts";
import type { FirstFile, GameOptions } from "../play/title_screen.ts";
import type { App } from "../ui/app.ts";
import type { Page } from "../ui/page.ts";
import type { PlainConsole } from "../ui/plain.ts";
import type { Trial, WorldKinds } from "../world/registry.ts";
import type { World } from "../world/world.ts";

export interface Start extends FirstFile {
  /** Starts Hunt in a world, above the screen that asks. Only the builder uses it. */
  readonly playWorld: (world: World, trial?: Trial) => void;
}

/** A kind of file, with what `quartet show` prints for it. */
export interface ShownKind<T> {
  readonly kind: FileKind<T>;
  show(value: T, page: Page, storage: Storage): void;
}

/** A game's `game.ts`: its files, which are quick to load, and the way to all the rest. */
export interface GameFiles {
  readonly kinds: readonly FileKind<unknown>[];
  /** The entities and records that it keeps in a world. */
  readonly worldKinds?: WorldKinds;
  load(): Promise<Game>;
}

/** What each game offers to the command line and the launcher, which load it only when it is asked for. */
export interface Game {
  readonly kinds: readonly ShownKind<unknown>[];
  /** Pushes the game's screens. On a bad file it throws a `FileError` before pushing any. */
  open(app: App, start: Start): void;
  /** Plays until the game ends or `Quit` is thrown. */
  playPlain?(console: PlainConsole, storage: Storage, file: string | undefined, options?: GameOptions): Promise<void>;
  /** Its rules and their screen, and the same in sentences: what a replay is shown with. */
  readonly playable: Playable;
  readonly narrator: Narrator<unknown, unknown, unknown>;
  readonly simulator: Simulator;
  readonly hostable?: Hostable;
  /** What the builder's `playWorld` leads to. */
  playWorld?(app: App, world: World, trial?: Trial): void;
  /** Each gives the sentence that says what was written. */
  exportFile?(job: Job, file: string, out: string): string | Promise<string>;
  importFile?(job: Job, file: string, out: string): Promise<string>;
}
