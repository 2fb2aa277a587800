import { counted, grouped, listed } from "../../../base/words.ts";
import { type GoodsAction, refusal } from "../rules/actions.ts";
import { isDrink, knownRefusal } from "../rules/belongings.ts";
import type { PlaceOf } from "../rules/land.ts";
import { legalActions } from "../rules/legal_actions.ts";
import type { Hero } from "../rules/state.ts";
import type { Good } from "../rules/table.ts";
import { purse } from "../wording/reports.ts";
import { goodsChoice, heroChoices, isWalking, packChoices } from "./goods_choices.ts";
import { allowed, type Choice, type Menu } from "./menu.ts";
import type { Dialogue } from "./dialogue.ts";

/** A whole stock is too long to hear after every purchase. */
const SHELVES: Readonly<Record<string, (good: Good) => boolean>> = {
  weapons: ({ type }) => type === "weapon",
  armour: ({ type }) => type === "armour",
  potions: isDrink,
  spells: ({ type }) => type === "spell",
};

export function marketMenu(dialogue: Dialogue, { stock }: PlaceOf<"market">): Menu {
  const { hunt, bookmark } = dialogue;
  const hero = hunt.heroes[bookmark.hero];
  const shelves = Object.entries(SHELVES).map(([word, holds]) => shelfChoice(dialogue, word, stock.filter(holds)));
  return {
    question: `${purse(hunt)} What does ${hero.name} buy or sell?`,
    choices: [
      dialogue.turnTo("leave", "go back outside", { menu: "land" }),
      ...shelves,
      dialogue.listChoice({ word: "buy", takes: "[GOOD]", label: "from any shelf" }, () => buyingMenu(dialogue, stock)),
      dialogue.listChoice(
        { word: "sell", takes: "[GOOD]", label: `at ${hunt.land.table.settings.resale}% of the price` },
        () => sellingMenu(dialogue),
      ),
      ...heroChoices(dialogue),
      ...packChoices(dialogue, bookmark.hero, "equip"),
    ],
    explain: (line) => isWalking(line) ? 'Type "leave" first.' : undefined,
  };
}

function shelfChoice(dialogue: Dialogue, word: string, goods: readonly Good[]): Choice {
  const menu = buyingMenu(dialogue, goods);
  const label = `${counted(goods.length, "kind")}, ${allowed(menu.choices).length} within reach`;
  const choice = dialogue.listChoice({ word, label }, () => menu);
  return goods.length > 0 ? choice : { ...choice, refusal: `No ${word} can be had here.` };
}

function buyingMenu(dialogue: Dialogue, goods: readonly Good[]): Menu {
  const { hunt, bookmark: { hero: index } } = dialogue;
  const hero = hunt.heroes[index];
  const outOfReach = goods
    .filter((good) => !knownRefusal(hero, good) && refusal(hunt, { type: "buy", hero: index, good }))
    .map((good) => `${good.name} (${terms(hero, good)})`);
  return {
    preface: outOfReach.length > 0 ? [`Out of reach: ${listed(outOfReach)}.`] : [],
    question: `${purse(hunt)} What does ${hero.name} buy?`,
    choices: goods.map((good) => tradeChoice(dialogue, { type: "buy", hero: index, good })),
  };
}

function sellingMenu(dialogue: Dialogue): Menu {
  const { hunt, bookmark: { hero } } = dialogue;
  const sales = legalActions(hunt).flatMap((action) => action.type === "sell" && action.hero === hero ? action : []);
  return {
    question: `What does ${hunt.heroes[hero].name} sell?`,
    choices: sales.map((sale) => tradeChoice(dialogue, sale)),
  };
}

function terms(hero: Hero, { price, level }: Good): string {
  return `${grouped(price)} gold${level > hero.level ? `, level ${level}` : ""}`;
}

/** On a list of goods, the name alone will do. */
function tradeChoice(dialogue: Dialogue, action: GoodsAction): Choice {
  return { ...goodsChoice(dialogue, action), short: action.good.name.toLowerCase() };
}
