import type { Power } from "./power_words.ts";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = typeof STRENGTHS[number];

/** The degrees by which a bot in a duel misses the angle that it names: one standard deviation. */
export const BOT_TREMORS: Readonly<Record<Strength, number>> = { easy: 5, normal: 0.5, hard: 0 };

export const STARTING_BALLS = 10;

/** Who sits down to a game. */
export interface Seat {
  readonly name: string;
  readonly isBot: boolean;
  /** Of a bot. By default it is normal. */
  readonly strength?: Strength;
  /** Left out, a person is asked, and a bot takes one by chance. */
  readonly power?: Power;
  /** In a duel there are hints only if every person allows them. */
  readonly allowsHints?: boolean;
}

export interface Player extends Seat {
  readonly strength: Strength;
  power: Power | undefined;
  allowsHints: boolean;
  balls: number;
  score: number;
  /** For how many more shots each power will work. */
  charges: Readonly<Partial<Record<Power, number>>>;
  /** The style shots so far, and the most pegs in one shot. */
  styles: number;
  chain: number;
}

export function newPlayer(
  { name, isBot, strength = "normal", power, allowsHints = false }: Seat,
  balls: number,
): Player {
  return { name, isBot, strength, power, allowsHints, balls, score: 0, charges: {}, styles: 0, chain: 0 };
}

export function addCharges(player: Player, power: Power, shots: number): void {
  player.charges = { ...player.charges, [power]: (player.charges[power] ?? 0) + shots };
}
