import { range } from "../../../base/numbers.ts";
import { refuseSpending } from "./buying.ts";
import { returnKeptCards } from "./decks.ts";
import type { Emit, Income, MonopolyEvent, Release } from "./events.ts";
import { charge, credit } from "./money.ts";
import { closeDealing } from "./seats.ts";
import { isTriple, throwSpeedDie } from "./speed_die.ts";
import { BANK, type MonopolyState, type PublicState, type Roll, type SpeedFace } from "./state.ts";
import { endTurn } from "./turns.ts";

export const DOUBLES_TO_JAIL = 3;
export const TRIES_IN_JAIL = 3;

/** The 36 ways in which two dice fall. */
export const ROLLS: readonly Roll[] = range(36).map((way) => [way % 6 + 1, Math.floor(way / 6) + 1]);

/** Throws the two dice for the player whose turn it is, and returns their total. */
export function throwDice(state: MonopolyState, emit: Emit, speedFace?: SpeedFace): number {
  const roll = state.lastRoll = (state.dice.length > 0 && state.dice.shift()) || state.random.pick(ROLLS);
  state.speedFace = speedFace;
  emit?.({ type: "rolled", seat: state.turn, roll, ...speedFace && { speedFace } });
  return roll[0] + roll[1];
}

export function roll(state: MonopolyState, emit: Emit): void {
  const { isJailed, hasLapped } = state.players[state.turn];
  closeDealing(state);
  throwDice(state, emit, hasLapped && !isJailed ? throwSpeedDie(state) : undefined);
  const isDouble = state.lastRoll?.[0] === state.lastRoll?.[1] && !isTriple(state);
  if (isJailed) return rollInJail(state, isDouble, emit);
  if (isDouble && ++state.doubles === DOUBLES_TO_JAIL) return sendToJail(state, "doubles", emit);
  state.mayRoll = isDouble;
  state.hasBonusMove = state.speedFace === "bonus";
  if (state.speedFace === "bus" || isTriple(state)) state.choice = "move";
  else state.mustMove = true;
}

function rollInJail(state: MonopolyState, isDouble: boolean, emit: Emit): void {
  const player = state.players[state.turn];
  state.mayRoll = false;
  if (!isDouble && ++player.failedRolls < TRIES_IN_JAIL) {
    return emit?.({ type: "stayed", seat: state.turn, failedRolls: player.failedRolls });
  }
  release(state, isDouble ? "double" : "served", emit);
  if (!isDouble && state.rules.hasFine) chargeFine(state, emit);
  state.mustMove = true;
}

function refuseIfFree({ players }: PublicState, seat: number): string | undefined {
  return players[seat].isJailed ? undefined : `${players[seat].name} is not in jail.`;
}

export function refuseFine(state: PublicState, seat: number): string | undefined {
  return refuseIfFree(state, seat) ??
    (state.rules.hasFine ? refuseSpending(state, seat, state.board.fine, "The fine") : "These rules have no fine.");
}

export function payFine(state: MonopolyState, emit: Emit): void {
  chargeFine(state, emit);
  release(state, "fine", emit);
}

export function refuseCard(state: PublicState, seat: number): string | undefined {
  const { name, cards } = state.players[seat];
  return refuseIfFree(state, seat) ?? (cards === 0 ? `${name} has no jail card.` : undefined);
}

export function useCard(state: MonopolyState, emit: Emit): void {
  state.players[state.turn].cards--;
  returnKeptCards(state);
  release(state, "card", emit);
}

function chargeFine(state: MonopolyState, emit: Emit): void {
  charge(state, { from: state.turn, to: BANK, amount: state.board.fine }, "fine", emit);
}

function release(state: MonopolyState, reason: Release, emit: Emit): void {
  const player = state.players[state.turn];
  player.isJailed = false;
  player.failedRolls = 0;
  emit?.({ type: "freed", seat: state.turn, reason });
}

/** It ends the turn, so nothing may be done for the player after it. */
export function sendToJail(state: MonopolyState, reason: MonopolyEvent<"jailed">["reason"], emit: Emit): void {
  const player = state.players[state.turn];
  player.at = state.board.jail;
  player.isJailed = true;
  emit?.({ type: "jailed", seat: state.turn, reason });
  endTurn(state, emit);
}

/** Walks the player whose turn it is along the board, and pays the salary for reaching Go. */
export function walk(state: MonopolyState, steps: number, emit: Emit): void {
  const { board, turn: seat } = state;
  const player = state.players[seat];
  const from = player.at;
  player.at = (from + steps + board.squares.length) % board.squares.length;
  emit?.({ type: "moved", seat, from, steps });
  if (from + steps >= board.squares.length && state.houseRules["speed-die"]) player.hasLapped = true;
  if (player.at === 0) receive(state, board.salary * (state.houseRules["double-go"] ? 2 : 1), "salary", emit);
  else if (from + steps > board.squares.length) receive(state, board.salary, "salary", emit);
}

/** A payment from the bank to the player whose turn it is. */
export function receive(state: MonopolyState, amount: number, reason: Income, emit: Emit): void {
  credit(state.players[state.turn], amount);
  emit?.({ type: "received", seat: state.turn, amount, reason });
}
