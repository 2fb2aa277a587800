import { type Colour, lighten } from "../../../base/colour.ts";
import { inked, type Span } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Board, Group, Property } from "../rules/board.ts";

/** The cloth in the middle of the board. */
export const FELT = 0x113a2d;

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

/** The railroads' own colour is too near to the dark of a sold square. */
export function groupColour({ kind, colour }: Group): Colour {
  return kind === "railroad" ? lighten(colour, 0.16) : colour;
}

const STREET_SIGNS = "123456789abcdefghijklmnopqrstuvwxyz+*%&=";

/** One cell that tells a group without its colour: the streets' groups are numbered round the board. */
export function groupSign({ groups }: Board, group: Group): Span {
  const place = groups.filter(({ kind }) => kind === "street").indexOf(group);
  const text = group.kind === "street" ? STREET_SIGNS[place] : group.kind === "railroad" ? "#" : "*";
  const paper = lighten(group.colour, 0.5);
  return { text, paper, ink: THEME.onColour, bold: true };
}

/** A property's colour, as a mark before its name on a dark panel. */
export function swatch({ group }: Pick<Property, "group">): Span {
  return inked("■", lighten(group.colour, 0.2));
}
