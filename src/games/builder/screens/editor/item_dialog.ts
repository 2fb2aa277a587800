/** One panel edits every kind of entity and record, by the fields of the kind's row. */

import type { Point } from "../../../../base/geometry.ts";
import { capitalized, grouped, inQuotes } from "../../../../base/words.ts";
import { parseWhole } from "../../../../files/numerals.ts";
import { choice, type FormRow } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { registeredKinds } from "../../../../world/registry.ts";
import {
  type ChoiceField,
  type FieldSpec,
  isEntity,
  type Item,
  type NameField,
  type Value,
  valueOf,
  type WholeField,
} from "../../../../world/schema.ts";
import { shownValue } from "../status_line.ts";
import type { EditorContext } from "./editor_context.ts";

const LONGEST_TEXT = 2000;
const PANEL_WIDTH = 72;

/** One field while it is being edited. */
interface Draft {
  row(): FormRow;
  value(): Value;
  problem?(): string | undefined;
}

export function editEntity(context: EditorContext, { x, y }: Point): void {
  const { app, editor } = context;
  const entity = editor.world.entityAt(x, y);
  if (!entity) return app.notify(`There is no entity at ${x},${y}. Point at one first.`);
  editItem(context, `${capitalized(entity.kind.word)} at ${x},${y}`, entity, (edited) => {
    editor.beginStep("edit");
    if (edited !== entity) editor.place(edited);
  });
}

/** `use` gets the item itself if nothing was changed. */
export function editItem<T extends Item>(
  context: EditorContext,
  title: string,
  item: T,
  use: (edited: T) => void,
): void {
  const name = new TextField(item.name, LONGEST_TEXT);
  const drafts = new Map(
    item.kind.fields.map((field) => [field.key, draftOf(field, valueOf(item, field.key), context)]),
  );
  const rows = (): FormRow[] => [
    { label: "name", controls: [name], about: item.kind.about },
    ...[...drafts.values()].map((draft) => draft.row()),
  ];
  const check = (): string | undefined => firstProblem(item, name.text, drafts);
  const submit = (): void => use(withEdits(item, name.text, drafts));
  context.app.push(new FormDialog(context.app, { title, verb: "OK", width: PANEL_WIDTH, rows, check, submit }));
}

function firstProblem(item: Item, name: string, drafts: ReadonlyMap<string, Draft>): string | undefined {
  const mayBeNameless = isEntity(item) && item.name === "";
  if (name.trim() === "" && !mayBeNameless) return "It needs a name.";
  return [...drafts.values()].map((draft) => draft.problem?.()).find((problem) => problem !== undefined);
}

/** A default that was left alone stays unwritten. */
function withEdits<T extends Item>(item: T, name: string, drafts: ReadonlyMap<string, Draft>): T {
  const changes = [...drafts].map(([key, draft]) => [key, draft.value()] as const)
    .filter(([key, value]) => shownValue(value) !== shownValue(valueOf(item, key)));
  if (changes.length === 0 && name === item.name) return item;
  return { ...item, name: name.trim(), values: { ...item.values, ...Object.fromEntries(changes) } };
}

function draftOf(field: FieldSpec, value: Value, context: EditorContext): Draft {
  if (field.type === "choice") return choiceDraft(field, String(value));
  const input = new TextField(shownValue(value), LONGEST_TEXT);
  if (field.type === "whole") return wholeDraft(field, input);
  if (field.type === "text") return { row: () => rowOf(field, input), value: () => input.text };
  return namesDraft(field, input, context);
}

function rowOf({ key, about }: FieldSpec, ...controls: FormRow["controls"]): FormRow {
  return { label: key, controls, about: capitalized(about) };
}

function choiceDraft(field: ChoiceField, chosen: string): Draft {
  return {
    row: () => rowOf(field, choice(field.choices, chosen, (next) => chosen = next)),
    value: () => chosen,
  };
}

function wholeDraft(field: WholeField, input: TextField): Draft {
  const { key, least, most } = field;
  const value = (): number => parseWhole(input.text.trim()) ?? NaN;
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${grouped(most)}`;
  const complaint = (): string => `The ${key} is ${inQuotes(input.text)}, but it should be a whole number ${range}.`;
  return {
    row: () => rowOf(field, input),
    value,
    problem: () => value() >= least && value() <= most ? undefined : complaint(),
  };
}

/** A name can be typed, or picked from those that exist. In a list, a picked name joins the others. */
function namesDraft(field: NameField, input: TextField, context: EditorContext): Draft {
  const isList = field.type === "list";
  const typed = (): string[] => input.text.split(",").map((name) => name.trim()).filter((name) => name !== "");
  const pick = (): void => {
    const items = namesFor(field, context).map((name) => ({
      label: name,
      run: () => input.text = [...isList ? typed() : [], name].join(", "),
    }));
    context.app.push(new Picker(context.app, { title: capitalized(field.key), items, empty: "There are none yet." }));
  };
  return {
    row: () => rowOf(field, input, { shown: isList ? "add from a list" : "pick from a list", step: pick }),
    value: () => isList ? typed() : input.text.trim(),
  };
}

function namesFor({ of }: NameField, { editor: { world }, app }: EditorContext): string[] {
  const own = of.flatMap((word) => world.all(word));
  const builtIn = registeredKinds().flatMap(({ builtInItems }) => builtInItems?.(of, app.storage) ?? []);
  return [...new Set([...own, ...builtIn].map(({ name }) => name))].filter((name) => name !== "");
}
