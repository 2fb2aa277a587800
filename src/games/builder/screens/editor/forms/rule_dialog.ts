/** The form for a world's own classes and settings, whose fields only their game knows. */

import { capitalized, namesTyped } from "../../../../../base/words.ts";
import { inked, padded } from "../../../../../ui/text.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { Form, type FormRow } from "../../../../../ui/widgets/form.ts";
import { FormScreen } from "../../../../../ui/widgets/form_screen.ts";
import { drawPopup } from "../../../../../ui/widgets/panel.ts";
import { Picker } from "../../../../../ui/widgets/picker.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";
import { verbatimFields } from "../../../../../world/kinds.ts";
import { registeredKinds } from "../../../../../world/registry.ts";
import { type Item, type VerbatimField, withVerbatimFields } from "../../../../../world/schema.ts";
import { withRecord } from "../../../rules/editor/records.ts";
import { replaceItem } from "../../../rules/editor/references.ts";
import type { EditorContext } from "../editor_context.ts";
import { LONGEST_TEXT } from "./drafts.ts";
import { knownNames } from "./known_names.ts";

const WIDTH = 72;
const RULE_COLUMN = 23;

/** Offers each built-in line to start from. A setting that the world has changed already opens as it is. */
export function chooseRule(context: EditorContext, added: (rule: Item) => void): void {
  const { app, editor } = context;
  const items = registeredKinds().flatMap(({ usualVerbatim }) => usualVerbatim?.() ?? []).map((usual) => {
    const isSetting = verbatimFields(usual).length === 1;
    const own = isSetting ? editor.world.records.find(({ kind }) => kind.word === usual.kind.word) : undefined;
    const { kind, name } = own ?? usual;
    return {
      label: [padded(`${kind.word} ${name}`, RULE_COLUMN), " ", inked(kind.about, THEME.muted)],
      run: () => app.push(own ? new RuleDialog(context, own) : new RuleDialog(context, usual, added)),
    };
  });
  app.push(new Picker(app, { title: "Start from a built-in rule", width: 110, items, isSearched: true }));
}

interface FieldDraft {
  readonly field: VerbatimField;
  readonly inputs: readonly TextField[];
}

export class RuleDialog extends FormScreen {
  readonly over = "paused";
  protected readonly form: Form;
  readonly #drafts: readonly FieldDraft[];

  /** With `added`, the rule is not in the world yet. */
  constructor(
    private readonly context: EditorContext,
    private readonly rule: Item,
    private readonly added?: (rule: Item) => void,
  ) {
    super();
    this.#drafts = verbatimFields(rule).map((field) => ({
      field,
      inputs: (field.isList ? [field.values.join(", ")] : field.values).map((text) =>
        new TextField(text, LONGEST_TEXT)
      ),
    }));
    this.form = new Form(() => this.#drafts.map((draft) => this.#rowOf(draft)), [
      { label: "OK", run: () => this.#submit() },
      { label: "Cancel", run: () => context.app.close(this) },
    ]);
  }

  draw(view: View): void {
    const { word } = this.rule.kind;
    this.form.draw(drawPopup(view, WIDTH, this.form.height, { title: this.added ? `New ${word}` : capitalized(word) }));
  }

  #rowOf({ field: { key, refers, isList }, inputs }: FieldDraft): FormRow {
    const [{ context, context: { app } }, [input]] = [this, inputs];
    const take = (name: string): void => {
      input.text = [...isList ? namesTyped(input.text) : [], name].join(", ");
      this.form.focus(this.form.row, 0);
    };
    const open = (): void => {
      const items = knownNames(context, refers ?? [])
        .map(({ name, sort }) => ({ label: name, note: sort, run: () => take(name) }));
      app.push(new Picker(app, { title: capitalized(key), items, isSearched: true }));
    };
    return { label: key, controls: refers ? [input, { shown: "list", open }] : inputs, about: this.rule.kind.about };
  }

  #submit(): void {
    const { rule, added, context: { app, editor, editor: { world } } } = this;
    const fields = this.#drafts.map(({ field, inputs }) => ({
      ...field,
      values: field.isList ? namesTyped(inputs[0].text) : inputs.map(({ text }) => text.trim()),
    }));
    const edited = withVerbatimFields(rule, fields);
    const records = [...world.records.filter((record) => record !== rule), edited];
    const empty = fields.find(({ values }) => values.length === 0 || values.includes(""));
    this.form.problem = empty
      ? `It needs its ${empty.key}.`
      : registeredKinds().map(({ verbatimProblem }) => verbatimProblem?.(records)).find((problem) => problem);
    if (this.form.problem) return;
    app.close(this);
    if (added) {
      editor.beginStep("add");
      editor.setRecords(withRecord(world.records, edited));
      added(editor.world.records.findLast(({ kind }) => kind.word === rule.kind.word) ?? edited);
    } else if (edited.extra?.join("\n") !== rule.extra?.join("\n")) {
      editor.beginStep("edit");
      replaceItem(editor, { item: rule, map: world }, edited);
    }
  }
}
