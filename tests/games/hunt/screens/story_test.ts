import assert from "node:assert/strict";
import { ADVENTURES } from "../../../../src/games/hunt/format/adventures.ts";
import { GAME } from "../../../../src/games/hunt/whole_game.ts";
import type { Action } from "../../../../src/games/hunt/rules/actions.ts";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { type Hunt, isWon } from "../../../../src/games/hunt/rules/state.ts";
import { playableWith } from "../../../../src/games/hunt/screens/play_screen.ts";
import { ownControls } from "../../../../src/play/controls.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { Driver, playPlainly } from "../../../support/driver.ts";
import { memoryStorage } from "../../../support/memory_disk.ts";
import { inWorld, ROAD, room } from "../story_support.ts";
import { saveText } from "../support.ts";

const FERRY = [
  ROAD,
  'person Wick 1 0 "No ferry today."',
  'reply Wick "Why not?" "No river." next start',
  'reply Wick "We can pay." "Hop in." pay 500',
  'reply Wick "Can we help?" "Find my oar." open Oars',
  'quest Oars Oar "Look in the cellar." from Wick thanks "My oar!" reward 9',
  "door Hatch 2 0 Ladder look stairs-down",
  room("Cellar light 2", "=======", "======="),
  "door Ladder 0 0",
  "chest Oar 6 0",
];

/** With the hero played here, and the game itself for moves from elsewhere. */
function onScreen(hunt: Hunt, upcoming?: Action) {
  const [driver, game] = [new Driver(), new Playthrough(HUNT_RULES, hunt)];
  const replay = upcoming && { isReplay: true, mayAct: () => false, upcoming: { seat: 0, action: upcoming } };
  const screen = playableWith().screen(driver.app, { ...ownControls(game), ...replay });
  driver.app.push(screen);
  screen.begin?.();
  return { driver, game };
}

async function inLines(lines: readonly string[], ...typed: string[]): Promise<string> {
  const files = { "saves/game.sav": saveText("hero Ada warrior", ...lines) };
  return (await playPlainly(GAME, typed, { files, file: memoryStorage().storage.path("saves", "game.sav") })).output;
}

Deno.test("a conversation is held by number, by Enter and by mouse, and tells what came of it", () => {
  const { driver } = onScreen(inWorld(...FERRY));
  driver.press("right").expect("No ferry today.", "1 Why not?", /We can pay\. +500 gold/, "Leave");
  driver.press("enter").expect("No river.", "3 Can we help?");
  driver.press("2").expect("That takes 500 gold", "Leave");
  driver.click("Can we help?").expect("Find my oar.", "New quest: Oars").expectNo("Leave");
  driver.press("enter").wait(1).expect("Talk").press("enter").expect("Leave").press("escape").expectNo("Leave");
});

Deno.test("Enter alone never chooses an ending", () => {
  const hunt = inWorld(ROAD, "person Queen 1 0", "reply Queen Ring end dusk", 'ending "Night falls." if dusk');
  const { driver } = onScreen(hunt);
  driver.press("right", "enter").wait(1);
  assert.ok(!isWon(hunt));
  driver.press("enter", "1").expect("Night falls.");
});

Deno.test("a conversation follows a reply from another seat, and closes when the party is led away", () => {
  const { driver, game } = onScreen(inWorld(...FERRY));
  driver.press("right");
  game.act(0, { type: "reply", number: 1 });
  driver.wait(0.1).expect("No river.", "Leave");
  game.act(0, { type: "move", direction: "west" });
  driver.wait(0.1).expectNo("Leave");
});

Deno.test("a replay shows the replies in place, and marks the one that comes", () => {
  const { driver, game } = onScreen(inWorld(...FERRY), { type: "reply", number: 3 });
  const page = driver.app.top;
  game.act(0, { type: "move", direction: "east" });
  driver.wait(0.5).expect("▸ 3 Can we help?");
  assert.equal(driver.app.top, page);
});

Deno.test("the onward key leads to a dungeon's door and no further, and back to the giver", () => {
  const hunt = inWorld(...FERRY, "journal Oars open", "done 1 0");
  const { driver } = onScreen(hunt);
  driver.press("o").wait(2).expect("Cellar", "Find the way.").press("o").wait(1).expect("The way is yours to find.");
  assert.deepEqual(hunt.position, { x: 0, y: 0, map: "Cellar" });
  driver.press("m").expect("Cellar", "door").press("escape");
  driver.press(...Array(6).fill("right"), "enter", "j").expect("Go back to Wick.", "outside");
  driver.press("enter").wait(3).expect("My oar!", "gains 9 gold");
});

Deno.test("a party that is shut in is offered a way out", async () => {
  const pit = [ROAD, "obstacle o 3 0", "trap Pit 1 0 go Floor", "sign Floor 9 0", "position 8 0"];
  const hunt = inWorld(...pit);
  onScreen(hunt).driver.press("t").click("Withdraw to the start");
  assert.equal(hunt.position.x, 0);
  assert.match(await inLines(pit, "withdraw"), /finds a way back to the start[^]*You are at 0 0/);
});

Deno.test("in plain mode replies come last, by word or by number, and the other choices keep their numbers", async () => {
  const output = await inLines(FERRY, "east", "reply 1", "reply 2", "reply 3", "quests", "east");
  assert.match(
    output,
    /You cannot say "We can pay\." That takes 500 gold[^]* 1\. east[^]*\d+\. quests.*\n +\d+\. reply 1: Why not\?\n +\d+\. reply 3/,
  );
  assert.match(
    output,
    /Wick: No river\.[^]*Quest: Oars\. Look in the cellar\. Hatch \(stairs\), 1 east\.[^]*You are at 0 0 in Cellar/,
  );
});

Deno.test("in plain mode there is no onward in a dungeon that is still to be searched", async () => {
  const output = await inLines([...FERRY, "quest Chat Wick", "journal Oars open", "position 1 0"], "east");
  assert.match(output, /in Cellar.*What now\?\n +1\. east/);
});

Deno.test("plain mode tells where a patrol walks, and which step leads to it", async () => {
  const output = await inLines([ROAD, "patrol Rats 3 0 Wisp across -2"], "look");
  assert.match(output, /Rats \(patrol\), level 1, 3 east, walks west\.[^]*east.*and a battle with Rats/);
});

Deno.test("the onward word stops by an inn with a hero hurt", async () => {
  const road = ["hero Bram sorcerer health 5", "size 20 2", "camp Inn 3 1", "boss Troll 19 0", "danger easy 0 0 100"];
  assert.match(
    await inLines([...road, "seen 0 0 19"], "o"),
    /You stop\. A hero is hurt, and Inn is close by\.[^]*camp: travel to Inn/,
  );
});

Deno.test("Play a world explains itself where there is none, and a built-in adventure goes by its name", () => {
  new Driver().open(GAME).press("w").expect("There is no world here yet.", "Open a file");
  for (const { name, key } of ADVENTURES) {
    const [named, chosen] = [new Driver().open(GAME, { file: name }), new Driver().open(GAME).press(key)];
    assert.equal(named.expect("Make your party").text, chosen.text);
  }
});

Deno.test("a game that was saved in a conversation opens at the replies that were on offer", () => {
  const fare = [
    'person Wick 1 0 "Yes?"',
    'reply Wick "A ferry." "How much?" next fare',
    'reply Wick "Five." "Done." topic fare pay 5',
  ];
  const hunt = inWorld(ROAD, ...fare, "position 1 0", "done 1 0", "asked fare");
  onScreen(hunt).driver.wait(0.1).expect("What do you say?", "1 Five.").press("1").expect("Done.");
  assert.equal(hunt.gold, 95);
});

Deno.test("plain mode tells how to talk to whoever types the word", async () => {
  assert.match(await inLines(FERRY, "talk"), /Walk onto a person or a place, or type "use"/);
});
