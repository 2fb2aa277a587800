import { clamp } from "../../base/numbers.ts";
import { UNPRINTABLE } from "../../base/words.ts";
import { textWidth } from "../../terminal/glyphs.ts";
import type { ScreenEvent } from "../screen.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";

/** One line of text being typed. */
export class TextField {
  #characters: string[] = [];
  #cursor = 0;
  /** The text is a suggestion, which the first letter typed replaces. */
  #isSelected = false;

  constructor(text = "", private readonly longest = 200) {
    this.text = text;
  }

  get text(): string {
    return this.#characters.join("");
  }

  set text(text: string) {
    this.#characters = charactersOf(text);
    this.#cursor = this.#characters.length;
    this.#isSelected = false;
  }

  selectAll(): void {
    this.#isSelected = this.#characters.length > 0;
  }

  /** Tells whether the event was for the field. Enter, Tab, Esc, Up and Down are not. */
  handle(event: ScreenEvent): boolean {
    if (event.type === "focus") return false;
    const isUsed = event.text === undefined ? event.type === "key" && this.#edit(event.key) : this.#insert(event.text);
    if (isUsed) this.#isSelected = false;
    return isUsed;
  }

  draw(view: View, isFocused: boolean, placeholder = ""): void {
    const paper = isFocused || view.isHovered ? THEME.hovered : THEME.raised;
    const underline = view.look.colours === "16" || view.look.colours === "none";
    const style = { paper, underline };
    view.text(0, 0, " ".repeat(view.width), style);
    const inner = view.part(1, 0, view.width - 1, 1);
    if (this.#characters.length === 0) inner.line(0, placeholder, { ...style, ink: THEME.faint });
    if (!isFocused) return inner.line(0, this.text, style);
    const column = textWidth(this.#characters.slice(0, this.#cursor).join(""));
    const shift = Math.max(0, column - inner.width + 2);
    inner.text(-shift, 0, this.text, this.#isSelected ? { paper: THEME.muted, ink: THEME.onColour } : style);
    inner.text(column - shift, 0, this.#characters[this.#cursor] ?? " ", { paper: THEME.accent, ink: THEME.onColour });
  }

  #insert(typed: string): boolean {
    if (this.#isSelected) this.text = "";
    // Files count a name's length in code points.
    let room = this.longest - [...this.text].length;
    const cleaned = typed.replace(/\s+/g, " ").replace(UNPRINTABLE, "").slice(0, 2 * (this.longest + 1));
    const fitting = charactersOf(cleaned).filter((character) => (room -= [...character].length) >= 0);
    // What is typed may join the character before it, as a skin tone does.
    const head = [...this.#characters.slice(0, this.#cursor), ...fitting].join("");
    this.#characters = charactersOf(head + this.#characters.slice(this.#cursor).join(""));
    this.#cursor = charactersOf(head).length;
    return true;
  }

  #edit(key: string): boolean {
    const [cursor, end] = [this.#cursor, this.#characters.length];
    const [head, tail] = [this.#characters.slice(0, cursor).join(""), this.#characters.slice(cursor).join("")];
    const wordStart = charactersOf(head.replace(/[^ /]*[ /]*$/, "")).length;
    const wordEnd = end - charactersOf(tail.replace(/^[ /]*[^ /]*/, "")).length;
    const moves: Record<string, number> = {
      left: cursor - 1,
      right: cursor + 1,
      home: 0,
      "ctrl+a": 0,
      end,
      "ctrl+e": end,
      "ctrl+left": wordStart,
      "alt+b": wordStart,
      "ctrl+right": wordEnd,
      "alt+f": wordEnd,
    };
    const cuts: Record<string, [number, number]> = {
      backspace: [Math.max(0, cursor - 1), cursor],
      delete: [cursor, cursor + 1],
      "ctrl+u": [0, cursor],
      "ctrl+k": [cursor, end],
      "ctrl+w": [wordStart, cursor],
      "alt+backspace": [wordStart, cursor],
      "alt+d": [cursor, wordEnd],
    };
    if (key in moves) {
      this.#cursor = clamp(moves[key], 0, end);
    } else if (key in cuts) {
      const [from, to] = this.#isSelected ? [0, end] : cuts[key];
      this.#characters.splice(from, to - from);
      this.#cursor = from;
    }
    return key in moves || key in cuts;
  }
}

/** Made when first needed, since that takes some milliseconds. */
let segmenter: Intl.Segmenter | undefined;

/** Characters as people see them: a flag, or a letter with its accents, is one. */
function charactersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);
}
