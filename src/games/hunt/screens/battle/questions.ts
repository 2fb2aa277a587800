/** The choices of a battle that ask something more before the hero acts. */

import { inked, type Text } from "../../../../ui/text.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import { goodColour } from "../../art/colours.ts";
import { refusal } from "../../rules/action_rules.ts";
import type { Action } from "../../rules/actions.ts";
import { attribute, healthShare } from "../../rules/attributes.ts";
import { isAilment } from "../../rules/blows.ts";
import { isDrink } from "../../rules/belongings.ts";
import type { HeroTurn } from "../../rules/hero_blows.ts";
import { packOptions, skillAction } from "../../rules/legal_actions.ts";
import type { RuleTable, Skill } from "../../rules/rule_table.ts";
import { skillTargets } from "../../rules/skills.ts";
import { type Hero, isStanding, type Monster } from "../../rules/state.ts";
import { changesOf, effectOf } from "../goods_labels.ts";
import type { Presenter } from "../presenter.ts";
import { blowOffer, type Offer, presentSpells } from "./choices.ts";

interface Answer {
  readonly label: Text;
  readonly note?: Text;
  readonly action: Action;
}

interface Question {
  readonly title: string;
  readonly answers: readonly Answer[];
}

type Questioner = (presenter: Presenter, turn: HeroTurn, target: Monster) => Question;

const QUESTIONS: Readonly<Record<Offer["asks"] & string, Questioner>> = {
  equip: (presenter, { hunt, battle, hero }) => ({
    title: "Change equipment",
    answers: packOptions(hunt, battle.turn).flatMap(({ action, good }): Answer[] => {
      if (action.type === "remove") return [{ label: `Take off ${good.name}`, action }];
      return action.type === "equip"
        ? [{ label: `Equip ${good.name}`, note: changesOf(presenter, hero, good), action }]
        : [];
    }),
  }),
  give: ({ table }, { hunt, battle, hero }) => ({
    title: "Give",
    answers: neediestFirst(table, hunt.heroes.filter((other) => other !== hero)).flatMap((taker) =>
      [...new Set(hero.pack.filter(isDrink))].map((good): Answer => ({
        label: [inked(good.name, goodColour(good)), ` to ${taker.name}`],
        note: `${effectOf(good)} · ${isStanding(taker) ? healthOf(table, taker) : "fallen"}`,
        action: { type: "give", good: good.name, to: taker.name },
      }))
    ).sort((a, b) => +!!refusal(hunt, battle.turn, a.action) - +!!refusal(hunt, battle.turn, b.action)),
  }),
  outgrown: (_, turn, target) => ({
    title: "Other spells",
    answers: turn.hero.spells.filter((spell) => !presentSpells(turn.hero).includes(spell)).flatMap((spell) => {
      const { label, note, action } = blowOffer(turn, spell, target);
      return action ? [{ label, note, action }] : [];
    }),
  }),
};

export function ask(
  presenter: Presenter,
  what: NonNullable<Offer["asks"]>,
  turn: HeroTurn,
  target: Monster,
  act: (action: Action) => void,
): void {
  const { app, hunt } = presenter;
  const { title, answers } = typeof what === "string" ? QUESTIONS[what](presenter, turn, target) : onWhom(turn, what);
  const items = answers.map(({ label, note, action }) => ({
    label,
    note,
    isDim: refusal(hunt, turn.battle.turn, action) !== undefined,
    run: () => act(action),
  }));
  app.push(new Picker(app, { title, items, width: 66 }));
}

function onWhom(turn: HeroTurn, skill: Skill): Question {
  const { table } = turn.hunt.land;
  return {
    title: `${skill.name} on whom?`,
    answers: neediestFirst(table, skillTargets(turn, skill) as Hero[]).map((hero) => ({
      label: hero.name,
      note: [...hero.conditions.filter(isAilment).map(({ type }) => type), healthOf(table, hero), `mana ${hero.mana}`]
        .join(" · "),
      action: skillAction(turn.battle, skill, hero),
    })),
  };
}

function neediestFirst(table: RuleTable, heroes: readonly Hero[]): Hero[] {
  return heroes.toSorted((a, b) => healthShare(table, a) - healthShare(table, b));
}

function healthOf(table: RuleTable, hero: Hero): string {
  return `health ${hero.health}/${attribute(table, hero, "health")}`;
}
