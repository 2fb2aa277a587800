import { range } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import type { Level } from "./level.ts";
import { Playfield } from "./playfield.ts";
import type { Power } from "./powers.ts";
import type { Shot } from "./shot.ts";

export interface Player {
  readonly name: string;
  readonly isBot: boolean;
  balls: number;
  score: number;
}

export const STARTING_BALLS = 10;

/** Who sits down to each kind of game. They share the ten balls. */
const SEATS = {
  solo: [{ name: "You", isBot: false }],
  bot: [{ name: "You", isBot: false }, { name: "Bot", isBot: true }],
  friends: [{ name: "Player 1", isBot: false }, { name: "Player 2", isBot: false }],
} as const;

export type Mode = keyof typeof SEATS;

export function playersFor(mode: Mode): Player[] {
  return SEATS[mode].map((seat) => ({ ...seat, balls: STARTING_BALLS / SEATS[mode].length, score: 0 }));
}

export function modeOf(players: readonly Player[]): Mode {
  if (players.length === 1) return "solo";
  return players.some(({ isBot }) => isBot) ? "bot" : "friends";
}

export type Phase = "choosing" | "aiming" | "flying" | "cleared" | "out of balls";

/** One game on one level, alone or as a duel. */
export class PeggleState {
  readonly playfield: Playfield;
  power: Power | undefined;
  shot: Shot | undefined;
  turn = 0;
  shotsFired = 0;
  hints = 0;
  /** The game's time. It only grows. */
  steps = 0;
  /** Steps into the bucket's round trip. */
  bucketStep = 0;
  /** Of the last shot: degrees from straight down, positive to the right. */
  angle = 0;

  /** `random` is the unsteadiness of a bot's hand. Nothing else in the game is left to chance. */
  constructor(readonly level: Level, readonly players: readonly Player[], readonly random: Random) {
    this.playfield = new Playfield(level);
  }

  get player(): Player {
    return this.players[this.turn];
  }

  get isDuel(): boolean {
    return this.players.length > 1;
  }

  get phase(): Phase {
    if (this.power === undefined) return "choosing";
    if (this.shot) return "flying";
    if (this.playfield.orangeLeft === 0) return "cleared";
    return this.player.balls > 0 ? "aiming" : "out of balls";
  }

  get isOver(): boolean {
    return this.phase === "cleared" || this.phase === "out of balls";
  }
}

export function newState(level: Level, mode: Mode, seed: number): PeggleState {
  return new PeggleState(level, playersFor(mode), Random.fromSeed(seed));
}

/** The same game with the cannon turned, for writing. It shares its parts with the original. */
export function aimedAt(state: PeggleState, angle: number): PeggleState {
  return Object.assign(Object.create(PeggleState.prototype), state, { angle });
}

/** The first seat from `first` on that has a ball. If none has, the turn stays where it is. */
export function nextShooter({ players, turn }: PeggleState, first: number): number {
  const seats = range(players.length).map((offset) => (first + offset) % players.length);
  return seats.find((seat) => players[seat].balls > 0) ?? turn;
}
