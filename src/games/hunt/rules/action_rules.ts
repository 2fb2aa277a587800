import { listed } from "../../../base/words.ts";
import { type Action, type ActionOf, fighterAt, type GoodsAction, monsterAt, type Target } from "./actions.ts";
import { passTurn } from "./battle.ts";
import { reply, replyRefusal } from "./conversation.ts";
import type { Emit } from "./events.ts";
import { stepRefusal } from "./ground.ts";
import type { HeroTurn } from "./hero_blows.ts";
import { attack, cast, fightQuickly, flee, guard, quickRefusal, spellRefusal } from "./hero_turn.ts";
import { teachWarning } from "./lessons.ts";
import { beside } from "./positions.ts";
import { type Good, named } from "./rule_table.ts";
import { isBlow, needsTarget, skillRefusal, skillTargets, type SkillUser, useSkill } from "./skills.ts";
import { type Fighter, type Hero, type Hunt, isLost, isStanding, type Monster } from "./state.ts";
import { withStory } from "./story.ts";
import { buy, buyRefusal, sell, sellRefusal } from "./trade.ts";
import { train, trainingRefusal } from "./training.ts";
import { step, useSquare } from "./walking.ts";
import { withdraw, withdrawalRefusal } from "./withdrawal.ts";
import * as belongings from "./belongings.ts";

/** Why an action is refused, or else the function that does it. So its names are looked up in one place. */
type Ruling = string | ((emit: Emit) => void);

type ActionRule<A> = (hunt: Hunt, hero: Hero, action: A) => Ruling;

const { drinkRefusal, isDrink, isGear, knownRefusal, levelRefusal, packRefusal, roomRefusal, worn } = belongings;

const ACTION_RULES: { readonly [Type in Action["type"]]: ActionRule<ActionOf<Type>> } = {
  move: atPeace((hunt, _, { direction, isPassing = false }) => {
    const to = beside(hunt.position, direction);
    return stepRefusal(hunt, to) ?? ((emit) => step(hunt, to, isPassing, emit));
  }),
  use: atPeace((hunt) => (emit) => useSquare(hunt, emit)),
  reply: atPeace((hunt, _, { number }) => replyRefusal(hunt, number) ?? ((emit) => reply(hunt, number, emit))),
  withdraw: atPeace((hunt) => withdrawalRefusal(hunt) ?? ((emit) => withdraw(hunt, emit))),
  buy: atPeace(withGood((hunt, hero, good) => buyRefusal(hunt, hero, good) ?? ((emit) => buy(hunt, hero, good, emit)))),
  sell: atPeace(
    withGood((hunt, hero, good) => sellRefusal(hunt, hero, good) ?? ((emit) => sell(hunt, hero, good, emit))),
  ),
  give: withGood(({ land: { table }, heroes, battle }, hero, good, { to }) => {
    const taker = fighterAt(heroes, to);
    if (!taker || taker === hero) return "Give it to another hero.";
    if (!battle) {
      return packRefusal(hero, good) ?? roomRefusal(taker) ?? ((emit) => belongings.give(hero, taker, good, emit));
    }
    if (!isDrink(good)) return "In a battle, only a remedy or a potion can be given.";
    return packRefusal(hero, good) ?? levelRefusal(taker, good) ?? drinkRefusal(table, taker, good) ??
      ((emit) => belongings.drink(table, taker, good, emit, hero));
  }),
  train: atPeace((hunt, hero, { skill: name }) => {
    const skill = named(hunt.land.table.skills, name);
    if (!skill) return `There is no skill named ${name}.`;
    return trainingRefusal(hunt, hero, skill) ?? ((emit) => train(hero, skill, emit));
  }),
  learn: atPeace(withGood((_, hero, good) => {
    if (good.type !== "spell") return `${good.name} is no spell.`;
    return packRefusal(hero, good) ?? knownRefusal(hero, good) ?? levelRefusal(hero, good) ??
      ((emit) => belongings.learn(hero, good, emit));
  })),
  remove: withGood((_, hero, good) => {
    if (!isGear(good) || !worn(hero).includes(good)) return `${hero.name} is not using ${good.name}.`;
    return (emit) => belongings.remove(hero, good, emit);
  }),
  equip: withGood((_, hero, good) => {
    if (!isGear(good)) return `${good.name} is no weapon and no armour.`;
    return packRefusal(hero, good) ?? levelRefusal(hero, good) ?? ((emit) => belongings.equip(hero, good, emit));
  }),
  drink: withGood(({ land: { table } }, hero, good) => {
    if (!isDrink(good)) return `${good.name} is no potion and no remedy.`;
    return packRefusal(hero, good) ?? levelRefusal(hero, good) ?? drinkRefusal(table, hero, good) ??
      ((emit) => belongings.drink(table, hero, good, emit));
  }),
  attack: inBattle((turn, { target }) => aimed(turn, target, (monster, emit) => attack(turn, monster, emit))),
  cast: inBattle((turn, { spell: name, target }) => {
    const spell = named(turn.hunt.land.table.goods, name);
    if (spell?.type !== "spell") return `There is no spell named ${name}.`;
    return spellRefusal(turn.hero, spell) ?? aimed(turn, target, (monster, emit) => cast(turn, spell, monster, emit));
  }),
  skill: (hunt, hero, action) => rulingOnSkill({ hunt, hero, battle: hunt.battle }, action),
  guard: inBattle((turn) => (emit) => guard(turn, emit)),
  flee: inBattle((turn) => (emit) => flee(turn, emit)),
  quick: inBattle((turn) => quickRefusal(turn) ?? ((emit) => fightQuickly(turn, emit))),
};

/** Why the action is not allowed now, as a sentence; undefined if it is. */
export function refusal(hunt: Hunt, seat: number, action: Action): string | undefined {
  const ruling = rulingOn(hunt, seat, action);
  return typeof ruling === "string" ? ruling : undefined;
}

export function apply(hunt: Hunt, seat: number, action: Action, emit: Emit): void {
  const { battle } = hunt;
  const ruling = rulingOn(hunt, seat, action);
  if (typeof ruling === "string") throw new Error(`A refused action was applied: ${ruling}`);
  withStory(hunt, emit, action, () => {
    ruling(emit);
    if (battle && hunt.battle && action.type !== "quick") passTurn(hunt, battle, emit);
  });
  teachWarning(hunt, emit);
}

function rulingOn(hunt: Hunt, seat: number, action: Action): Ruling {
  const { heroes, battle } = hunt;
  if (!heroes[seat]) return "There is no such hero.";
  if (isLost(hunt)) return "The party had one life, and has lost it.";
  if (battle && seat !== battle.turn) return `It is ${heroes[battle.turn].name}'s turn.`;
  return (ACTION_RULES[action.type] as ActionRule<Action>)(hunt, heroes[seat], action);
}

function atPeace<A>(rule: ActionRule<A>): ActionRule<A> {
  return (hunt, hero, action) => hunt.battle ? "Not in the middle of a battle." : rule(hunt, hero, action);
}

function inBattle<A>(rule: (turn: HeroTurn, action: A) => Ruling): ActionRule<A> {
  return (hunt, hero, action) =>
    hunt.battle ? rule({ hunt, battle: hunt.battle, hero }, action) : "There is no battle.";
}

function withGood<A extends GoodsAction>(
  rule: (hunt: Hunt, hero: Hero, good: Good, action: A) => Ruling,
): ActionRule<A> {
  return (hunt, hero, action) => {
    const good = named(hunt.land.table.goods, action.good);
    return good ? rule(hunt, hero, good, action) : `There is no good named ${action.good}.`;
  };
}

function aimed({ battle }: HeroTurn, target: Target, strike: (monster: Monster, emit: Emit) => void): Ruling {
  const monster = monsterAt(battle, target);
  if (!monster) return "There is no such monster.";
  return isStanding(monster) ? (emit) => strike(monster, emit) : `${monster.name} has fallen already.`;
}

function rulingOnSkill(turn: SkillUser, { skill: name, target }: ActionOf<"skill">): Ruling {
  const skill = named(turn.hunt.land.table.skills, name);
  if (!skill) return `There is no skill named ${name}.`;
  const reason = skillRefusal(turn, skill);
  if (reason) return reason;
  const targets = skillTargets(turn, skill);
  if (!needsTarget(skill)) return (emit) => useSkill(turn, skill, targets, emit);
  const line: readonly Fighter[] = turn.battle && isBlow(skill) ? turn.battle.monsters : turn.hunt.heroes;
  const chosen = fighterAt(line, target ?? "");
  if (chosen && targets.includes(chosen)) return (emit) => useSkill(turn, skill, [chosen], emit);
  return `${skill.name} can be used on ${listed(targets.map((each) => each.name), "or")}.`;
}
