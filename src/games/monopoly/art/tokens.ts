import type { Colour } from "../../../base/colour.ts";
import type { Span } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { PublicState } from "../rules/state.ts";

const COLOURS: readonly Colour[] = [0xff6b6b, 0x5aa9ff, 0xffd23f, 0xc98bff, 0x4fe08a, 0xff9f45, 0x55e0e6, 0xff9ad0];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const TOKEN_WIDTH = 3;

const knownLetters = new WeakMap<PublicState["players"], string[]>();

export function colourOf(seat: number): Colour {
  return COLOURS[seat];
}

/** A name's initial, unless an earlier seat has it. Then it is the name's next letter or digit that nobody has. */
export function letterOf({ players }: Pick<PublicState, "players">, seat: number): string {
  const letters = knownLetters.get(players) ?? chooseLetters(players);
  knownLetters.set(players, letters);
  return letters[seat];
}

function chooseLetters(players: PublicState["players"]): string[] {
  const spellings = players.map(({ name }) => name.normalize("NFD").toUpperCase().replace(/[^A-Z0-9]/g, ""));
  const initials = spellings.map((spelling) => spelling.charAt(0));
  const letters = initials.map((initial, place) => initials.indexOf(initial) === place ? initial : "");
  spellings.forEach((spelling, place) => {
    letters[place] ||= [...spelling + ALPHABET].find((letter) => !letters.includes(letter)) ?? "?";
  });
  return letters;
}

/** A player's piece: the letter on the player's colour, with a space on each side where there is room. */
export function token(state: PublicState, seat: number, isWide = true): Span {
  const letter = letterOf(state, seat);
  return { text: isWide ? ` ${letter} ` : letter, paper: colourOf(seat), ink: THEME.onColour, bold: true };
}

const BAR: Span = { text: "║", paper: THEME.background, ink: THEME.white, bold: true };

/**
 * From the right end of the last row, but for its first `kept` cells, and over the name if they are many. Those in jail stand
 * between bars. Returns the cells that are left of the last row.
 */
export function drawTokens(view: View, state: PublicState, seats: readonly number[], kept: number): number {
  const inmates = seats.filter((seat) => state.players[seat].isJailed);
  const isWide = seats.length * TOKEN_WIDTH + (inmates.length > 0 ? 2 : 0) + (kept && kept + 2) <= view.width;
  const tokens = (group: readonly number[]): Span[] => group.map((seat) => token(state, seat, isWide));
  const pieces = [
    ...inmates.length > 0 ? [BAR, ...tokens(inmates), BAR] : [],
    ...tokens(seats.filter((seat) => !inmates.includes(seat))),
  ];
  let [x, y, left] = [view.width, view.height - 1, view.width];
  for (const piece of pieces.reverse()) {
    if (x - piece.text.length < (y === view.height - 1 ? kept : 0)) [x, y] = [view.width, 0];
    x -= piece.text.length;
    if (y === view.height - 1) left = x;
    view.text(x, y, piece);
  }
  return left;
}
