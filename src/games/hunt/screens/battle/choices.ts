import { maxBy, minBy } from "../../../../base/numbers.ts";
import { capitalized, percent } from "../../../../base/words.ts";
import { inked, padded, type Span, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { goodColour, skillColour } from "../../art/colours.ts";
import { refusal } from "../../rules/action_rules.ts";
import type { Action } from "../../rules/actions.ts";
import { manaCost, percentOf } from "../../rules/attributes.ts";
import { isDrink, isGear, worn } from "../../rules/belongings.ts";
import { type HeroTurn, oddsOf, recoilOf } from "../../rules/hero_blows.ts";
import { heroInDanger } from "../../rules/hero_turn.ts";
import { blowAction, skillAction } from "../../rules/legal_actions.ts";
import { fleeChance, isTrivial } from "../../rules/odds.ts";
import type { Drink, Skill, Spell } from "../../rules/rule_table.ts";
import { isBlow, needsTarget, skillTargets } from "../../rules/skills.ts";
import type { Hero, Monster } from "../../rules/state.ts";
import { describeSkill } from "../../text/abilities.ts";
import { describeGood, describeRange, LOWERED_BY } from "../../text/phrases.ts";
import { effectOf, stacks } from "../goods_labels.ts";

/** In the order in which a hero has learned them. */
export const SKILL_KEYS = [..."zxcvnmdrtyipjk"];

export interface Offer {
  readonly label: Text;
  readonly note: Text;
  /** In place of the note, where the choices stand close. */
  readonly brief: Text;
  /** A sentence, for when it is selected. */
  readonly about: string;
  readonly action?: Action;
  /** The question that it leads to, in place of acting at once: for a skill, on whom. */
  readonly asks?: "equip" | "give" | "outgrown" | Skill;
}

/** One thing that the hero can do this turn. */
export interface BattleChoice extends Offer {
  readonly key: string;
  readonly refusal: string | undefined;
}

/** Every choice of a hero, with its odds against a monster. */
export function choicesOf(turn: HeroTurn, target: Monster): BattleChoice[] {
  const { hunt, battle, hero } = turn;
  const keyed = (key: string, offer: Offer): BattleChoice => ({
    key,
    refusal: offer.action && refusal(hunt, battle.turn, offer.action),
    ...offer,
  });
  const [spells, drinks] = [presentSpells(hero), stacks(hero.pack.filter(isDrink))];
  const asking = (isOffered: boolean, key: string, offer: Omit<Offer, "brief">): BattleChoice[] =>
    isOffered ? [keyed(key, { ...offer, brief: "" })] : [];
  return [
    keyed("a", blowOffer(turn, undefined, target)),
    ...[...spells.map((spell) => blowOffer(turn, spell, target)), ...drinks.map(drinkOffer)]
      .map((offer, index) => keyed(index < 9 ? String(index + 1) : "", offer)),
    ...hero.skills.map((skill, index) =>
      keyed(SKILL_KEYS[index] ?? "", isBlow(skill) ? blowOffer(turn, skill, target) : helpOffer(turn, skill))
    ),
    keyed("g", guardOffer(turn)),
    ...battle.lair ? [] : [keyed("w", quickOffer(turn))],
    keyed("f", flightOffer(turn)),
    ...asking(hero.pack.some(isGear) || worn(hero).length > 0, "e", {
      label: "Equip…",
      note: "takes the turn",
      about: "Put gear on or take it off. That takes the turn.",
      asks: "equip",
    }),
    ...asking(drinks.length > 0 && hunt.heroes.length > 1, "u", {
      label: "Give…",
      note: "to an ally",
      about: "Hand a remedy or a potion to an ally, who takes it at once.",
      asks: "give",
    }),
    ...asking(spells.length < hero.spells.length, "o", {
      label: "Other spells…",
      note: String(hero.spells.length - spells.length),
      about: "The spells that are outgrown, or too dear just now.",
      asks: "outgrown",
    }),
  ];
}

/** Of the spells of one element and reach, the strongest that the hero has the mana for. The others fold away. */
export function presentSpells(hero: Hero): Spell[] {
  const sortOf = ({ element, hitsAll }: Spell): string => `${element} ${hitsAll}`;
  const spells = hero.spells.toSorted((a, b) => b.level - a.level);
  return [...new Set(spells.map(sortOf))].flatMap((sort) => {
    const alike = spells.filter((spell) => sortOf(spell) === sort);
    const affordable = alike.filter((spell) => manaCost(hero, spell) <= hero.mana);
    return maxBy(affordable, ({ least, most }) => least + most) ?? minBy(alike, ({ mana }) => mana) ?? [];
  });
}

/** Without `by` it is the plain attack. */
export function blowOffer({ hunt, battle, hero }: HeroTurn, by: Spell | Skill | undefined, target: Monster): Offer {
  const odds = oddsOf(hunt.land.table, hero, target, by);
  const [chance, range, mean] = [percent(odds.chance), describeRange(odds), Math.round((odds.least + odds.most) / 2)];
  const recoil = Math.round(percentOf(mean, recoilOf(target, by)));
  const marked = (text: string, width: number): Span =>
    recoil > 0 ? inked(`!${text}`.padStart(width), THEME.red) : { text: text.padStart(width) };
  const nature = by &&
    (by.type === "skill"
      ? describeSkill(by)
      : `${by.element}${by.hitsAll ? " on all" : ""}, ${LOWERED_BY[by.element]} -${by.effect}%`);
  const colour = by && (by.type === "skill" ? skillColour(by) : goodColour(by));
  return {
    label: by && colour ? inked(by.name, colour) : "Attack",
    note: [costOf(hero, by), `${padded(chance, 4, "right")} `, marked(range, 7)],
    brief: [costOf(hero, by), marked(`${by?.hitsAll ? "*" : ""}${mean}`, 4)],
    about: `${recoil > 0 ? `${hero.name} takes ${recoil} back! ` : ""}${chance} to hit for ${range}${
      nature ? `: ${nature}` : ""
    }.`,
    action: blowAction(battle, by, target),
  };
}

function helpOffer(turn: HeroTurn, skill: Skill): Offer {
  const targets = skillTargets(turn, skill);
  const cost = costOf(turn.hero, skill);
  return {
    label: inked(skill.name, skillColour(skill)),
    note: [cost, padded(`${skill.effect}${skill.hitsAll ? " all" : ""}`, 12, "right")],
    brief: [cost, `${skill.power}%`.padStart(4)],
    about: `${capitalized(describeSkill(skill))}.`,
    action: skillAction(turn.battle, skill, targets[0]),
    asks: needsTarget(skill) && targets.length > 1 ? skill : undefined,
  };
}

function drinkOffer({ good, name }: { good: Drink; name: string }): Offer {
  return {
    label: inked(name, goodColour(good)),
    note: effectOf(good),
    brief: good.type === "potion" ? `+${good.amount}` : `${good.health || good.mana}%`,
    about: `${capitalized(describeGood(good))}.`,
    action: { type: "drink", good: good.name },
  };
}

function guardOffer({ hunt }: HeroTurn): Offer {
  const share = `${hunt.land.table.settings.guardDamage}%`;
  const about = `Take ${share} of the damage this round, and no side effect.`;
  return { label: "Guard", note: `takes ${share} damage`, brief: share, about, action: { type: "guard" } };
}

function flightOffer({ hunt, battle, hero }: HeroTurn): Offer {
  const chance = percent(fleeChance(hunt.land.table, hero, battle));
  const about = `${chance} to take the whole party back a square.`;
  return { label: "Flee", note: `${chance} to escape`, brief: chance, about, action: { type: "flee" } };
}

function quickOffer({ hunt, battle }: HeroTurn): Offer {
  const outlook = isTrivial(hunt, battle) ? inked("an easy win", THEME.green) : "risky";
  const note = heroInDanger(hunt) ? "too hurt" : outlook;
  const about = "Plain attacks until it is over, or somebody is badly hurt.";
  return { label: "Quick fight", note, brief: note, about, action: { type: "quick" } };
}

function costOf(hero: Hero, by: Spell | Skill | undefined): Span {
  return inked(by ? `${manaCost(hero, by)}mp ` : "", THEME.blue);
}
