import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { ADVENTURE_LEVELS } from "../../../src/games/peggle/format/adventure_levels.ts";
import { CHALLENGE_LEVELS } from "../../../src/games/peggle/format/challenge_levels.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { Driver, MONOCHROME } from "../../support/driver.ts";
import { levelText, stateOn } from "./helpers.ts";

const nameOf = (index: number, levels = ADVENTURE_LEVELS) => embeddedDefaults().builtIn(levels[index]).name;

/** The first levels of the adventure are won, with these scores and marks. */
function having(...results: string[]): Driver {
  const lines = results.map((result, index) => `best "${nameOf(index)}" ${result}`);
  return new Driver({ look: MONOCHROME, files: { "saves/scores.sav": ["format scores 1", ...lines].join("\n") } }).open(
    GAME,
  );
}

Deno.test("the adventure's page shows the running score, the marks and the next level, and keeps later ones locked", () => {
  const driver = having("900000000 won", "2000 won", "3000 won", "400 won hinted").click("Adventure");
  driver.expect("4 of 30", "✓ ✓   ✓ ● ·", /Score, with hints +900,005,400/, "~400 ✓", "Lady Wisp", `▸  5 ${nameOf(4)}`);
  driver.press("down", "enter").expect("Win the levels before").click("Tuck").click("Play");
  assert.deepEqual([stateOn(driver).level.name, stateOn(driver).power], [nameOf(0), "explosion"]);
});

Deno.test("winning a master's last level adds the power to the popup, and Next meets the next master", () => {
  const driver = having(...Array(8).fill("1000 won")).click("Adventure").press("enter");
  const { playfield } = stateOn(driver);
  for (const peg of playfield.standing("orange")) playfield.setStatus(peg, "gone");
  driver.waitFor("You won").expect("Long guide is yours", "The adventure so far").click("Next");
  driver.expect("A new master", "Otto").press("enter");
  assert.equal(stateOn(driver).level.name, nameOf(9));
  driver.click("Back").expect("9 of 30", `▸ 10 ${nameOf(9)}`).click("Back").click("Play").press("enter");
  driver.expect("3 Long guide").expectNo("Multiball");
});

Deno.test("three challenges are open at first, and a duel may take any", () => {
  const [first, last] = [nameOf(0, CHALLENGE_LEVELS), nameOf(14, CHALLENGE_LEVELS)];
  const driver = having().click("Challenges").expect(first);
  assert.equal(driver.text.match(/locked/g)?.length, 12);
  driver.click(last).expect("Win an earlier level").click("Back").click("Duel the bot").press("left").click(last);
  driver.expect("Choose a power");
});

Deno.test("at 80x24 each level of the adventure is described to the last word", () => {
  const driver = having().click("Adventure");
  for (const content of ADVENTURE_LEVELS) {
    const { about = "no description" } = embeddedDefaults().builtIn(content);
    const preview = driver.lines.map((line) => line.slice(39, -1).trim()).join(" ");
    assert.ok(preview.includes(about), about);
    driver.press("down");
  }
});

Deno.test("a description that is too long for the preview ends in an ellipsis", () => {
  const files = { "worlds/levels/a.sav": `# ${"Far too long. ".repeat(20)}\n${levelText("peg orange 9 30")}` };
  new Driver({ look: MONOCHROME, files }).open(GAME).press("p", "end").expect(/Far too.*…/, "1 orange");
});

Deno.test("a broken file of scores is reported before the progress that it hides", () => {
  const driver = having("1000 won", "plenty won").click("Adventure").expect("does not load", "scores.sav:3");
  driver.press("enter").expect("0 of 30").click("Back").click("Challenges").expect("scores.sav:3");
});
