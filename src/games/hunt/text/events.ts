import { capitalized, grouped, listed } from "../../../base/words.ts";
import type { EventOf, HuntEvent } from "../rules/events.ts";
import { shutSentence } from "../rules/ground.ts";
import type { Halt } from "../rules/journey.ts";
import type { Place } from "../rules/land.ts";
import { PLACE_TRAITS } from "../rules/place_traits.ts";
import type { Good } from "../rules/rule_table.ts";
import { isSpent } from "../rules/sight.ts";
import type { Arrival, Hunt, Lesson } from "../rules/state.ts";
import { PARTY_SENTENCES } from "./party_events.ts";
import { bearing } from "./phrases.ts";

/** They name no key, since the screens and plain mode differ in those. */
const LESSON_TEXTS: Readonly<Record<Lesson, string>> = {
  market: "Better gear is the quickest way to grow strong, and a market takes the old gear back.",
  battle: "Weapons must get past defence. Spells pass through it and are harder to dodge, but cost mana.",
  warning: "A monster announces its worst moves. Guarding takes most of the blow, and all of its venom or frost.",
  hurt: "A camp restores the party for nothing, and so does a new level. Roads and towns are safe.",
  gear: "Found gear lies in a hero's pack until it is equipped.",
  boss: "Meet a boss rested, and with your gold spent: a defeat takes no gear. A potion drunk now costs no turn.",
  patrol: "A patrol takes a step for each of yours, and attacks within one square. Time your steps, or fight it.",
  secret: "Not every wall is one. Walk into an odd square to search it.",
};

const PEOPLE = ["man", "woman", "child", "elder"];

const ARRIVAL_TEXTS: Readonly<Record<Arrival, string>> = {
  calm: "Nothing stirred when you came here.",
  victory: "You won a battle here.",
  escape: "You fled here from a battle.",
  defeat: "You came back here after a defeat.",
};

const HALTS: Readonly<Record<Halt["why"], (place: Place | undefined) => string | undefined>> = {
  arrived: (place) => place ? undefined : "You have arrived.",
  battle: () => undefined,
  event: () => undefined,
  shut: (place) => place && shutSentence(place),
  patrol: (place) => `You stop. The next step leads to a battle with ${place?.name}.`,
  camp: (place) => `You stop. A hero is hurt, and ${place?.name} is close by.`,
  market: (place) => `You stop. ${place?.name} is close by, and you have not seen its goods.`,
  sighted: () => "You stop to look.",
  boss: (place) => `You stop. One more step begins the battle with ${place?.name}.`,
  "no-way": () => "You know of no way there.",
  explored: () => "There is nothing left to explore that you can reach.",
};

const SENTENCES: { readonly [Type in HuntEvent["type"]]: (event: EventOf<Type>) => string | undefined } = {
  moved: () => undefined,
  carried: ({ from, to }) => from.map === to.map ? undefined : `You are ${bearing(from, to)}.`,
  withdrew: ({ isBack }) => `The party finds a way back to ${isBack ? "where it was shut in" : "the start"}.`,
  "patrol-sighted": ({ patrol, from, at }) => `You see ${placeTitle(patrol)}, ${bearing(from, at)}.`,
  caught: ({ patrol }) => `You run into ${patrol.name}!`,
  "trap-noticed": ({ place, direction }) => `You notice ${placeTitle(place)}, one step ${direction}.`,
  "secret-sensed": ({ direction }) => `Something is odd about the square to the ${direction}.`,
  asked: () => undefined,
  replied: ({ words }) => `You: ${words}`,
  "lever-pulled": ({ place, isBack }) => `You ${isBack ? "put back" : "pull"} ${place.name}. ${place.text}`.trimEnd(),
  "way-opened": ({ place }) => `The way is open at ${place.name}.`,
  "way-shut": ({ place }) => `The way is shut at ${place.name}.`,
  "land-changed": () => "The land changes.",
  paid: ({ gold }) => `The party pays ${grouped(gold)} gold.`,
  rewarded: ({ gold }) => `The party gains ${grouped(gold)} gold.`,
  "handed-over": ({ name }) => `The party hands over ${name}.`,
  "keepsake-found": ({ keepsake }) => `The party has ${keepsake.name}. ${keepsake.text}`.trimEnd(),
  "party-healed": ({ percent }) => percent === 100 ? "The party is fully restored." : `The party recovers ${percent}%.`,
  harmed: ({ hero, damage }) => `${hero.name} loses ${damage} health.`,
  "quest-turned": ({ quest, giver }) => `${quest.name}: go back to ${giver.name}.`,
  sighted: ({ place, from }) => `You see ${placeTitle(place)}, ${bearing(from, place)}.`,
  "lair-near": ({ lair, level, levelsAbove }) =>
    `${lair.name} is one step away, and of level ${level}${caution(levelsAbove)}.`,
  "region-entered": ({ region, isFirst }) => `You enter ${region.name}. ${isFirst ? region.text : ""}`.trimEnd(),
  looked: ({ phrase, arrival, isSafe }) =>
    `${capitalized(phrase)}. ${isSafe && arrival === "calm" ? "It is safe here." : ARRIVAL_TEXTS[arrival]}`,
  "market-opened": ({ place }) => `${place.name} is open for trade.`,
  rested: ({ place }) => `The party rests at ${place.name}, and is fully restored.`,
  story: ({ title, text }) => `${title}: ${text}`,
  "chest-opened": ({ place, goods }) => `${place.name} holds ${contentsOf(place.gold, goods)}.`,
  "key-taken": ({ lock }) => `You have the ${lock} key.`,
  "gate-opened": ({ place: { lock, name } }) => lock ? `The ${lock} key turns, and ${name} opens.` : `${name} opens.`,
  "quest-opened": ({ quest }) => `New quest: ${quest.name}. ${quest.text}`.trimEnd(),
  "quest-done": ({ quest }) => `Quest done: ${quest.name}.`,
  lesson: ({ lesson }) => `Hint: ${LESSON_TEXTS[lesson]}`,
  ended: () => "The adventure is won!",
  ...PARTY_SENTENCES,
};

/** Undefined for an event that needs no words, such as a step. */
export function describeEvent(event: HuntEvent): string | undefined {
  return (SENTENCES[event.type] as (event: HuntEvent) => string | undefined)(event);
}

/** Undefined where the last step has said why the journey ended. */
export function describeHalt({ why, place }: Halt): string | undefined {
  return HALTS[why](place);
}

/** A sign is whatever it looks like. */
export function placeKind(place: Place): string {
  if (place.type === "door" && place.look.startsWith("stairs")) return "stairs";
  if (place.type !== "sign") return place.type;
  return PEOPLE.includes(place.look) ? "person" : place.look.replaceAll("-", " ");
}

/** The name, with what kind of place it is where the name does not say. */
export function placeTitle(place: Place): string {
  const kind = placeKind(place);
  return place.name.toLowerCase().includes(kind) ? place.name : `${place.name} (${kind})`;
}

/** The word for Enter on a place, if it has a use. */
export function useWord(hunt: Hunt, place: Place | undefined): string | undefined {
  if (!place || isSpent(hunt, place)) return undefined;
  const { use } = PLACE_TRAITS[place.type];
  if (place.type === "sign" && !["sign", "stone"].includes(place.look)) {
    return PEOPLE.includes(place.look) ? "Talk" : "Approach";
  }
  return !use && hunt.land.conversations.has(place) ? "Talk" : use;
}

function caution(levelsAbove: number): string {
  return levelsAbove > 1 ? `: ${levelsAbove} above the party, which will be a hard fight` : "";
}

function contentsOf(gold: number, goods: readonly Good[]): string {
  return listed([...gold > 0 ? [`${grouped(gold)} gold`] : [], ...goods.map(({ name }) => name)]) || "nothing";
}
