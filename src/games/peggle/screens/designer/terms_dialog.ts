import { clamp } from "../../../../base/numbers.ts";
import { grouped } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import { choice, type FormRow, type Stepper } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { LEVEL_BALLS } from "../../format/term_records.ts";
import { countOf, type Goal, GOAL_WORDS, lightsUp } from "../../rules/level.ts";
import { POWER_WORDS } from "../../rules/power_words.ts";
import type { LevelDocument } from "./level_document.ts";

const MOST_SCORE = 1_000_000_000;
const GOALS: Readonly<Record<Goal["type"], { readonly name: string; readonly usual: number }>> = {
  orange: { name: "the orange pegs", usual: 0 },
  all: { name: "every peg", usual: 0 },
  score: { name: "a score", usual: 100_000 },
  styles: { name: "style shots", usual: 3 },
  chain: { name: "pegs in one shot", usual: 15 },
};

/** Asks on what terms the level is played. */
export function termsDialog(app: App, design: LevelDocument): FormDialog {
  const { level } = design;
  const blue = countOf(level.pieces, "blue");
  const counts = { balls: level.balls ?? 0, orange: level.deal?.orange ?? 0, green: level.deal?.green ?? 0 };
  let [power, type, amount] = [level.power, level.goal?.type ?? "orange", new TextField(`${level.goal?.amount}`)];
  const [expert, about] = [new TextField(`${level.expert ?? ""}`), new TextField(level.about ?? "", 300)];
  const counter = (key: keyof typeof counts, most: number, none: string): Stepper => ({
    shown: counts[key] ? `${counts[key]}` : none,
    step: (by) => counts[key] = clamp(counts[key] + by, 0, most),
  });
  const setGoal = (next: Goal["type"]): void => void ([type, amount] = [next, new TextField(`${GOALS[next].usual}`)]);
  const powers = (): Stepper =>
    choice([undefined, ...POWER_WORDS], power, (next) => power = next, (word) => word ?? "the player's choice");
  const dealing = `Of the ${grouped(blue)} blue ones, afresh for each game.`;
  const rows = (): FormRow[] => [
    { label: "Balls", controls: [counter("balls", LEVEL_BALLS.most, "as usual")], about: "The usual number is 10." },
    { label: "Power", controls: [powers()], about: "What a green peg does." },
    { label: "Goal", controls: [choice(GOAL_WORDS, type, setGoal, (word) => GOALS[word].name)] },
    ...GOALS[type].usual > 0 ? [{ label: "Amount", controls: [amount] }] : [],
    { label: "Deal orange", controls: [counter("orange", blue - counts.green, "none")], about: dealing },
    { label: "Deal green", controls: [counter("green", blue - counts.orange, "none")], about: dealing },
    { label: "Expert score", controls: [expert], about: "It earns the expert's star. It may be left empty." },
    { label: "About", controls: [about], about: "A line for the list of levels." },
  ];
  return new FormDialog(app, {
    title: "The level's terms",
    verb: "Set",
    rows,
    check(): string | undefined {
      const pegs = level.pieces.filter(({ kind }) => lightsUp(kind)).length;
      const most = type === "chain" ? pegs : MOST_SCORE;
      if (type !== "orange" && pegs === 0) return "Add some pegs before you set a goal.";
      if (GOALS[type].usual > 0 && !wholeIn(amount, most)) {
        return `The amount is a whole number from 1 to ${grouped(most)}.`;
      }
      return expert.text.trim() && !wholeIn(expert, MOST_SCORE) ? "The expert score is a whole number." : undefined;
    },
    submit: () =>
      design.set({
        balls: counts.balls || undefined,
        power,
        goal: type === "orange" ? undefined : { type, amount: wholeIn(amount, MOST_SCORE) ?? 0 },
        deal: counts.orange + counts.green > 0 ? { orange: counts.orange, green: counts.green } : undefined,
        expert: wholeIn(expert, MOST_SCORE),
        about: about.text.trim() || undefined,
      }),
  });
}

function wholeIn({ text }: TextField, most: number): number | undefined {
  const value = Number(text.replaceAll(",", ""));
  return Number.isInteger(value) && value >= 1 && value <= most ? value : undefined;
}
