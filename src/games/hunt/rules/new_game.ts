import type { Random } from "../../../base/random.ts";
import { equip, isGear, learn } from "./belongings.ts";
import { type HuntEvent, IGNORE } from "./events.ts";
import { openQuests } from "./journal.ts";
import { type Land, regionAt } from "./land.ts";
import { squareCount } from "./positions.ts";
import { restore } from "./progress.ts";
import { advanceQuests } from "./quests.ts";
import { type HeroClass, named, type RuleTable } from "./rule_table.ts";
import { lookAround, noticeRegion } from "./sight.ts";
import { type Deed, DEEDS, type Hero, type Hunt } from "./state.ts";
import { changeLand } from "./story.ts";
import { blankStory } from "./story_state.ts";

export interface Recruit {
  readonly name: string;
  readonly heroClass: HeroClass;
}

export type Stakes = Readonly<Pick<Hunt, "difficulty" | "hasOneLife">>;

export const USUAL_STAKES: Stakes = { difficulty: "normal", hasOneLife: false };

const LONGEST_NAME = 60;
const NAMES = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Finn"];

/** A name to offer that none of the party has. */
export function freeName(taken: readonly string[]): string {
  return NAMES.find((name) => taken.every((other) => other.toLowerCase() !== name.toLowerCase())) ?? NAMES[0];
}

/** A save tells the heroes apart by their names. */
export function nameRefusal(name: string, taken: readonly string[]): string | undefined {
  if (name.trim() === "") return "A hero needs a name.";
  if ([...name].length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} letters.`;
  if (taken.some((other) => other.toLowerCase() === name.toLowerCase())) return `The party has a ${name} already.`;
  return undefined;
}

/** At full health, with nothing. */
export function bareHero(table: RuleTable, { name, heroClass }: Recruit, level = 1): Hero {
  const empty = {
    hands: [],
    armour: undefined,
    trinket: undefined,
    pack: [],
    spells: [],
    skills: [],
    potion: undefined,
    conditions: [],
  };
  const hero: Hero = { name, heroClass, level, experience: 0, health: 0, mana: 0, ...empty };
  restore(table, hero);
  return hero;
}

function newHero(table: RuleTable, recruit: Recruit): Hero {
  const hero = bareHero(table, recruit);
  for (const good of recruit.heroClass.kit.flatMap((name) => named(table.goods, name) ?? [])) {
    hero.pack.push(good);
    if (isGear(good)) equip(hero, good, IGNORE);
    if (good.type === "spell" && !hero.spells.includes(good)) learn(hero, good, IGNORE);
  }
  return hero;
}

/** The party at the start, before it has looked round. */
export function blankHunt(land: Land, heroes: readonly Hero[], random: Random): Hunt {
  return {
    ...blankStory(),
    land,
    random,
    seed: random.state[0] >>> 0,
    ...USUAL_STAKES,
    heroes,
    gold: land.table.settings.startingGold * heroes.length,
    position: land.start,
    cameFrom: land.start,
    arrival: "calm",
    calm: 0,
    mercy: 0,
    battle: undefined,
    seen: new Uint8Array(squareCount(land)),
    done: new Set(),
    keys: new Set(),
    entered: new Set(),
    taught: new Set(),
    deeds: Object.fromEntries(DEEDS.map((deed) => [deed, 0])) as Record<Deed, number>,
    bestiary: new Map(),
  };
}

export function newHunt(land: Land, party: readonly Recruit[], random: Random, stakes = USUAL_STAKES): Hunt {
  const hunt = { ...blankHunt(land, party.map((recruit) => newHero(land.table, recruit)), random), ...stakes };
  lookAround(hunt, IGNORE);
  noticeRegion(hunt, undefined, IGNORE);
  advanceQuests(hunt, IGNORE);
  changeLand(hunt, IGNORE);
  return hunt;
}

/** What a new game tells of first: the region that it starts in, and its quests. */
export function openingEvents(hunt: Hunt): HuntEvent[] {
  const region = regionAt(hunt.land, hunt.position);
  const quests = openQuests(hunt).map((quest): HuntEvent => ({ type: "quest-opened", quest }));
  return region ? [{ type: "region-entered", region, isFirst: true }, ...quests] : quests;
}
