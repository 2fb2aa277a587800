import { capitalized, grouped, listed } from "../../../base/words.ts";
import type { EventOf, HuntEvent } from "../rules/events.ts";
import type { Halt } from "../rules/journey.ts";
import type { Place } from "../rules/land.ts";
import type { Good } from "../rules/rule_table.ts";
import type { Arrival, Lesson } from "../rules/state.ts";
import { lockedRefusal } from "../rules/walking.ts";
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
};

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
  locked: (place) => place?.type === "gate" ? lockedRefusal(place) : undefined,
  sighted: () => "You stop to look.",
  boss: (place) => `You stop. One more step begins the battle with ${place?.name}.`,
  "no-way": () => "You know of no way there.",
  explored: () => "There is nothing left to explore that you can reach.",
};

const SENTENCES: { readonly [Type in HuntEvent["type"]]: (event: EventOf<Type>) => string | undefined } = {
  moved: () => undefined,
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
  "gate-opened": ({ place }) => `The ${place.lock} key turns, and ${place.name} opens.`,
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

/** A sign may be a stone or a person. */
export function placeKind(place: Place): string {
  if (place.type !== "sign") return place.type;
  return ["sign", "stone"].includes(place.look) ? place.look : "person";
}

/** The name, with what kind of place it is where the name does not say. */
export function placeTitle(place: Place): string {
  const kind = placeKind(place);
  return place.name.toLowerCase().includes(kind) ? place.name : `${place.name} (${kind})`;
}

function caution(levelsAbove: number): string {
  return levelsAbove > 1 ? `: ${levelsAbove} above the party, which will be a hard fight` : "";
}

function contentsOf(gold: number, goods: readonly Good[]): string {
  return listed([...gold > 0 ? [`${grouped(gold)} gold`] : [], ...goods.map(({ name }) => name)]) || "nothing";
}
