import { basename } from "node:path";
import { collectGarbage } from "../../../../base/memory.ts";
import type { App } from "../../../../ui/app.ts";
import { Keeper } from "../../../../ui/saving/keeper.ts";
import type { Origin } from "../../../../ui/saving/save_slot.ts";
import { WORLD_FILE } from "../../../../world/format/world_file.ts";
import { worldInPieces } from "../../../../world/format/writer.ts";
import { packedArt } from "../../../../world/packing.ts";
import type { World } from "../../../../world/world.ts";
import { isDefaultPath, STARTER } from "../../format/starter_world.ts";
import type { WorldEditor } from "../../rules/editor/world_editor.ts";

/** The file of a world with so many cells can be megabytes of text. */
const LARGE_WORLD = 250_000;

/** The world's file. Loading is an edit like any other, so it can be undone. */
export class WorldDocument {
  readonly keeper: Keeper<World>;
  /** How often an undo or a redo has gone over to another file, which may not hold what is shown. */
  #crossings = 0;

  constructor(private readonly app: App, private readonly editor: WorldEditor, origin: Origin) {
    this.keeper = new Keeper(app, {
      kind: WORLD_FILE,
      role: "editor",
      current: () => this.#packed(),
      inPieces: () => worldInPieces(editor.world),
      revision: () => `${editor.revision} ${this.#crossings}`,
      adopt: (world) => this.#adopt("load", world),
    }, origin);
  }

  get title(): string {
    const { path, hasUnsavedChanges } = this.keeper;
    return `${hasUnsavedChanges ? "*" : ""}${path === undefined ? "New world" : basename(path)}`;
  }

  save(): void {
    if (this.keeper.path === undefined) this.keeper.saveAs();
    else this.keeper.save();
    this.#dropText();
  }

  /** Goes back to what the file holds. */
  reload(): void {
    const { keeper: { path }, app: { storage } } = this;
    if (path === undefined) return this.keeper.chooseAndLoad();
    if (!isDefaultPath(storage, path) || storage.exists(path)) return this.keeper.load(path);
    this.keeper.keep();
    this.#adopt("load", storage.builtIn(STARTER));
    this.keeper.begin({ path });
    this.app.notify("There is no gaia.sav yet, so this is the starter world. u undoes.");
  }

  startAfresh(world: World): void {
    this.keeper.confirmLeaving(() => {
      this.#adopt("new world", world);
      this.keeper.begin({});
    });
  }

  /** A world stays with its file through undo and redo, so that `s` never writes one world over another. */
  #adopt(name: string, world: World): void {
    let otherPath = this.keeper.path;
    this.editor.beginStep(name);
    this.editor.replaceWorld(world, () => {
      const { path } = this.keeper;
      if (path === otherPath) return;
      this.keeper.begin({ path: otherPath });
      this.#crossings++;
      otherPath = path;
    });
    this.#dropText();
  }

  /** With what it uses from the data folder. A broken file there must not stand in the way of a save. */
  #packed(): World {
    const { world } = this.editor;
    const art = this.app.attempt(() => packedArt(world, this.app.storage)) ?? world.art;
    return art === world.art ? world : Object.assign(world.clone(), { art });
  }

  #dropText(): void {
    if (this.editor.world.tiles.length >= LARGE_WORLD) collectGarbage();
  }
}
