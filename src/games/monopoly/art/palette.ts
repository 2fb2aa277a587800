import { type Colour, lighten } from "../../../base/colour.ts";
import { inked, type Span } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Property } from "../rules/board.ts";

/** The cloth in the middle of the board. */
export const FELT = 0x0f2b26;

/** What the squares and the cards are printed on. */
export interface CardColours {
  readonly paper: Colour;
  /** For every second square. */
  readonly shade: Colour;
  readonly ink: Colour;
  readonly faint: Colour;
  readonly rule: Colour;
}

const CARDBOARD: CardColours = { paper: 0xf4f1e1, shade: 0xe0e6d0, ink: 0x1c2030, faint: 0x555b6e, rule: 0xa9b19c };
const NO_COLOUR: CardColours = {
  paper: THEME.panel,
  shade: THEME.panel,
  ink: THEME.text,
  faint: THEME.muted,
  rule: THEME.border,
};

/** Without colour, light paper would come out as a wall of reverse video. With 16, grey on white is too pale. */
export function cardColoursFor(view: View): CardColours {
  if (view.look.colours === "none") return NO_COLOUR;
  return view.look.colours === "16" ? { ...CARDBOARD, faint: CARDBOARD.ink, rule: CARDBOARD.faint } : CARDBOARD;
}

/** Whether near colours come out alike, so that lines and letters have to tell things apart. */
export function hasFewColours({ look }: View): boolean {
  return look.colours === "16" || look.colours === "none";
}

export const DECK_COLOURS = { chance: 0xf7941d, chest: 0x2b7de0 } as const;

/** A property's colour, as a mark before its name on a dark panel. */
export function swatch({ group }: Property): Span {
  return inked("■", lighten(group.colour, 0.2));
}
