import type { App } from "../app.ts";
import { keysLabel } from "../key_bar.ts";
import type { Command, HelpSection, Screen } from "../screen.ts";
import { bold, padded, type Text, widthOf, wrapped } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { drawPopup } from "./panel.ts";
import { Scroller } from "./scroller.ts";

const EVERYWHERE: readonly (readonly [string, string])[] = [
  ["Ctrl-C", "Leave at once; work is kept"],
  ["Ctrl-Z", "Suspend to the shell"],
];

const SIDE_BY_SIDE_FROM = 120;

/** What `?` shows: every key of the screen below, and its rules. */
export class HelpScreen implements Screen {
  readonly over = "paused";
  readonly #scroller = new Scroller();
  readonly #keys: (readonly [string, string])[];

  constructor(private readonly app: App, commands: readonly Command[], private readonly rules: readonly HelpSection[]) {
    const own = commands.map((command) => [keysLabel(command, true), command.detail ?? command.label] as const);
    this.#keys = [...own, ...EVERYWHERE];
  }

  draw(view: View): void {
    const isWide = view.width >= SIDE_BY_SIDE_FROM && this.rules.length > 0;
    const width = isWide ? Math.min(view.width - 10, 136) : 72;
    const keysWidth = isWide ? Math.floor(width * 0.42) : width - 2;
    const keys = this.#keyLines(keysWidth);
    const rules = this.#ruleLines(isWide ? width - keysWidth - 5 : width - 2);
    const lines = isWide
      ? sideBySide(keys, keysWidth + 3, rules)
      : [...keys, ...rules.length > 0 ? ["", ...rules] : []];
    this.#scroller.drawLines(drawPopup(view, width, lines.length, { title: "Help" }), lines);
  }

  commands(): Command[] {
    const close = (): void => this.app.close(this);
    return [...this.#scroller.commands(), { keys: ["escape", "?", "enter"], label: "Close", run: close }];
  }

  #keyLines(width: number): Text[] {
    const column = Math.min(22, Math.max(...this.#keys.map(([keys]) => widthOf(keys)))) + 2;
    const rows = this.#keys.flatMap(([keys, meaning]) =>
      wrapped(meaning, width - column).map((
        line,
        index,
      ) => [bold(padded(index === 0 ? keys : "", column), THEME.accent), ...line])
    );
    return [heading("Keys"), ...rows];
  }

  #ruleLines(width: number): Text[] {
    return this.rules.flatMap((section) => [
      heading(section.heading),
      ...section.paragraphs.flatMap((paragraph) => wrapped(paragraph, width)),
      "",
    ]).slice(0, -1);
  }
}

function heading(text: string): Text {
  return bold(text, THEME.cyan);
}

function sideBySide(left: readonly Text[], column: number, right: readonly Text[]): Text[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, y) => {
    const start = left[y] ?? "";
    return [start, " ".repeat(Math.max(0, column - widthOf(start))), right[y] ?? ""].flat();
  });
}
