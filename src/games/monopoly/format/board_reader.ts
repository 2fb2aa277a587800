import { suggestion } from "../../../base/near_miss.ts";
import { range } from "../../../base/numbers.ts";
import { inQuotes } from "../../../base/words.ts";
import { readColour } from "../../../files/colour_field.ts";
import type { Line } from "../../../files/line.ts";
import { record, type RecordReaders, single, wrapped } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import {
  type Board,
  type Card,
  type DeckName,
  DECKS,
  DOLLAR,
  type Group,
  makeBoard,
  type Property,
  type Square,
} from "../rules/board.ts";
import { LONGEST_NAME } from "../rules/setup.ts";
import { type CardDraft, readCard } from "./cards.ts";
import { AMOUNT, LEAST_SQUARES, MOST_CARDS, MOST_SQUARES } from "./limits.ts";
import { boardNames, draftOf, readSquare, type SquareDraft } from "./squares.ts";

const LONGEST_CURRENCY = 4;
const BUILDINGS = { least: 0, most: 1000 };

/** The railroads are one group and the utilities another, without a line of their own. */
const SERVICES = {
  railroad: { name: "railroad", colour: 0x3a3f52 },
  utility: { name: "utility", colour: 0x8d99ae },
} as const;

/** Reads the records of a board, in a file of its own or inside a save. */
export class BoardReader {
  /** Whether the file has any record of a board. */
  isUsed = false;
  readonly records: RecordReaders;
  readonly #settings = {
    name: "Untitled",
    currency: DOLLAR,
    size: MOST_SQUARES,
    salary: 200,
    fine: 50,
    houses: 32,
    hotels: 12,
  };
  #sizeLine: Line | undefined;
  /** A square whose line has a mistake has no draft. */
  readonly #squares = new Map<number, { readonly line: Line; draft?: SquareDraft }>();
  readonly #groups = new Map<string, Group>();
  readonly #services = new Map<string, Group>();
  readonly #cards: { readonly line: Line; readonly draft: CardDraft }[] = [];
  readonly #standardDecks = new Set<DeckName>();

  /** `standard` gives the board that fills in whatever is left out. It is called only if something is. */
  constructor(private readonly source: Source, private readonly standard: () => Board) {
    const settings = this.#settings;
    const records: RecordReaders = {
      name: single("What the board is called.", (line) => {
        settings.name = line.name("the board's name", LONGEST_NAME, { default: settings.name });
      }),
      currency: single("The sign or word of the board's money. With `after` it follows the amount.", (line) => {
        const sign = line.name("the currency", LONGEST_CURRENCY, { default: DOLLAR.sign });
        settings.currency = { sign, isAfter: line.flag("after") };
      }),
      size: single("How many squares: a multiple of 4. A board of fewer than 40 needs a line for each.", (line) => {
        this.#readSize(line);
      }),
      salary: single("What a player gets for reaching Go.", (line) => {
        settings.salary = line.money("the salary", { ...AMOUNT, default: settings.salary });
      }),
      fine: single("What it costs to leave jail.", (line) => {
        settings.fine = line.money("the fine", { ...AMOUNT, default: settings.fine });
      }),
      stock: single("The buildings that the bank has to sell.", (line) => {
        settings.houses = line.whole("the number of houses", { ...BUILDINGS, default: settings.houses });
        settings.hotels = line.whole("the number of hotels", { ...BUILDINGS, default: settings.hotels });
      }),
      group: record("A colour group of streets. The standard board's need no line.", (line) => this.#readGroup(line)),
      square: record(
        "A square, counted from Go. What is left out comes from the standard board's nearest square of that kind.",
        (line) => this.#readSquare(line),
      ),
      card: record(
        "A card. What it does is added to its story, and `only` keeps it out of the other rules.",
        (line) => this.#readCard(line),
      ),
      "standard-cards": record("Keeps a deck's standard cards, so that the `card` lines add to them.", (line) => {
        do this.#standardDecks.add(line.word("the deck", DECKS)); while (line.hasMore);
      }),
    };
    this.records = wrapped(records, (line, read) => {
      this.isUsed = true;
      read(line);
    });
  }

  finish(): Board {
    const { size, ...settings } = this.#settings;
    for (const [index, { line }] of this.#squares) {
      if (index >= size) this.source.error(line.number, this.#beyondBoard(index));
    }
    const missing = range(size).filter((index) => !this.#squares.has(index));
    if (this.#sizeLine && size < MOST_SQUARES && missing.length > 0) {
      const advice = `a board of ${size} squares needs a line for each`;
      this.source.error(this.#sizeLine.number, `${advice}, and these have none: ${missing.join(", ")}.`);
    }
    const squares = range(size).map((index) => this.#makeSquare(index));
    this.#checkJail(squares);
    const board = makeBoard({ ...settings, squares, cards: this.#finishCards(squares) });
    this.source.knows(() => boardNames(board));
    return board;
  }

  #readSize(line: Line): void {
    const size = line.whole("the number of squares", {
      least: LEAST_SQUARES,
      most: MOST_SQUARES,
      default: MOST_SQUARES,
    });
    if (size % 4 !== 0) line.fail(`the number of squares is ${size}, but a board has four equal sides: try 32 or 40.`);
    this.#settings.size = size;
    this.#sizeLine = line;
  }

  #readGroup(line: Line): void {
    const name = line.name("the group's name", LONGEST_NAME, { defines: "group" });
    if (this.#groups.size === MOST_SQUARES) line.fail(`this group is past the limit of ${MOST_SQUARES} for a board.`);
    this.source.once(line, `the group ${inQuotes(name.toLowerCase())}`);
    const group = { kind: "street" as const, name, colour: 0, housePrice: 100, members: [] };
    this.#groups.set(name.toLowerCase(), group);
    group.colour = readColour(line, "the colour");
    line.labelled({
      house: () => group.housePrice = line.money("the price of a house", { ...AMOUNT, least: 1, default: 100 }),
    });
  }

  #readSquare(line: Line): void {
    const index = line.whole("the square's number", { least: 0, most: MOST_SQUARES - 1, defines: "square" });
    this.source.once(line, `square ${index}`);
    this.#squares.set(index, { line });
    const draft = readSquare(line);
    if ((index === 0) !== (draft.kind === "go")) line.fail('square 0, and no other, has to be of the kind "go".');
    this.#squares.set(index, { line, draft });
  }

  #readCard(line: Line): void {
    if (this.#cards.length === MOST_CARDS) line.fail(`this card is past the limit of ${MOST_CARDS} for a board.`);
    this.#cards.push({ line, draft: readCard(line) });
  }

  /** A square with a mistake is stood in for, so that the rest can still be checked. */
  #makeSquare(index: number): Square {
    const { line, draft } = this.#squares.get(index) ?? {};
    const made = line && draft && this.source.attempt(line, () => this.#squareFrom(index, draft, line));
    return made ?? this.#squareFrom(index, draftOf(this.standard().squares[index]));
  }

  #squareFrom(index: number, draft: SquareDraft, line?: Line): Square {
    const { kind } = draft;
    const usual = (): SquareDraft => this.#usualDraft(index, kind);
    const name = draft.name ?? usual().name ?? kind;
    const short = draft.short ?? (draft.name === undefined ? usual().short : undefined);
    if (kind !== "street" && kind !== "railroad" && kind !== "utility") {
      const tax = kind === "tax" ? draft.price ?? usual().price ?? 0 : 0;
      return { index, kind, name, short, group: undefined, tax };
    }
    const group = kind === "street" ? this.#streetGroup(draft.group ?? usual().group ?? "", line) : this.#service(kind);
    const [price, rents] = [draft.price ?? usual().price ?? 0, draft.rents ?? usual().rents ?? []];
    const property: Property = { index, kind, name, short, group, price, rents };
    group.members.push(property);
    return property;
  }

  /** The standard board's square of this kind that is nearest to `index`. */
  #usualDraft(index: number, kind: Square["kind"]): SquareDraft {
    const distance = (square: Square): number => Math.abs(square.index - index);
    const alike = this.standard().squares.filter((square) => square.kind === kind);
    return draftOf(alike.reduce((nearest, square) => distance(square) < distance(nearest) ? square : nearest));
  }

  #streetGroup(name: string, line: Line | undefined): Group {
    const key = name.toLowerCase();
    const known = this.#groups.get(key);
    if (known) return known;
    const colours = this.standard().groups.filter(({ kind }) => kind === "street");
    const usual = colours.find((group) => group.name === key);
    if (!usual) {
      const hint = suggestion(name, [...this.#groups.keys(), ...colours.map((group) => group.name)]);
      line?.fail(
        `there is no group ${inQuotes(name)}.${hint || " Add a line such as: group harbour 2260d0 house 100"}`,
      );
    }
    const group = { ...usual ?? colours[0], members: [] };
    this.#groups.set(key, group);
    return group;
  }

  #service(kind: keyof typeof SERVICES): Group {
    const group = this.#services.get(kind) ?? { kind, ...SERVICES[kind], housePrice: 0, members: [] };
    this.#services.set(kind, group);
    return group;
  }

  #checkJail(squares: readonly Square[]): void {
    const jails = squares.filter(({ kind }) => kind === "jail");
    const lineOf = (index: number): number => this.#squares.get(index)?.line.number ?? this.source.firstLine;
    if (jails.length === 0) {
      this.source.error(lineOf(this.standard().jail), "the board has no jail; it needs one, such as: square 10 jail");
    } else if (jails.length > 1) {
      const [first, second] = jails.map(({ index }) => index);
      const message = `squares ${first} and ${second} are both a jail, but a board has only one.`;
      this.source.error(Math.max(lineOf(first), lineOf(second)), message);
    }
  }

  /** The standard cards come after the board's own, whose numbers in a save thus stay as they are. */
  #finishCards(squares: readonly Square[]): Card[] {
    const own = this.#cards.flatMap(({ line, draft }) => this.source.attempt(line, () => draft(squares)) ?? []);
    const kept = DECKS.filter((deck) => this.#standardDecks.has(deck) || !own.some((card) => card.deck === deck));
    if (kept.length === 0) return own;
    const leadsOff = ({ effect, figures }: Card): boolean => effect === "advance" && figures[0] >= squares.length;
    const cards = [...own, ...this.standard().cards.filter((card) => kept.includes(card.deck) && !leadsOff(card))];
    if (cards.length > MOST_CARDS) {
      const message = `with the standard cards this is past the limit of ${MOST_CARDS} for a board.`;
      this.source.error(this.#cards[this.#cards.length - 1].line.number, message);
    }
    return cards;
  }

  #beyondBoard(index: number): string {
    return `there is no square ${index}; this board's go from 0 to ${this.#settings.size - 1}.`;
  }
}
