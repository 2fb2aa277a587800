import type { Point, Rect, Size } from "../../../../base/geometry.ts";
import { counted, grouped, listed } from "../../../../base/words.ts";
import { parseWhole } from "../../../../files/numerals.ts";
import { Dialog } from "../../../../ui/widgets/dialog.ts";
import { choice, type FormRow } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { MOST_CELLS, MOST_MAPS, roomFor } from "../../../../world/maps.ts";
import { MOST_SIDE, World } from "../../../../world/world.ts";
import { cropped, keptPart, lossesOf } from "../../rules/editor/resizing.ts";
import { placeText } from "../../text/editing.ts";
import { type EditorContext, newWorldSize } from "./editor_context.ts";

const MOST_NAMED = 6;
export const NO_ROOM = `A world holds up to ${MOST_MAPS} maps, with ${grouped(MOST_CELLS)} cells in all.`;
const ANCHORS = [0, 0.5, 1];

/** The two rows of a form that ask for a size. */
export class SizeFields {
  readonly rows: readonly FormRow[];
  readonly #fields: readonly TextField[];

  constructor({ width, height }: Size, private readonly most = MOST_SIDE) {
    this.#fields = [width, height].map((side) => new TextField(String(side), 8));
    this.rows = [
      { label: "Width", controls: [this.#fields[0]], about: `Columns, up to ${most}.` },
      { label: "Height", controls: [this.#fields[1]], about: `Rows, up to ${most}.` },
    ];
  }

  get size(): Size {
    const [width, height] = this.#fields.map(({ text }) => parseWhole(text.trim()) ?? 0);
    return { width, height };
  }

  get problem(): string | undefined {
    const isFine = Object.values(this.size).every((side) => side >= 1 && side <= this.most);
    return isFine ? undefined : `The width and the height are whole numbers from 1 to ${this.most}.`;
  }
}

export function askForNewWorld({ app, document }: EditorContext): void {
  const fields = new SizeFields(newWorldSize(app));
  const submit = (): void => document.startAfresh(new World(fields.size.width, fields.size.height));
  const [rows, check] = [() => fields.rows, () => fields.problem];
  app.push(new FormDialog(app, { title: "New world", verb: "Create", width: 44, rows, check, submit }));
}

export function askToResize(context: EditorContext): void {
  const { app, editor: { world, map } } = context;
  const fields = new SizeFields(map);
  const anchor = { x: 0, y: 0 };
  const stepper = (axis: keyof Point, names: readonly string[]): FormRow["controls"][number] =>
    choice(ANCHORS, anchor[axis], (share) => anchor[axis] = share, (share) => names[2 * share]);
  const rows = (): FormRow[] => [...fields.rows, {
    label: "Anchor",
    controls: [stepper("x", ["left", "centre", "right"]), stepper("y", ["top", "middle", "bottom"])],
    about: "This side stays as it is. Land is added or cut off on the other.",
  }];
  const check = (): string | undefined => fields.problem ?? (roomFor(world, fields.size, map) ? undefined : NO_ROOM);
  const submit = (): void => resize(context, keptPart(map, fields.size, anchor));
  app.push(new FormDialog(app, { title: "Resize the map", verb: "Resize", width: 44, rows, check, submit }));
}

function resize({ app, editor }: EditorContext, part: Rect): void {
  const { map } = editor;
  if (part.width === map.width && part.height === map.height) return;
  const run = (): void => {
    editor.beginStep("resize");
    editor.replaceMap(cropped(map, part));
    app.notify(`The map is now ${part.width} x ${part.height}`, "good");
  };
  const body = describeLosses(map, part);
  if (body.length === 0) return run();
  app.push(
    new Dialog(app, { title: "Resize the map?", body, buttons: [{ label: "Cut them off", run }, { label: "Cancel" }] }),
  );
}

function describeLosses(map: World, part: Rect): string[] {
  const { tiles, items } = lossesOf(map, part);
  const losses = [
    ...tiles > 0 ? [counted(tiles, "painted tile")] : [],
    ...items.length > 0 ? [counted(items.length, "entity", "entities")] : [],
  ];
  if (losses.length === 0) return [];
  return [
    `${part.width} x ${part.height} would cut off ${listed(losses)}. It can be undone.`,
    ...items.slice(0, MOST_NAMED).map((item) => `  ${placeText(item)}`),
    ...items.length > MOST_NAMED ? [`  and ${items.length - MOST_NAMED} more`] : [],
  ];
}
