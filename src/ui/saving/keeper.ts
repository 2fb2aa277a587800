import { basename, dirname } from "../../base/paths.ts";
import { type Replace, SaveRefused } from "../../files/storage.ts";
import type { App } from "../app.ts";
import type { Command, Followed, Work } from "../screen.ts";
import { THEME } from "../theme.ts";
import { Dialog, type DialogButton, showWarnings } from "../widgets/dialog.ts";
import { askForPath, chooseSave, mentionAutomatic } from "./dialogs.ts";
import { FileFollower } from "./file_follower.ts";
import { keptSentence, type Opened, openFile, type Origin, SaveSlot, type SlotOptions } from "./save_slot.ts";
import { shownPath } from "./saves.ts";

export interface KeeperOptions<T> extends SlotOptions<T> {
  /** Puts a loaded value in the place of the present work. */
  adopt(value: T, origin: Origin): void;
  /**
   * A game is simply kept on leaving. An editor asks whether to save, since its file would otherwise lack the edits.
   */
  readonly role: "game" | "editor";
}

/** Saving, loading and leaving as every screen does them, with all the questions that keep files from being lost. */
export class Keeper<T> implements Work {
  readonly followed: Followed[];
  readonly #slot: SaveSlot<T>;

  /** Make it once `options.current` can answer. */
  constructor(
    private readonly app: App,
    private readonly options: KeeperOptions<T>,
    origin: Origin = {},
    slot?: SaveSlot<T>,
  ) {
    this.#slot = slot ?? new SaveSlot(app.storage, options, origin);
    this.followed = [
      new FileFollower(app, {
        path: () => this.path,
        check: (path) => void app.storage.peek(path, options.kind),
        take: (path) => this.#reload(path),
        hasUnsavedChanges: () => this.hasUnsavedChanges,
      }),
    ];
    if (options.role === "game" && origin.path !== undefined && origin.automaticPath === undefined) {
      mentionAutomatic(app, options.kind.word, origin.path);
    }
  }

  get path(): string | undefined {
    return this.#slot.path;
  }

  get hasUnsavedChanges(): boolean {
    return this.#slot.hasUnsavedChanges;
  }

  /** `s`, `S` and `l` as a game has them. */
  commands(): Command[] {
    return [
      { keys: ["s"], label: "Save", run: () => this.save() },
      { keys: ["l"], label: "Load", run: () => this.chooseAndLoad() },
      { keys: ["S"], label: "Save as", isMinor: true, run: () => this.saveAs() },
    ];
  }

  /** Call it when other work has taken the place of the present one, as for New. */
  begin(origin: Origin): void {
    this.#slot.begin(origin);
  }

  /** Saves to the work's file. New work gets the first free name, such as `saves/hunt-2.sav`. */
  save(then?: () => void): void {
    this.saveTo(this.path ?? this.#freePath(), "own", then);
  }

  saveAs(then?: () => void): void {
    const path = this.path ?? this.#freePath();
    const asPath = path.includes("/") ? path : `./${path}`;
    const suggestion = dirname(path) === this.app.storage.path("saves") ? basename(path) : asPath;
    askForPath(this.app, "Save as", "Save", suggestion, (typed) => this.saveTo(typed, "own", then));
  }

  /** `then` runs only if the work was saved. */
  saveTo(path: string, replace: Replace, then?: () => void): void {
    try {
      const remarks = this.#slot.save(path, replace);
      this.app.notify([`Saved to ${shownPath(this.app.storage, path)}`, ...remarks].join(". "), "good");
    } catch (error) {
      if (!(error instanceof SaveRefused)) throw error;
      return this.#explainRefusal(error, path, then);
    }
    then?.();
  }

  chooseAndLoad(): void {
    chooseSave(this.app, [this.options.kind.word], (path) => this.load(path), this.#slot);
  }

  /** A file that does not load gives a dialog. Unsaved work is made safe first. */
  load(path: string): void {
    const opened = this.app.attempt(() => openFile(this.app.storage, path, this.options.kind));
    if (!opened) return;
    const take = (): void => this.#take(opened, path);
    // To ask whether to save would be pointless when going back to what is saved.
    if (opened.path === this.path) this.#keepAndLeave(take);
    else this.confirmLeaving(take);
  }

  keep(): string | undefined {
    return this.#slot.keep();
  }

  keepInBackground(): Promise<string | undefined> {
    return this.#slot.keepInBackground();
  }

  confirmLeaving(leave: () => void): void {
    if (this.options.role === "game" || !this.hasUnsavedChanges || this.options.isWorthKeeping?.() === false) {
      return this.#keepAndLeave(leave);
    }
    const name = this.path === undefined ? "This" : shownPath(this.app.storage, this.path);
    this.#ask("Unsaved changes", [`${name} has changes that are not saved.`], [
      { label: "Save", key: "s", run: () => this.save(leave) },
      { label: "Keep for later", key: "q", run: () => this.#keepAndLeave(leave) },
      { label: "Discard", key: "d", run: () => this.#discardAndLeave(leave) },
      { label: "Cancel" },
    ]);
  }

  #reload(path: string): void {
    this.#keepAndLeave(() => this.#take(openFile(this.app.storage, path, this.options.kind), path));
    const undo = this.options.role === "editor" ? " Undo brings back what was here." : "";
    this.app.notify(`${shownPath(this.app.storage, path)} changed on disk, and is shown as it is now.${undo}`, "good");
  }

  #take(opened: Opened<T>, path: string): void {
    const isKept = this.#slot.automaticPath !== undefined && this.#slot.automaticPath !== path;
    this.options.adopt(opened.value, opened);
    this.begin(opened);
    const kept = isKept ? ". What was here is kept as an automatic save" : "";
    this.app.notify(`Loaded ${shownPath(this.app.storage, path)}${kept}`, "good");
    showWarnings(this.app, opened.warnings);
  }

  #keepAndLeave(leave: () => void): void {
    let path: string | undefined;
    try {
      path = this.#slot.writeAutomatic();
    } catch (error) {
      if (!(error instanceof SaveRefused)) throw error;
      return this.#ask("Your work could not be kept", error.sentences, [
        { label: "Save elsewhere", key: "s", run: () => this.saveAs(leave) },
        { label: "Discard", key: "d", run: leave },
        { label: "Cancel" },
      ]);
    }
    leave();
    if (path === undefined) return;
    if (this.app.isFinished) this.app.farewells.push(keptSentence(path));
    else if (!this.app.showsNotice) this.app.notify("Kept as an automatic save", "good");
  }

  #discardAndLeave(leave: () => void): void {
    this.#slot.discardAutomatic();
    this.#slot.begin({ path: this.path });
    leave();
  }

  #explainRefusal({ obstacle, sentences }: SaveRefused, path: string, then?: () => void): void {
    const elsewhere = { label: "Save elsewhere", key: "e", run: () => this.saveAs(then) };
    const overwrite = { label: "Overwrite", key: "o", run: () => this.saveTo(path, "asked", then) };
    if (obstacle === "failed" || obstacle === "broken") {
      this.#ask("Not saved", sentences, [elsewhere, { label: "Cancel" }], THEME.red);
    } else {
      this.#ask("Overwrite it?", sentences, [elsewhere, overwrite, { label: "Cancel" }]);
    }
  }

  #ask(title: string, body: readonly string[], buttons: readonly DialogButton[], colour?: number): void {
    this.app.push(new Dialog(this.app, { title, body, buttons, colour }));
  }

  #freePath(): string {
    const { storage } = this.app;
    const taken = new Set(storage.list("saves").map(({ name }) => name));
    for (let number = 1;; number++) {
      const name = `${this.options.kind.word}${number === 1 ? "" : `-${number}`}.sav`;
      if (!taken.has(name)) return storage.path("saves", name);
    }
  }
}
