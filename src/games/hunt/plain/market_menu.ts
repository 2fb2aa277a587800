import { counted, grouped, listed } from "../../../base/words.ts";
import { isDrink, knownRefusal } from "../rules/belongings.ts";
import type { PlaceOf } from "../rules/land.ts";
import { type GoodsOption, optionsOf } from "../rules/legal_actions.ts";
import type { Hero } from "../rules/state.ts";
import type { Good } from "../rules/rule_table.ts";
import { possessions } from "../rules/trade.ts";
import { purse } from "../text/reports.ts";
import { goodsChoice, heroChoices, isWalking, packChoices, partyPackChoices } from "./goods_choices.ts";
import { allowed, type Choice, type Menu } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";

/** A whole stock is too long to hear after every purchase. */
const SHELVES: Readonly<Record<string, (good: Good) => boolean>> = {
  weapons: ({ type }) => type === "weapon",
  armour: ({ type }) => type === "armour",
  potions: isDrink,
  spells: ({ type }) => type === "spell",
};

export function marketMenu(context: MenuContext, { stock }: PlaceOf<"market">): Menu {
  const { hunt, bookmark } = context;
  const hero = hunt.heroes[bookmark.hero];
  const shelves = Object.entries(SHELVES).map(([word, holds]) => shelfChoice(context, word, stock.filter(holds)));
  return {
    question: `${purse(hunt)} What does ${hero.name} buy or sell?`,
    choices: [
      context.turnTo("leave", "go back outside", { menu: "land" }),
      ...shelves,
      context.listChoice({ word: "buy", takes: "[GOOD]", label: "from any shelf" }, () => buyingMenu(context, stock)),
      context.listChoice(
        { word: "sell", takes: "[GOOD]", label: `at ${hunt.land.table.settings.resale}% of the price` },
        () => sellingMenu(context),
      ),
      ...heroChoices(context),
      ...packChoices(context, "equip"),
      { ...shelfChoice(context, "trinkets", stock.filter(({ type }) => type === "trinket")), comesLast: true },
    ],
    unlisted: () => partyPackChoices(context, "drink"),
    explain: (line) => isWalking(line) ? 'Type "leave" first.' : undefined,
  };
}

function shelfChoice(context: MenuContext, word: string, goods: readonly Good[]): Choice {
  const menu = buyingMenu(context, goods);
  const label = `${counted(goods.length, "kind")}, ${allowed(menu.choices).length} within reach`;
  const choice = context.listChoice({ word, label }, () => menu);
  return goods.length > 0 ? choice : { ...choice, refusal: `No ${word} can be had here.` };
}

function buyingMenu(context: MenuContext, goods: readonly Good[]): Menu {
  const { hunt, seat } = context;
  const hero = hunt.heroes[seat];
  const outOfReach = goods
    .filter((good) => !knownRefusal(hero, good) && context.refusal({ type: "buy", good: good.name }))
    .map((good) => `${good.name} (${terms(hero, good)})`);
  return {
    preface: outOfReach.length > 0 ? [`Out of reach: ${listed(outOfReach)}.`] : [],
    question: `${purse(hunt)} What does ${hero.name} buy?`,
    choices: optionsOf("buy", goods).map((option) => tradeChoice(context, option)),
  };
}

function sellingMenu(context: MenuContext): Menu {
  const hero = context.hunt.heroes[context.seat];
  const choices = optionsOf("sell", possessions(hero)).map((sale) => tradeChoice(context, sale));
  return { question: `What does ${hero.name} sell?`, choices };
}

function terms(hero: Hero, { price, level }: Good): string {
  return `${grouped(price)} gold${level > hero.level ? `, level ${level}` : ""}`;
}

/** On a list of goods, the name alone will do. */
function tradeChoice(context: MenuContext, option: GoodsOption): Choice {
  return { ...goodsChoice(context, option), short: option.good.name.toLowerCase() };
}
