/** Names that fit the squares, and tell them apart. */
import { shortened, unstyled, widthOf, wrapped } from "../../../ui/text.ts";
import type { Board, Square } from "../rules/board.ts";

/** Words that tell nothing. */
const FILLERS = /^(the|an?|of|st\.?|la|le|el|der|die|das|de|rue|via|calle)$/i;

export interface NameRoom {
  readonly width: number;
  readonly rows: number;
}

/** A hosted game draws one board at as many sizes as it has guests. */
const MOST_LAYOUTS = 64;

const layouts = new WeakMap<Board, Map<string, string[][]>>();
const listNames = new WeakMap<Square, string[]>();

/** For each square, as lines, the fullest form of its name that fits its room and that no other name has. */
export function fittingNames(board: Board, rooms: readonly NameRoom[]): string[][] {
  const key = String.fromCharCode(...rooms.map(({ width }) => width), ...rooms.map(({ rows }) => rows));
  const known = layouts.get(board) ?? new Map<string, string[][]>();
  const names = known.get(key) ?? chooseNames(board, rooms);
  if (known.size >= MOST_LAYOUTS) known.clear();
  layouts.set(board, known.set(key, names));
  return names;
}

/** The same for one line of a list. */
export function fittingName(board: Board, square: Square, width: number): string {
  const byWidth = listNames.get(square) ?? [];
  listNames.set(square, byWidth);
  return byWidth[width] ??= formsOf(board, square, width).find((form) => widthOf(form) <= width) ?? "";
}

function chooseNames(board: Board, rooms: readonly NameRoom[]): string[][] {
  const takenBy = new Map<string, string>();
  return board.squares.map((square) => {
    const room = rooms[square.index];
    const lines = formsOf(board, square, room.width).map((form) => linesOf(form, room))
      .find((lines) => lines && (takenBy.get(lines.join(" ")) ?? square.name) === square.name) ?? [`${square.index}`];
    takenBy.set(lines.join(" "), square.name);
    return lines;
  });
}

function linesOf(form: string, { width, rows }: NameRoom): string[] | undefined {
  if (form.split(" ").some((word) => widthOf(word) > width)) return undefined;
  const lines = wrapped(form, width).map(unstyled);
  return lines.length <= rows ? lines : undefined;
}

/** The fullest first. */
function formsOf({ squares }: Board, { name, short, group, index }: Square, width: number): string[] {
  const others = squares.filter((other) => other.name !== name).map((other) => ` ${other.name} `);
  const isOwn = (words: string): boolean => !others.some((other) => other.includes(` ${words} `));
  const words = name.split(" ").filter((word) => !FILLERS.test(word));
  const head = name.replace(/ \S+$/, "");
  const heads = words.length > 1 && isOwn(head) ? [head] : [];
  const given = short === undefined ? [] : [short];
  const telling = words.find(isOwn) ?? words.at(-1) ?? name;
  const initial = words.indexOf(telling) > 0 ? `${[...words[0]][0]}.` : "";
  return [
    name,
    ...group && head.length > (short?.length ?? 0) ? [...heads, ...given] : [...given, ...heads],
    ...given.map((form) => form.replaceAll(" ", "")),
    ...short !== undefined && !short.includes(" ") && !isOwn(words[0] ?? name) ? [abbreviated(short, width)] : [],
    initial + telling,
    abbreviated(telling, width),
    abbreviated(initial + telling, width),
    `${abbreviated(telling, width - 2)}${index}`,
  ];
}

function abbreviated(word: string, width: number): string {
  return unstyled(shortened(word, width)).replace(/\.?…$/, ".");
}
