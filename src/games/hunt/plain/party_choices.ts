/** Skills and the bestiary. Neither asks anything unbidden, so a script that knows of neither still runs. */

import { manaCost } from "../rules/attributes.ts";
import { skillOptions } from "../rules/legal_actions.ts";
import type { Skill } from "../rules/rule_table.ts";
import type { Hero } from "../rules/state.ts";
import { offeredSkills } from "../rules/training.ts";
import { describeSkill } from "../text/abilities.ts";
import { bestiaryLines } from "../text/bestiary.ts";
import { nextSkillLine } from "../text/reports.ts";
import type { Choice, Menu } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";

export function withPartyChoices(context: MenuContext, menu: Menu): Menu {
  const { hunt, console } = context;
  const label = choosingSeat(context) === undefined ? "what the heroes can do" : "a hero may choose a new one";
  const choices: Choice[] = [
    context.listChoice({ word: "skills", takes: "[SKILL]", label }, () => skillsMenu(context)),
    {
      word: "bestiary",
      label: "the monsters that the party has met",
      value: () => console.say(...bestiaryLines(hunt)),
    },
    ...context.ownSeats.flatMap((seat) => healingChoices(context, seat)),
  ];
  return { ...menu, choices: [...menu.choices, ...choices.map((choice) => ({ ...choice, comesLast: true }))] };
}

export function skillLabel(hero: Hero, skill: Skill): string {
  return `${manaCost(hero, skill)} mana; ${describeSkill(skill)}`;
}

/** One hero chooses at a time, and the list opens again while any choice is left. */
function skillsMenu(context: MenuContext): Menu {
  const { hunt, bookmark } = context;
  const seat = choosingSeat(context);
  const preface = hunt.heroes.flatMap((hero) => [
    nextSkillLine(hunt, hero),
    ...hero.skills.map((skill) => `  ${skill.name}: ${skillLabel(hero, skill)}.`),
  ]);
  if (seat === undefined) return { preface, question: "There is no skill to choose now.", choices: [] };
  const hero = hunt.heroes[seat];
  const choices = offeredSkills(hunt, hero).map((skill): Choice => ({
    word: `train ${skill.name.toLowerCase()}`,
    short: skill.name.toLowerCase(),
    label: skillLabel(hero, skill),
    value(): void {
      context.act({ type: "train", skill: skill.name }, seat);
      if (choosingSeat(context) !== undefined) bookmark.list = "skills";
    },
  }));
  return { preface, question: `Which skill does ${hero.name} learn?`, choices };
}

function healingChoices(context: MenuContext, seat: number): Choice[] {
  const hero = context.hunt.heroes[seat];
  return skillOptions(context.hunt, seat).map(({ skill, target, action }) => ({
    word: `skill ${skill.name}${skill.hitsAll ? "" : ` ${target.name}`}`.toLowerCase(),
    label: `by ${hero.name}, ${skillLabel(hero, skill)}`,
    value: () => context.act(action, seat),
  }));
}

function choosingSeat({ hunt, ownSeats }: MenuContext): number | undefined {
  return ownSeats.find((seat) => offeredSkills(hunt, hunt.heroes[seat]).length > 0);
}
