import { capitalized, counted } from "../../../../base/words.ts";
import type { Command, HelpSection, Screen } from "../../../../ui/screen.ts";
import { inked, padded, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import { freshValues } from "../../../../world/new_items.ts";
import { type Entity, isEntity, type Item, type Kind } from "../../../../world/schema.ts";
import { withRecord, withRecordMoved } from "../../rules/editor/records.ts";
import { CAMPAIGN_HELP } from "../../text/help.ts";
import type { EditorContext } from "./editor_context.ts";
import { drawItemCard } from "./item_card.ts";
import { editEntity, editItem } from "./item_dialog.ts";
import { campaignKinds } from "./materials.ts";

const KIND_COLUMN = 9;
const LEAST_PROBLEM_ROWS = 6;
const ADVICE_WHEN_EMPTY =
  "Nothing here yet. Add a title, quests, monsters or goods; place markets and bosses on the map.";

interface Contents {
  readonly revision: number;
  readonly items: readonly Item[];
  readonly problems: readonly string[];
}

/** All that makes a world a campaign for Hunt, in one list: the records that have no place, and then the places. */
export class CampaignScreen implements Screen {
  readonly #list: List<Item>;
  readonly #problemScroller = new Scroller();
  #known: Contents | undefined;

  constructor(private readonly context: EditorContext) {
    this.#list = new List({
      items: () => this.#contents.items,
      row: (item) => ({
        label: [inked(padded(item.kind.word, KIND_COLUMN), isEntity(item) ? THEME.green : THEME.cyan), item.name],
        note: isEntity(item) ? `${item.x},${item.y}` : undefined,
      }),
      choose: (item) => this.#edit(item),
      verb: "Edit",
      selectsFirst: true,
    });
  }

  draw(view: View): void {
    const { editor: { world }, painter } = this.context;
    const [left, right] = view.splitAtColumn(view.width / 2);
    const [card, problems] = right.splitAtRow(-Math.max(LEAST_PROBLEM_ROWS, Math.floor(right.height / 5)));
    this.#drawList(left);
    drawItemCard(card, this.#list.selected, world, painter);
    this.#drawProblems(problems);
  }

  commands(): Command[] {
    const { editor, document, app } = this.context;
    const item = this.#list.selected;
    const move = (key: string): void => this.#move(key === "<" ? -1 : 1);
    return [
      { keys: ["a"], label: "Add", run: () => this.#chooseKind() },
      ...this.#list.commands(),
      { keys: ["d", "delete"], label: "Delete", run: () => this.#delete() },
      item && isEntity(item)
        ? { keys: ["g"], label: "Go there", run: () => this.#goTo(item) }
        : { keys: ["<", ">"], keyLabel: "< >", label: "Move", detail: "Move the record up or down", run: move },
      { keys: ["u"], label: "Undo", run: () => editor.undo() },
      { keys: ["U"], label: "Redo", isMinor: true, run: () => editor.redo() },
      { keys: ["s"], label: "Save", run: () => document.save() },
      { keys: ["l"], label: "Load the file again", isMinor: true, run: () => document.reload() },
      { keys: ["escape"], label: "Back to the map", isMinor: true, run: () => app.close(this) },
    ];
  }

  help(): readonly HelpSection[] {
    return CAMPAIGN_HELP;
  }

  get #contents(): Contents {
    const { editor: { world, revision }, app, reach } = this.context;
    if (this.#known?.revision === revision) return this.#known;
    const places = campaignKinds().flatMap(({ entities }) => entities).flatMap(({ word }) => world.entitiesOf(word));
    const problems = (reach?.missed ?? []).map(({ kind, name, x, y }) =>
      `The party cannot reach the ${kind.word} ${name} at ${x},${y}.`
    );
    const warn = (_line: number, message: string): void => void problems.push(capitalized(message));
    for (const { check } of campaignKinds()) check?.(world, { warn, defaults: app.storage });
    if (world.entitiesOf("boss").length === 0) problems.push("There is no boss, so the game has no ending.");
    this.#known = { revision, items: [...world.records, ...places], problems };
    return this.#known;
  }

  #drawList(panel: View): void {
    const isEmpty = this.#contents.items.length === 0;
    const [list, buttons] = drawPanel(panel, { title: "Campaign", note: this.context.document.title }).splitAtRow(
      -1,
      1,
    );
    if (isEmpty) list.inset(1, 1).paragraph(0, ADVICE_WHEN_EMPTY, { ink: THEME.muted });
    this.#list.draw(list);
    drawButtonRow(buttons, [
      { key: "a", label: "Add", run: () => this.#chooseKind() },
      { key: "d", label: "Delete", isDim: isEmpty, run: () => this.#delete() },
      { key: "escape", label: "Map", run: () => this.context.app.close(this) },
    ]);
  }

  #drawProblems(panel: View): void {
    const { problems } = this.#contents;
    const [title, colour] = problems.length > 0 ? [counted(problems.length, "problem"), THEME.orange] : ["No problems"];
    const view = drawPanel(panel, { title, colour }).inset(1, 0);
    const sentences = problems.length > 0 ? problems : ["Every place can be reached, and every name is known."];
    this.#problemScroller.drawLines(view, sentences.flatMap((sentence) => wrapped(sentence, view.width - 2)));
  }

  #chooseKind(): void {
    const items = campaignKinds().flatMap(({ records }) => records).map((kind) => ({
      label: [padded(kind.word, KIND_COLUMN), inked(kind.about, THEME.muted)],
      run: () => this.#add(kind),
    }));
    this.context.app.push(new Picker(this.context.app, { title: "Add", verb: "Add", width: 96, items }));
  }

  #add(kind: Kind): void {
    const { editor, random } = this.context;
    const [present] = kind.isSingle ? editor.world.all(kind.word) : [];
    if (present) return this.#edit(present);
    editItem<Item>(
      this.context,
      `New ${kind.word}`,
      { kind, name: "", values: freshValues(kind, random) },
      (record) => {
        const records = withRecord(editor.world.records, record);
        this.#setRecords("add", records, records.findLastIndex((other) => other.kind === kind));
      },
    );
  }

  #edit(item: Item): void {
    if (isEntity(item)) return editEntity(this.context, item);
    editItem(this.context, capitalized(item.kind.word), item, (edited) => {
      const records = this.context.editor.world.records.map((record) => record === item ? edited : record);
      if (edited !== item) this.#setRecords("edit", records, records.indexOf(edited));
    });
  }

  #delete(): void {
    const { editor, app } = this.context;
    const item = this.#list.selected;
    if (!item) return;
    editor.beginStep("delete");
    if (isEntity(item)) editor.remove(item.x, item.y);
    else editor.setRecords(editor.world.records.filter((record) => record !== item));
    app.notify(`The ${item.kind.word} is deleted. u undoes.`);
  }

  #move(by: -1 | 1): void {
    const [{ records }, { index }] = [this.context.editor.world, this.#list];
    if (!records[index] || !records[index + by]) return;
    this.#setRecords("move", withRecordMoved(records, index, index + by), index + by);
  }

  #setRecords(step: string, records: readonly Item[], selected: number): void {
    this.context.editor.beginStep(step);
    this.context.editor.setRecords(records);
    this.#list.index = selected;
  }

  #goTo(place: Entity): void {
    this.context.viewport.centreOn(place);
    this.context.app.close(this);
  }
}
