import { type EntityKind, type Kind, labelled, type WholeField } from "../../../world/schema.ts";

const MOST = Number.MAX_SAFE_INTEGER;

function whole(key: string, about: string, usual: number, fresh?: WholeField["fresh"]): WholeField {
  return { type: "whole", key, about, least: 0, most: MOST, default: usual, fresh };
}

const REACH = whole("reach", "how many cells away it works", 1, [1, 1]);

export const MINER: EntityKind = {
  word: "miner",
  key: "m",
  isCommon: true,
  about: "Fetches the nearest ore and carries it to a blacksmith.",
  fields: [
    whole("limit", "how much ore it carries", 2, [2, 2]),
    whole("rate", "milliseconds between steps", 800, [600, 1000]),
    whole("frame", "frame time, kept for other programs", 100),
    ...labelled(whole("load", "the ore that it holds now", 0)),
  ],
  namelessOrder: ["rate", "frame", "limit", "load"],
};

export const BLACKSMITH: EntityKind = {
  word: "blacksmith",
  key: "b",
  isCommon: true,
  about: "Takes ore and reopens destroyed veins. In Hunt, a market.",
  fields: [
    whole("limit", "the ore that reopens one vein", 12, [10, 15]),
    whole("rate", "milliseconds between turns", 3000, [2000, 4000]),
    { ...REACH, about: "kept for other programs" },
    ...labelled(whole("stock", "the ore that it has not yet used", 0)),
  ],
};

const VEIN_FIELDS = [whole("rate", "milliseconds between ores", 12_000, [8000, 17_000]), REACH];

export const VEIN: EntityKind = {
  word: "vein",
  key: "v",
  isCommon: true,
  about: "Puts ore in a free cell near it.",
  fields: VEIN_FIELDS,
};

export const OBSTACLE: EntityKind = {
  word: "obstacle",
  key: "o",
  isCommon: true,
  about: "Nothing can enter its cell.",
  fields: [],
  isSolid: true,
};

export const ORE: EntityKind = {
  word: "ore",
  key: "O",
  isCommon: true,
  about: "Turns into a blob if no miner comes in time.",
  fields: [whole("rate", "milliseconds until it is a blob", 25_000, [20_000, 30_000])],
};

export const BLOB: EntityKind = {
  word: "blob",
  about: "Eats ore on its way to the nearest vein, and destroys that.",
  fields: [whole("rate", "milliseconds between steps", 6250, [5000, 7500])],
};

export const QUAKE: EntityKind = { word: "quake", about: "Shakes for a moment where a vein was.", fields: [] };

export const BURROW: EntityKind = {
  word: "burrow",
  about: "Sends out blobs. Nothing can be bought within two steps of it.",
  fields: [
    whole("rate", "milliseconds between blobs", 20_000),
    whole("pace", "milliseconds between their steps", 1500),
  ],
};

export const BARRICADE: EntityKind = {
  word: "barricade",
  about: "The wall that a colony buys. A blob that finds no way round bursts on it.",
  fields: [whole("strength", "how many blobs it stops", 3)],
};

function term(key: string, about: string, usual: number, least = 0): WholeField {
  return { type: "whole", key, about, least, most: 1_000_000, default: usual };
}

export const GOAL: Kind = {
  word: "goal",
  about: "Makes the colony a game: have so much ore in store in time. Its name is the game's title.",
  isSingle: true,
  fields: labelled(
    term("ore", "the ore to have in store", 60, 1),
    term("seconds", "the time for it", 300, 1),
    term("stock", "the ore in store at the start", 20),
    term("veins", "how many veins have to stay open", 1),
    term("hatch", "seconds until new ore is a blob", 40, 1),
    term("miner", "a miner's price; 0 if not for sale", 8),
    term("wall", "a wall's price; 0 if not for sale", 3),
    term("road", "a road's price; 0 if not for sale", 1),
    term("blacksmith", "a blacksmith's price; 0 if not for sale", 25),
  ),
};

export const BRIEFING: Kind = {
  word: "briefing",
  about: "A paragraph told before a colony with a goal begins.",
  fields: [],
  isText: true,
};

export const RUIN: Kind = {
  word: "ruin",
  about: "A destroyed vein, which a blacksmith may reopen.",
  fields: labelled(whole("x", "its column", 0), whole("y", "its row", 0), ...VEIN_FIELDS),
};
