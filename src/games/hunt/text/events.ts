import { capitalized, grouped, listed } from "../../../base/words.ts";
import type { EventOf, HuntEvent } from "../rules/events.ts";
import type { Halt } from "../rules/journey.ts";
import type { Place, PlaceOf } from "../rules/land.ts";
import type { Arrival, ConditionType, Lesson } from "../rules/state.ts";
import { lockedRefusal } from "../rules/walking.ts";
import { bearing, describeGood } from "./phrases.ts";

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

const AFFLICTIONS: Readonly<Record<ConditionType, string>> = {
  fire: "is scorched, and its defence falls",
  ice: "is chilled, and its damage falls",
  lightning: "is shocked, and its dodge falls",
  shell: "hardens against weapons",
  venom: "is poisoned",
  frozen: "is frozen",
  guard: "guards",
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
  "chest-opened": ({ place }) => `${place.name} holds ${contentsOf(place)}.`,
  "key-taken": ({ lock }) => `You have the ${lock} key.`,
  "gate-opened": ({ place }) => `The ${place.lock} key turns, and ${place.name} opens.`,
  "quest-opened": ({ quest }) => `New quest: ${quest.name}. ${quest.text}`.trimEnd(),
  "quest-done": ({ quest }) => `Quest done: ${quest.name}.`,
  lesson: ({ lesson }) => `Hint: ${LESSON_TEXTS[lesson]}`,
  ended: () => "The adventure is won!",
  bought: ({ hero, good }) => `${hero.name} buys ${good.name} for ${grouped(good.price)} gold.`,
  sold: ({ hero, good, gold }) => `${hero.name} sells ${good.name} for ${grouped(gold)} gold.`,
  received: ({ hero, good }) => `${hero.name} takes ${good.name}.`,
  equipped: ({ hero, good }) => `${hero.name} equips ${good.name}.`,
  removed: ({ hero, good }) => `${hero.name} puts ${good.name} in the pack.`,
  learned: ({ hero, spell }) => `${hero.name} learns ${spell.name}.`,
  drank: ({ hero, good }) =>
    `${hero.name} ${good.type === "potion" ? "drinks" : "takes"} ${good.name}: ${describeGood(good)}.`,
  "potion-ended": ({ hero, good }) => `${hero.name}'s ${good.name} wears off.`,
  "battle-began": ({ monsters }) => `Battle! ${listed(monsters.map(({ name, level }) => `${name} (level ${level})`))}.`,
  "round-began": ({ round }) => `Round ${round}.`,
  cast: ({ hero, spell }) => `${hero.name} casts ${spell.name}.`,
  guarded: ({ hero }) => `${hero.name} guards.`,
  hit: ({ attacker, target, by, damage }) => `${(by ?? attacker).name} hits ${target.name} for ${damage}.`,
  evaded: ({ attacker, target, by }) => `${target.name} evades ${(by ?? attacker).name}.`,
  afflicted: ({ target, condition }) => `${target.name} ${AFFLICTIONS[condition]}.`,
  sickened: ({ hero, damage }) => `Venom costs ${hero.name} ${damage} health.`,
  drained: ({ hero, amount }) => `${hero.name} loses ${amount} mana.`,
  skipped: ({ fighter }) => `${fighter.name} cannot act this round.`,
  warned: ({ monster, move, target }) => `${monster.name} ${move.warning}${target ? `, watching ${target.name}` : ""}.`,
  "move-used": ({ monster, move }) => `${monster.name} uses ${move.name}.`,
  "move-broken": ({ monster, move }) => `${monster.name} staggers, and ${move.name} is broken off!`,
  summoned: ({ monster }) => `${monster.name} joins the battle.`,
  fell: ({ fighter }) => `${fighter.name} falls.`,
  recovered: () => undefined,
  "flight-failed": ({ hero }) => `${hero.name} finds no way out.`,
  fled: () => "The party escapes to the square that it came from.",
  victory: ({ gold }) => `Victory! The party wins ${grouped(gold)} gold.`,
  rose: ({ hero, health }) => `${hero.name} rises with ${health} health.`,
  experience: ({ hero, amount }) => `${hero.name} gains ${grouped(amount)} experience.`,
  "level-up": ({ hero, level }) => `${hero.name} reaches level ${level}, and is fully restored!`,
  defeat: ({ goldLost }) =>
    `Defeat. The party loses ${grouped(goldLost)} gold, and is back on the square that it came from, in need of rest.`,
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

function contentsOf({ gold, goods }: PlaceOf<"chest">): string {
  return listed([...gold > 0 ? [`${grouped(gold)} gold`] : [], ...goods.map(({ name }) => name)]) || "nothing";
}
