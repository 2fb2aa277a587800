import { grouped } from "../../../base/words.ts";
import { type Action, refusal } from "../rules/actions.ts";
import { isDrink, isGear } from "../rules/belongings.ts";
import { legalActions, packActions } from "../rules/legal_actions.ts";
import type { Hero, Hunt } from "../rules/state.ts";
import type { Good } from "../rules/table.ts";
import { marketHere, resalePrice } from "../rules/trade.ts";
import { heroSheet, purse } from "../wording/reports.ts";
import { compareGood, describeGood } from "../wording/things.ts";
import type { Choice, PlainSession } from "./session.ts";

type GoodsAction = Extract<Action, { readonly good: Good }>;

const MARKET_ACTIONS: readonly Action["type"][] = ["buy", "sell", "equip"];

export function offerMarket(session: PlainSession): Promise<void> {
  const { hunt } = session;
  const hero = hunt.heroes[session.hero];
  const stock = marketHere(hunt)?.stock ?? [];
  const actions = legalActions(hunt).filter(isAboutGoods)
    .filter((action) => action.hero === session.hero && MARKET_ACTIONS.includes(action.type));
  const listWares = (): void =>
    session.console.say(
      ...stock.map((good) =>
        `${good.name}: ${grouped(good.price)} gold, level ${good.level}; ${appraisal(hunt, hero, good)}.`
      ),
    );
  return session.offer(`${purse(hunt)} What does ${hero.name} buy or sell?`, [
    { word: "leave", label: "go back outside", value: () => void (session.menu = "land") },
    { word: "wares", label: "list all that is sold here, within reach or not", value: listWares },
    ...heroChoices(session),
    ...actions.map((action) => goodsChoice(session, action)),
  ], (line) => explainGoods(hunt, session.hero, line) ?? explainWalking(line, "leave"));
}

export function offerInventory(session: PlainSession): Promise<void> {
  const { hunt } = session;
  const hero = hunt.heroes[session.hero];
  session.console.say(...heroSheet(hunt.land.table, hero));
  return session.offer(`What does ${hero.name} do?`, [
    { word: "back", label: "close the inventory", value: () => void (session.menu = "land") },
    ...heroChoices(session),
    ...packChoices(session, session.hero),
  ], (line) => explainGoods(hunt, session.hero, line) ?? explainWalking(line, "back"));
}

export function packChoices(session: PlainSession, hero: number): Choice[] {
  return packActions(session.hunt, hero).filter(isAboutGoods)
    .filter((action) => refusal(session.hunt, action) === undefined)
    .map((action) => goodsChoice(session, action));
}

/** Why a line such as "buy billhook" is not among the choices. */
export function explainGoods(hunt: Hunt, hero: number, line: string): string | undefined {
  const actions = [...hunt.land.table.goods.values()].flatMap((good): GoodsAction[] => [
    { type: "buy", hero, good },
    { type: "sell", hero, good },
    isGear(good)
      ? { type: "equip", hero, good }
      : isDrink(good)
      ? { type: "drink", hero, good }
      : { type: "learn", hero, good },
  ]);
  const meant = actions.find((action) => wordOf(hunt, action) === line);
  return meant && refusal(hunt, meant);
}

function explainWalking(line: string, exit: string): string | undefined {
  return /^([nesw]|north|east|south|west|travel|onward|explore)\b/.test(line) ? `Type "${exit}" first.` : undefined;
}

function heroChoices(session: PlainSession): Choice[] {
  return session.hunt.heroes.flatMap(({ name, heroClass }, index) =>
    index === session.hero ? [] : {
      word: `hero ${name.toLowerCase()}`,
      label: `turn to the ${heroClass.name}`,
      value: () => void (session.hero = index),
    }
  );
}

function isAboutGoods(action: Action): action is GoodsAction {
  return "good" in action;
}

function goodsChoice(session: PlainSession, action: GoodsAction): Choice {
  return session.choiceOf(wordOf(session.hunt, action), labelOf(session.hunt, action), action);
}

function wordOf({ heroes }: Hunt, action: GoodsAction): string {
  return `${action.type} ${action.good.name}${action.type === "give" ? ` to ${heroes[action.to].name}` : ""}`
    .toLowerCase();
}

function labelOf(hunt: Hunt, { type, hero, good }: GoodsAction): string {
  if (type === "sell") return `for ${grouped(resalePrice(hunt.land.table, good))} gold`;
  if (type === "remove") return "put it in the pack";
  if (type === "give") return describeGood(good);
  return `${type === "buy" ? `${grouped(good.price)} gold; ` : ""}${appraisal(hunt, hunt.heroes[hero], good)}`;
}

function appraisal({ land }: Hunt, hero: Hero, good: Good): string {
  const changes = compareGood(land.table, hero, good).map(({ label, before, after }) =>
    `${label} ${before} to ${after}`
  );
  return `${good.type}, ${describeGood(good)}${changes.length > 0 ? ` (${changes.join(", ")})` : ""}`;
}
