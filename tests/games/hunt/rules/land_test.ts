import assert from "node:assert/strict";
import { range, sum } from "../../../../src/base/numbers.ts";
import { openQuests } from "../../../../src/games/hunt/rules/journal.ts";
import { isSeen, knownPlaces } from "../../../../src/games/hunt/rules/sight.ts";
import { isWon, type Monster } from "../../../../src/games/hunt/rules/state.ts";
import { describeEvent } from "../../../../src/games/hunt/text/events.ts";
import { act, attack, game, monsters, only, picture, reasonOf, travel, walk } from "../support.ts";

const ADA = "hero Ada warrior";
const CALM = "arrival calm 9999";

/** The battles of a thousand steps onto the second square. */
function encounters(row: string, ...lines: string[]): Monster[][] {
  const hunt = game(picture(row), "random 1", ...lines);
  return range(1000).flatMap(() => {
    [hunt.position, hunt.battle] = [{ x: 0, y: 0 }, undefined];
    return only("battle-began", walk(hunt, "east")).map((event) => [...event.monsters]);
  });
}

Deno.test("the party moves a square at a time, and not into water, an obstacle or off the edge", () => {
  const hunt = game(picture("===", "=~="), "obstacle rock 2 0", ADA);
  walk(hunt, "east");
  assert.match(reasonOf(() => walk(hunt, "south")), /no way through/);
  assert.equal(reasonOf(() => walk(hunt, "east")), "An obstacle: there is no way through.");
  assert.equal(reasonOf(() => walk(hunt, "north")), "The world ends there.");
  assert.deepEqual([hunt.position, hunt.deeds.steps], [{ x: 1, y: 0 }, 1]);
});

Deno.test("plain ground is safe, and harder ground brings more battles with more and stronger monsters", () => {
  const party = ["Ada", "Bram", "Cleo"].map((name) => `hero ${name} warrior level 10`);
  const [road, ...wild] = ["==", "=.", "=f", "=%"].map((row) => encounters(row, ...party));
  assert.equal(road.length, 0);
  assert.ok(wild[0].length > 0 && wild[0].length < wild[1].length && wild[1].length < wild[2].length);
  assert.deepEqual(wild.map((battles) => [...new Set(battles.flat().map(({ level }) => level))]), [[9], [10], [11]]);
  const sizes = wild.map((battles) => sum(battles.map(({ length }) => length)) / battles.length);
  assert.ok(sizes[0] < 3 && sizes[1] === 3 && sizes[2] > 3);
  assert.ok(encounters("=f", ADA).every(({ length }) => length === 1));
});

Deno.test("the smallest region over a square sets its monsters and bounds their level", () => {
  const regions = ['region Wide 0 0 9 9 1 2 "" Wisp', 'region Pit 1 0 1 1 20 30 "" Scorpion'];
  const met = encounters("=%", ADA, ...regions).flat().map(({ species, level }) => `${species.name} ${level}`);
  assert.deepEqual([...new Set(met)], ["Scorpion 20"]);
});

Deno.test("using a common square never starts a battle, and tells what happened there", () => {
  const hunt = game(picture("=%"), "hero Ada warrior level 60", 'region R 0 0 2 1 1 1 "" Wisp', "position 1 0");
  const told = () => act(hunt, { type: "use" }).map(describeEvent).join();
  for (const _ of range(300)) assert.match(told(), /Nothing stirred/);
  while (!hunt.battle) walk(hunt, "west", "east");
  act(hunt, { type: "quick" });
  assert.match(told(), /You won a battle here/);
});

Deno.test("a camp restores the party, and using a market or a camp opens it again", () => {
  const hunt = game(picture("=~~"), "camp c 1 0", "blacksmith b 2 0", "hero Ada warrior health 1 mana 0");
  walk(hunt, "east");
  assert.deepEqual([hunt.heroes[0].health, hunt.heroes[0].mana], [60, 40]);
  assert.equal(only("rested", act(hunt, { type: "use" })).length, 1);
  assert.equal(only("market-opened", [...walk(hunt, "east"), ...act(hunt, { type: "use" })]).length, 2);
});

Deno.test("a chest gives its gold and goods once, and a spell in it is learned", () => {
  const hunt = game(picture("=="), "chest c 1 0 25 Billhook Chill", "gold 0", ADA);
  walk(hunt, "east", "west", "east");
  const [{ pack, spells }] = hunt.heroes;
  assert.deepEqual([hunt.gold, pack.map(({ name }) => name), spells.map(({ name }) => name)], [25, ["Billhook"], [
    "Chill",
  ]]);
});

Deno.test("a gate opens only to the key of its lock", () => {
  const hunt = game(
    picture("===~"),
    "key k 0 0 Gold",
    "key other 1 0",
    'gate Door 3 0 gold "Go away."',
    "position 2 0",
    ADA,
  );
  walk(hunt, "west", "east");
  assert.equal(reasonOf(() => walk(hunt, "east")), "Door is locked, and needs the gold key. Go away.");
  assert.equal(only("gate-opened", walk(hunt, "west", "west", "east", "east", "east")).length, 1);
});

Deno.test("a boss leaves its key and moves the quests on, and the last one ends the game", () => {
  const hunt = game(
    ...[picture("==="), "boss Ann 1 0 Guardian 1 tin", "boss Bob 2 0 Guardian 1", "hero Ada warrior level 60"],
    ...["quest First Ann", 'quest Second Bob "" First'],
  );
  const beat = () => {
    const events = walk(hunt, "east");
    while (hunt.battle) events.push(...attack(hunt));
    return events.filter(({ type }) => /quest|key|ended/.test(type)).map(describeEvent);
  };
  assert.deepEqual(openQuests(hunt).map(({ name }) => name), ["First"]);
  assert.deepEqual(beat(), ["You have the tin key.", "Quest done: First.", "New quest: Second."]);
  assert.equal(isWon(hunt), false);
  assert.deepEqual(beat(), ["Quest done: Second.", "The adventure is won!"]);
});

Deno.test("a boss has more health and an escort for each further hero", () => {
  const met = (...heroes: string[]) => {
    const hunt = game(picture("=="), "boss b 1 0", ...heroes);
    walk(hunt, "east");
    return monsters(hunt).map(({ name, health }) => `${name} ${health}`);
  };
  assert.deepEqual(met(ADA), ["b 97"]);
  assert.deepEqual(met(ADA, "hero Bram warrior", "hero Cleo warrior"), ["b 262", "Wisp A 38", "Wisp B 38"]);
});

Deno.test("land is hidden until it has been in sight, and is then remembered", () => {
  const hunt = game(picture("=".repeat(30)), "camp Far 12 0", ADA);
  assert.deepEqual([isSeen(hunt, { x: 7, y: 0 }), isSeen(hunt, { x: 8, y: 0 }), knownPlaces(hunt)], [true, false, []]);
  travel(hunt, { x: 29, y: 0 });
  assert.deepEqual([hunt.position.x, knownPlaces(hunt).map(({ name }) => name)], [29, ["Far"]]);
});

Deno.test("travel takes the long road round the rocks", () => {
  const hunt = game(picture("=%%=", "=~~=", "===="), ADA);
  const { events, halt } = travel(hunt, { x: 3, y: 0 });
  assert.deepEqual([only("moved", events).length, halt.why], [7, "arrived"]);
});

Deno.test("travel stops with a reason: a find, a boss, a locked gate, no way, a battle", () => {
  const reason = (row: string, ...lines: string[]) => {
    const hunt = game(picture(row), ADA, ...lines);
    const { halt } = travel(hunt, { x: row.length - 1, y: 0 });
    return `${halt.why} at ${hunt.battle ? "once" : hunt.position.x}`;
  };
  assert.equal(reason("=".repeat(20), "chest c 12 0"), "sighted at 5");
  assert.equal(reason("=====", "boss b 4 0"), "boss at 3");
  assert.equal(reason("=====", "gate g 4 0"), "shut at 3");
  assert.equal(reason("==~=="), "no-way at 0");
  assert.equal(reason(`${"=".repeat(12)}~==`), "no-way at 5");
  assert.equal(reason("%".repeat(99)), "battle at once");
});

Deno.test("exploring uncovers all that can be reached, and then says so", () => {
  const hunt = game(picture(...range(25).map(() => ".".repeat(25))), ADA, CALM);
  assert.equal(travel(hunt).halt.why, "explored");
  assert.ok(hunt.seen.every((square) => square === 1));
});

Deno.test("beside a boss no battle begins, and the party is told how it measures up", () => {
  const hunt = game(picture("=%="), "boss Troll 2 0 Guardian 9", ADA);
  const events = range(200).flatMap(() => walk(hunt, "east", "west"));
  assert.deepEqual([hunt.deeds.battles, only("lair-near", events).length], [0, 200]);
  assert.match(describeEvent(only("lair-near", events)[0]) ?? "", /level 9: 8 above the party/);
});

Deno.test("a quest gives experience", () => {
  const hunt = game(picture("=="), "key Prize 1 0", "quest Fetch Prize", ADA);
  walk(hunt, "east");
  assert.equal(hunt.heroes[0].experience, 80);
});

Deno.test("each lesson is taught once", () => {
  const hunt = game(picture("=="), "market m 1 0", ADA);
  assert.deepEqual(only("lesson", walk(hunt, "east", "west", "east")).map(({ lesson }) => lesson), ["market"]);
});
