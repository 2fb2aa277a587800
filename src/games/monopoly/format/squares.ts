import { counted } from "../../../base/words.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { parseMoney } from "../../../files/numerals.ts";
import type { KnownName } from "../../../files/records.ts";
import { type Board, HOTEL, isProperty, money, PLACE_KINDS, PROPERTY_KINDS, type Square } from "../rules/board.ts";
import { LONGEST_NAME } from "../rules/setup.ts";
import { AMOUNT, MOST_SQUARES } from "./limits.ts";

/** A square as its line gives it. What is left out comes from the standard board. */
export interface SquareDraft {
  readonly kind: Square["kind"];
  name?: string;
  short?: string;
  group?: string;
  price?: number;
  rents?: readonly number[];
}

const KINDS = [...PROPERTY_KINDS, ...PLACE_KINDS];
const LABELS = ["short", "group", "price", "rent"];

const RENTS: Partial<Record<Square["kind"], string>> = {
  street: "six in all: bare, with 1 to 4 houses, with a hotel",
  railroad: "one for each number of railroads owned",
  utility: "a multiple of the dice for each number of utilities owned",
};

/** Reads what follows the square's number. */
export function readSquare(line: Line): SquareDraft {
  const draft: SquareDraft = { kind: line.word("the kind of square", KINDS) };
  const { kind } = draft;
  const isForSale = PROPERTY_KINDS.some((each) => each === kind);
  const isAtLabel = LABELS.includes(line.peek()?.toLowerCase() ?? "");
  if (line.hasMore && !isAtLabel) draft.name = line.name("the square's name", LONGEST_NAME, { defines: "square" });
  line.labelled({
    short: () =>
      draft.short = line.name("the short name", LONGEST_NAME, { about: "shown where the name does not fit" }),
    ...kind === "street" && { group: () => draft.group = line.name("the group", LONGEST_NAME, { refers: ["group"] }) },
    ...(isForSale || kind === "tax") && { price: () => draft.price = line.money("the price", AMOUNT) },
    ...isForSale && { rent: () => draft.rents = readRents(line, kind) },
  });
  return draft;
}

function readRents(line: Line, kind: Square["kind"]): number[] {
  const rents: number[] = [];
  do rents.push(line.money("a rent", { ...AMOUNT, about: RENTS[kind] })); while (
    parseMoney(line.peek() ?? "") !== undefined
  );
  if (kind === "street" && rents.length !== HOTEL + 1) {
    line.fail(`this has ${counted(rents.length, "rent")}, but a street has 6: bare, with 1 to 4 houses, with a hotel.`);
  }
  if (rents.length > MOST_SQUARES) line.fail(`this has ${rents.length} rents, past the limit of ${MOST_SQUARES}.`);
  return rents;
}

export function draftOf(square: Square): SquareDraft {
  const { kind, name, short } = square;
  if (!isProperty(square)) return { kind, name, short, price: kind === "tax" ? square.tax : undefined };
  const group = kind === "street" ? square.group.name : undefined;
  return { kind, name, short, group, price: square.price, rents: square.rents };
}

/** A board's squares and colour groups, with their figures. */
export function boardNames(board: Board): KnownName[] {
  const { squares, groups } = board;
  const colourGroups = groups.filter(({ kind }) => kind === "street");
  return [
    ...squares.map((square) => ({
      sort: "square",
      name: square.name,
      alias: `${square.index}`,
      about: figuresOf(board, square),
    })),
    ...colourGroups.map(({ name, members, housePrice }) => ({
      sort: "group",
      name,
      about: `${counted(members.length, "street")}, ${money({ board }, housePrice)} a house`,
    })),
  ];
}

function figuresOf(board: Board, square: Square): string {
  const { kind, group, price, rents } = draftOf(square);
  const figures = [
    group && `group ${group}`,
    price !== undefined && `price ${money({ board }, price)}`,
    rents && `rent ${rents.join(" ")}`,
  ];
  return [`${kind} on square ${square.index}`, ...figures.filter(Boolean)].join(", ");
}

export function squareFields(square: Square): Field[] {
  const { short, group, price, rents } = draftOf(square);
  const fields: Field[] = [square.index, square.kind, nameField(square.name)];
  if (short !== undefined) fields.push("short", nameField(short));
  if (group !== undefined) fields.push("group", nameField(group));
  if (price !== undefined) fields.push("price", price);
  if (rents) fields.push("rent", ...rents);
  return fields;
}
