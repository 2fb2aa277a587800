import assert from "node:assert/strict";
import { attackOdds, hitsToFell } from "../../../../src/games/hunt/rules/odds.ts";
import { MONOCHROME, TRUECOLOUR } from "../../../support/driver.ts";
import { againstTheOgre, amongTheRocks, fightWith, give } from "./vale.ts";

Deno.test("each choice shows its odds, and each monster the hits that it needs to fell the hero", () => {
  const { driver, hunt } = againstTheOgre();
  const [[ada], [ogre]] = [hunt.heroes, hunt.battle!.monsters];
  const { chance, least } = attackOdds(hunt.land.table, ada, ogre);
  driver.expect(new RegExp(`Attack +${Math.round(chance * 100)}% +${least} `), /Flee +\d+% to escape/)
    .expect(`fears fire · fells Ada in ${hitsToFell(hunt.land.table, ogre, ada)} `)
    .press("a").wait(2).expect("Bram's turn", /1 Ember +\d+mp +\d+% +\d+-\d+/);
});

Deno.test("an announced move is shown with its target and its damage", () => {
  againstTheOgre().driver.expect(/Ogre will use Stomp on (Ada|Bram|Cleo) for \d+-\d+/);
});

Deno.test("a blow is animated: health falls when it lands, and any key skips to the end", () => {
  const { driver, hunt } = againstTheOgre();
  const [ogre] = hunt.battle!.monsters;
  const gauge = (health: number) => `${health}/${ogre.fullHealth}`;
  driver.press("a").expect(gauge(ogre.fullHealth), "Ada's turn");
  assert.ok(ogre.health < ogre.fullHealth && driver.app.isMoving);
  driver.press("space").expect(gauge(ogre.health), "Bram's turn", "Ada hits Ogre");
  assert.equal(driver.app.isMoving, false);
});

Deno.test("a spell costs mana, and its effect is written under the monster", () => {
  const { driver } = againstTheOgre();
  driver.press("g").wait(2).expect("mana 60").click("Ember").wait(0.1).expect("mana 50").wait(3);
  assert.match(driver.lines[11], /guard.*fire/);
});

Deno.test("a spell without the mana is refused, and the turn stays", () => {
  const { driver } = againstTheOgre((hunt) => hunt.heroes[1].mana = 1);
  driver.press("g").wait(2).press("1").expect("Bram has 1", "Bram's turn");
});

Deno.test("drinking and changing equipment each take the turn", () => {
  const { driver, hunt } = againstTheOgre((hunt) => {
    give(hunt, 0, "Ox Draught");
    give(hunt, 1, "Test Pike");
  });
  driver.click("Ox Draught").wait(2).expect("Bram's turn").press("e").click("Equip Test Pike").wait(2)
    .expect("Cleo's turn");
  assert.deepEqual([hunt.heroes[0].potion?.good.name, hunt.heroes[1].hands[0].name], ["Ox Draught", "Test Pike"]);
});

Deno.test("the arrows and a click choose the target, and a second click attacks it", () => {
  const { driver, hunt } = amongTheRocks(undefined, { width: 160, height: 48 });
  const { monsters } = hunt.battle!;
  const top = driver.lines.findIndex((line) => line.includes("Foes")) + 1;
  const row = (index: number) => ({ x: 52, y: top + index });
  driver.click(row(monsters.findIndex(({ name }) => !driver.shows(`▸ ${name}`)))).expect("Ada's turn");
  const aimed = monsters.findIndex(({ name }) => driver.shows(`▸ ${name}`));
  const next = (aimed + 1) % monsters.length;
  driver.press("right").expect(`▸ ${monsters[next].name}`).click(row(next)).wait(2).expect("Bram's turn");
  assert.deepEqual(monsters.filter(({ health, fullHealth }) => health < fullHealth), [monsters[next]]);
});

Deno.test("one key wins a trivial battle within moments, and shows the spoils and the new level", () => {
  const { driver, hunt } = amongTheRocks((hunt) => {
    hunt.heroes[0].experience = 99;
    for (const hero of hunt.heroes) hero.hands = [{ ...hero.hands[0], damage: 500 }];
  });
  driver.expect("an easy win").press("w").wait(1.3).expect(/Victory: \d+ gold/, "Ada is now level 2!", "strength");
  assert.ok(driver.app.isMoving, "the new level is animated");
  driver.wait(3).click("Go on").expect("Ada chooses a skill").press("escape").expect(
    "Party",
    "New skill!",
    /Ada +warrior 2/,
  );
  assert.equal(hunt.battle, undefined);
});

Deno.test("fleeing takes the party back to where it came from", () => {
  const { driver, hunt } = againstTheOgre();
  fightWith("f", { driver, hunt });
  driver.expect("Party", "escapes");
  assert.equal(hunt.position.x, 23);
});

Deno.test("a defeat says what it cost, and the game goes on at half health", () => {
  const { driver, hunt } = againstTheOgre((hunt) => hunt.heroes.forEach((hero) => hero.health = 1));
  fightWith("g", { driver, hunt });
  driver.expect("Defeat", "loses 180 gold").press("enter").expect("Party", "180 gold", "30/60");
});

Deno.test("a game saved in mid-battle loads at the same turn", () => {
  const { driver } = againstTheOgre();
  const plates = driver.press("a").wait(2).lines.slice(12, 14);
  driver.press("s", "a").wait(2).expect("Cleo's turn").press("l").click("hunt.sav").wait(2).expect("Bram's turn");
  assert.deepEqual(driver.lines.slice(12, 14), plates);
});

Deno.test("a loaded battle's log names the round that it has come to", () => {
  const { driver } = againstTheOgre();
  for (let turn = 0; turn < 4; turn++) driver.press("g").wait(10);
  driver.press("s", "g").wait(10).press("l").click("hunt.sav").wait(2).expect("Round 2.");
});

Deno.test("the last boss's fall leads to the ending and the record, and the finished game is kept", () => {
  const { driver, hunt } = againstTheOgre();
  fightWith("a", { driver, hunt });
  driver.expect("Victory").press("enter").expect("The ogre is sorry.").press("enter")
    .press("enter").expect("The vale is free.", /Bosses beaten +1 of 1/, /Battles +1/).click("Finish").expect("BELOW")
    .expect("Kept as an automatic save");
});

Deno.test("every fighter's health can be read in any window and look", () => {
  for (const [width, height] of [[80, 24], [81, 60], [120, 36], [200, 24], [200, 50]]) {
    for (const look of [TRUECOLOUR, MONOCHROME, { ...MONOCHROME, ascii: true }]) {
      const { driver, hunt } = amongTheRocks(undefined, { width, height, look });
      const gauges = hunt.battle!.monsters.map(({ health }) => `${health}/${health}`);
      driver.expect(new RegExp(["60/60", "50/50", "50/50", ...gauges].join(" +")), "Attack", "Flee");
    }
  }
});

Deno.test("a quick fight is not offered as easy while a hero is badly hurt", () => {
  const { driver } = amongTheRocks((hunt) => hunt.heroes[1].health = 3);
  driver.expect(/Quick fight +too hurt/).press("w").expect("Bram is too badly hurt", "Ada's turn");
});

Deno.test("a key that skips a blow acts too, but not on a warning or an outcome that it hid", () => {
  const game = againstTheOgre();
  game.driver.press("a", "g", "g", "space").expect("Round 2", "Ada's turn").expectNo("will use");
  game.driver.press("g", "g", "g", "a").expect("will use Stomp", "Ada's turn");
  assert.equal(game.driver.app.isMoving, false);
  game.hunt.battle!.monsters[0].health = 1;
  game.driver.press("a", "enter").expect("Victory:");
});

Deno.test("Esc during a blow only skips it", () => {
  againstTheOgre().driver.press("a", "escape").expect("Bram's turn");
});

Deno.test("with less motion nobody lunges, and the blow still lands", () => {
  const moves = (motion: "less" | undefined) => {
    const { driver } = againstTheOgre();
    if (motion) driver.app.changeSettings((settings) => ({ ...settings, motion }));
    const picture = () => [...driver.app.draw().papers.slice(0, 80 * 11)].join();
    const before = driver.press("a") && picture();
    const hasMoved = driver.wait(0.07) && picture() !== before;
    driver.wait(5).expect("Ada hits Ogre");
    return hasMoved;
  };
  assert.deepEqual([moves(undefined), moves("less")], [true, false]);
});
