import { percent } from "../../../../base/words.ts";
import { inked, padded, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { refusal } from "../../rules/action_rules.ts";
import { type Action, targetOf } from "../../rules/actions.ts";
import { isDrink, isGear, worn } from "../../rules/belongings.ts";
import { heroInDanger } from "../../rules/hero_turn.ts";
import { attackOdds, fleeChance, isTrivial, type Odds, spellOdds } from "../../rules/odds.ts";
import type { Battle, Hunt, Monster } from "../../rules/state.ts";
import { describeRange } from "../../text/phrases.ts";
import { goodColour } from "../../art/colours.ts";
import { effectOf, stacks } from "../goods_labels.ts";

/** One thing that the hero can do this turn. */
export interface BattleChoice {
  readonly key: string;
  readonly label: Text;
  readonly note: Text;
  readonly isDim: boolean;
  /** Absent for changing equipment, which asks what to change. */
  readonly action?: Action;
}

type Offer = Omit<BattleChoice, "key" | "isDim">;

/** Every choice of the hero whose turn it is, with its odds against a monster. */
export function choicesOf(hunt: Hunt, battle: Battle, target: Monster): BattleChoice[] {
  const { table } = hunt.land;
  const hero = hunt.heroes[battle.turn];
  const keyed = (key: string, offer: Offer): BattleChoice => ({
    key,
    isDim: offer.action !== undefined && refusal(hunt, battle.turn, offer.action) !== undefined,
    ...offer,
  });
  const attack = oddsText(attackOdds(table, hero, target));
  const guard = `takes ${table.settings.guardDamage}% damage`;
  const flight = `${percent(fleeChance(table, hero, battle))} to escape`;
  const hasGear = hero.pack.some(isGear) || worn(hero).length > 0;
  return [
    keyed("a", { label: "Attack", note: attack, action: { type: "attack", target: targetOf(battle, target) } }),
    ...[...spellOffers(hunt, battle, target), ...drinkOffers(hunt, battle)]
      .map((offer, index) => keyed(index < 9 ? String(index + 1) : "", offer)),
    keyed("g", { label: "Guard", note: guard, action: { type: "guard" } }),
    ...battle.lair
      ? []
      : [keyed("w", { label: "Quick fight", note: quickNote(hunt, battle), action: { type: "quick" } })],
    keyed("f", { label: "Flee", note: flight, action: { type: "flee" } }),
    ...hasGear ? [keyed("e", { label: "Equip", note: "takes the turn" })] : [],
  ];
}

function quickNote(hunt: Hunt, battle: Battle): Text {
  if (heroInDanger(hunt)) return "too hurt";
  return isTrivial(hunt, battle) ? inked("an easy win", THEME.green) : "risky";
}

function spellOffers({ land, heroes }: Hunt, battle: Battle, target: Monster): Offer[] {
  return heroes[battle.turn].spells.toSorted((a, b) => b.level - a.level).map((spell) => ({
    label: [inked(spell.name, goodColour(spell)), spell.hitsAll ? " (all)" : ""],
    note: [
      inked(`${spell.mana}mp `, THEME.blue),
      oddsText(spellOdds(land.table, heroes[battle.turn], spell, target)),
    ],
    action: { type: "cast", spell: spell.name, target: targetOf(battle, target) },
  }));
}

function drinkOffers({ heroes }: Hunt, { turn }: Battle): Offer[] {
  return stacks(heroes[turn].pack.filter(isDrink)).map(({ good, name }) => ({
    label: inked(name, goodColour(good)),
    note: effectOf(good),
    action: { type: "drink", good: good.name },
  }));
}

function oddsText(odds: Odds): string {
  return `${padded(percent(odds.chance), 4, "right")} ${padded(describeRange(odds), 7, "right")}`;
}
