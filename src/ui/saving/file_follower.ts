import { FileError } from "../../files/problems.ts";
import { fingerprint } from "../../files/fingerprint.ts";
import type { App } from "../app.ts";
import type { Followed } from "../screen.ts";
import { THEME } from "../theme.ts";
import { Dialog, type DialogOptions } from "../widgets/dialog.ts";
import { shownPath } from "./saves.ts";

export interface FollowerOptions {
  path(): string | undefined;
  /** Reads the file without taking it. Throws a `FileError`. */
  check(path: string): void;
  /** Puts the file in the place of what is shown, and keeps that if it is unsaved. Throws a `FileError`. */
  take(path: string): void;
  hasUnsavedChanges(): boolean;
}

/** Shows a file again when another program has changed it. If both sides have changed, it asks. */
export class FileFollower implements Followed {
  #lastLooked: string | undefined;
  #dialog: Dialog | undefined;

  constructor(private readonly app: App, private readonly options: FollowerOptions) {}

  get path(): string | undefined {
    return this.options.path();
  }

  look(): void {
    const { app: { storage }, path } = this;
    // An editor that saves by renaming leaves no file for a moment.
    if (path === undefined || !storage.disk.info(path)?.isFile) return;
    this.#showingErrors(() => {
      const present = fingerprint(storage.input(path).content);
      if (present === this.#lastLooked) return;
      this.#lastLooked = present;
      this.#show(undefined);
      if (present === storage.fingerprintOf(path)) return;
      if (!this.options.hasUnsavedChanges()) return this.options.take(path);
      this.options.check(path);
      this.#ask(path);
    });
  }

  #ask(path: string): void {
    this.#show({
      title: "Changed on disk",
      body: [
        `${shownPath(this.app.storage, path)} was changed by another program, and you have unsaved changes here.`,
        "",
        "If you load it, yours are kept in an automatic save. If you go on, the file stays as it is until you save.",
      ],
      buttons: [
        { label: "Load it", key: "l", run: () => this.#showingErrors(() => this.options.take(path)) },
        { label: "Go on with mine" },
      ],
      focus: 1,
    });
  }

  #showingErrors(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const body = [...error.sentences, "", "Nothing here has changed. This goes away when the file is mended."];
      this.#show({ title: "The file on disk has errors", body, colour: THEME.red });
    }
  }

  /** What was said of the file before is out of date. */
  #show(options: DialogOptions | undefined): void {
    if (this.#dialog) this.app.close(this.#dialog);
    this.#dialog = options && new Dialog(this.app, options);
    if (this.#dialog) this.app.push(this.#dialog);
  }
}
