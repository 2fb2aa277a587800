import { range } from "../../../base/numbers.ts";
import type { MonopolyEvent, Release } from "./events.ts";
import { charge, credit } from "./money.ts";
import { BANK, type MonopolyState, type Roll } from "./state.ts";
import { endTurn } from "./turns.ts";

export const DOUBLES_TO_JAIL = 3;
export const TRIES_IN_JAIL = 3;

/** The 36 ways in which two dice fall. */
export const ROLLS: readonly Roll[] = range(36).map((way) => [way % 6 + 1, Math.floor(way / 6) + 1]);

/** Throws the dice for the player whose turn it is, and returns their total. */
export function throwDice(state: MonopolyState): number {
  const roll = state.lastRoll = (state.dice.length > 0 && state.dice.shift()) || state.random.pick(ROLLS);
  state.listener?.({ type: "rolled", seat: state.turn, roll });
  return roll[0] + roll[1];
}

export function roll(state: MonopolyState): void {
  throwDice(state);
  const isDouble = state.lastRoll?.[0] === state.lastRoll?.[1];
  if (state.players[state.turn].isJailed) return rollInJail(state, isDouble);
  if (isDouble && ++state.doubles === DOUBLES_TO_JAIL) return sendToJail(state, "doubles");
  state.mayRoll = isDouble;
  state.mustMove = true;
}

function rollInJail(state: MonopolyState, isDouble: boolean): void {
  const player = state.players[state.turn];
  state.mayRoll = false;
  if (!isDouble && ++player.failedRolls < TRIES_IN_JAIL) {
    return state.listener?.({ type: "stayed", seat: state.turn, failedRolls: player.failedRolls });
  }
  release(state, isDouble ? "double" : "served");
  if (!isDouble && state.rules.hasFine) chargeFine(state);
  state.mustMove = true;
}

export function chargeFine(state: MonopolyState): void {
  charge(state, { from: state.turn, to: BANK, amount: state.board.fine }, "fine");
}

export function release(state: MonopolyState, reason: Release): void {
  const player = state.players[state.turn];
  player.isJailed = false;
  player.failedRolls = 0;
  state.listener?.({ type: "freed", seat: state.turn, reason });
}

/** It ends the turn, so nothing may be done for the player after it. */
export function sendToJail(state: MonopolyState, reason: MonopolyEvent<"jailed">["reason"]): void {
  const player = state.players[state.turn];
  player.at = state.board.jail;
  player.isJailed = true;
  state.listener?.({ type: "jailed", seat: state.turn, reason });
  endTurn(state);
}

/** Walks the player whose turn it is along the board, and pays the salary for reaching Go. */
export function walk(state: MonopolyState, steps: number): void {
  const { board, turn: seat } = state;
  const player = state.players[seat];
  const from = player.at;
  player.at = (from + steps + board.squares.length) % board.squares.length;
  state.listener?.({ type: "moved", seat, from, steps });
  if (player.at === 0) receive(state, board.salary * (state.houseRules["double-go"] ? 2 : 1), "salary");
  else if (from + steps > board.squares.length) receive(state, board.salary, "salary");
}

/** A payment from the bank to the player whose turn it is. */
export function receive(state: MonopolyState, amount: number, reason: MonopolyEvent<"received">["reason"]): void {
  credit(state.players[state.turn], amount);
  state.listener?.({ type: "received", seat: state.turn, amount, reason });
}
