import { Failure } from "../../../../base/failure.ts";
import { basename } from "../../../../base/paths.ts";
import { inQuotes } from "../../../../base/words.ts";
import { FileError } from "../../../../files/problems.ts";
import type { App } from "../../../../ui/app.ts";
import { Keeper } from "../../../../ui/saving/keeper.ts";
import { openFile, type Origin } from "../../../../ui/saving/save_slot.ts";
import { showWarnings } from "../../../../ui/widgets/dialog.ts";
import { LEVEL_FILE } from "../../format/level_file.ts";
import { findLevel, pathForLevel } from "../../format/level_library.ts";
import { EMPTY_LEVEL, type Level } from "../../rules/level.ts";
import type { LevelDocument } from "./level_document.ts";

export function namedLevel({ level, name }: LevelDocument): Level {
  return { ...level, name: name.trim() || EMPTY_LEVEL.name };
}

/** Saves and loads a design by the name in the name field, where other work goes by its path. */
export class LevelKeeper extends Keeper<Level> {
  readonly #app: App;
  /** Unset until the board in hand has been saved. */
  #savedName: string | undefined;

  constructor(app: App, private readonly design: LevelDocument, origin?: Origin) {
    super(app, {
      kind: LEVEL_FILE,
      role: "editor",
      current: () => namedLevel(design),
      isWorthKeeping: () => design.level.pieces.length > 0,
      adopt: (level) => design.open(level),
    }, origin);
    this.#app = app;
  }

  override save(then?: () => void): void {
    const name = this.#name;
    const path = pathForLevel(this.#app.storage, name);
    const replacesAnother = path !== this.path && this.#app.storage.exists(path);
    this.saveTo(path, "unseen", () => {
      this.#savedName = name;
      if (replacesAnother) this.#app.notify(`Saved. The level that had this name is now ${basename(path)}.bak`);
      then?.();
    });
  }

  /** It asks nothing, since Undo brings back the board that was there. A `Failure` leaves all as it was. */
  loadNamed(name: string = this.#name): void {
    const app = this.#app;
    const { level, path } = findLevel(app.storage, name);
    if (level instanceof FileError) throw level;
    const opened = path === undefined ? { value: level, warnings: [] } : openFile(app.storage, path, LEVEL_FILE);
    const undo = this.hasUnsavedChanges && this.design.level.pieces.length > 0 ? ". Undo brings back your edits" : "";
    this.#setBoardAside(name);
    this.design.open(opened.value);
    this.begin({ path });
    app.notify(`Loaded ${inQuotes(opened.value.name)}${undo}`, "good");
    showWarnings(app, opened.warnings);
  }

  #setBoardAside(nextName: string): void {
    const { design } = this;
    // A name that was typed in order to load is not this board's, and saving under it would replace that level.
    if (design.name.trim() === nextName) design.name = this.#savedName ?? design.level.name;
    this.#savedName = undefined;
    // The edits must outlast the history of Undo.
    this.keep();
  }

  get #name(): string {
    const name = this.design.name.trim();
    if (name === "") throw new Failure(["The level has no name. Type one into the name field first."]);
    return name;
  }
}
