import { range } from "../../../base/numbers.ts";
import type { GameEvent, Release } from "./events.ts";
import { charge, credit } from "./money.ts";
import { BANK, type Game, type Roll } from "./state.ts";
import { endTurn } from "./turns.ts";

export const DOUBLES_TO_JAIL = 3;
export const TRIES_IN_JAIL = 3;

/** The 36 ways in which two dice fall. */
export const ROLLS: readonly Roll[] = range(36).map((way) => [way % 6 + 1, Math.floor(way / 6) + 1]);

/** Throws the dice for the player whose turn it is, and returns their total. */
export function throwDice(game: Game): number {
  const roll = game.lastRoll = (game.dice.length > 0 && game.dice.shift()) || game.random.pick(ROLLS);
  game.listener?.({ type: "rolled", seat: game.turn, roll });
  return roll[0] + roll[1];
}

export function roll(game: Game): void {
  throwDice(game);
  const isDouble = game.lastRoll?.[0] === game.lastRoll?.[1];
  if (game.players[game.turn].isJailed) return rollInJail(game, isDouble);
  if (isDouble && ++game.doubles === DOUBLES_TO_JAIL) return sendToJail(game, "doubles");
  game.mayRoll = isDouble;
  game.mustMove = true;
}

function rollInJail(game: Game, isDouble: boolean): void {
  const player = game.players[game.turn];
  game.mayRoll = false;
  if (!isDouble && ++player.failedRolls < TRIES_IN_JAIL) {
    return game.listener?.({ type: "stayed", seat: game.turn, failedRolls: player.failedRolls });
  }
  release(game, isDouble ? "double" : "served");
  if (!isDouble && game.rules.hasFine) chargeFine(game);
  game.mustMove = true;
}

export function chargeFine(game: Game): void {
  charge(game, { from: game.turn, to: BANK, amount: game.board.fine }, "fine");
}

export function release(game: Game, reason: Release): void {
  const player = game.players[game.turn];
  player.isJailed = false;
  player.failedRolls = 0;
  game.listener?.({ type: "freed", seat: game.turn, reason });
}

/** It ends the turn, so nothing may be done for the player after it. */
export function sendToJail(game: Game, reason: GameEvent<"jailed">["reason"]): void {
  const player = game.players[game.turn];
  player.at = game.board.jail;
  player.isJailed = true;
  game.listener?.({ type: "jailed", seat: game.turn, reason });
  endTurn(game);
}

/** Walks the player whose turn it is along the board, and pays the salary for reaching Go. */
export function walk(game: Game, steps: number): void {
  const { board, turn: seat } = game;
  const player = game.players[seat];
  const from = player.at;
  player.at = (from + steps + board.squares.length) % board.squares.length;
  game.listener?.({ type: "moved", seat, from, steps });
  if (player.at === 0) receive(game, board.salary * (game.houseRules["double-go"] ? 2 : 1), "salary");
  else if (from + steps > board.squares.length) receive(game, board.salary, "salary");
}

/** A payment from the bank to the player whose turn it is. */
export function receive(game: Game, amount: number, reason: GameEvent<"received">["reason"]): void {
  credit(game.players[game.turn], amount);
  game.listener?.({ type: "received", seat: game.turn, amount, reason });
}
