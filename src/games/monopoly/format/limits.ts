import type { Bounds } from "../../../files/field_facts.ts";
import { MOST_CASH, MOST_ROUNDS } from "../rules/state.ts";

/** Forty is as many as can be read at 80 x 24. */
export const MOST_SQUARES = 40;
export const LEAST_SQUARES = 16;
export const MOST_CARDS = 200;

/** A price, a rent or a card's sum. */
export const AMOUNT: Bounds = { least: 0, most: 1_000_000 };
export const CASH: Bounds = { least: 0, most: MOST_CASH };

export const MINUTES: Bounds = { least: 1, most: 10_000 };
export const ROUNDS: Bounds = { least: 1, most: MOST_ROUNDS };
