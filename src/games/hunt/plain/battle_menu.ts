import { inQuotes, listed, percent } from "../../../base/words.ts";
import type { Action } from "../rules/actions.ts";
import { healthShare, manaCost } from "../rules/attributes.ts";
import { canAct } from "../rules/battle.ts";
import { type HeroTurn, oddsOf } from "../rules/hero_blows.ts";
import { blowAction, skillAction } from "../rules/legal_actions.ts";
import { fleeChance, isTrivial, meanDamage, type Odds } from "../rules/odds.ts";
import { isBlow, needsTarget, skillTargets } from "../rules/skills.ts";
import { type Battle, type Hero, type Hunt, isStanding, type Monster } from "../rules/state.ts";
import type { Skill, Spell } from "../rules/rule_table.ts";
import { battleLines, heroLine } from "../text/reports.ts";
import { describeRange, LOWERED_BY } from "../text/phrases.ts";
import { isWalking, packChoices } from "./goods_choices.ts";
import { allowed, type Choice, findTyped, type Menu } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";
import { skillLabel } from "./party_choices.ts";

export function battleMenu(context: MenuContext, battle: Battle): Menu {
  const { hunt, console } = context;
  const { table } = hunt.land;
  const turn = { hunt, battle, hero: hunt.heroes[battle.turn] };
  const { hero } = turn;
  const outlook = isTrivial(hunt, battle) ? "looks easy" : "risky";
  const attackers = context.quickFight.isForOneHero ? `${hero.name} attacks` : "all attack";
  const later = [
    ...hero.skills.map((skill) => isBlow(skill) ? blowChoice(context, turn, skill) : helpChoice(context, turn, skill)),
    ...giftChoice(context, hero),
  ];
  return {
    preface: situation(hunt, battle),
    question: `What does ${hero.name} do?`,
    choices: [
      { ...blowChoice(context, turn, undefined), short: "a" },
      ...hero.spells.map((spell) => blowChoice(context, turn, spell)),
      context.choiceOf("guard", `take ${table.settings.guardDamage}% of the damage this round`, { type: "guard" }),
      context.choiceOf("flee", `${percent(fleeChance(table, hero, battle))} to get away`, { type: "flee" }),
      context.choiceOf("quick", `${attackers} until it is over or one is badly hurt (${outlook})`, { type: "quick" }),
      ...packChoices(context, "drink", "equip"),
      { word: "look", label: "the monsters' figures", value: () => console.say(...battleLines(hunt, battle, "full")) },
      ...later.map((choice) => ({ ...choice, comesLast: true })),
    ],
    explain: (line) => isWalking(line) || line === "skills" ? context.refusal({ type: "use" }) : undefined,
  };
}

/** What never changes is told once, and the rest of the party once a round. */
function situation(hunt: Hunt, battle: Battle): string[] {
  const opensRound = hunt.heroes.findIndex(canAct) === battle.turn;
  const heroes = opensRound ? hunt.heroes : [hunt.heroes[battle.turn]];
  return [
    ...battleLines(hunt, battle, opensRound && battle.round === 1 ? "full" : "brief"),
    ...heroes.map((hero) => heroLine(hunt.land.table, hero)),
  ];
}

/** Without `by` it is the plain attack. */
function blowChoice(context: MenuContext, turn: HeroTurn, by: Spell | Skill | undefined): Choice {
  const { hunt: { land: { table } }, battle, hero } = turn;
  const targets = targetsOf(turn, by);
  const actionAt = (monster: Monster): Action => blowAction(battle, by, monster);
  const odds = targets.map((monster) => `${monster.name}, ${describeOdds(oddsOf(table, hero, monster, by))}`);
  const note = by && (by.type === "spell" ? spellNote(hero, by) : skillLabel(hero, by));
  const label = (note ? `${note}; ` : "") + odds.join(by?.hitsAll ? "; and " : "; or ");
  const word = by ? `${by.type === "spell" ? "cast" : "skill"} ${by.name}` : "attack";
  return {
    ...context.choiceOf(word, label, actionAt(targets[0])),
    takes: "[MONSTER]",
    value(fields): void {
      const target = fields.length === 0 ? targets[0] : findTyped(targets, fields, ({ name }) => name);
      if (target) context.act(actionAt(target));
      else context.console.say(`${inQuotes(fields.join(" "))} is no monster that is standing.`);
    },
  };
}

function helpChoice(context: MenuContext, turn: HeroTurn, skill: Skill): Choice {
  const { hunt: { land: { table }, heroes }, battle, hero } = turn;
  const targets = skillTargets(turn, skill).sort((a, b) => healthShare(table, a) - healthShare(table, b));
  const choiceWith = (label: string): Choice =>
    context.choiceOf(`skill ${skill.name}`, label, skillAction(battle, skill, targets[0]));
  if (!needsTarget(skill)) return choiceWith(skillLabel(hero, skill));
  return {
    ...choiceWith(`${skillLabel(hero, skill)}; ${listed(targets.map(({ name }) => name), "or")}`),
    takes: "[HERO]",
    value(fields): void {
      const target = fields.length === 0 ? targets[0] : findTyped(heroes, fields, ({ name }) => name);
      if (target || fields.length === 0) context.act(skillAction(battle, skill, target));
      else context.console.say(`${inQuotes(fields.join(" "))} is none of the heroes.`);
    },
  };
}

function giftChoice(context: MenuContext, { name }: Hero): Choice[] {
  const choices = packChoices(context, "give");
  const heading = {
    word: "give",
    takes: "[GOOD to NAME]",
    label: "a remedy or a potion, which the other takes at once",
  };
  const list = { question: `What does ${name} give?`, choices };
  return allowed(choices).length > 0 ? [context.listChoice(heading, () => list)] : [];
}

/** The likeliest first: one whose move the blow would break off, and then the one that it would fell soonest. */
function targetsOf({ hunt, battle, hero }: HeroTurn, by: Spell | Skill | undefined): Monster[] {
  const blowsNeeded = (monster: Monster): number =>
    by?.element && monster.intent?.move.counter === by.element
      ? 0
      : monster.health / meanDamage(oddsOf(hunt.land.table, hero, monster, by));
  return battle.monsters.filter(isStanding).sort((a, b) => blowsNeeded(a) - blowsNeeded(b));
}

function describeOdds(odds: Odds): string {
  return `${percent(odds.chance)} to hit for ${describeRange(odds)}`;
}

function spellNote(hero: Hero, spell: Spell): string {
  return `${manaCost(hero, spell)} mana, ${spell.element}, lowers ${LOWERED_BY[spell.element]}`;
}
