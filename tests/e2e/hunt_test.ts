import assert from "node:assert/strict";
import { VALE } from "../games/hunt/screens/vale.ts";
import { programTest } from "../support/pty.ts";
import type { Terminal } from "../support/terminal.ts";

/** Attacks until the battle is won. */
async function fight(terminal: Terminal) {
  while (!terminal.text.includes("Victory:")) {
    await terminal.until("a turn or the victory", () => /a Attack .*Help|Victory:/.test(terminal.text));
    const before = terminal.text;
    if (!before.includes("Victory:")) await terminal.press("a").until("a blow", () => terminal.text !== before);
  }
}

programTest("Hunt is played to its ending by keys and mouse", async (sandbox) => {
  sandbox.write("vale.sav", VALE.replace("health 300", "health 100"));
  const terminal = sandbox.start(["hunt", "vale.sav", "--seed", "1"]);
  await terminal.click("Set out");
  await terminal.waitFor("An ogre has the vale.");
  await terminal.press("enter", "up").click("Test Pike");
  await terminal.waitFor("In place of Hatchet");
  await terminal.click("Buy and equip");
  await terminal.waitFor("260 gold");
  terminal.press("escape");
  await terminal.waitFor("Party");
  await terminal.press(...Array(5).fill("right")).waitFor("75 gold");
  await terminal.press("enter", ...Array(10).fill("right"), "down").waitFor("has the iron key");
  await terminal.press("enter", "up", ...Array(7).fill("right")).waitFor("1 east");
  await terminal.click("o Go");
  await terminal.waitFor("The ogre yawns.");
  await terminal.click("Go on");
  await fight(terminal);
  await terminal.click("Enter Go on");
  await terminal.waitFor("The ogre is sorry.");
  await terminal.press("enter").waitFor("The vale is free.");
  await terminal.click("Enter Finish");
  await terminal.waitFor("New game");
  assert.equal(await terminal.press("q").exited(), 0);
});

programTest("a campaign is saved, edited by hand, and goes on with the change", async (sandbox) => {
  const first = sandbox.start(["hunt"]);
  await first.click("New game");
  await first.waitFor("Make your party");
  await first.press("enter", "enter", "s").waitFor("Saved to");
  assert.equal(await first.press("q").exited(), 0);
  sandbox.write("saves/hunt.sav", sandbox.read("saves/hunt.sav").replace(/^gold \d+/m, "gold 4321"));
  const second = sandbox.start(["hunt"]);
  await second.click("Continue");
  await second.waitFor("4,321 gold");
  assert.equal(await second.press("q").exited(), 0);
});
