import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Bot } from "../../../src/games/hunt/bot/bot.ts";
import { openQuests } from "../../../src/games/hunt/rules/journal.ts";
import { type Hunt, isWon } from "../../../src/games/hunt/rules/state.ts";
import { inWorld, onRoad, ROAD, room, stages } from "./story_support.ts";
import { act, game, picture } from "./support.ts";

const QUEEN = "boss Queen 11 0 Gnat";

/** Why the bot gave up, or "won". */
function outcome(hunt: Hunt, isEnough = () => false): string | undefined {
  const bot = new Bot(hunt, "smart");
  for (let move, moves = 0; !isEnough() && (move = bot.next()); moves++) {
    assert.ok(moves < 50_000, "the bot never ends");
    bot.notice(act(hunt, move.action, move.seat));
  }
  return isWon(hunt) || isEnough() ? "won" : bot.reason;
}

Deno.test("the bot runs errands, and talks its way past bars", () => {
  const hunt = onRoad(
    QUEEN,
    "person Ivo 1 0",
    "keepsake Hat",
    "chest Box 4 0 0 give Hat",
    "quest Errand Box from Ivo take Hat",
    "bars B 8 0 if pass",
    "reply Ivo Why next start",
    "reply Ivo Favour next favour if Errand",
    "reply Ivo Please topic favour set pass",
  );
  assert.deepEqual([outcome(hunt), stages(hunt)], ["won", { Errand: "done" }]);
});

Deno.test("the bot finds the one setting of seven levers that opens the way", () => {
  const levers = [..."ABCDEFG"].map((name, x) => `lever ${name} ${x + 1} 1`);
  const vault = [
    room("Vault light 1", "============", "=========~~~"),
    "door Up 0 0",
    ...levers,
    "bars Grate 9 0 if G unless A B C D E F",
    "boss Queen 11 0 Gnat",
  ];
  assert.equal(outcome(inWorld(ROAD, "door Down 5 0 Up", ...vault)), "won");
});

Deno.test("the bot finds secrets, springs a trap that leads on, and hunts a patrol for its key", () => {
  const world = [
    picture("===~===~====", "===~===~===="),
    "secret S 3 1",
    "trap Pit 6 1 go Floor",
    "sign Floor 8 0",
    "patrol P 0 1 Gnat across 2 give tin",
    "gate G 10 0 tin",
    "obstacle o 10 1",
  ];
  assert.equal(outcome(inWorld(...world, QUEEN)), "won");
});

Deno.test("the bot lies in wait for a patrol that it cannot overtake", () => {
  const ring = picture("============", "=~~~~=~~~~~~", "=~~~~=~~~~~~", "======~~~~~~");
  const patrol = "patrol P 0 3 Gnat across 5 down -3 open B";
  for (const x of range(6)) assert.equal(outcome(inWorld(ring, `start s ${x} 0`, patrol, "bars B 8 0", QUEEN)), "won");
});

Deno.test("the bot withdraws from a square that it cannot leave", () => {
  assert.equal(
    outcome(inWorld(picture("====~=~"), "position 5 0", "trigger T 5 0 set x", "boss Queen 3 0 Gnat")),
    "won",
  );
});

Deno.test("the bot shuns a reply that would lose the game", () => {
  const hunt = onRoad(
    QUEEN,
    "person Ivo 1 0",
    "bars B 8 0 if pass",
    "reply Ivo Insult set cross",
    "reply Ivo Praise set pass unless cross",
  );
  assert.equal(outcome(hunt), "won");
});

Deno.test("the bot buys what is asked for, and fights for a toll that it cannot pay", () => {
  const toll = [QUEEN, "person Ivo 6 0", "bars B 8 0"];
  assert.equal(
    outcome(
      onRoad(
        ...toll,
        "remedy Pie price 1 health 0",
        "market M 1 0 1 1",
        "gold 2",
        "reply Ivo Pies take Pie Pie open B",
      ),
    ),
    "won",
  );
  assert.equal(
    outcome(
      inWorld(
        picture("=...========"),
        'region R 1 0 3 1 1 1 "" Gnat',
        ...toll,
        "gold 0",
        "reply Ivo Toll pay 60 open B",
      ),
    ),
    "won",
  );
});

Deno.test("the bot chooses an ending, and leaves alone an optional boss far above it", () => {
  const hunt = inWorld(
    picture("====", "===="),
    "boss Titan 1 1 Guardian 40 role optional",
    "boss Queen 3 0 Gnat",
    "reply Queen Ring end dusk",
  );
  assert.deepEqual([outcome(hunt), hunt.deeds.defeats], ["won", 0]);
});

Deno.test("the bot says why it gives up", () => {
  assert.equal(outcome(onRoad(QUEEN, "gate Door 2 0 tin", "key K 4 0 tin")), "it finds no way to open Door");
  assert.equal(outcome(onRoad(QUEEN, "obstacle o 2 0")), "it finds no way to Queen");
  assert.equal(outcome(onRoad()), "there is nothing left to do");
});

Deno.test("from a typed save of the first release in each region, the bot beats its boss, and from the last it wins", () => {
  const regions = [["9 62", 1, ""], ["48 55", 7, "mill spring"], ["87 45", 13, "chapel rain"], [
    "99 19",
    19,
    "prism summer",
  ], ["46 16", 25, "frost winter"]] as const;
  const bosses = ["34 41", "69 38", "109 28", "63 2"];
  regions.forEach(([position, level], index) => {
    const keys = regions.slice(0, index + 1).map(([, , each]) => `keys ${each}`);
    const heroes = ["Ada warrior", "Bram sorcerer", "Cleo paladin"].map((hero) => `hero ${hero} level ${level}`);
    const hunt = game(
      ...heroes,
      `position ${position}`,
      `gold ${level * 150}`,
      ...keys,
      ...bosses.slice(0, index).map((at) => `done ${at}`),
    );
    assert.ok(openQuests(hunt).every(({ goal }) => goal.type !== "boss" || !hunt.done.has(goal)));
    const next = hunt.land.lairs.find(({ x, y, map }) => map === undefined && `${x} ${y}` === bosses[index]);
    assert.equal(outcome(hunt, () => next !== undefined && hunt.done.has(next)), "won", position);
  });
});
