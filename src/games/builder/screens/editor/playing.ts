import { parseWhole } from "../../../../files/numerals.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import type { Start } from "../../../game.ts";
import type { EditorContext } from "./editor_context.ts";

const MOST_LEVEL = 999;

/** Plays a copy of the world in Hunt, from its start or from the cursor. */
export class Playing {
  readonly #level = new TextField("1", 8);

  constructor(private readonly context: EditorContext, private readonly playWorld: Start["playWorld"]) {}

  fromStart(): void {
    const { app, editor, reach } = this.context;
    if (!reach) return app.notify(`The party needs somewhere to stand. Place a start with ${keyName("@")}.`, "bad");
    this.playWorld(editor.world.clone());
  }

  fromCursor(): void {
    const { app, editor, editor: { map, mapIndex }, painter, viewport: { cursor: { x, y } } } = this.context;
    const entity = map.entityAt(x, y);
    if (entity ? entity.kind.word !== "start" : !painter.tiles.isPassable(map.tileAt(x, y))) {
      return app.notify(`The party cannot begin at ${x},${y}. Point at a free square first.`, "bad");
    }
    const level = (): number => parseWhole(this.#level.text.trim()) ?? 0;
    const about = "One hero of each class, with the gear, spells and skills of that level.";
    app.push(
      new FormDialog(app, {
        title: `Play from ${x},${y}`,
        verb: "Play",
        width: 44,
        rows: () => [{ label: "Level", controls: [this.#level], about }],
        check: () =>
          level() >= 1 && level() <= MOST_LEVEL ? undefined : `The level is a whole number from 1 to ${MOST_LEVEL}.`,
        submit: () =>
          this.playWorld(editor.world.clone(), { x, y, map: mapIndex > 0 ? map.name : undefined, level: level() }),
      }),
    );
  }
}
