import type { BotLevel } from "../rules/state.ts";

/** All that tells one level of bot from another. They share every line of reasoning. */
export interface Temperament {
  /** The turns of rent that it reckons with when it puts a price on something. */
  readonly horizon: number;
  /** How much it minds what a trade does for the other side, against what it does for itself. Below 1. */
  readonly envy: number;
  /** The least gain, in dollars, for which it trades. */
  readonly margin: number;
  /** What it leaves for the other side in its own offers. */
  readonly sweetener: number;
  /** It looks for a trade once in this many rounds. */
  readonly tradesEvery: number;
  /** Cash that it keeps in hand when it builds. */
  readonly cushion: number;
  /** It also keeps this share of the highest rent that it could meet. */
  readonly caution: number;
  /** Cash that it keeps in hand when it buys. */
  readonly buyingCushion: number;
  /** Under the simple rules it keeps, instead, this share of the highest rent. */
  readonly prudence: number;
  /** The share of a property's worth to it that it bids at most. */
  readonly bidShare: number;
  /** Mortgages spare properties to buy and to build. */
  readonly borrows: boolean;
  /** Stays in jail while the streets are dangerous. */
  readonly shelters: boolean;
  /** Passes an offer when no rival can outbid it, to have the property for less at the auction. */
  readonly bargains: boolean;
}

export const TEMPERAMENTS: Readonly<Record<BotLevel, Temperament>> = {
  easy: {
    horizon: 9,
    envy: 0.75,
    margin: 30,
    sweetener: 80,
    tradesEvery: 12,
    cushion: 500,
    caution: 0.3,
    buyingCushion: 100,
    prudence: 0,
    bidShare: 0.7,
    borrows: false,
    shelters: false,
    bargains: false,
  },
  normal: {
    horizon: 12,
    envy: 0.75,
    margin: 50,
    sweetener: 60,
    tradesEvery: 6,
    cushion: 200,
    caution: 0.2,
    buyingCushion: 40,
    prudence: 0.5,
    bidShare: 0.8,
    borrows: false,
    shelters: true,
    bargains: false,
  },
  hard: {
    horizon: 10,
    envy: 0.75,
    margin: 60,
    sweetener: 60,
    tradesEvery: 4,
    cushion: 30,
    caution: 0.05,
    buyingCushion: 0,
    prudence: 1,
    bidShare: 0.8,
    borrows: true,
    shelters: true,
    bargains: true,
  },
};
