import { clamp, wrapAround } from "../../../../base/numbers.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import type { Command } from "../../../../ui/screen.ts";
import { bold, shortened, spansOf, type Text, unstyled, widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type BattleChoice, SKILL_KEYS } from "./choices.ts";

/** From this width on, a choice has room for its whole note. */
export const ROOMY_CELL = 36;

/** A hero's choices in columns, so that all are in view. The arrows go down each column in turn. */
export class ChoiceGrid {
  index = 0;

  constructor(
    private readonly choices: () => readonly BattleChoice[],
    private readonly choose: (choice: BattleChoice) => void,
  ) {}

  commands(): Command[] {
    const choices = this.choices();
    const step = (key: string): void =>
      void (this.index = wrapAround(this.index + (key === "up" ? -1 : 1), choices.length));
    const run = (key: string): void => choices.filter((each) => each.key === key).forEach(this.choose);
    const keys = choices.map(({ key }) => key);
    const [digits, skills] = [keys.filter((key) => /\d/.test(key)), keys.filter((key) => SKILL_KEYS.includes(key))];
    return [
      { keys: ["down", "up"], keyLabel: "↑↓", label: "Select", isMinor: true, run: step },
      { keys: ["enter"], label: "Act", run: () => choices.slice(this.index, this.index + 1).forEach(this.choose) },
      ...choices.filter(({ key }) => /[a-z]/.test(key) && !skills.includes(key))
        .map(({ key, label }) => ({ keys: [key], label: unstyled(label), isMinor: !"agwf".includes(key), run })),
      { keys: digits, keyLabel: "1-9", label: "Cast a spell, or use a potion or a remedy", isMinor: true, run },
      ...skills.length > 0 ? [{ keys: skills, label: "Use a skill", isMinor: true, run }] : [],
    ];
  }

  /** `foot` is the row that tells of the selected choice. A list too long for any window turns its pages. */
  draw(view: View, foot: View, columns: number, isFocused: boolean): void {
    const choices = this.choices();
    const rows = clamp(Math.ceil(choices.length / columns), 1, Math.max(1, view.height));
    const first = this.index - this.index % (rows * columns);
    view.columns(columns).forEach((column, x) =>
      choices.slice(first + x * rows, first + (x + 1) * rows).forEach((choice, y) => {
        const index = first + x * rows + y;
        drawCell(column.row(y), choice, isFocused && index === this.index);
        column.row(y).onMouse(({ action }) => action === "move" && (this.index = index));
        column.row(y).onClick(() => this.choose(choice));
      })
    );
    view.onWheel((step) => this.index = clamp(this.index + step, 0, choices.length - 1));
    const selected = isFocused ? choices.at(this.index) : undefined;
    const style = { ink: selected?.refusal ? THEME.orange : THEME.text };
    if (selected) foot.text(0, 0, [" ", ...shortened(selected.refusal ?? selected.about, foot.width - 2), " "], style);
    if (choices.length > rows * columns) foot.line(0, " more ↓ ", { ink: THEME.accent, align: "right" });
  }
}

function drawCell(view: View, choice: BattleChoice, isSelected: boolean): void {
  const isPlain = isSelected || choice.refusal !== undefined;
  const ink = isSelected ? THEME.onColour : isPlain ? THEME.faint : THEME.text;
  const styled = (text: Text): Text => isPlain ? unstyled(text) : text;
  if (isSelected) view.fill(THEME.accent, ink).text(0, 0, "▸", { ink });
  const inner = view.part(1, 0, view.width - 2, 1);
  const note = view.width >= ROOMY_CELL ? choice.note : choice.brief;
  const label = [bold(`${choice.key ? keyName(choice.key) : " "} `, THEME.accent), ...spansOf(choice.label)];
  inner.part(0, 0, inner.width - (widthOf(note) && widthOf(note) + 1), 1).line(0, styled(label), {
    ink,
    bold: isSelected,
  });
  inner.line(0, styled(note), { ink: isPlain ? ink : THEME.muted, align: "right" });
}
