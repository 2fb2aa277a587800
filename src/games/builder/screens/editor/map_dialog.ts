import { capitalized } from "../../../../base/words.ts";
import { choice, type FormRow } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { mapKind } from "../../../../world/kinds.ts";
import { headerOf, roomFor } from "../../../../world/maps.ts";
import { NO_VALUES, valueOf } from "../../../../world/schema.ts";
import { addMap, mapNameRefusal } from "../../rules/editor/map_edits.ts";
import { withValues } from "../../rules/editor/records.ts";
import { aboutMaterial } from "../status_line.ts";
import { chooseTile } from "./art/picture_picker.ts";
import type { EditorContext } from "./editor_context.ts";
import { draftOf } from "./forms/drafts.ts";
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
  const header = { kind: mapKind(), name: "", values: NO_VALUES };
  const drafts = header.kind.fields.map((field) =>
    [field, draftOf(field, valueOf(header, field.key), { context })] as const
  );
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
    ...drafts.map(([{ key }, draft]) => ({ ...draft.row(), label: capitalized(key) })),
  ];
  const check = (): string | undefined =>
    mapNameRefusal(editor.world, name.text.trim()) ?? fields.problem ??
      (roomFor(editor.world, fields.size) ? undefined : NO_ROOM) ??
      drafts.map(([, draft]) => draft.problem?.()).find(Boolean);
  const submit = (): void => {
    const map = addMap(editor, name.text.trim(), fields.size, tile, hasBorder ? USUAL_BORDER : tile);
    const given = drafts.filter(([{ key }, draft]) => draft.value() !== valueOf(header, key));
    editor.setHeader(withValues(headerOf(map), given.map(([field, draft]) => [field, draft.value()])), map);
    context.showMap(editor.maps.length - 1);
    added();
  };
  app.push(new FormDialog(app, { title: "New map", verb: "Create", rows, check, submit }));
}
