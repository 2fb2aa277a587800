import { counted } from "../../../../base/words.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { buttonOf, drawButtonRow } from "../../../../ui/widgets/button.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { headerOf } from "../../../../world/maps.ts";
import { cameraToFit } from "../../../../world/painting/camera.ts";
import { sceneOf } from "../../../../world/painting/world_scene.ts";
import type { World } from "../../../../world/world.ts";
import { removeMap } from "../../rules/editor/map_edits.ts";
import { mapTitle } from "../../text/editing.ts";
import type { EditorContext } from "./editor_context.ts";
import { editItem } from "./forms/item_dialog.ts";
import { askForNewMap } from "./map_dialog.ts";
import { historyCommands } from "./tool_commands.ts";

const LIST_WIDTH = 36;
const ADVICE = "To join two maps, select the door in the palette and click where it should stand.";

/** The maps of the world, beside a picture of the selected one. */
export class MapsScreen implements Screen {
  readonly #list: List<World>;

  constructor(private readonly context: EditorContext) {
    this.#list = new List({
      items: () => context.editor.maps,
      row: (map) => ({ label: mapTitle(map), note: `${map.width}x${map.height}` }),
      choose: () => {
        context.showMap(this.#list.index);
        context.app.close(this);
      },
      verb: "Go there",
      selectsFirst: true,
    });
    this.#list.index = context.editor.mapIndex;
  }

  draw(view: View): void {
    const [left, right] = view.splitAtColumn(LIST_WIDTH);
    const [list, foot] = drawPanel(left, { title: "Maps", note: this.context.document.title }).splitAtRow(-5, 1);
    this.#list.draw(list);
    foot.inset(1, 0).paragraph(0, ADVICE, { ink: THEME.muted });
    drawButtonRow(foot.row(4), this.#edits.map(buttonOf));
    const map = this.#map;
    const picture = drawPanel(right, { title: mapTitle(map), note: counted(map.entityCount, "entity", "entities") });
    this.context.painter.draw(picture, sceneOf(map), cameraToFit(map, picture, 8, picture.cell));
  }

  commands(): Command[] {
    return [...this.#list.commands(), ...this.#edits, ...historyCommands(this.context)];
  }

  get #map(): World {
    return this.context.editor.maps[this.#list.index];
  }

  get #edits(): Command[] {
    const [{ context }, map] = [this, this.#map];
    return [
      { keys: ["a"], label: "Add", run: () => askForNewMap(context, () => context.app.close(this)) },
      {
        keys: ["e"],
        label: "Edit",
        detail: "Its name, light and backdrop",
        run: () => editItem(context, { item: headerOf(map), map }),
      },
      { keys: ["d", "delete"], label: "Delete", run: () => this.#delete(map) },
    ];
  }

  #delete(map: World): void {
    const { app, editor } = this.context;
    if (map === editor.world) return app.notify("The first map cannot be deleted.", "bad");
    removeMap(editor, map);
    app.notify(
      `${map.name} is deleted, with ${counted(map.entityCount, "entity", "entities")}. ${keyName("u")} undoes.`,
    );
  }
}
