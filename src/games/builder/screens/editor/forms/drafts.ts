/** One field while it is being edited, by its type. */

import { capitalized, grouped, inQuotes, namesTyped } from "../../../../../base/words.ts";
import { parseWhole } from "../../../../../files/numerals.ts";
import { choice, type FormRow } from "../../../../../ui/widgets/form.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";
import type { ChoiceField, FieldSpec, Value, WholeField } from "../../../../../world/schema.ts";
import { sortsOf } from "../../../rules/editor/references.ts";
import { shownValue } from "../../status_line.ts";
import { choosePicture, chooseTile } from "../art/picture_picker.ts";
import type { EditorContext } from "../editor_context.ts";

export const LONGEST_TEXT = 2000;
const ROW_LETTERS = 56;
const FOOT_LETTERS = 190;

export interface Draft {
  row(): FormRow;
  value(): Value;
  problem?(): string | undefined;
}

/** What a draft needs of its form. */
export interface DraftContext {
  readonly context: EditorContext;
  /** Offers the names of such sorts that exist. Without it, a name is only typed. */
  pickName?(title: string, sorts: readonly string[], use: (name: string) => void): void;
}

export function draftOf(field: FieldSpec, value: Value, form: DraftContext): Draft {
  const sorts = "defines" in field && field.defines ? [field.defines] : sortsOf(field);
  if (field.type === "choice") return choiceDraft(field, String(value), form.context);
  if (field.type === "text" && (sorts.includes("sprite") || sorts.includes("tile"))) {
    return pictureDraft(field, String(value), (chosen, use) => {
      if (sorts.includes("tile")) chooseTile(form.context, chosen, use);
      else choosePicture(form.context, { use: field.picture ?? "entity", chosen, mayBeNone: !field.default }, use);
    });
  }
  const input = new TextField(shownValue(value), LONGEST_TEXT);
  if (field.type === "whole") return wholeDraft(field, input);
  if (sorts.length === 0 || !form.pickName) return textDraft(field, input);
  return namesDraft(field, input, (use) => form.pickName?.(`${capitalized(field.key)}: ${field.about}`, sorts, use));
}

function rowOf({ key, about }: FieldSpec, ...controls: FormRow["controls"]): FormRow {
  return { label: key, controls, about: capitalized(about), placeholder: about };
}

/** What is too long for its row can be read below the form, as it is typed. */
function textDraft(field: FieldSpec, input: TextField): Draft {
  const row = (): FormRow => {
    const [usual, letters] = [rowOf(field, input), [...input.text]];
    if (letters.length <= ROW_LETTERS) return usual;
    return { ...usual, about: (letters.length > FOOT_LETTERS ? "…" : "") + letters.slice(-FOOT_LETTERS).join("") };
  };
  return { row, value: () => input.text };
}

/** A `look` is an entity's picture, also where only some are allowed. */
function choiceDraft(field: ChoiceField, chosen: string, context: EditorContext): Draft {
  if (field.key === "look") {
    const among = field.choices;
    return pictureDraft(field, chosen, (chosen, use) => choosePicture(context, { use: "entity", chosen, among }, use));
  }
  return {
    row: () => rowOf(field, choice(field.choices, chosen, (next) => chosen = next)),
    value: () => chosen,
  };
}

function pictureDraft(
  field: FieldSpec,
  chosen: string,
  pick: (chosen: string, use: (name: string) => void) => void,
): Draft {
  return {
    row: () => rowOf(field, { shown: chosen || "choose a picture", open: () => pick(chosen, (name) => chosen = name) }),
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
function namesDraft(field: FieldSpec, input: TextField, pick: (use: (name: string) => void) => void): Draft {
  const isList = field.type === "list";
  const open = (): void => pick((name) => input.text = [...isList ? namesTyped(input.text) : [], name].join(", "));
  return {
    row: () => rowOf(field, input, { shown: "list", open }),
    value: () => isList ? namesTyped(input.text) : input.text.trim(),
  };
}
