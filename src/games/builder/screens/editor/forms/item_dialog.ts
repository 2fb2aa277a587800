/** One form edits every kind of entity, record and map, by the fields of the kind's row. */

import type { Point } from "../../../../../base/geometry.ts";
import { capitalized } from "../../../../../base/words.ts";
import { inked, padded } from "../../../../../ui/text.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { Form, type FormRow, type Link } from "../../../../../ui/widgets/form.ts";
import { FormScreen } from "../../../../../ui/widgets/form_screen.ts";
import { drawPopup } from "../../../../../ui/widgets/panel.ts";
import { Picker } from "../../../../../ui/widgets/picker.ts";
import { freshValues } from "../../../../../world/new_items.ts";
import { recordKinds } from "../../../../../world/registry.ts";
import { type Entity, isEntity, type Item } from "../../../../../world/schema.ts";
import { areaAround, markerAt } from "../../../rules/editor/extents.ts";
import { newPart, partKinds, partsOf } from "../../../rules/editor/parts.ts";
import type { Located } from "../../../rules/editor/references.ts";
import { summaryOf } from "../../../text/editing.ts";
import type { EditorContext } from "../editor_context.ts";
import { ItemDraft } from "./item_draft.ts";
import { knownNames } from "./known_names.ts";
import { RuleDialog } from "./rule_dialog.ts";

const WIDTH = 72;
const KEY_COLUMN = 12;

/** On a cell that has no entity, the smallest area round it. */
export function editEntity(context: EditorContext, at: Entity | Point): void {
  const { app, editor: { map } } = context;
  const item = "kind" in at ? at : markerAt(map, at) ?? areaAround(context.areas, at);
  if (item) editItem(context, { item, map });
  else app.notify(`There is no entity at ${at.x},${at.y}. Point at one first.`);
}

export function editItem(context: EditorContext, located: Located): void {
  if (located.item.kind.isVerbatim) context.app.push(new RuleDialog(context, located.item));
  else context.app.push(new ItemDialog(context, located));
}

/** `added` gets the record once it is in the world. */
export function addRecord(context: EditorContext, record: Item, added: (record: Item) => void): void {
  const item = { ...record, values: { ...freshValues(record.kind, context.random), ...record.values } };
  context.app.push(new ItemDialog(context, { item, map: context.editor.world }, added));
}

/** The name, the fields, links to the folded ones, and then the records that belong to the item. */
class ItemDialog extends FormScreen {
  readonly over = "paused";
  protected readonly form: Form;
  readonly #draft: ItemDraft;

  constructor(readonly context: EditorContext, located: Located, added?: (record: Item) => void) {
    super();
    const draft = this.#draft = new ItemDraft(this, located, added !== undefined);
    const close = (): void => context.app.close(this);
    const submit = (): void => {
      if (!this.#store(false)) return;
      close();
      added?.(draft.item);
    };
    const remove = (): void => {
      draft.delete();
      close();
      context.app.notify(`The ${draft.item.kind.word} is deleted.`);
    };
    this.form = new Form(() => this.#rows(), [
      { label: "OK", run: submit },
      { label: "Cancel", run: close },
      ...draft.isRecord && !added ? [{ label: "Delete", run: remove }] : [],
    ]);
    if (draft.item.kind.owner && draft.item.name !== "") this.form.focus(1, 0);
  }

  draw(view: View): void {
    const { item, item: { kind: { word } }, isNew } = this.#draft;
    const title = (isNew ? `New ${word}` : capitalized(word)) + (isEntity(item) ? ` at ${item.x},${item.y}` : "");
    this.form.draw(drawPopup(view, WIDTH, this.form.height, { title }));
  }

  /** A record of a kind that is asked for can be made on the spot. It leads the list if no other kind would do. */
  pickName(title: string, sorts: readonly string[], use: (name: string) => void): void {
    const { context } = this;
    const take = (name: string): void => {
      use(name);
      this.form.focus(this.form.row, 0);
    };
    const known = knownNames(context, sorts).map(({ name, sort, map }) => ({
      label: name,
      note: map ? `${sort}, ${map}` : sort,
      run: () => take(name),
    }));
    const fresh = recordKinds().filter(({ word }) => sorts.includes(word)).map((kind) => ({
      label: inked(`A new ${kind.word}…`, THEME.cyan),
      run: () => addRecord(context, { kind, name: "", values: {} }, ({ name }) => take(name)),
    }));
    const items = sorts.length === 1 ? [...fresh, ...known] : [...known, ...fresh];
    context.app.push(new Picker(context.app, { title, items, empty: "There are none yet.", isSearched: true }));
  }

  #rows(): FormRow[] {
    const { fields, folded, isNew } = this.#draft;
    const more = [...new Set(folded.flatMap(({ group }) => group ?? []))]
      .map((group) => ({ shown: `+ ${group.toLowerCase()}`, open: () => this.#chooseField(group) }));
    return [
      this.#nameRow(),
      ...[...fields.values()].map((draft) => draft.row()),
      ...more.length > 0 ? [{ label: "more", controls: more, about: "Choose one from a list, to fill it in." }] : [],
      ...isNew ? [] : this.#partRows(),
    ];
  }

  #nameRow(): FormRow {
    const { name, item: { kind: { owner, isText, about } } } = this.#draft;
    if (!owner) return { label: isText ? "text" : "name", controls: [name], about };
    const open = (): void => this.pickName("Whose it is", owner, (picked) => name.text = picked);
    return { label: "whose", controls: [name, { shown: "list", open }], about };
  }

  #partRows(): FormRow[] {
    const [{ context }, draft] = [this, this.#draft];
    const parts = (): Item[] => partsOf(context.editor.world, draft.item);
    const link = (shown: string, open: () => void): Link => ({ shown, open: () => this.#store(true) && open() });
    const rows = parts().map((part, index) => ({
      label: part.kind.word,
      controls: [link(summaryOf(part), () => editItem(context, { item: parts()[index], map: context.editor.world }))],
      about: part.kind.about,
    }));
    const focusButtons = (): void => this.form.focus(-1, 0);
    const links = partKinds(draft.item.kind).map((kind) =>
      link(`+ ${kind.part?.name ?? kind.word}`, () => addRecord(context, newPart(kind, draft.item), focusButtons))
    );
    const about = "It opens a form of its own. What is typed here is kept first.";
    return links.length > 0 ? [...rows, { label: "add", controls: links, about }] : rows;
  }

  #chooseField(group: string): void {
    const [{ app }, draft] = [this.context, this.#draft];
    const items = draft.folded.filter((field) => field.group === group).map((field) => ({
      label: [padded(field.key, KEY_COLUMN), inked(field.about, THEME.muted)],
      run: () => {
        draft.unfold(field);
        this.form.focus(draft.fields.size, 0);
      },
    }));
    app.push(new Picker(app, { title: group, width: WIDTH, items, isSearched: true }));
  }

  /** Tells whether all was right. */
  #store(needsName: boolean): boolean {
    this.form.problem = this.#draft.problem(needsName);
    if (this.form.problem === undefined) this.#draft.store();
    return this.form.problem === undefined;
  }
}
