import assert from "node:assert/strict";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { playableWith } from "../../../../src/games/hunt/screens/play_screen.ts";
import { ownControls } from "../../../../src/play/controls.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { inWorld } from "../story_support.ts";
import { picture } from "../support.ts";
import { Driver, MONOCHROME, withImages } from "../../../support/driver.ts";
import { inTheVale } from "./vale.ts";

Deno.test("an arrow moves the party one square, and then nothing moves", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 10, y: 1 });
  driver.press("right", "right", "down").wait(1);
  assert.deepEqual(hunt.position, { x: 12, y: 2 });
  assert.equal(driver.app.isMoving, false);
});

Deno.test("water and a locked gate stop the party, and say why", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 19, y: 1 });
  driver.press("up").expect("no way through").press("right").expect("needs the iron key");
  assert.deepEqual(hunt.position, { x: 19, y: 1 });
});

Deno.test("a sign tells its story on arrival, and again on Enter", () => {
  const { driver } = inTheVale();
  driver.press("right").expect("─ Milestone", "Ogres to the east.").press("enter").expectNo("─ Milestone")
    .press("enter").expect("─ Milestone");
});

Deno.test("a camp restores the party, and Enter rests again", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.heroes[0].health = 7);
  driver.expect("7/60").press("left").wait(1).expect("60/60");
  hunt.heroes[0].health = 7;
  driver.press("enter").expect("60/60");
});

Deno.test("Enter on a common square tells of it and starts no battle", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 8, y: 3 });
  driver.press(...Array(40).fill("enter")).expect("stirred");
  assert.equal(hunt.battle, undefined);
});

Deno.test("pointing at a square names it, and a click travels there", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 3, y: 1 });
  const label = driver.find("chest");
  const chest = { x: label.x + 2, y: label.y - 1 };
  driver.hover(chest).expect("Old Box · chest").click(chest).wait(5);
  driver.expect("75 gold", "takes Short Sword");
  assert.deepEqual([hunt.position.x, hunt.position.y], [6, 1]);
});

Deno.test("t lists the known places with the quest's goal first, and hides those under the fog", () => {
  const { driver } = inTheVale();
  driver.press("t").expect(/▸ ★ Iron Key.*15 east/, "Vale Inn").expectNo("Vale Gate").click("Vale Market").wait(2)
    .expect("Weapons");
});

Deno.test("any key stops a journey where it is", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 8, y: 2 });
  driver.press("o").wait(0.2).press("space");
  const { x } = hunt.position;
  driver.wait(5);
  assert.ok(x > 8 && x < 16, `stopped at ${x}`);
  assert.equal(hunt.position.x, x);
});

Deno.test("x explores until something comes in sight, and the log says what", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 7, y: 1 });
  driver.press("x").wait(5).expect("You stop");
  assert.ok(hunt.position.x > 7);
});

Deno.test("the map has a legend of the ground seen, and travels to its cursor", () => {
  const { driver, hunt } = inTheVale();
  driver.press("m").expect("Legend", /rocks +hard/, /road +safe/, /water +no way/).expectNo("grass")
    .press("tab").expect("Iron Key · Find the key").press("escape", "m", "left").expect("Vale Inn", "1 step")
    .press("enter").wait(1).expectNo("Legend");
  assert.equal(hunt.position.x, 0);
});

Deno.test("the quest log shows what is open and done, and the keys held", () => {
  const { driver } = inTheVale((hunt) => hunt.position = { x: 15, y: 2 });
  driver.press("j").expect("0 of 2 done", "It lies by the road.").expectNo("Beat the ogre").press("escape")
    .press("right").expect("has the iron key").press("enter", "j")
    .expect("1 of 2 done", "★ Beat the ogre", /✓ Find the key +done/, "Keys: iron");
});

Deno.test("the log scrolls back to its beginning", () => {
  const { driver } = inTheVale();
  driver.press("left", ...Array(8).fill("enter")).expectNo("New quest").press(...Array(6).fill("pageup"))
    .expect("New quest");
});

Deno.test("without colour the land is letters, and what is out of sight is blank", () => {
  const { driver } = inTheVale(undefined, { look: MONOCHROME });
  const party = driver.find("@");
  const water = driver.lines[party.y - 2].slice(0, 50);
  assert.match(water, /^~{10,20} +$/);
  driver.expect("$", "&").expectNo(/ k /);
});

Deno.test("a level that a quest brings is animated, with what it adds", () => {
  const { driver } = inTheVale((hunt) => {
    hunt.position = { x: 15, y: 2 };
    hunt.heroes[1].experience = 99;
  });
  driver.press("right", "enter").expect("A quest well done", "Bram is now level 2!", /\+\d+.dexterity/);
  assert.ok(driver.app.isMoving);
  assert.equal(driver.wait(2).app.isMoving, false);
  driver.press("enter").expectNo("A quest well done");
});

Deno.test("Space goes on with a journey that was stopped, and is offered only until it is done", () => {
  const { driver, hunt } = inTheVale((hunt) => hunt.position = { x: 10, y: 2 });
  driver.expectNo("Onward").press("o").wait(0.1).press("left").expect("Space Onward").press("space").wait(5);
  assert.equal(hunt.position.x, 16);
  driver.press("enter").expect("Party").expectNo("Onward");
});

Deno.test("a place that is in sight but off the view is pointed out from its edge, and a click goes there", () => {
  const { driver, hunt } = inTheVale((hunt) => {
    hunt.position = { x: 14, y: 1 };
    hunt.seen.fill(1);
  });
  driver.click("◂chest").wait(5).expect("75 gold");
  assert.equal(hunt.position.x, 6);
});

Deno.test("s saves under a story, and the loaded game recalls its quest without calling it new", () => {
  const { driver } = inTheVale();
  driver.press("right", "s").expect("Saved to").press("l").click("hunt.sav").expect("★ Find the key. It")
    .expectNo("New quest", "─ Milestone");
});

Deno.test("with images, 80x24 shows at least 22 x 18 squares at full detail, whatever the size of a cell", () => {
  for (const cell of [{ width: 6, height: 13 }, { width: 9, height: 18 }, { width: 20, height: 42 }]) {
    const cells = inTheVale(undefined, { look: { ...withImages("kitty"), cell } }).driver.app.draw();
    const [{ area }] = cells.scrolling;
    const side = 8 * cells.images.visible(cell)[0].scale;
    assert.ok(
      area.width * cell.width / side >= 22 && area.height * cell.height / side >= 18,
      `${side} pixels a square`,
    );
    assert.ok(side > cell.width);
  }
});

Deno.test("o stops once where it passes a market that the party has not visited", () => {
  const hunt = inWorld(
    picture("=".repeat(9), "=".repeat(9), "=".repeat(9)),
    "market Stalls 3 2",
    "sign Post 8 0",
    "quest Walk Post Go",
  );
  const driver = new Driver();
  driver.app.push(playableWith().screen(driver.app, ownControls(new Playthrough(HUNT_RULES, hunt))));
  driver.press("o").wait(5).expect("You stop. Stalls is");
  assert.equal(hunt.position.x, 3);
  driver.press("o").wait(5);
  assert.equal(hunt.position.x, 8);
});

Deno.test("the bestiary's key is on the bottom line once there has been a battle", () => {
  inTheVale().driver.expectNo("b Bestiary");
  inTheVale((hunt) => hunt.deeds.battles = 1).driver.expect("b Bestiary");
});
