import { capitalized } from "../base/words.ts";
import type { App } from "../ui/app.ts";
import { pressedName } from "../ui/key_bar.ts";
import type { Command, HelpSection } from "../ui/screen.ts";
import { BindDialog } from "../ui/settings/bind_dialog.ts";
import { ABOUT, CHOICES, SETTING_NAMES, type SettingName } from "../ui/settings/settings.ts";
import { bold, type Span } from "../ui/text.ts";
import { THEME } from "../ui/theme.ts";
import type { View } from "../ui/view.ts";
import { Dialog } from "../ui/widgets/dialog.ts";
import { choice, Form, type FormRow } from "../ui/widgets/form.ts";
import { FormScreen } from "../ui/widgets/form_screen.ts";
import { drawPanel } from "../ui/widgets/panel.ts";
import { drawTestCard, TEST_CARD } from "../ui/widgets/test_card.ts";

const HOW_TO_BIND = "To change one game's key, press ? there and choose Bind.";

/** Each change holds at once and is kept, and the test card shows what it does. */
export class SettingsScreen extends FormScreen {
  protected readonly form: Form;

  constructor(private readonly app: App) {
    super();
    this.form = new Form(() => SETTING_NAMES.map((name) => this.#row(name)), [
      { label: "Done", run: () => app.close(this) },
      { label: "Bind a key", key: "b", run: () => this.#bind() },
      { label: "Unbind all", key: "u", run: () => this.#unbind() },
    ]);
  }

  override commands(): Command[] {
    return [
      ...super.commands(),
      { keys: ["b"], label: "Bind a key in all four games", isMinor: true, run: () => this.#bind() },
      { keys: ["u"], label: "Unbind all", isMinor: true, run: () => this.#unbind() },
    ];
  }

  help(): HelpSection[] {
    return [
      { heading: "Settings", paragraphs: SETTING_NAMES.map((name) => [bold(`${capitalized(name)}: `), ABOUT[name]]) },
      { heading: "Bound keys", paragraphs: [this.#bindings, HOW_TO_BIND] },
    ];
  }

  draw(view: View): void {
    const isRoomy = view.height >= 36;
    const formHeight = this.form.height + (isRoomy ? SETTING_NAMES.length + 2 : 1);
    const bindingsHeight = isRoomy ? 4 : 2;
    const cardHeight = TEST_CARD.height + (isRoomy ? 3 : 0);
    const page = view.centred(isRoomy ? 90 : 78, formHeight + 2 + bindingsHeight + cardHeight);
    const [form, rest] = page.splitAtRow(formHeight + 2);
    const [card, bindings] = rest.splitAtRow(cardHeight);
    const inside = drawPanel(form, { title: "Settings", colour: THEME.accent }).inset(2, 0);
    this.form.draw(inside.splitAtRow(1)[1]);
    drawTestCard(card);
    bindings.inset(2, isRoomy ? 1 : 0).paragraph(0, this.#bindings, { ink: THEME.muted, align: "centre" });
  }

  get #bindings(): (string | Span)[] {
    const { bindings } = this.app.settings;
    if (bindings.length === 0) return [HOW_TO_BIND];
    return bindings.flatMap(({ scope, usual, key }, index) => [
      `${index === 0 ? "Bound:" : ","} ${pressedName(usual)} to `,
      bold(pressedName(key), THEME.accent),
      scope === "everywhere" ? "" : ` in ${scope}`,
    ]);
  }

  #row(name: SettingName): FormRow {
    const { app } = this;
    const found: Partial<Record<SettingName, string>> = { colour: app.look.colours, graphics: app.look.graphics };
    const shown = (value: string): string => {
      const inUse = found[name] ?? value;
      return inUse === value ? value : value === "auto" ? `auto: ${inUse}` : `${value}, but overruled: ${inUse}`;
    };
    const set = (value: string): void => app.changeSettings((settings) => ({ ...settings, [name]: value }));
    return {
      label: capitalized(name),
      about: ABOUT[name],
      controls: [choice<string>(CHOICES[name], app.settings[name], set, shown)],
    };
  }

  #bind(): void {
    this.app.push(new BindDialog(this.app));
  }

  #unbind(): void {
    const { app } = this;
    if (app.settings.bindings.length === 0) return app.notify("No key is bound.");
    const unbind = (): void => app.changeSettings((settings) => ({ ...settings, bindings: [] }));
    const buttons = [{ label: "Unbind all", run: unbind }, { label: "Cancel" }];
    app.push(new Dialog(app, { title: "Go back to the usual keys?", body: [this.#bindings], buttons }));
  }
}
