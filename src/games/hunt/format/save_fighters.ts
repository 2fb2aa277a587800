/** Reads the lines of a save that describe heroes and monsters. */

import { inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import type { Source } from "../../../files/source.ts";
import { ELEMENTS } from "../rules/words.ts";
import { attribute } from "../rules/attributes.ts";
import { HANDS, handsTaken } from "../rules/belongings.ts";
import { newMonster } from "../rules/encounters.ts";
import { MOST_RAGE } from "../rules/monster_turn.ts";
import { bareHero, nameRefusal } from "../rules/new_game.ts";
import {
  type Condition,
  type ConditionType,
  type Hero,
  HERO_CONDITIONS,
  type Hunt,
  type Monster,
  MONSTER_CONDITIONS,
  MOST_GOLD,
} from "../rules/state.ts";
import type { Good, RuleTable, Skill } from "../rules/rule_table.ts";
import { byName, lookUp } from "./fields.ts";
import { GOODS, MOST_PERCENT } from "./table_kinds.ts";

const ROUNDS = { least: 1, most: 99 };
const UNCAPPED: readonly ConditionType[] = ["shell", "strong", "riposte"];

export function readHero(line: Line, table: RuleTable, party: readonly Hero[], source: Source): Hero {
  const name = line.text("the hero's name", { defines: "hero" });
  const refusal = nameRefusal(name, party.map((hero) => hero.name));
  if (refusal) line.fail(`the name ${inQuotes(name)} will not do. ${refusal}`);
  const classWord = line.word("the class", table.classes.map((each) => each.name), { refers: ["class"] });
  const hero = bareHero(table, { name, heroClass: lookUp(line, byName(table.classes), "class", classWord) });
  const given: { health?: number; mana?: number } = {};
  const readAmount = (key: "health" | "mana"): number =>
    given[key] = line.whole(`the ${key}`, { least: 0, most: hero.heroClass.growth[key].upper, default: "full" });
  line.labelled({
    level: () => hero.level = line.whole("the level", { least: 1, most: table.settings.topLevel, default: 1 }),
    experience: () => hero.experience = line.whole("the experience", { least: 0, most: MOST_GOLD, default: 0 }),
    health: () => readAmount("health"),
    mana: () => readAmount("mana"),
    potion: () => hero.potion = { good: readGood(line, table, "potion"), rounds: line.whole("the rounds", ROUNDS) },
    ...conditionReaders(line, hero.conditions, HERO_CONDITIONS),
  });
  for (const key of ["health", "mana"] as const) {
    const full = attribute(table, hero, key);
    hero[key] = Math.min(full, given[key] ?? full);
    if ((given[key] ?? 0) <= full) continue;
    source.warn(
      line.number,
      `the ${key} is ${given[key]}, but at level ${hero.level} it is at most ${full}, so it becomes that.`,
    );
  }
  return hero;
}

/** Each adds one good or skill to a hero, and gives it back if the hero is now using it. */
export const BELONGING_READERS: Readonly<
  Record<string, (line: Line, table: RuleTable, hero: Hero) => Good | Skill | undefined>
> = {
  hands(line, table, hero): Good {
    const weapon = readGood(line, table, "weapon");
    if (handsTaken([...hero.hands, weapon]) > HANDS) {
      line.fail(`${inQuotes(hero.name)} has no hand free for ${inQuotes(weapon.name)}; put it in the pack.`);
    }
    hero.hands.push(weapon);
    return weapon;
  },
  wears(line, table, hero): Good {
    const armour = readGood(line, table, "armour");
    if (hero.armour) {
      line.fail(`${inQuotes(hero.name)} wears armour already; put ${inQuotes(armour.name)} in the pack.`);
    }
    return hero.armour = armour;
  },
  charm(line, table, hero): Good {
    const trinket = readGood(line, table, "trinket");
    if (hero.trinket) {
      line.fail(`${inQuotes(hero.name)} has a trinket already; put ${inQuotes(trinket.name)} in the pack.`);
    }
    return hero.trinket = trinket;
  },
  skills(line, table, hero): Skill {
    const skill = lookUp(line, table.skills, "skill", line.text("the skill", { refers: ["skill"] }));
    if (!hero.skills.includes(skill)) hero.skills.push(skill);
    return skill;
  },
  spells(line, table, hero): Good {
    const spell = readGood(line, table, "spell");
    if (!hero.spells.includes(spell)) hero.spells.push(spell);
    return spell;
  },
  pack(line, table, hero): undefined {
    hero.pack.push(lookUp(line, table.goods, "good", line.text("the good", { refers: GOODS })));
  },
};

export function readMonster(line: Line, hunt: Hunt): Monster {
  const { table } = hunt.land;
  const name = line.text("the monster's name");
  const species = lookUp(line, table.species, "monster", line.text("the kind of monster", { refers: ["monster"] }));
  let [level, isBoss] = [1, false];
  const given: Partial<Monster> = {};
  const conditions: Condition[] = [];
  line.labelled({
    level: () => level = line.whole("the level", { least: 1, most: table.settings.topLevel, default: 1 }),
    boss: () => isBoss = true,
    health: () => given.health = line.whole("the health", { least: 0, default: "full" }),
    rage: () => given.rage = line.whole("the rage", { least: 0, most: MOST_RAGE, default: 0 }),
    staggered: () => given.isStaggered = true,
    phase: () => {
      const phase = lookUp(line, byName(species.phases), "phase", line.text("the phase", { refers: ["phase"] }));
      given.phases = species.phases.indexOf(phase) + 1;
    },
    since: () => given.roundsBefore = line.whole("the phase's first round", { least: 1, default: 1 }) - 1,
    intends: () =>
      given.intent = {
        move: lookUp(line, byName(species.moves), "move", line.text("the move", { refers: ["move"] })),
        target: hunt.heroes.indexOf(readHeroName(line, hunt)),
      },
    ...conditionReaders(line, conditions, [...ELEMENTS, ...MONSTER_CONDITIONS]),
  });
  const monster = { ...newMonster(hunt, species, level, isBoss), ...given, name, conditions };
  // Its full health follows from its level and from the party's size, either of which may have been edited.
  return { ...monster, health: Math.min(monster.health, monster.fullHealth) };
}

export function readHeroName(line: Line, { heroes }: Hunt): Hero {
  return lookUp(line, byName(heroes), "hero", line.text("the hero's name", { refers: ["hero"] }));
}

function readGood<Type extends Good["type"]>(line: Line, table: RuleTable, type: Type): Extract<Good, { type: Type }> {
  const good = lookUp(line, table.goods, type, line.text(`the ${type}`, { refers: [type] }));
  if (good.type !== type) line.fail(`${inQuotes(good.name)} is no ${type}; a "pack" line takes any good.`);
  return good as Extract<Good, { type: Type }>;
}

function conditionReaders(
  line: Line,
  conditions: Condition[],
  types: readonly ConditionType[],
): Record<string, () => void> {
  return Object.fromEntries(types.map((type) => [type, (): void => {
    const strength = line.decimal(`the strength of ${type}`, {
      least: 0,
      most: UNCAPPED.includes(type) ? MOST_PERCENT : 100,
    });
    const rounds = line.whole(`the rounds of ${type}`, ROUNDS);
    // A number, since the hero who is covered may stand further down.
    const ally = type === "cover" && { ally: line.whole("the member who is covered", { least: 1 }) - 1 };
    conditions.push({ type, strength, rounds, ...ally });
  }]));
}
