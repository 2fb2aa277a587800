import type { FileKind } from "../files/kind.ts";
import type { App } from "../ui/app.ts";
import { chooseSave } from "../ui/saving/dialogs.ts";
import { type Opened, openFile } from "../ui/saving/save_slot.ts";
import { describeSave, latestSave, type Save } from "../ui/saving/saves.ts";
import type { Command, HelpSection, Screen } from "../ui/screen.ts";
import type { View } from "../ui/view.ts";
import { showWarnings } from "../ui/widgets/dialog.ts";
import { Menu, type MenuItem } from "../ui/widgets/menu.ts";
import type { Playable } from "./controls.ts";
import { chooseReplay } from "./replay_list.ts";
import { divertNextGame } from "./start.ts";

const FRIENDS_KEY = "t";

/** What every title menu offers. Each game puts them where it likes among its own items. */
export interface CommonItems {
  /** Continue, if there is a save. */
  readonly goOn: readonly MenuItem[];
  /** `l` works even where this is left off the menu. */
  readonly load: MenuItem;
  readonly replays: MenuItem;
  /** Play with friends. `setUp` leads to a new game for several people. */
  withFriends(setUp: () => void): MenuItem;
  /** Opens a file of any of the title's kinds. */
  open(path: string): void;
}

/** What a game's first page has of its own. `File` is what its FILE can hold: a save, a world, a level or a board. */
export interface Title<File> {
  readonly playable: Playable;
  readonly kinds: readonly FileKind<File>[];
  /** Of those, the ones that Load lists. By default the saves. */
  readonly listed?: readonly FileKind<File>[];
  open(opened: Opened<File>): void;
  items(common: CommonItems): readonly MenuItem[];
  draw(view: View, menu: Menu, items: number): void;
  help(): readonly HelpSection[];
}

/** Those of the game's own flags that were given. */
export type GameOptions = Readonly<Record<string, unknown>>;

/** The file that a game opens with. */
export interface FirstFile {
  /** The FILE of the command line, or the save that Continue goes on with. */
  readonly file?: string;
  readonly isContinued?: boolean;
  readonly options?: GameOptions;
  /** Asks which game to host, and opens its lobby. */
  readonly host?: (setUp: () => void) => void;
  /** `quartet host` goes straight there. */
  readonly hostsAtOnce?: boolean;
}

/** Pushes a game's first page, and above it what the file holds. A bad file throws before any is pushed. */
export function openTitle<File>(app: App, title: Title<File>, first: FirstFile): void {
  const { file, isContinued } = first;
  const opened = file === undefined ? undefined : openFile(app.storage, file, ...title.kinds);
  const screen = new TitleScreen(app, title, first.host);
  app.push(screen);
  if (opened) screen.open({ ...opened, isContinued });
  if (first.hostsAtOnce) screen.commands().find(({ keys }) => keys[0] === FRIENDS_KEY)?.run(FRIENDS_KEY);
}

class TitleScreen<File> implements Screen {
  readonly #menu = new Menu(() => this.#items());
  #latest: Save | undefined;

  constructor(
    private readonly app: App,
    private readonly title: Title<File>,
    private readonly host: FirstFile["host"],
  ) {
    this.resume();
  }

  resume(): void {
    divertNextGame(this.app, undefined);
    this.#latest = latestSave(this.app.storage, this.title.playable.format.saveKind.word);
  }

  draw(view: View): void {
    this.title.draw(view, this.#menu, this.#items().length);
  }

  commands(): Command[] {
    const own = this.#menu.commands();
    const load = { keys: ["l"], label: "Load", detail: "Load a saved game", run: () => this.#chooseFile() };
    return own.some(({ keys }) => keys.includes("l")) ? own : [...own, load];
  }

  help(): readonly HelpSection[] {
    return this.title.help();
  }

  open(opened: Opened<File>): void {
    this.title.open(opened);
    showWarnings(this.app, opened.warnings);
  }

  #items(): readonly MenuItem[] {
    const { app, title } = this;
    const save = this.#latest;
    return title.items({
      goOn: save
        ? [{ label: "Continue", key: "c", about: describeSave(save), run: () => this.#load(save.path, true) }]
        : [],
      load: { label: "Load", key: "l", about: "Go on from any save.", run: () => this.#chooseFile() },
      replays: {
        label: "Replays",
        key: "r",
        about: "Watch a finished game, or take it over.",
        run: () => chooseReplay(app, title.playable),
      },
      withFriends: (setUp) => ({
        label: "Play with friends",
        key: FRIENDS_KEY,
        about: "They join from afar, with plain ssh.",
        run: () => this.host?.(setUp),
      }),
      open: (path) => this.#load(path),
    });
  }

  #chooseFile(): void {
    const { playable, listed = [playable.format.saveKind] } = this.title;
    chooseSave(this.app, listed.map(({ word }) => word), (path) => this.#load(path));
  }

  #load(path: string, isContinued = false): void {
    this.open({ ...openFile(this.app.storage, path, ...this.title.kinds), isContinued });
  }
}
