import { Failure } from "../../../../base/failure.ts";
import {
  contains,
  intersection,
  type Point,
  pointsBetween,
  type Rect,
  rect,
  type Size,
} from "../../../../base/geometry.ts";
import type { Random } from "../../../../base/random.ts";
import { grouped } from "../../../../base/words.ts";
import { newEntity } from "../../../../world/new_items.ts";
import type { Entity, EntityKind } from "../../../../world/schema.ts";
import { UNSTATED, type World } from "../../../../world/world.ts";
import { type Area, areaOfPoints, areaOfRect, cellCount, cellsIn, floodFrom, rectBetween } from "./areas.ts";
import { copyOut, pasteIn } from "./clipboard.ts";
import { BRUSH, FILL, PASTE, PICK, SELECT, type Tool } from "./tools.ts";
import type { WorldEditor } from "./world_editor.ts";

/** A slip of the fill tool must not make a million miners. */
const MOST_ENTITIES_AT_ONCE = 20_000;

/** What is selected for placing: a tile's word, or a kind of entity. */
export type Material = string | EntityKind;

export function wordOf(material: Material): string {
  return typeof material === "string" ? material : material.word;
}

interface Gesture {
  /** A load in mid-gesture ends it, since its places may not exist in the other world. */
  readonly world: World;
  readonly from: Point;
  to: Point;
  /** It removes entities, and places nothing. */
  readonly erases: boolean;
}

/** The tool and material in hand, and what a press, a move and a release do with them, by mouse or by keys. */
export class ToolController {
  #material: Material | undefined;
  #tool = BRUSH;
  #gesture: Gesture | undefined;
  #selection: Rect | undefined;
  #clip: World | undefined;
  #flood: { readonly area: Area; readonly revision: number; readonly material: Material } | undefined;

  constructor(readonly editor: WorldEditor, private readonly random: Random) {}

  get material(): Material | undefined {
    return this.#material;
  }

  get tool(): Tool {
    return this.#tool;
  }

  get gesture(): Gesture | undefined {
    return this.#gesture?.world === this.editor.world ? this.#gesture : undefined;
  }

  get clip(): World | undefined {
    return this.#clip;
  }

  /** As far as it lies in the world, which may have shrunk since. */
  get selection(): Rect | undefined {
    const { width, height } = this.editor.world;
    const inside = this.#selection && intersection(this.#selection, rect(0, 0, width, height));
    return inside && inside.width * inside.height > 0 ? inside : undefined;
  }

  get selectedEntity(): Entity | undefined {
    const box = this.selection;
    return box && this.editor.world.entitiesWhere(({ x, y }) => contains(box, x, y)).at(0);
  }

  /** Of the shape that is being drawn, the clip that is being pasted, or the selection. */
  get sizeInHand(): Size | undefined {
    const { gesture } = this;
    if (gesture && this.#shape) return rectBetween(gesture.from, gesture.to);
    return this.#tool === PASTE ? this.#clip : this.selection;
  }

  /** Choosing something to place puts down a tool that places nothing. */
  choose(material: Material | undefined): void {
    this.#material = material;
    if ([SELECT, PICK, PASTE].includes(this.#tool)) this.take(BRUSH);
  }

  take(tool: Tool): void {
    this.#tool = tool;
    this.#gesture = this.#selection = undefined;
  }

  /** Whether there is a half-done thing for `cancel` to drop. */
  get isBusy(): boolean {
    return this.gesture !== undefined || this.selection !== undefined || this.#tool === PASTE;
  }

  cancel(): void {
    this.take(this.#tool === PASTE ? BRUSH : this.#tool);
  }

  /** Places must lie in the world. */
  press(at: Point, erases = false): void {
    const tool = this.#tool;
    this.editor.beginStep(erases ? "erase" : tool.name.toLowerCase());
    this.#gesture = undefined;
    if (erases || tool === BRUSH || tool.shape) {
      this.#gesture = { world: this.editor.world, from: at, to: at, erases };
      if (!this.#shape) this.#apply(areaOfPoints([at]), erases);
    } else if (tool === PICK) {
      this.pick(at);
    } else if (tool === PASTE && this.#clip) {
      pasteIn(this.editor, this.#clip, at);
    } else if (this.#material !== undefined) {
      this.#apply(this.#floodAt(at, this.#material), false);
    }
  }

  moveTo(at: Point): void {
    const { gesture } = this;
    if (!gesture) return;
    const { world } = this.editor;
    const path = pointsBetween(gesture.to, at).slice(1).filter(({ x, y }) => world.contains(x, y));
    if (!this.#shape) this.#apply(areaOfPoints(path), gesture.erases);
    if (!this.#shape || world.contains(at.x, at.y)) gesture.to = at;
  }

  release(): void {
    const [gesture, shape] = [this.gesture, this.#shape];
    this.#gesture = undefined;
    if (!gesture || !shape) return;
    if (this.#tool === SELECT) {
      this.#selection = rectBetween(gesture.from, gesture.to);
      return;
    }
    this.editor.beginStep(gesture.erases ? "erase" : this.#tool.name.toLowerCase());
    this.#apply(shape(gesture.from, gesture.to), gesture.erases);
  }

  /** What Enter does: a whole click, or one corner of a shape. */
  tap(at: Point): void {
    if (this.#shape && this.gesture) return this.release();
    this.press(at);
    if (!this.#shape) this.release();
  }

  /** The cells that the tool would work on if it were used now. */
  pendingArea(cursor: Point): Area {
    const [gesture, shape] = [this.gesture, this.#shape];
    if (gesture && shape) return shape(gesture.from, gesture.to);
    if (this.#tool === FILL && this.#material !== undefined) return this.#floodAt(cursor, this.#material);
    return areaOfPoints([cursor]);
  }

  /** Takes the entity's kind, or the tile if there is none or that kind is already in hand. */
  pick({ x, y }: Point): void {
    const { world } = this.editor;
    const kind = world.entityAt(x, y)?.kind;
    this.choose(kind && kind !== this.#material ? kind : world.tileAt(x, y));
  }

  /** Removes the entities of the selection, or the one at the cursor. */
  erase(cursor: Point): void {
    this.editor.beginStep("erase");
    this.#apply(areaOfRect(this.#target(cursor)), true);
  }

  /** Copies the selection, or the cell at the cursor. */
  copy(cursor: Point): World {
    return this.#clip = copyOut(this.editor.world, this.#target(cursor));
  }

  cut(cursor: Point): World {
    const clip = this.copy(cursor);
    const area = areaOfRect(this.#target(cursor));
    this.editor.beginStep("cut");
    this.#apply(area, true);
    this.editor.paint(area.spans, UNSTATED);
    return clip;
  }

  /** With the Select tool the right button is a plain eraser. */
  get #shape(): Tool["shape"] {
    return this.#tool === SELECT && this.#gesture?.erases ? undefined : this.#tool.shape;
  }

  #target({ x, y }: Point): Rect {
    return this.selection ?? rect(x, y, 1, 1);
  }

  /** The preview asks on every frame, so the last flood is kept while it holds. */
  #floodAt(at: Point, material: Material): Area {
    const { world, revision } = this.editor;
    const last = this.#flood;
    if (last?.revision === revision && last.material === material && last.area.has(at.x, at.y)) return last.area;
    this.#flood = { area: floodFrom(world, at, typeof material !== "string"), revision, material };
    return this.#flood.area;
  }

  #apply(area: Area, erases: boolean): void {
    const { editor, material } = this;
    if (erases) {
      for (const { x, y } of cellsIn(area)) editor.remove(x, y);
    } else if (typeof material === "string") {
      editor.paint(area.spans, editor.world.tileNumber(material));
    } else if (material) {
      this.#populate(area, material);
    }
  }

  #populate(area: Area, kind: EntityKind): void {
    const count = cellCount(area);
    if (count > MOST_ENTITIES_AT_ONCE) {
      const most = grouped(MOST_ENTITIES_AT_ONCE);
      throw new Failure([`That would place ${grouped(count)} entities; the most in one stroke is ${most}.`]);
    }
    const cells = [...cellsIn(area)];
    for (const { x, y } of kind.isSingle ? cells.slice(-1) : cells) {
      this.editor.place(newEntity(kind, x, y, this.random));
    }
  }
}
