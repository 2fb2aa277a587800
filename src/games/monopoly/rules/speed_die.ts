import { range, wrapAround } from "../../../base/numbers.ts";
import type { Property } from "./board.ts";
import { BANK, type MonopolyState, type PublicState, type SpeedFace } from "./state.ts";

export const SPEED_FACES: readonly SpeedFace[] = [1, 2, 3, "bus", "bonus", "bonus"];

export function throwSpeedDie(state: MonopolyState): SpeedFace {
  return state.speedDice.shift() ?? state.random.pick(SPEED_FACES);
}

export function isTriple({ lastRoll, speedFace }: PublicState): boolean {
  return speedFace !== undefined && lastRoll?.[0] === speedFace && lastRoll[1] === speedFace;
}

/** The pips of all the dice of the last roll. */
export function totalRolled({ lastRoll, speedFace }: PublicState): number {
  return (lastRoll ? lastRoll[0] + lastRoll[1] : 0) + (typeof speedFace === "number" ? speedFace : 0);
}

/** The squares to choose from, the nearest first: by either die or both with the bus, and any other after a triple. */
export function destinations(state: PublicState): number[] {
  const { length } = state.board.squares;
  const [first, second] = (state.lastRoll ?? [1, 1]).toSorted();
  const steps = isTriple(state) ? range(length).slice(1) : [...new Set([first, second, first + second])];
  return steps.map((count) => (state.players[state.turn].at + count) % length);
}

/** The steps to the next property for sale, or else to the next where rent is due. 0 if there is neither. */
export function bonusSteps({ board, deeds, players, turn }: PublicState): number {
  const stepsTo = ({ index }: Property): number => wrapAround(index - players[turn].at, board.squares.length);
  const ahead = board.properties.filter((property) => stepsTo(property) > 0).sort((a, b) => stepsTo(a) - stepsTo(b));
  const next = ahead.find(({ index }) => deeds[index].owner === BANK) ??
    ahead.find(({ index }) => deeds[index].owner !== turn && !deeds[index].isMortgaged);
  return next ? stepsTo(next) : 0;
}
