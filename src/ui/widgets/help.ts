import { keysLabel } from "../key_bar.ts";
import type { Command, HelpSection, Screen } from "../screen.ts";
import { BindDialog, type SettingsHolder } from "../settings/bind_dialog.ts";
import { bold, padded, type Text, widthOf, wrapped } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { drawPopup } from "./panel.ts";
import { Scroller } from "./scroller.ts";

interface KeyRow {
  readonly keys: string;
  readonly meaning: string;
  /** What a click on it runs. The bottom line has no room for every command, and this way the mouse reaches them all. */
  readonly command?: Command;
}

const INTERRUPT: KeyRow = { keys: "Ctrl-C", meaning: "Leave at once; work is kept" };
const SUSPEND: KeyRow = { keys: "Ctrl-Z", meaning: "Suspend to the shell" };

const SIDE_BY_SIDE_FROM = 120;

/** What `?` shows: every key of the screen below, and its rules. */
export class HelpScreen implements Screen {
  readonly over = "paused";
  readonly #scroller = new Scroller();

  constructor(
    private readonly app: SettingsHolder & { readonly canSuspend: boolean },
    private readonly offered: readonly Command[],
    private readonly rules: readonly HelpSection[],
  ) {}

  draw(view: View): void {
    const isWide = view.width >= SIDE_BY_SIDE_FROM && this.rules.length > 0;
    const width = isWide ? Math.min(view.width - 10, 136) : 72;
    const keysWidth = isWide ? Math.floor(width * 0.42) : width - 2;
    const keyLines = this.#keyLines(keysWidth);
    const keys = keyLines.map(({ text }) => text);
    const rules = this.#ruleLines(isWide ? width - keysWidth - 5 : width - 2);
    const lines = isWide
      ? sideBySide(keys, keysWidth + 3, rules)
      : [...keys, ...rules.length > 0 ? ["", ...rules] : []];
    const inside = drawPopup(view, width, lines.length, { title: "Help" });
    this.#scroller.drawLines(inside, lines);
    keyLines.forEach(({ command }, y) => {
      if (command) this.#offer(inside.part(0, y - this.#scroller.first, keysWidth, 1), command);
    });
  }

  commands(): Command[] {
    const close = (): void => this.app.close(this);
    const bind = (): void => this.app.push(new BindDialog(this.app, this.offered));
    return [
      ...this.#scroller.commands(),
      { keys: ["b"], label: "Bind a key", run: bind },
      { keys: ["escape", "?", "enter"], label: "Close", run: close },
    ];
  }

  #offer(row: View, command: Command): void {
    if (row.isHovered) row.tint(THEME.white, 0.12);
    row.onClick(() => {
      this.app.close(this);
      command.run(command.keys[0]);
    });
  }

  #keyLines(width: number): { readonly text: Text; readonly command?: Command }[] {
    const own = this.offered.map((command) => ({
      keys: keysLabel(command, true),
      meaning: command.detail ?? command.label,
      command,
    }));
    const all: KeyRow[] = [...own, INTERRUPT, ...this.app.canSuspend ? [SUSPEND] : []];
    const column = Math.min(22, Math.max(...all.map(({ keys }) => widthOf(keys)))) + 2;
    const rows = all.flatMap(({ keys, meaning, command }) =>
      wrapped(meaning, width - column).map((line, index) => ({
        text: [bold(padded(index === 0 ? keys : "", column), THEME.accent), ...line],
        command,
      }))
    );
    return [{ text: heading("Keys") }, ...rows];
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
