import type { Board } from "./board.ts";
import type { HouseRules, RuleSet } from "./rule_sets.ts";

export const LEAST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const LONGEST_NAME = 60;

export const BOT_LEVELS = ["easy", "normal", "hard", "expert"] as const;

export type BotLevel = typeof BOT_LEVELS[number];

export interface NewPlayer {
  readonly name: string;
  readonly bot: BotLevel | undefined;
}

export interface Setup {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly houseRules: HouseRules;
  readonly newPlayers: readonly NewPlayer[];
}
