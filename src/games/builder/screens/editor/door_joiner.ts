import type { Point } from "../../../../base/geometry.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import type { Entity, EntityKind } from "../../../../world/schema.ts";
import { areaOfPoints } from "../../rules/editor/areas.ts";
import { join } from "../../rules/editor/map_edits.ts";
import { populate } from "../../rules/editor/placing.ts";
import type { Located } from "../../rules/editor/references.ts";
import { BRUSH } from "../../rules/editor/tools.ts";
import { mapTitle } from "../../text/editing.ts";
import type { EditorContext } from "./editor_context.ts";
import { askForNewMap } from "./map_dialog.ts";

/** Placing a door asks which map it leads to, and the next click there places its other end. */
export class DoorJoiner {
  #first: Located<Entity> | undefined;

  constructor(private readonly context: EditorContext) {}

  /** The kind in hand, if a click would place one end of a pair. */
  get kind(): EntityKind | undefined {
    const { placing, tool } = this.context.tools;
    return tool === BRUSH && typeof placing === "object" && placing.joins ? placing : undefined;
  }

  /** The end that waits for its other one, for as long as it stands and its kind is in hand. */
  get first(): Located<Entity> | undefined {
    const first = this.#first;
    const stands = first && this.context.editor.maps.includes(first.map) &&
      first.map.rivalOf(first.item) === first.item;
    if (!stands || first.item.kind !== this.kind) this.#first = undefined;
    return this.#first;
  }

  cancel(): void {
    this.#first = undefined;
  }

  /** A door that stands there already becomes the end, as it is. */
  place(at: Point): void {
    const { kind, first, context: { app, editor, random, tools }, context: { editor: { map } } } = this;
    if (!kind) return;
    editor.beginStep(kind.word);
    if (map.entityAt(at.x, at.y)?.kind !== kind) populate(editor, areaOfPoints([at]), kind, random);
    const item = map.entityAt(at.x, at.y);
    if (!item || item === first?.item) return;
    if (!first) return this.#askForMap({ item, map });
    join(editor, [first, { item, map }]);
    tools.choose(undefined);
    app.notify(`The two ${kind.word}s now lead to each other.`, "good");
  }

  #askForMap(first: Located<Entity>): void {
    const { context, context: { app, editor } } = this;
    const wait = (): void => void (this.#first = first);
    const maps = editor.maps.map((map, index) => ({
      label: mapTitle(map),
      note: map === editor.map ? "this map" : `${map.width}x${map.height}`,
      run: () => {
        context.showMap(index);
        wait();
      },
    }));
    const items = [{ label: "A new map…", run: () => askForNewMap(context, wait) }, ...maps];
    app.push(new Picker(app, { title: `Where does the ${first.item.kind.word} lead?`, width: 44, items }));
  }
}
