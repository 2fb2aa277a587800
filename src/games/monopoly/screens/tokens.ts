import type { Colour } from "../../../terminal/colour.ts";
import type { Span } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { Table } from "../rules/state.ts";

const COLOURS: readonly Colour[] = [0xff6b6b, 0x5aa9ff, 0xffd23f, 0xc98bff, 0x4fe08a, 0xff9f45, 0x55e0e6, 0xff9ad0];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function colourOf(seat: number): Colour {
  return COLOURS[seat];
}

/** The first letter or digit of the name that no earlier seat has taken. */
export function letterOf({ players }: Pick<Table, "players">, seat: number): string {
  const taken: string[] = [];
  for (const { name } of players.slice(0, seat + 1)) {
    const own = name.normalize("NFD").toUpperCase().replace(/[^A-Z0-9]/g, "");
    taken.push([...own + ALPHABET].find((letter) => !taken.includes(letter)) ?? "?");
  }
  return taken[seat];
}

/** A player's piece: the letter on the player's colour, three cells wide where there is room. */
export function token(table: Table, seat: number, isWide = true): Span {
  const letter = letterOf(table, seat);
  return { text: isWide ? ` ${letter} ` : letter, paper: colourOf(seat), ink: THEME.onColour, bold: true };
}
