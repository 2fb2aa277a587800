import { contains, type Point, pointsBetween, type Rect, rect, type Size } from "../../../../base/geometry.ts";
import type { Random } from "../../../../base/random.ts";
import type { Entity, EntityKind } from "../../../../world/schema.ts";
import { UNSTATED, type World } from "../../../../world/world.ts";
import { type Area, areaOfPoints, areaOfRect, cellsIn, floodFrom, rectBetween } from "./areas.ts";
import { clear, copyOut, entitiesIn, type PasteLosses, type Transform, transformed } from "./clipboard.ts";
import { hasExtent, markerAt } from "./extents.ts";
import { paste, placeExtent, populate } from "./placing.ts";
import { Selection } from "./selection.ts";
import { BRUSH, FILL, PASTE, PICK, RECTANGLE, SELECT, type Tool } from "./tools.ts";
import type { WorldEditor } from "./world_editor.ts";

/** What is selected for placing: a tile's word, or a kind of entity. */
export type Material = string | EntityKind;

export function wordOf(material: Material): string {
  return typeof material === "string" ? material : material.word;
}

interface Gesture {
  /** A load in mid-gesture ends it, since its places may not exist in the other map. */
  readonly map: World;
  readonly from: Point;
  to: Point;
  /** It removes, and places nothing. */
  readonly erases: boolean;
  /** It drags the selection. */
  readonly carries?: boolean;
}

export interface ToolOptions {
  /** For a drawing, which has no entities to erase. */
  readonly erasesTiles?: boolean;
  /** Told of what a paste or a moved selection has done away with. */
  onLosses?(losses: PasteLosses): void;
}

/** The tool and material in hand, and what a press, a move and a release do with them, by mouse or by keys. */
export class ToolController {
  #material: Material | undefined;
  #tool = BRUSH;
  #gesture: Gesture | undefined;
  #selection: Selection | undefined;
  #clip: World | undefined;
  #flood: { area: Area; map: World; revision: number; material: Material } | undefined;

  constructor(
    readonly editor: WorldEditor,
    private readonly random: Random,
    private readonly options: ToolOptions = {},
  ) {}

  get material(): Material | undefined {
    return this.#material;
  }

  get tool(): Tool {
    return this.#tool;
  }

  get gesture(): Gesture | undefined {
    return this.#gesture?.map === this.editor.map ? this.#gesture : undefined;
  }

  get clip(): World | undefined {
    return this.#clip;
  }

  get selection(): Rect | undefined {
    return this.#selection?.box;
  }

  /** Where the selection that is being dragged would land. */
  get landing(): Rect | undefined {
    const { gesture, selection } = this;
    if (!gesture?.carries || !selection) return undefined;
    const { from, to } = gesture;
    return this.#selection?.fitted({ x: selection.x + to.x - from.x, y: selection.y + to.y - from.y });
  }

  get selectedEntity(): Entity | undefined {
    const box = this.selection;
    return box && this.editor.map.entitiesWhere(({ x, y }) => contains(box, x, y)).at(0);
  }

  /** Of the shape that is being drawn, the clip that is being pasted, or the selection. */
  get sizeInHand(): Size | undefined {
    const { gesture } = this;
    if (gesture && this.#shape && !gesture.carries) return rectBetween(gesture.from, gesture.to);
    return this.#tool === PASTE ? this.#clip : this.selection;
  }

  /** The material, unless the tool places nothing. */
  get placing(): Material | undefined {
    return this.#placesNothing || this.#gesture?.erases ? undefined : this.#material;
  }

  /** The kind in hand, if one of it is drawn as a rectangle whatever the tool. */
  get extentKind(): EntityKind | undefined {
    const { placing } = this;
    return typeof placing === "object" && hasExtent(placing) ? placing : undefined;
  }

  /** Whether the tool works between two corners, and not along a path. */
  get isShaping(): boolean {
    return this.#shape !== undefined;
  }

  /** Choosing something to place puts down a tool that places nothing. */
  choose(material: Material | undefined): void {
    this.#material = material;
    if (this.#placesNothing) this.take(BRUSH);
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

  /** Places must lie in the map. */
  press(at: Point, erases = false): void {
    const { tool, editor, selection } = this;
    editor.beginStep(erases ? "erase" : tool.name.toLowerCase());
    this.#gesture = undefined;
    if (erases || tool === BRUSH || this.#shape) {
      const carries = !erases && selection && contains(selection, at.x, at.y);
      this.#gesture = { map: editor.map, from: at, to: at, erases, carries };
      if (!this.#shape) this.#apply(areaOfPoints([at]), erases);
    } else if (tool === PICK) {
      this.pick(at);
    } else if (tool === PASTE && this.#clip) {
      const losses = paste(editor, this.#clip, at);
      this.options.onLosses?.(losses);
    } else if (this.#material !== undefined) {
      this.#apply(this.#floodAt(at, this.#material), false);
    }
  }

  /** A stroke paints only `within` a rectangle, if one is given. */
  moveTo(at: Point, within?: Rect): void {
    const { gesture, editor: { map } } = this;
    if (!gesture) return;
    const path = pointsBetween(gesture.to, at).slice(1).filter(({ x, y }) =>
      map.contains(x, y) && (!within || contains(within, x, y))
    );
    if (!this.#shape) this.#apply(areaOfPoints(path), gesture.erases);
    if (!this.#shape || map.contains(at.x, at.y)) gesture.to = at;
  }

  release(): void {
    const [{ gesture, landing, extentKind, editor }, shape] = [this, this.#shape];
    this.#gesture = undefined;
    if (!gesture || !shape) return;
    const { from, to, erases } = gesture;
    if (landing && (from.x !== to.x || from.y !== to.y)) return this.#tellCovered(this.#selection?.moveTo(landing));
    if (this.#tool === SELECT) return void (this.#selection = new Selection(editor, rectBetween(from, to)));
    editor.beginStep(erases ? "erase" : extentKind?.word ?? this.#tool.name.toLowerCase());
    if (extentKind) placeExtent(editor, rectBetween(from, to), extentKind, this.random);
    else this.#apply(shape(from, to), erases);
  }

  /** What Enter does: a whole click, or one corner of a shape. */
  tap(at: Point): void {
    if (this.#shape && this.gesture) return this.release();
    this.press(at);
    if (!this.#shape) this.release();
  }

  /** The cells that the tool would work on if it were used now. */
  pendingArea(cursor: Point): Area {
    const [{ gesture, landing }, shape] = [this, this.#shape];
    if (landing) return areaOfRect(landing);
    if (gesture && shape) return shape(gesture.from, gesture.to);
    if (this.#tool === FILL && !shape && this.#material !== undefined) return this.#floodAt(cursor, this.#material);
    return areaOfPoints([cursor]);
  }

  /** Takes the entity's kind, or the tile if there is none or that kind is already in hand. */
  pick(at: Point): void {
    const { map } = this.editor;
    const kind = markerAt(map, at)?.kind;
    this.choose(kind && kind !== this.#material ? kind : map.tileAt(at.x, at.y));
  }

  /** Removes the entities of the selection, or the one at the cursor. */
  erase(cursor: Point): void {
    const { editor, selection } = this;
    editor.beginStep("erase");
    if (!selection || this.options.erasesTiles) this.#apply(areaOfRect(this.#target(cursor)), true);
    else for (const entity of entitiesIn(editor.map, selection)) editor.remove(entity);
  }

  /** Copies the selection, or the cell at the cursor. */
  copy(cursor: Point): World {
    return this.#clip = copyOut(this.editor.map, this.#target(cursor));
  }

  cut(cursor: Point): World {
    const clip = this.copy(cursor);
    this.editor.beginStep("cut");
    clear(this.editor, this.#target(cursor));
    return clip;
  }

  /** Flips or turns what is being pasted, or else the selection. Tells whether there was either. */
  transform(transform: Transform): boolean {
    if (this.#tool === PASTE && this.#clip) this.#clip = transformed(this.#clip, transform);
    else if (this.selection) this.#tellCovered(this.#selection?.transform(transform));
    else return false;
    return true;
  }

  get #placesNothing(): boolean {
    return [SELECT, PICK, PASTE].includes(this.#tool);
  }

  /** With the Select tool the right button is a plain eraser. */
  get #shape(): Tool["shape"] {
    if (this.extentKind) return RECTANGLE.shape;
    return this.#tool === SELECT && this.#gesture?.erases ? undefined : this.#tool.shape;
  }

  #target({ x, y }: Point): Rect {
    return this.selection ?? rect(x, y, 1, 1);
  }

  #tellCovered(covered: readonly Entity[] = []): void {
    this.options.onLosses?.({ covered, outside: [], tilesOutside: 0 });
  }

  /** The preview asks on every frame, so the last flood is kept while it holds. */
  #floodAt(at: Point, material: Material): Area {
    const { map, revision } = this.editor;
    const last = this.#flood;
    const isCurrent = last?.map === map && last.revision === revision && last.material === material;
    if (isCurrent && last.area.has(at.x, at.y)) return last.area;
    this.#flood = { area: floodFrom(map, at, typeof material !== "string"), map, revision, material };
    return this.#flood.area;
  }

  #apply(area: Area, erases: boolean): void {
    const { editor, material } = this;
    if (erases && this.options.erasesTiles) {
      editor.paint(area.spans, UNSTATED);
    } else if (erases) {
      for (const cell of cellsIn(area)) {
        const entity = markerAt(editor.map, cell);
        if (entity) editor.remove(entity);
      }
    } else if (typeof material === "string") {
      editor.paint(area.spans, editor.map.tileNumber(material));
    } else if (material) {
      populate(editor, area, material, this.random);
    }
  }
}
