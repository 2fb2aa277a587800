import { pressedName } from "../key_bar.ts";
import type { Command, Screen, ScreenEvent, ScreenStack } from "../screen.ts";
import { bold, type Text } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { drawButtonRow } from "../widgets/button.ts";
import { drawPopup } from "../widgets/panel.ts";
import { KeyMap, withBinding } from "./key_map.ts";
import type { KeyScope, Settings, SettingsChange } from "./settings.ts";

/** The part of the app that binding needs. */
export interface SettingsHolder extends ScreenStack {
  readonly settings: Settings;
  readonly keyScope: KeyScope;
  changeSettings(change: SettingsChange): void;
  notify(text: string, tone: "good"): void;
}

/** Asks for a key as it is now, and then for the key that is to take its place. */
export class BindDialog implements Screen {
  readonly over = "paused";
  readonly #scope: KeyScope;
  #chosen: { readonly usual: string; readonly label: string } | undefined;
  #unused: string | undefined;

  /** Only a key of the `offered` commands can be changed. Without them, any. */
  constructor(private readonly app: SettingsHolder, private readonly offered?: readonly Command[]) {
    this.#scope = app.keyScope;
  }

  /** Keys arrive as they were pressed. */
  isTyping(): boolean {
    return true;
  }

  commands(): Command[] {
    return [{ keys: ["escape"], label: "Cancel", isMinor: !this.#chosen, run: () => this.app.close(this) }];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type !== "key" || (event.key === "escape" && this.#chosen)) return false;
    if (this.#chosen) this.#bind(this.#chosen.usual, event.key);
    else this.#choose(event.key);
    return true;
  }

  draw(view: View): void {
    const inside = drawPopup(view, 52, 5, { title: "Bind a key" });
    const where = this.#scope === "everywhere" ? "It holds in all four games." : "It holds in this game.";
    inside.line(0, this.#question, { align: "centre" });
    inside.line(2, this.#unused ?? where, { ink: this.#unused ? THEME.red : THEME.muted, align: "centre" });
    drawButtonRow(inside.row(4), [{ label: "Cancel", run: () => this.app.close(this) }]);
  }

  get #question(): Text {
    if (!this.#chosen) return "Press the key that you want to change.";
    return ["Now press the new key for ", bold(this.#chosen.label, THEME.accent)];
  }

  #choose(key: string): void {
    const usual = new KeyMap(this.app.settings, this.#scope).meaningOf(key);
    const command = this.offered?.find(({ keys }) => keys.includes(usual));
    if (this.offered && !command && key === "escape") return this.app.close(this);
    this.#unused = this.offered && !command ? `${pressedName(key)} does nothing on this screen.` : undefined;
    if (!this.#unused) this.#chosen = { usual, label: command?.label ?? `what ${pressedName(key)} does` };
  }

  #bind(usual: string, key: string): void {
    const { app } = this;
    const displaced = new KeyMap(app.settings, this.#scope).meaningOf(key);
    const command = displaced === usual ? undefined : this.offered?.find(({ keys }) => keys.includes(displaced));
    app.close(this);
    app.changeSettings((settings) => withBinding(settings, { scope: this.#scope, usual, key }));
    const moved = pressedName(new KeyMap(app.settings, this.#scope).keyFor(displaced));
    app.notify(`Bound to ${pressedName(key)}.${command ? ` ${command.label} has moved to ${moved}.` : ""}`, "good");
  }
}
