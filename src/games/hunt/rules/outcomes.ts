import { clamp, sum } from "../../../base/numbers.ts";
import { healthShare, levelWorth, partyLevel, percentOf, traitOf } from "./attributes.ts";
import { raise } from "./blows.ts";
import { type Emit, IGNORE } from "./events.ts";
import { teach } from "./lessons.ts";
import { collectDrops } from "./loot.ts";
import { earn, gainExperience } from "./progress.ts";
import { lookAround } from "./sight.ts";
import { type Arrival, type Battle, type Hunt, isLost, isStanding, type Monster } from "./state.ts";

/** The bounds of what a gap in levels does to a reward, as percentages. Some gold can always be earned. */
const LEAST_EXPERIENCE = 2;
const LEAST_GOLD = 15;
const MOST_REWARD = 150;

/** A share of full health. */
const BADLY_HURT = 0.5;

interface Rate {
  /** What a monster of level 1 gives. */
  readonly first: number;
  readonly gap: number;
  readonly least: number;
  /** The percentage that a boss gives, for each hero. */
  readonly boss: number;
}

export function winBattle(hunt: Hunt, { monsters }: Battle, emit: Emit): void {
  const { table } = hunt.land;
  const { monsterGold, goldGap, bossGold, mercyLoss } = table.settings;
  const rate = { first: monsterGold, gap: goldGap, least: LEAST_GOLD, boss: bossGold };
  const luck = Math.max(0, 100 + sum(hunt.heroes.map((hero) => traitOf(hero, "gold"))));
  const gold = Math.ceil(percentOf(reward(hunt, monsters, rate, partyLevel(hunt)), luck));
  emit({ type: "victory", gold });
  earn(hunt, gold);
  hunt.deeds.slain += monsters.length;
  for (const { species } of monsters) hunt.bestiary.set(species, (hunt.bestiary.get(species) ?? 0) + 1);
  hunt.mercy = Math.max(0, hunt.mercy - mercyLoss);
  wearPotionsOff(hunt, emit);
  endBattle(hunt, "victory", emit);
  shareExperience(hunt, monsters, emit);
  collectDrops(hunt, monsters, emit);
  if (hunt.heroes.some((hero) => healthShare(table, hero) <= BADLY_HURT)) teach(hunt, "hurt", emit);
}

export function loseBattle(hunt: Hunt, emit: Emit): void {
  const { defeatGold, mercyGain, mostMercy } = hunt.land.table.settings;
  const goldLost = hunt.hasOneLife ? 0 : hunt.gold - Math.floor(percentOf(hunt.gold, defeatGold));
  hunt.gold -= goldLost;
  hunt.deeds.defeats++;
  hunt.mercy = Math.min(mostMercy, hunt.mercy + mercyGain);
  emit({ type: "defeat", goldLost, isFinal: hunt.hasOneLife });
  retreat(hunt, "defeat", emit);
  if (hunt.hasOneLife) emit({ type: "lost" });
  else teach(hunt, "hurt", emit);
}

export function escapeBattle(hunt: Hunt, emit: Emit): void {
  hunt.deeds.escapes++;
  emit({ type: "fled" });
  retreat(hunt, "escape", emit);
}

/** Counts one round off each hero's potion. */
export function wearPotionsOff({ heroes }: Hunt, emit: Emit): void {
  for (const hero of heroes) {
    if (!hero.potion || --hero.potion.rounds > 0) continue;
    emit({ type: "potion-ended", hero, good: hero.potion.good });
    hero.potion = undefined;
  }
}

function shareExperience(hunt: Hunt, monsters: readonly Monster[], emit: Emit): void {
  const { monsterExperience, experienceGap, bossExperience } = hunt.land.table.settings;
  const first = monsterExperience / hunt.heroes.length;
  const rate = { first, gap: experienceGap, least: LEAST_EXPERIENCE, boss: bossExperience };
  for (const hero of hunt.heroes) gainExperience(hunt, hero, reward(hunt, monsters, rate, hero.level), emit);
}

function retreat(hunt: Hunt, arrival: Arrival, emit: Emit): void {
  endBattle(hunt, arrival, emit);
  emit({ type: "moved", from: hunt.position, to: hunt.cameFrom });
  hunt.position = hunt.cameFrom;
  // In a save edited by hand, the party may never have stood there.
  lookAround(hunt, emit);
}

function endBattle(hunt: Hunt, arrival: Arrival, emit: Emit): void {
  const { table } = hunt.land;
  hunt.battle = undefined;
  hunt.arrival = arrival;
  hunt.calm = table.settings.calmSteps;
  for (const hero of hunt.heroes) {
    hero.conditions = [];
    if (!isStanding(hero)) raise(table, hero, table.settings.risingHealth, isLost(hunt) ? IGNORE : emit);
  }
}

/** Each level that a monster is below `level` takes a share off, so that weak ones give next to nothing. */
function reward({ heroes }: Hunt, monsters: readonly Monster[], rate: Rate, level: number): number {
  const { first, gap, least, boss } = rate;
  return Math.ceil(sum(monsters.map((monster) => {
    const percent = clamp(100 + gap * (monster.level - level), least, MOST_REWARD);
    const worth = percentOf(levelWorth(first, monster.level), percent);
    return monster.isBoss ? percentOf(worth, boss) * heroes.length : worth;
  })));
}
