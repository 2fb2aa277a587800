/** One form edits every kind of entity, record and map, by the fields of the kind's row. */

import type { Point } from "../../../../../base/geometry.ts";
import { capitalized } from "../../../../../base/words.ts";
import { inked, padded } from "../../../../../ui/text.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { Form, type FormRow } from "../../../../../ui/widgets/form.ts";
import { FormScreen } from "../../../../../ui/widgets/form_screen.ts";
import { drawPopup } from "../../../../../ui/widgets/panel.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";
import { freshValues } from "../../../../../world/new_items.ts";
import { mapKind } from "../../../../../world/kinds.ts";
import { recordKinds } from "../../../../../world/registry.ts";
import { type FieldSpec, isEntity, type Item, type Kind, valueOf } from "../../../../../world/schema.ts";
import { areaAround, markerAt } from "../../../rules/editor/extents.ts";
import { mapNameRefusal } from "../../../rules/editor/map_edits.ts";
import { newPart, partKinds, partsOf } from "../../../rules/editor/parts.ts";
import { withRecord, withValues } from "../../../rules/editor/records.ts";
import { type Located, replaceItem } from "../../../rules/editor/references.ts";
import { summaryOf } from "../../../text/editing.ts";
import { shownValue } from "../../status_line.ts";
import type { EditorContext } from "../editor_context.ts";
import { type Draft, draftOf, LONGEST_TEXT } from "./drafts.ts";
import { knownNames } from "./known_names.ts";
import { SearchPicker } from "./search_picker.ts";

const WIDTH = 72;
const KEY_COLUMN = 12;

export function editEntity(context: EditorContext, at: Point): void {
  const { app, editor: { map } } = context;
  const item = ("kind" in at ? at as Item & Point : markerAt(map, at)) ?? areaAround(context.areas, at);
  if (item) editItem(context, { item, map });
  else app.notify(`There is no entity at ${at.x},${at.y}. Point at one first.`);
}

export function editItem(context: EditorContext, located: Located): void {
  if (located.item.kind.isVerbatim) context.app.notify("This line of the rules is edited in the file.");
  else context.app.push(new ItemDialog(context, located));
}

/** `added` gets the record once it is in the world. */
export function addRecord(context: EditorContext, record: Item, added: (record: Item) => void = () => {}): void {
  const item = { ...record, values: { ...freshValues(record.kind, context.random), ...record.values } };
  context.app.push(new ItemDialog(context, { item, map: context.editor.world }, added));
}

/** Fields in a group are folded away until they are given. Below them come the records that belong to the item. */
class ItemDialog extends FormScreen {
  readonly over = "paused";
  protected readonly form: Form;
  readonly #name: TextField;
  readonly #drafts = new Map<FieldSpec, Draft>();
  /** As it was when the drafts were last stored. */
  #stored: Item;
  /** A record is known by its place in the list, since forms above this one may replace it. */
  readonly #find: () => Item | undefined;

  constructor(
    readonly context: EditorContext,
    private readonly located: Located,
    private readonly added?: (record: Item) => void,
  ) {
    super();
    const { item, map } = located;
    this.#stored = item;
    this.#name = new TextField(item.name, LONGEST_TEXT);
    const isShown = ({ key, group }: FieldSpec): boolean =>
      !group || key in item.values || !!item.kind.part?.shows?.includes(key);
    for (const field of item.kind.fields.filter(isShown)) this.#unfold(field);
    this.#find = (): Item | undefined => {
      if (isEntity(item)) return map.rivalOf(item);
      if (item.kind === mapKind()) return map.header ?? item;
      const { records } = context.editor.world;
      return records.find((record) => record === this.#stored) ??
        records.find(({ kind, name }) => kind === item.kind && name === this.#stored.name && !kind.owner);
    };
    this.form = new Form(() => this.#rows(), [
      { label: "OK", run: () => this.#storeThen(() => context.app.close(this), true) },
      { label: "Cancel", run: () => context.app.close(this) },
      ...added || isEntity(item) || item.kind === mapKind() ? [] : [{ label: "Delete", run: () => this.#delete() }],
    ]);
    if (item.kind.owner && item.name !== "") this.form.focus(1, 0);
  }

  draw(view: View): void {
    const { item } = this.located;
    const title = `${this.added ? `New ${item.kind.word}` : capitalized(item.kind.word)}${
      isEntity(item) ? ` at ${item.x},${item.y}` : ""
    }`;
    this.form.draw(drawPopup(view, WIDTH, this.form.height, { title }));
  }

  /** A record of a kind that is asked for can be made on the spot. */
  pickName(title: string, sorts: readonly string[], use: (name: string) => void): void {
    const { context } = this;
    const take = (name: string): void => {
      use(name);
      this.form.focus(this.form.row, 0);
    };
    const known = knownNames(context, sorts).map(({ name, sort }) => ({
      label: name,
      note: sort,
      run: () => take(name),
    }));
    const fresh = recordKinds().filter(({ word }) => sorts.includes(word)).map((kind) => ({
      label: inked(`A new ${kind.word}…`, THEME.cyan),
      run: () => addRecord(context, { kind, name: "", values: {} }, ({ name }) => take(name)),
    }));
    context.app.push(
      new SearchPicker(context.app, { title, items: [...known, ...fresh], empty: "There are none yet." }),
    );
  }

  #rows(): FormRow[] {
    const { kind } = this.#stored;
    const groups = [...new Set(kind.fields.flatMap((field) => this.#drafts.has(field) ? [] : field.group ?? []))];
    const more = groups.map((group) => ({ shown: `+ ${group.toLowerCase()}`, open: () => this.#chooseField(group) }));
    return [
      this.#nameRow(kind),
      ...[...this.#drafts.values()].map((draft) => draft.row()),
      ...more.length > 0 ? [{ label: "more", controls: more, about: "Choose one from a list, to fill it in." }] : [],
      ...this.added ? [] : this.#partRows(kind),
    ];
  }

  #nameRow({ owner, isText, about }: Kind): FormRow {
    if (!owner) return { label: isText ? "text" : "name", controls: [this.#name], about };
    const open = (): void => this.pickName("Whose it is", owner, (name) => this.#name.text = name);
    return { label: "whose", controls: [this.#name, { shown: "pick from a list", open }], about };
  }

  #partRows(kind: Kind): FormRow[] {
    const { context, context: { editor: { world } } } = this;
    const parts = (): Item[] => partsOf(context.editor.world, this.#stored);
    const rows = parts().map((part, index) => ({
      label: part.kind.word,
      controls: [{
        shown: summaryOf(part),
        open: () => this.#storeThen(() => editItem(context, { item: parts()[index], map: world })),
      }],
      about: part.kind.about,
    }));
    const links = partKinds(kind).map((partKind) => ({
      shown: `+ ${partKind.part?.name ?? partKind.word}`,
      open: () =>
        this.#storeThen(() =>
          addRecord(context, newPart(partKind, this.#stored), () => this.form.focus(this.form.row + 1, 0))
        ),
    }));
    return [
      ...rows,
      ...links.length > 0 ? [{ label: "add", controls: links, about: "What is typed above is kept first." }] : [],
    ];
  }

  #chooseField(group: string): void {
    const fields = this.#stored.kind.fields.filter((field) => field.group === group && !this.#drafts.has(field));
    const items = fields.map((field) => ({
      label: [padded(field.key, KEY_COLUMN), inked(field.about, THEME.muted)],
      run: () => {
        this.#unfold(field);
        this.form.focus(this.#drafts.size, 0);
      },
    }));
    this.context.app.push(new SearchPicker(this.context.app, { title: capitalized(group), width: WIDTH, items }));
  }

  #unfold(field: FieldSpec): void {
    this.#drafts.set(field, draftOf(field, valueOf(this.#stored, field.key), this));
  }

  #problem(name: string): string | undefined {
    const { item, map } = this.located;
    const mayBeNameless = item.name === "" && (isEntity(item) || (item.kind === mapKind() && !this.#hasChanges));
    if (name === "" && !mayBeNameless) return "It needs a name.";
    if (name !== "" && item.kind === mapKind()) {
      const refusal = mapNameRefusal(this.context.editor.world, name, map);
      if (refusal) return refusal;
    }
    return [...this.#drafts].map(([{ key, isNeeded }, draft]) =>
      isNeeded && this.added && draft.value() === "" ? `It needs its ${key}.` : draft.problem?.()
    )
      .find((problem) => problem !== undefined);
  }

  /** A default that was left alone stays unwritten. */
  get #changes(): [FieldSpec, Draft][] {
    return [...this.#drafts].filter(([{ key }, draft]) =>
      shownValue(draft.value()) !== shownValue(valueOf(this.#stored, key))
    );
  }

  get #hasChanges(): boolean {
    return this.#changes.length > 0;
  }

  #storeThen(next: () => void, mayBeNameless = false): void {
    const [{ editor }, name] = [
      this.context,
      this.#name.text === this.#stored.name ? this.#stored.name : this.#name.text.trim(),
    ];
    this.form.problem = name === "" && !mayBeNameless ? "It needs a name." : this.#problem(name);
    if (this.form.problem !== undefined) return;
    const present = this.added ? this.#stored : this.#find();
    const isChanged = this.#hasChanges || name !== this.#stored.name;
    if (present && (this.added || isChanged)) {
      this.#stored = { ...withValues(present, this.#changes.map(([field, draft]) => [field, draft.value()])), name };
      editor.beginStep(this.added ? "add" : "edit");
      if (this.added) editor.setRecords(withRecord(editor.world.records, this.#stored));
      else replaceItem(editor, { item: present, map: this.located.map }, this.#stored);
    }
    next();
    this.added?.(editor.world.records.findLast(({ kind }) => kind === this.#stored.kind) ?? this.#stored);
  }

  #delete(): void {
    const [{ app, editor }, record] = [this.context, this.#find()];
    editor.beginStep("delete");
    editor.setRecords(editor.world.records.filter((other) => other !== record));
    app.close(this);
  }
}
