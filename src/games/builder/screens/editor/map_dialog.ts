import { choice, type FormRow } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { roomFor } from "../../../../world/maps.ts";
import { addMap, mapNameRefusal } from "../../rules/editor/map_edits.ts";
import { aboutMaterial } from "../status_line.ts";
import { chooseTile } from "./art/picture_picker.ts";
import type { EditorContext } from "./editor_context.ts";
import { NO_ROOM, SizeFields } from "./size_dialogs.ts";

/** It fills the least window. */
const USUAL_SIZE = { width: 15, height: 10 };
const USUAL_FLOOR = "rocks";
const USUAL_BORDER = "wall";

/** Adds a map and shows it, and then calls `added`. */
export function askForNewMap(context: EditorContext, added: () => void): void {
  const { app, editor } = context;
  const [name, fields] = [new TextField("", 60), new SizeFields(USUAL_SIZE)];
  let [tile, hasBorder] = [USUAL_FLOOR, true];
  const rows = (): FormRow[] => [
    { label: "Name", controls: [name], about: "Such as Cave, or Mara's House. The player sees it." },
    ...fields.rows,
    {
      label: "Ground",
      controls: [{ shown: tile, open: () => chooseTile(context, tile, (word) => tile = word) }],
      about: aboutMaterial(tile, context.painter.tiles),
    },
    {
      label: "Edge",
      controls: [choice([true, false], hasBorder, (next) => hasBorder = next, (on) => on ? "a wall" : "open")],
    },
  ];
  const check = (): string | undefined =>
    mapNameRefusal(editor.world, name.text.trim()) ?? fields.problem ??
      (roomFor(editor.world, fields.size) ? undefined : NO_ROOM);
  const submit = (): void => {
    addMap(editor, name.text.trim(), fields.size, tile, hasBorder ? USUAL_BORDER : tile);
    context.showMap(editor.maps.length - 1);
    added();
  };
  app.push(new FormDialog(app, { title: "New map", verb: "Create", rows, check, submit }));
}
