import assert from "node:assert/strict";
import { marketHere } from "../../../../src/games/hunt/rules/trade.ts";
import { compareGood } from "../../../../src/games/hunt/text/phrases.ts";
import { act, game, good, picture, reasonOf, walk } from "../support.ts";

const atMarket = (...lines: string[]) =>
  game(picture("=="), "market m 1 0", "position 1 0", "hero Ada warrior", ...lines);
const names = (goods: readonly { name: string }[]) => goods.map(({ name }) => name);

Deno.test("a market sells every type of good, but no treasure", () => {
  const stock = marketHere(atMarket())?.stock ?? [];
  assert.deepEqual([...new Set(stock.map(({ type }) => type))], [
    "weapon",
    "armour",
    "potion",
    "remedy",
    "spell",
    "trinket",
  ]);
  assert.ok(!names(stock).includes("Bell Hammer"));
});

Deno.test("a market sells at the price and buys at half, from the pack or from the hand", () => {
  const hunt = atMarket("gold 200", "hands Ada Hatchet");
  const [billhook, hatchet] = [good(hunt, "weapon", "Billhook"), good(hunt, "weapon", "Hatchet")];
  act(hunt, { type: "buy", good: billhook.name });
  assert.deepEqual([hunt.gold, hunt.heroes[0].pack], [70, [billhook]]);
  for (const each of [billhook, hatchet]) act(hunt, { type: "sell", good: each.name });
  assert.deepEqual([hunt.gold, hunt.heroes[0].pack, hunt.heroes[0].hands], [70 + 65 + 15, [], []]);
});

Deno.test("buying needs the gold, the level and a market, and a spell is bought once", () => {
  const hunt = atMarket("gold 100");
  const buy = (name: string) => act(hunt, { type: "buy", good: name });
  assert.equal(reasonOf(() => buy("Billhook")), "Billhook costs 130 gold, and the party has 100.");
  assert.equal(reasonOf(() => buy("Scimitar")), "Scimitar needs level 13, and Ada is level 1.");
  buy("Ember");
  assert.equal(reasonOf(() => buy("Ember")), "Ada knows Ember already.");
  walk(hunt, "west");
  assert.equal(reasonOf(() => buy("Hatchet")), "There is no market here.");
  assert.deepEqual([hunt.gold, names(hunt.heroes[0].spells)], [30, ["Ember"]]);
});

Deno.test("two hands hold two small weapons or one large, and what makes way goes to the pack", () => {
  const hunt = atMarket('pack Ada Hatchet Hatchet "Short Sword" Billhook Scimitar');
  const [hero] = hunt.heroes;
  const equip = (name: string) => act(hunt, { type: "equip", good: name });
  const handsAfter = (name: string) => equip(name) && names(hero.hands).join("+");
  assert.deepEqual(
    ["Hatchet", "Hatchet", "Short Sword", "Billhook", "Hatchet"].map(handsAfter),
    ["Hatchet", "Hatchet+Hatchet", "Hatchet+Short Sword", "Billhook", "Hatchet"],
  );
  assert.deepEqual(names(hero.pack).sort(), ["Billhook", "Hatchet", "Scimitar", "Short Sword"]);
  assert.match(reasonOf(() => equip("Scimitar")), /needs level 13/);
});

Deno.test("goods are compared with what is worn", () => {
  const hunt = atMarket('hands Ada Hatchet "Pot Lid"');
  assert.deepEqual(compareGood(hunt.land.table, hunt.heroes[0], good(hunt, "weapon", "Billhook")), [
    { label: "attack", before: 27, after: 40 },
    { label: "armour", before: 1, after: 0 },
  ]);
});

Deno.test("a remedy can be handed over, heals beside a potion, and is not wasted on the healthy", () => {
  const hunt = atMarket('pack Ada "Honey Cake"', 'hero Bram warrior health 10 potion "Ox Draught" 3');
  const cake = good(hunt, "remedy", "Honey Cake");
  assert.match(reasonOf(() => act(hunt, { type: "drink", good: cake.name })), /no need/);
  act(hunt, { type: "give", good: cake.name, to: "Bram" });
  act(hunt, { type: "drink", good: cake.name }, 1);
  assert.deepEqual(hunt.heroes.map(({ health, pack }) => [health, pack.length]), [[60, 0], [34, 0]]);
});
