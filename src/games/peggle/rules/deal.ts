import type { Random } from "../../../base/random.ts";
import { type BrickColour, countOf, type Level, type Piece, PIECE_KINDS, type PieceKind } from "./level.ts";

/** The level with its orange and green pegs dealt afresh. */
export function dealt(level: Level, random: Random): Level {
  if (!level.deal) return level;
  const [drawn, { orange, green }] = [undealt(level), level.deal];
  const blue = drawn.pieces.flatMap(({ kind }, index) => kind === "blue" ? [index] : []);
  const chosen = random.shuffled(blue).slice(0, orange + green);
  return withColours(drawn, new Map(chosen.map((piece, rank) => [piece, rank < orange ? "orange" : "green"])));
}

/** `colours` are those that were dealt, by the pieces' indexes. */
export function withColours(level: Level, colours: ReadonlyMap<number, BrickColour>): Level {
  const pieces = level.pieces.map((piece, index): Piece => {
    const kind = colours.get(index);
    return kind ? { ...piece, kind, isDealt: true } : piece;
  });
  return { ...level, pieces };
}

/** The level as it was drawn. */
export function undealt(level: Level): Level {
  if (!level.deal) return level;
  const pieces = level.pieces.map(({ isDealt, ...piece }): Piece => isDealt ? { ...piece, kind: "blue" } : piece);
  return { ...level, pieces };
}

/** How many pieces of each kind a game on the level begins with. */
export function dealtCounts(level: Level): Record<PieceKind, number> {
  const [{ pieces }, { orange = 0, green = 0 } = {}] = [undealt(level), level.deal];
  const change: Partial<Record<PieceKind, number>> = { orange, green, blue: -orange - green };
  const counts = PIECE_KINDS.map((kind) => [kind, countOf(pieces, kind) + (change[kind] ?? 0)]);
  return Object.fromEntries(counts);
}
