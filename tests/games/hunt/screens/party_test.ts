import assert from "node:assert/strict";
import { MONOCHROME } from "../../../support/driver.ts";
import { give, inTheVale } from "./vale.ts";

Deno.test("the market compares a weapon with what is worn, and buying it equips it", () => {
  const { driver, hunt } = inTheVale();
  driver.press("up").click("Test Pike").expect(/Attack +27 → 73 \+46/, "In place of Hatchet").click("Buy and equip");
  assert.deepEqual(hunt.heroes[0].hands.map(({ name }) => name), ["Test Pike"]);
  driver.expect("260 gold");
});

Deno.test("b buys for the pack, for the hero that Tab chose", () => {
  const { driver, hunt } = inTheVale();
  driver.press("up", "tab").click("Test Pike").press("b");
  assert.equal(hunt.heroes[1].pack.at(-1)?.name, "Test Pike");
  assert.equal(hunt.heroes[1].hands[0].name, "Hazel Wand");
});

Deno.test("a good that is too dear says so, and costs nothing", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.gold = 99);
  driver.press("up").click("Test Pike").press("enter").expect("Test Pike costs 100 gold, and the party has 99.");
  assert.equal(hunt.gold, 99);
});

Deno.test("the market buys at half price, and Enter reopens it", () => {
  const { driver } = inTheVale((hunt) => give(hunt, 0, "Test Pike"));
  driver.press("up").click("Sell").click("Test Pike").click("Sell for 50").expect("410 gold")
    .press("escape").expectNo("Weapons").press("enter").expect("Weapons");
});

Deno.test("the inventory equips, takes off and hands over", () => {
  const { driver, hunt } = inTheVale((hunt) => give(hunt, 0, "Test Pike"));
  driver.press("i").click("Test Pike").press("enter").expect(/Test Pike +in both hands/)
    .click(/Smock +worn/).click("Take off").click(/Hatchet/).click("To Cleo");
  assert.equal(hunt.heroes[0].armour, undefined);
  assert.equal(hunt.heroes[2].pack.at(-1)?.name, "Hatchet");
});

Deno.test("a second potion is refused, and stays in the pack", () => {
  const { driver, hunt } = inTheVale((hunt) => give(hunt, 0, "Ox Draught", "Ox Draught"));
  driver.press("i").click("Ox Draught ×2").press("enter", "enter").expect("one potion at a time");
  assert.equal(hunt.heroes[0].pack.filter(({ name }) => name === "Ox Draught").length, 1);
});

Deno.test("the heroes' page shows every attribute, the gear and the spells", () => {
  const { driver } = inTheVale(undefined, { width: 120, height: 36 });
  driver.press("h").expect(/Strength +23/, /Dexterity +18/, /Agility +5/, "health 60/60", "mana 50/50", "experience 0/")
    .expect("Hands Hatchet", "Wears Smock", "Knows Ember", "Honey Cake");
});

Deno.test("without colour the shelves keep their whole names, and a spell says its element", () => {
  const { driver } = inTheVale(undefined, { look: MONOCHROME });
  driver.press("up").expect("Weapons", "Armour", "Potions", "Sell").click("Spells").expect(/Ember +\d+-\d+ fire/);
});

Deno.test("the smallest market cuts neither the count of what is owned nor what a good does for the others", () => {
  inTheVale().driver.press("up").click("Hazel Wand").press("enter", "tab").expect(
    "Hazel Wand (1)",
    /For Ada +-2 atk \+10 spl/,
  );
});
