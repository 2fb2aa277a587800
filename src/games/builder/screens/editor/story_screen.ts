import { counted } from "../../../../base/words.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { bold, inked, padded } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { List, type ListRow } from "../../../../ui/widgets/list.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import { isEntity, type Item, type Kind } from "../../../../world/schema.ts";
import type { Problem } from "../../format/problems.ts";
import { withRecordMoved } from "../../rules/editor/records.ts";
import { itemsOf, type Located } from "../../rules/editor/references.ts";
import { summaryOf } from "../../text/editing.ts";
import { STORY_HELP } from "../../text/help.ts";
import type { EditorContext } from "./editor_context.ts";
import { addRecord, editItem } from "./forms/item_dialog.ts";
import { chooseRule } from "./forms/rule_dialog.ts";
import { drawItemCard } from "./item_card.ts";
import { campaignKinds } from "./materials.ts";
import { historyCommands } from "./tool_commands.ts";

const KIND_COLUMN = 9;

/** A problem, or an item by itself. */
type Row = Partial<Problem>;

/** All that makes a world an adventure for Hunt, in one list: what would not work, the records, and the places. */
export class StoryScreen implements Screen {
  readonly #list: List<Row>;
  #rows: readonly Row[] = [];
  #revision: number | undefined;

  constructor(private readonly context: EditorContext) {
    this.#list = new List({
      items: () => this.#rows,
      row: listRowOf,
      choose: ({ sentence, about }) => {
        if (about && sentence && isEntity(about.item)) this.#goTo(about);
        else if (about) editItem(context, about);
      },
      verb: "Open",
      selectsFirst: true,
    });
  }

  draw(view: View): void {
    this.#refresh();
    const [left, right] = view.splitAtColumn(view.width / 2);
    const { length } = this.#rows.filter(({ sentence }) => sentence);
    const note = length > 0 ? inked(counted(length, "problem"), THEME.orange) : inked("No problems", THEME.green);
    const [list, buttons] = drawPanel(left, { title: "Story", note }).splitAtRow(-1, 1);
    const { sentence, about } = this.#list.selected ?? {};
    this.#list.draw(list);
    drawButtonRow(buttons, [
      { key: "a", label: "Add", run: () => this.#chooseKind() },
      { key: "d", label: "Delete", isDim: !this.#selected, run: () => this.#delete() },
      { key: "escape", label: "Map", run: () => this.context.app.close(this) },
    ]);
    drawItemCard(right, about?.item, about?.map ?? this.context.editor.map, this.context.painter, sentence);
  }

  commands(): Command[] {
    this.#refresh();
    const { context, context: { document, app } } = this;
    const about = this.#list.selected?.about;
    const move = (key: string): void => this.#move(key === "<" ? -1 : 1);
    return [
      { keys: ["a"], label: "Add", run: () => this.#chooseKind() },
      ...this.#list.commands(),
      { keys: ["d", "delete"], label: "Delete", run: () => this.#delete() },
      about && isEntity(about.item)
        ? { keys: ["g"], label: "Go there", run: () => this.#goTo(about) }
        : { keys: ["<", ">"], keyLabel: "< >", label: "Move", detail: "Move the record up or down", run: move },
      ...historyCommands(context),
      { keys: ["s"], label: "Save", run: () => document.save() },
      { keys: ["l"], label: "Load the file again", isMinor: true, run: () => document.reload() },
      { keys: ["escape"], label: "Back to the map", isMinor: true, run: () => app.close(this) },
    ];
  }

  help(): readonly HelpSection[] {
    return STORY_HELP;
  }

  /** After an edit. The selection stays on its row as problems come and go above it. */
  #refresh(): void {
    const { editor: { world, revision }, problems } = this.context;
    if (this.#revision === revision) return;
    const below = this.#list.index - this.#rows.filter(({ sentence }) => sentence).length;
    const kinds = new Set<Kind>(campaignKinds().flatMap(({ entities }) => entities));
    const items = [
      ...world.records.map((item) => ({ item, map: world })),
      ...itemsOf(world, (kind) => kinds.has(kind)),
    ];
    if (this.#revision !== undefined && below >= 0) this.#list.index = problems.length + below;
    this.#rows = [...problems, ...items.map((about) => ({ about }))];
    this.#revision = revision;
  }

  /** The item of the selected row, unless that is a problem. */
  get #selected(): Located | undefined {
    const row = this.#list.selected;
    return row?.sentence ? undefined : row?.about;
  }

  #select(record: Item): void {
    this.#refresh();
    this.#list.index = this.#rows.findIndex(({ sentence, about }) => !sentence && about?.item === record);
  }

  #chooseKind(): void {
    const { context, context: { app, editor: { world } } } = this;
    const add = (kind: Kind): void => {
      const [present] = kind.isSingle ? world.all(kind.word) : [];
      if (present) editItem(context, { item: present, map: world });
      else addRecord(context, { kind, name: "", values: {} }, (record) => this.#select(record));
    };
    const items = campaignKinds().flatMap(({ records }) => records).map((kind) => ({
      label: [padded(kind.word, KIND_COLUMN), inked(kind.about, THEME.muted)],
      run: () => add(kind),
    }));
    const rule = {
      label: [
        padded("rule", KIND_COLUMN),
        inked("A class of hero or a setting, such as the starting gold.", THEME.muted),
      ],
      run: () => chooseRule(context, (record) => this.#select(record)),
    };
    app.push(new Picker(app, { title: "Add", verb: "Add", width: 96, items: [...items, rule], isSearched: true }));
  }

  #delete(): void {
    const [{ editor, app }, selected] = [this.context, this.#selected];
    if (!selected) return;
    const { item, map } = selected;
    editor.beginStep("delete");
    if (isEntity(item)) editor.remove(item, map);
    else editor.setRecords(editor.world.records.filter((record) => record !== item));
    app.notify(`The ${item.kind.word} is deleted. ${keyName("u")} undoes.`);
  }

  #move(by: -1 | 1): void {
    const { editor, editor: { world: { records } } } = this.context;
    const index = records.findIndex((record) => record === this.#selected?.item);
    if (index < 0 || !records[index + by]) return;
    editor.beginStep("move");
    editor.setRecords(withRecordMoved(records, index, index + by));
    this.#select(editor.world.records[index + by]);
  }

  #goTo({ item, map }: Located): void {
    const { context } = this;
    if (isEntity(item)) context.showMap(context.editor.maps.indexOf(map), item);
    context.app.close(this);
  }
}

function listRowOf({ sentence, about }: Row): ListRow {
  if (sentence || !about) return { label: [bold("! ", THEME.orange), inked(sentence ?? "", THEME.orange)] };
  const { item, map } = about;
  const word = item.kind.word.length < KIND_COLUMN ? padded(item.kind.word, KIND_COLUMN) : `${item.kind.word} `;
  const label = inked(word, isEntity(item) ? THEME.green : THEME.cyan);
  if (isEntity(item)) return { label: [label, item.name], note: `${map.name} ${item.x},${item.y}`.trim() };
  return { label: [label, item.kind.owner ? `${item.name}: ${summaryOf(item)}` : item.name || summaryOf(item)] };
}
