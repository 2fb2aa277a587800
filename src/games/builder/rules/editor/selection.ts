import { Failure } from "../../../../base/failure.ts";
import { intersection, type Point, type Rect, rect, type Size } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import type { Entity } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import { clear, copyOut, pasteIn, type Transform, transformed } from "./clipboard.ts";
import type { WorldEditor } from "./world_editor.ts";

/** A marked rectangle of a map. Until something else is edited it floats: what it covers is there again when it leaves. */
export class Selection {
  #floating: { readonly clip: World; readonly under: World; readonly revision: number } | undefined;
  readonly #mapIndex: number;

  constructor(private readonly editor: WorldEditor, private marked: Rect) {
    this.#mapIndex = editor.mapIndex;
  }

  /** As far as it lies in the map, which may have shrunk since. Undefined once another map is shown. */
  get box(): Rect | undefined {
    const { map: { width, height }, mapIndex } = this.editor;
    const inside = intersection(this.marked, rect(0, 0, width, height));
    return mapIndex === this.#mapIndex && inside.width * inside.height > 0 ? inside : undefined;
  }

  /** The nearest place for it from which nothing would hang over the edge. */
  fitted({ x, y }: Point, { width, height }: Size = this.box ?? this.marked): Rect {
    const { map } = this.editor;
    return rect(clamp(x, 0, map.width - width), clamp(y, 0, map.height - height), width, height);
  }

  /** Gives the entities that it now covers. */
  moveTo(corner: Point): readonly Entity[] {
    const [{ box }, target] = [this, this.fitted(corner)];
    if (!box || (target.x === box.x && target.y === box.y)) return [];
    return this.#replace("move", box, target, (clip) => clip);
  }

  /** About its middle. Gives the entities that it now covers. */
  transform(transform: Transform): readonly Entity[] {
    const { box, editor: { map } } = this;
    if (!box) return [];
    const size = transform.turns ? { width: box.height, height: box.width } : box;
    if (size.width > map.width || size.height > map.height) {
      throw new Failure([`Turned, it would be ${size.width} x ${size.height}, and there is no room for that.`]);
    }
    const x = box.x + Math.trunc((box.width - size.width) / 2);
    const y = box.y + Math.trunc((box.height - size.height) / 2);
    return this.#replace(transform.name, box, this.fitted({ x, y }, size), (clip) => transformed(clip, transform));
  }

  #replace(step: string, from: Rect, to: Rect, change: (clip: World) => World): readonly Entity[] {
    const { editor, editor: { map } } = this;
    const floating = this.#floating?.revision === editor.revision ? this.#floating : undefined;
    const lifted = floating?.clip ?? copyOut(map, from);
    const clip = change(lifted);
    editor.beginStep(step);
    clear(editor, from, [...lifted.entities()].map((each) => ({ ...each, x: each.x + from.x, y: each.y + from.y })));
    if (floating) pasteIn(editor, floating.under, from);
    const under = copyOut(map, to, []);
    const { covered } = pasteIn(editor, clip, to);
    for (const entity of covered) under.place({ ...entity, x: entity.x - to.x, y: entity.y - to.y });
    editor.apply(() => [to, this.marked] = [this.marked, to]);
    this.#floating = { clip, under, revision: editor.revision };
    return covered;
  }
}
