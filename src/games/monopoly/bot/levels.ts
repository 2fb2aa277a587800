import type { BotLevel } from "../rules/setup.ts";

/** All that tells one level of bot from another. */
export interface BotSettings {
  /** The turns of rent that it reckons with when it puts a price on something. */
  readonly horizon: number;
  /** How much it minds what a trade does for the other side, against what it does for itself. Below 1. */
  readonly rivalWeight: number;
  /** The least gain, in dollars, for which it trades. */
  readonly margin: number;
  /** What it leaves for the other side in its own offers. */
  readonly partnerGain: number;
  /** It looks for a trade once in this many rounds. */
  readonly tradesEvery: number;
  /** Cash that it keeps in hand when it builds. */
  readonly buildingReserve: number;
  /** It also keeps this share of the highest rent that it could meet. */
  readonly caution: number;
  /** Cash that it keeps in hand when it buys. */
  readonly buyingReserve: number;
  /** Under the simple rules it keeps, instead, this share of the highest rent. */
  readonly prudence: number;
  /** The share of a property's worth to it that it bids at most. */
  readonly bidShare: number;
  /** Mortgages spare properties to buy and to build. */
  readonly borrows: boolean;
  /** Stays in jail while the streets are dangerous. */
  readonly staysInJail: boolean;
  /** Passes an offer when no rival can outbid it, to have the property for less at the auction. */
  readonly bargains: boolean;
  /** Builds no hotel whose four houses a rival is short of. */
  readonly hoards: boolean;
  /** Judges trades and bids by a forecast of the whole game, and building by the next rolls. */
  readonly looksAhead: boolean;
}

const HARD: BotSettings = {
  horizon: 10,
  rivalWeight: 0.75,
  margin: 60,
  partnerGain: 60,
  tradesEvery: 4,
  buildingReserve: 30,
  caution: 0.05,
  buyingReserve: 0,
  prudence: 1,
  bidShare: 0.8,
  borrows: true,
  staysInJail: true,
  bargains: true,
  hoards: true,
  looksAhead: false,
};

export const BOT_SETTINGS: Readonly<Record<BotLevel, BotSettings>> = {
  easy: {
    horizon: 9,
    rivalWeight: 0.75,
    margin: 30,
    partnerGain: 80,
    tradesEvery: 12,
    buildingReserve: 500,
    caution: 0.3,
    buyingReserve: 100,
    prudence: 0,
    bidShare: 0.7,
    borrows: false,
    staysInJail: false,
    bargains: false,
    hoards: false,
    looksAhead: false,
  },
  normal: {
    horizon: 12,
    rivalWeight: 0.75,
    margin: 50,
    partnerGain: 60,
    tradesEvery: 6,
    buildingReserve: 200,
    caution: 0.2,
    buyingReserve: 40,
    prudence: 0.5,
    bidShare: 0.8,
    borrows: false,
    staysInJail: true,
    bargains: false,
    hoards: false,
    looksAhead: false,
  },
  hard: HARD,
  expert: { ...HARD, tradesEvery: 1, looksAhead: true },
};
