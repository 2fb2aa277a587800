import assert from "node:assert/strict";
import type { Random } from "../../../src/base/random.ts";
import { splitLine } from "../../../src/files/fields.ts";
import { Line } from "../../../src/files/line.ts";
import { embeddedDefaults, serialize } from "../../../src/files/parse.ts";
import { botMove } from "../../../src/games/monopoly/bot/bot.ts";
import { readMove, writeMove } from "../../../src/games/monopoly/format/actions.ts";
import { STANDARD_BOARD } from "../../../src/games/monopoly/format/board_file.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import type { Action } from "../../../src/games/monopoly/rules/action_types.ts";
import { apply, legalActions, refusal } from "../../../src/games/monopoly/rules/actions.ts";
import { type Effect, isProperty, type Property } from "../../../src/games/monopoly/rules/board.ts";
import type { MonopolyEvent } from "../../../src/games/monopoly/rules/events.ts";
import { actorOf, type MonopolyState, type PublicState, rivalsOf } from "../../../src/games/monopoly/rules/state.ts";
import type { Move } from "../../../src/play/rules.ts";
import { read } from "../../support/file_properties.ts";

export const BOARD = embeddedDefaults().builtIn(STANDARD_BOARD);

/** The text of a save, from records parted by semicolons. */
export function saveOf(records: string): string {
  return `format monopoly 1\n${records.replaceAll(/;\s*/g, "\n")}\n`;
}

export function simple(records: string): MonopolyState {
  return read(SAVE_FILE, saveOf(`rules simple; ${records}`));
}

export function classic(records: string): MonopolyState {
  return read(SAVE_FILE, saveOf(`rules classic; ${records}`));
}

export function official(records: string): MonopolyState {
  return read(SAVE_FILE, saveOf(`rules official; ${records}`));
}

/** `owns` lines for several squares. */
export function owns(name: string, squares: number[], state = ""): string {
  return squares.map((square) => `owns ${name} ${square} ${state}`).join("; ");
}

function moveOf(game: PublicState, move: string | Action): Move<Action> {
  if (typeof move !== "string") return { seat: actorOf(game), action: move };
  // A line could not hold a figure that the rules have to refuse.
  const [, type, figure] = /^(bid|build|sell|mortgage) ([\d.-]+)$/.exec(move) ?? [];
  if (type) return moveOf(game, { type, square: Number(figure), amount: Number(figure) } as Action);
  return readMove(game, new Line(1, splitLine(`play ${move}`, 0, move.length + 5), false));
}

/** Makes moves such as "roll" and "build 39", each of which must be legal. */
export function play(game: MonopolyState, ...moves: (string | Action)[]): MonopolyState {
  eventsOf(game, ...moves);
  return game;
}

/** Makes moves as `play` does, and gives what happened. */
export function eventsOf(game: MonopolyState, ...moves: (string | Action)[]): MonopolyEvent[] {
  const events: MonopolyEvent[] = [];
  for (const move of moves) playWatched(game, moveOf(game, move), (event) => events.push(event));
  return events;
}

export function playWatched(
  game: MonopolyState,
  { seat, action }: Move<Action>,
  watch?: (event: MonopolyEvent) => void,
) {
  assert.equal(refusal(game, seat, action), undefined);
  apply(game, seat, action, watch);
}

/** Checks that a move is refused with a reason, and changes nothing. */
export function refused(game: MonopolyState, move: string | Action, reason: RegExp) {
  const before = serialize(SAVE_FILE, game);
  const { seat, action } = moveOf(game, move);
  assert.match(refusal(game, seat, action) ?? "(allowed)", reason);
  assert.equal(serialize(SAVE_FILE, game), before);
}

/** Lets the bots play while one has a move, and returns their moves as lines. */
export function botLines(game: MonopolyState, most = 200): string[] {
  const lines: string[] = [];
  for (let move = botMove(game); move && lines.length < most; move = botMove(game)) {
    lines.push(writeMove(game, move).join(" "));
    playWatched(game, move);
  }
  return lines;
}

export function cash(table: PublicState): number[] {
  return table.players.map((player) => player.cash);
}

export function propertyAt(table: PublicState, index: number): Property {
  const square = table.board.squares[index];
  assert.ok(isProperty(square));
  return square;
}

/** Puts a card on top of its deck. */
export function stack(game: MonopolyState, deck: "chance" | "chest", effect: Effect, figure?: number): MonopolyState {
  const cards = game.decks[deck];
  const place = cards.findIndex((card) => card.effect === effect && (figure ?? card.figures[0]) === card.figures[0]);
  assert.ok(place >= 0, `the ${deck} deck has a card "${effect}"`);
  cards.unshift(...cards.splice(place, 1));
  return game;
}

interface Side {
  squares?: number[];
  cash?: number;
  cards?: number;
}

export function offer(to: number, gives: Side, gets: Side): Action<"trade"> {
  const nothing = { squares: [], cash: 0, cards: 0 };
  return { type: "trade", to, gives: { ...nothing, ...gives }, gets: { ...nothing, ...gets } };
}

/** Any legal action. Each kind is as likely as the next, but giving up is rare, or games would end at once. */
export function randomAction(table: PublicState, random: Random, seat = actorOf(table)): Action {
  const trade = random.chance(0.1) ? randomOffer(table, random, seat) : undefined;
  if (trade && refusal(table, seat, trade) === undefined) return trade;
  const legal = legalActions(table, seat);
  assert.ok(legal.some(({ type }) => type !== "undo") || seat !== actorOf(table), "the awaited player can move");
  if (legal.length === 0) return { type: "roll" };
  const keen = legal.filter(({ type }) => !["bankrupt", "finish", "mortgage", "sell", "undo"].includes(type));
  const pool = keen.length > 0 && random.chance(0.85) ? keen : legal;
  const type = random.pick([...new Set(pool.map(({ type }) => type))]);
  const action = random.pick(pool.filter((each) => each.type === type));
  if (action.type !== "bid") return action;
  return { type: "bid", amount: Math.min(table.players[seat].cash, action.amount + random.integer(0, 80)) };
}

function randomOffer(table: PublicState, random: Random, from: number): Action {
  const to = table.trade?.from ?? random.pick(rivalsOf(table, from));
  const side = (seat: number): Side => {
    const { properties, cash, cards } = table.players[seat];
    const colour = random.pick(table.board.groups);
    const squares = properties.filter(({ group }) => group === colour).map(({ index }) => index);
    return { squares, cash: random.integer(0, Math.min(cash, 100)), cards: random.integer(0, cards) };
  };
  return offer(to, side(from), side(to));
}
