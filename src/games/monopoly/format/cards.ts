import type { FieldFacts } from "../../../files/field_facts.ts";
import type { Field } from "../../../files/fields.ts";
import type { Line } from "../../../files/line.ts";
import { type Card, DECKS, type Effect, RULES_NAMES, type Square } from "../rules/board.ts";
import { AMOUNT } from "./limits.ts";
import { readSquareName, squareNamed } from "./references.ts";

const LONGEST_STORY = 160;

/** The figures that follow each effect. Those with the bounds of an amount are money. */
const FIGURES: Readonly<Record<Effect, Readonly<Record<string, FieldFacts>>>> = {
  "gain": { "the amount": AMOUNT },
  "pay": { "the amount": AMOUNT },
  "jail": {},
  "keep": {},
  "nothing": {},
  "advance": {},
  "back": { "the number of squares": { least: 1, most: 12 } },
  "railroad": {},
  "utility": {},
  "repairs": { "the cost of a house": AMOUNT, "the cost of a hotel": AMOUNT },
  "pay-each": { "the amount": AMOUNT },
  "collect-each": { "the amount": AMOUNT },
};

/** A card may name a square whose line stands below, so it is finished once the squares are known. */
export type CardDraft = (squares: readonly Square[]) => Card;

export function readCard(line: Line): CardDraft {
  const deck = line.word("the deck", DECKS);
  const effect = line.word("the effect", Object.keys(FIGURES) as Effect[]);
  const figures = Object.entries(FIGURES[effect])
    .map(([what, bounds]) => bounds === AMOUNT ? line.money(what, bounds) : line.whole(what, bounds));
  const goal = effect === "advance" ? readSquareName(line, "the square") : undefined;
  const isAtOnly = line.remaining === 2 && line.peek()?.toLowerCase() === "only";
  const text = line.hasMore && !isAtOnly ? line.name("the story", LONGEST_STORY) : "";
  const only = line.flag("only") ? line.word("the rules", RULES_NAMES) : undefined;
  return (squares) => {
    return {
      deck,
      effect,
      figures: goal === undefined ? figures : [squareNamed({ squares }, goal, line).index],
      text,
      only,
    };
  };
}

export function cardFields({ deck, effect, figures, text, only }: Card): Field[] {
  return [deck, effect, ...figures, ...text ? [text] : [], ...only ? ["only", only] : []];
}
