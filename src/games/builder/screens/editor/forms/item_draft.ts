import { TextField } from "../../../../../ui/widgets/text_field.ts";
import { mapKind } from "../../../../../world/kinds.ts";
import { type FieldSpec, isEntity, type Item, type Value, valueOf } from "../../../../../world/schema.ts";
import type { World } from "../../../../../world/world.ts";
import { mapNameRefusal } from "../../../rules/editor/map_edits.ts";
import { withRecord, withValues } from "../../../rules/editor/records.ts";
import { type Located, replaceItem } from "../../../rules/editor/references.ts";
import { renamingText } from "../../../text/editing.ts";
import { shownValue } from "../../status_line.ts";
import { type Draft, type DraftContext, draftOf, LONGEST_TEXT } from "./drafts.ts";
import { impliedValues } from "./known_names.ts";

/** An entity, a record or a map's header while it is being edited. Fields in a group are folded until they are given. */
export class ItemDraft {
  readonly name: TextField;
  /** The fields that are shown, in their order. */
  readonly fields = new Map<FieldSpec, Draft>();
  /** As it was last stored. */
  item: Item;
  readonly #map: World;

  /** One that `isNew` is a record that is not in the world yet. */
  constructor(private readonly form: DraftContext, { item, map }: Located, readonly isNew: boolean) {
    this.item = item;
    this.#map = map;
    this.name = new TextField(item.name, LONGEST_TEXT);
    for (const field of item.kind.fields) {
      if (!field.group || field.key in item.values || item.kind.part?.shows?.includes(field.key)) this.unfold(field);
    }
  }

  get folded(): FieldSpec[] {
    return this.item.kind.fields.filter((field) => !this.fields.has(field));
  }

  unfold(field: FieldSpec): void {
    this.fields.set(field, draftOf(field, valueOf(this.item, field.key), this.form));
  }

  /** An entity that has no name may stay so, unless something is to refer to it. */
  problem(needsName: boolean): string | undefined {
    const [{ item }, name] = [this, this.#name];
    const mayBeNameless = item.name === "" && (isEntity(item) || (this.#isHeader && this.#changes.length === 0));
    if (name === "" && (needsName || !mayBeNameless)) return `It needs a ${item.kind.isText ? "text" : "name"}.`;
    const refusal = name !== "" && this.#isHeader && mapNameRefusal(this.form.context.editor.world, name, this.#map);
    const problems = [...this.fields].map(([{ key, isNeeded }, draft]) =>
      isNeeded && this.isNew && draft.value() === "" ? `It needs its ${key}.` : draft.problem?.()
    );
    return refusal || problems.find((problem) => problem !== undefined);
  }

  /** As one step of the history, if anything has changed. */
  store(): void {
    const [{ context, context: { editor } }, name, changes] = [this.form, this.#name, this.#changes];
    if (this.isNew) {
      editor.beginStep("add");
      editor.setRecords(withRecord(editor.world.records, { ...withValues(this.item, changes), name }));
      this.item = editor.world.records.findLast(({ kind }) => kind === this.item.kind) ?? this.item;
      return;
    }
    const present = this.#present;
    if (!present || (changes.length === 0 && name === this.item.name)) return;
    const implied = name === this.item.name ? [] : impliedValues(context, present);
    this.item = { ...withValues(present, [...implied, ...changes]), name };
    editor.beginStep("edit");
    const [renaming] = replaceItem(editor, { item: present, map: this.#map }, this.item);
    if (renaming) context.app.notify(renamingText(renaming), "good");
    for (const [field] of implied) this.unfold(field);
  }

  /** Of a record. */
  delete(): void {
    const [{ editor }, present] = [this.form.context, this.#present];
    editor.beginStep("delete");
    editor.setRecords(editor.world.records.filter((record) => record !== present));
  }

  get isRecord(): boolean {
    return !isEntity(this.item) && !this.#isHeader;
  }

  get #isHeader(): boolean {
    return this.item.kind === mapKind();
  }

  get #name(): string {
    return this.name.text === this.item.name ? this.item.name : this.name.text.trim();
  }

  /** A default that was left alone stays unwritten. */
  get #changes(): [FieldSpec, Value][] {
    return [...this.fields].map(([field, draft]): [FieldSpec, Value] => [field, draft.value()])
      .filter(([{ key }, value]) => shownValue(value) !== shownValue(valueOf(this.item, key)));
  }

  /** The item as the world has it now: a rename in a form above this one may have replaced it. */
  get #present(): Item | undefined {
    const [{ item }, { records }] = [this, this.form.context.editor.world];
    if (isEntity(item)) return this.#map.rivalOf(item);
    if (this.#isHeader) return this.#map.header ?? item;
    return records.find((record) => record === item) ??
      records.find(({ kind, name }) => kind === item.kind && name === item.name && !kind.owner);
  }
}
