import { inQuotes, percent } from "../../../base/words.ts";
import { type Action, type Target, targetOf } from "../rules/actions.ts";
import { canAct } from "../rules/battle.ts";
import { attackOdds, fleeChance, isTrivial, meanDamage, type Odds, spellOdds } from "../rules/odds.ts";
import { type Battle, type Hunt, isStanding, type Monster } from "../rules/state.ts";
import type { Spell } from "../rules/rule_table.ts";
import { battleLines, heroLine } from "../text/reports.ts";
import { describeRange, LOWERED_BY } from "../text/phrases.ts";
import { isWalking, packChoices } from "./goods_choices.ts";
import { type Choice, findTyped, type Menu } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";

/** An attack or a spell, before its target is known. */
interface Blow {
  readonly word: string;
  readonly spell?: Spell;
  odds(monster: Monster): Odds;
  action(target: Target): Action;
}

export function battleMenu(context: MenuContext, battle: Battle): Menu {
  const { hunt, console } = context;
  const { table } = hunt.land;
  const hero = hunt.heroes[battle.turn];
  const attack: Blow = {
    word: "attack",
    odds: (monster) => attackOdds(table, hero, monster),
    action: (target) => ({ type: "attack", target }),
  };
  const casts = hero.spells.map((spell): Blow => ({
    word: `cast ${spell.name}`,
    spell,
    odds: (monster) => spellOdds(table, hero, spell, monster),
    action: (target) => ({ type: "cast", spell: spell.name, target }),
  }));
  const outlook = isTrivial(hunt, battle) ? "looks easy" : "risky";
  return {
    preface: situation(hunt, battle),
    question: `What does ${hero.name} do?`,
    choices: [
      { ...blowChoice(context, battle, attack), short: "a" },
      ...casts.map((cast) => blowChoice(context, battle, cast)),
      context.choiceOf("guard", `take ${table.settings.guardDamage}% of the damage this round`, { type: "guard" }),
      context.choiceOf("flee", `${percent(fleeChance(table, hero, battle))} to get away`, { type: "flee" }),
      context.choiceOf("quick", `all attack until it is over or one is badly hurt (${outlook})`, { type: "quick" }),
      ...packChoices(context, "drink", "equip"),
      { word: "look", label: "the monsters' figures", value: () => console.say(...battleLines(hunt, battle, "full")) },
    ],
    explain: (line) => isWalking(line) ? context.refusal({ type: "use" }) : undefined,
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

function blowChoice(context: MenuContext, battle: Battle, blow: Blow): Choice {
  const targets = targetsOf(battle, blow);
  const actionAt = (monster: Monster): Action => blow.action(targetOf(battle, monster));
  const odds = targets.map((monster) => `${monster.name}, ${describeOdds(blow.odds(monster))}`);
  const label = (blow.spell ? `${spellNote(blow.spell)}; ` : "") + odds.join(blow.spell?.hitsAll ? "; and " : "; or ");
  return {
    ...context.choiceOf(blow.word, label, actionAt(targets[0])),
    takes: "[MONSTER]",
    value(fields): void {
      const target = fields.length === 0 ? targets[0] : findTyped(targets, fields, ({ name }) => name);
      if (target) context.act(actionAt(target));
      else context.console.say(`${inQuotes(fields.join(" "))} is no monster that is standing.`);
    },
  };
}

/** The likeliest first: one whose move the spell would break off, and then the one that it would fell soonest. */
function targetsOf({ monsters }: Battle, { spell, odds }: Blow): Monster[] {
  const blowsNeeded = (monster: Monster): number =>
    spell && monster.intent?.move.counter === spell.element ? 0 : monster.health / meanDamage(odds(monster));
  return monsters.filter(isStanding).sort((a, b) => blowsNeeded(a) - blowsNeeded(b));
}

function describeOdds(odds: Odds): string {
  return `${percent(odds.chance)} to hit for ${describeRange(odds)}`;
}

function spellNote({ mana, element }: Spell): string {
  return `${mana} mana, ${element}, lowers ${LOWERED_BY[element]}`;
}
