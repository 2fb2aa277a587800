/** No battle is endless, and no party is stuck for good. */

import assert from "node:assert/strict";
import { damageOf } from "../../../../src/games/hunt/rules/attributes.ts";
import { type Hunt, isWon } from "../../../../src/games/hunt/rules/state.ts";
import { playByBot } from "../../../../src/games/hunt/simulation.ts";
import { act, attack, campaign, fight, game, monsters, only } from "../support.ts";

/** Each side strikes every other round, for the least damage, which recovery more than makes up for. */
const DEADLOCK = [
  "hero Ada sorcerer level 20",
  "monster Stone exoskeleton level 0 damage 0 defence 2000 dodge 2000",
  "move Stare Stone freeze first 1 every 2",
  "move Sulk Stone shell first 2 every 2",
  "evade-cap 0",
  "health-recovery 3.9",
  "foe Stone Stone level 20",
];

function fightToTheEnd(hunt: Hunt, mostTurns: number): void {
  for (let turn = 0; turn < mostTurns && hunt.battle; turn++) attack(hunt);
  assert.equal(hunt.battle, undefined);
}

Deno.test("a battle ends even where moves take away the turns of both sides", () => {
  fightToTheEnd(fight(...DEADLOCK), 2000);
});

Deno.test("a quick fight that gets nowhere hands control back", () => {
  const hunt = fight(...DEADLOCK);
  assert.equal(only("round-began", act(hunt, { type: "quick" })).at(-1)?.round, 21);
  assert.ok(hunt.battle);
});

Deno.test("defeats raise mercy up to its limit, and victories wear it off", () => {
  const mercyAfter = (mercy: number, ...lines: string[]) => {
    const hunt = fight(`mercy ${mercy}`, ...lines);
    fightToTheEnd(hunt, 100);
    return hunt.mercy;
  };
  const defeat = ["hero Ada warrior", "foe V Vesper level 60"];
  const victory = ["hero Ada warrior level 60", "foe W Wisp"];
  assert.deepEqual([mercyAfter(0, ...defeat), mercyAfter(55, ...defeat)], [12, 60]);
  assert.deepEqual([mercyAfter(12, ...victory), mercyAfter(2, ...victory)], [9, 0]);
});

Deno.test("mercy weakens every monster but a boss", () => {
  const hunt = fight("mercy 50", "hero Ada warrior", "foe A Dummy level 60", "foe B Dummy level 60 boss");
  assert.deepEqual(monsters(hunt).map((each) => [each.fullHealth, damageOf(hunt.land.table, each).most]), [
    [8600, 70],
    [17200, 140],
  ]);
});

Deno.test("a lone hero with no gold, no gear and no chest left in the open wins the campaign from its middle", () => {
  const passed = ["Miller's Key", "Old Mandible", "Sexton's Key", "The Drowned Ringer"];
  const behind = [...campaign.places.values()]
    .filter(({ type, name, map }) => passed.includes(name) || (type === "chest" && map === undefined));
  const hunt = game(
    "hero Ada sorcerer level 12",
    "gold 0",
    "keys mill spring chapel rain",
    "position 88 44",
    ...behind.map(({ x, y }) => `done ${x} ${y}`),
  );
  assert.equal(playByBot(hunt, "smart", () => {}), undefined);
  assert.ok(isWon(hunt));
});
