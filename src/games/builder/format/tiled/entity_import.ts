import { contains, type Point } from "../../../../base/geometry.ts";
import { inQuotes } from "../../../../base/words.ts";
import { usualName } from "../../../../world/new_items.ts";
import { entityKinds } from "../../../../world/registry.ts";
import { type Entity, type EntityKind, keywordOf, NO_VALUES } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import { numberedEntities } from "./arrangement.ts";
import type { MapFrame } from "./map_frames.ts";
import { changedBy, plainText } from "./properties.ts";
import type { Layer, TiledMap, TiledObject } from "./tiled_map.ts";

/** Turns objects, and entities that were painted as tiles, into the entities of the maps. */
export class EntityImport {
  /** As they were exported. */
  readonly #exported: Entity[];
  readonly #kinds: Map<string, EntityKind>;

  constructor(
    private readonly tiled: TiledMap,
    private readonly frames: readonly MapFrame[],
    base: World,
    private readonly note: (text: string) => void,
  ) {
    this.#exported = numberedEntities(base).map(({ entity }) => entity);
    const kinds = [...this.#exported.map(({ kind }) => kind), ...entityKinds()];
    this.#kinds = new Map(kinds.map((kind) => [kind.word.toLowerCase(), kind]));
  }

  /** Another tileset's tile is scenery, and is drawn into the ground. */
  addObjects(): void {
    const marks = new Set(this.frames.map(({ object }) => object));
    for (const layer of this.tiled.layers) {
      for (const object of layer.objects) {
        if (object.tile?.isOwn ?? !marks.has(object.node)) this.#addObject(object, layer);
      }
    }
  }

  addPainted(type: string, cell: Point): void {
    const kind = this.#kinds.get(type.toLowerCase());
    if (kind) this.#place({ kind, name: "", values: NO_VALUES, x: 0, y: 0 }, cell, true);
  }

  #addObject({ node, tile }: TiledObject, layer: Layer): void {
    const type = node.type || (tile?.type ?? "");
    const exported: Entity | undefined = this.#exported[node.number("id", 0) - 1];
    const old = exported && plainText(keywordOf(exported.kind)) === type ? exported : undefined;
    const kind = old?.kind ?? this.#kinds.get(type.toLowerCase());
    if (!kind) {
      const what = type === "" ? "without a type" : `of the type ${inQuotes(type)}`;
      return this.note(
        `an object ${what} in the layer ${inQuotes(layer.node.text("name"))} is no entity, and is left out`,
      );
    }
    const { width, height } = this.tiled.cell;
    const x = layer.x + node.number("x", 0) + node.number("width", 0) / 2;
    const y = layer.y + node.number("y", 0) + node.number("height", 0) / (tile ? -2 : 2);
    const entity = changedBy(node, old ?? { kind, name: "", values: NO_VALUES, x: 0, y: 0 }, this.note);
    this.#place(entity, { x: Math.floor(x / width), y: Math.floor(y / height) }, !old);
  }

  #place(entity: Entity, cell: Point, isNew: boolean): void {
    const called = ({ kind, name }: Entity): string => `the ${kind.word}${name && ` ${inQuotes(name)}`}`;
    const frame = this.frames.findLast(({ area }) => contains(area, cell.x, cell.y));
    if (!frame) return this.note(`${called(entity)} at ${cell.x} ${cell.y} is outside the map, and is left out`);
    const [x, y] = [cell.x - frame.area.x, cell.y - frame.area.y];
    const present = frame.map.entityAt(x, y);
    if (present) this.note(`${called(present)} shares ${cell.x} ${cell.y} with ${called(entity)}, and is left out`);
    frame.map.place({ ...entity, x, y, name: entity.name || (isNew ? usualName(entity.kind, x, y) : "") });
  }
}
