/** The choices that the market, the inventory and a battle have in common. */

import { grouped } from "../../../base/words.ts";
import { refusal } from "../rules/action_rules.ts";
import type { GoodsAction } from "../rules/actions.ts";
import { healthShare } from "../rules/attributes.ts";
import { isGear } from "../rules/belongings.ts";
import { type GoodsOption, packOptions } from "../rules/legal_actions.ts";
import type { Hero, Hunt } from "../rules/state.ts";
import type { Good } from "../rules/rule_table.ts";
import { resalePrice } from "../rules/trade.ts";
import { describeTraits } from "../text/abilities.ts";
import { compareGood, describeGood } from "../text/phrases.ts";
import type { Choice } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";

const WALKING = /^([neswo]|north|east|south|west|travel|onward|explore)( |$)/;

export function goodsChoice(context: MenuContext, option: GoodsOption): Choice {
  const { action, good } = option;
  const taker = action.type === "give" ? ` to ${action.to}` : "";
  const choice = context.choiceOf(`${action.type} ${good.name}${taker}`, labelOf(context, option), action);
  return { ...choice, comesLast: isSpecial(good) };
}

/** Of a sort that the first release did not have. */
function isSpecial(good: Good): boolean {
  if (good.type === "remedy") return good.also !== undefined;
  return good.type === "trinket" || (isGear(good) && describeTraits(good) !== "");
}

/** The actions of these types on the hero's belongings. */
export function packChoices(context: MenuContext, ...types: readonly GoodsAction["type"][]): Choice[] {
  return packOptions(context.hunt, context.seat)
    .filter(({ action }) => types.includes(action.type))
    .map((option) => goodsChoice(context, option));
}

/** What any hero here can do with their own belongings, as `drink honey cake ada`. Whoever is hurt most comes first. */
export function partyPackChoices(context: MenuContext, ...types: readonly GoodsAction["type"][]): Choice[] {
  const { hunt } = context;
  const shareOf = (seat: number): number => healthShare(hunt.land.table, hunt.heroes[seat]);
  return context.ownSeats.sort((a, b) => shareOf(a) - shareOf(b)).flatMap((seat) =>
    packOptions(hunt, seat).filter(({ action }) => types.includes(action.type)).map(({ action, good }) => ({
      word: `${action.type} ${good.name} ${hunt.heroes[seat].name}`.toLowerCase(),
      label: "",
      refusal: refusal(hunt, seat, action),
      value: () => context.act(action, seat),
    }))
  );
}

export function heroChoices(context: MenuContext): Choice[] {
  return context.hunt.heroes.flatMap(({ name, heroClass }, hero) =>
    hero === context.bookmark.hero || !context.ownSeats.includes(hero)
      ? []
      : context.turnTo(`hero ${name}`, `turn to the ${heroClass.name}`, { hero })
  );
}

export function isWalking(line: string): boolean {
  return WALKING.test(line);
}

function labelOf({ hunt, seat }: MenuContext, { action, good }: GoodsOption): string {
  const hero = hunt.heroes.find(({ name }) => action.type === "give" && name === action.to) ?? hunt.heroes[seat];
  switch (action.type) {
    case "buy":
      return `${grouped(good.price)} gold; ${appraisal(hunt, hero, good)}`;
    case "sell":
      return `for ${grouped(resalePrice(hunt.land.table, good))} gold${hero.pack.includes(good) ? "" : "; in use"}`;
    case "remove":
      return "put it in the pack";
    default:
      return appraisal(hunt, hero, good);
  }
}

function appraisal({ land }: Hunt, hero: Hero, good: Good): string {
  const changes = compareGood(land.table, hero, good).map(({ label, before, after }) =>
    `${label} ${before} to ${after}`
  );
  return changes.length > 0 ? `${describeGood(good)} (${changes.join(", ")})` : describeGood(good);
}
