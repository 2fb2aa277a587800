import assert from "node:assert/strict";
import { parse, serialize } from "../../../../src/files/parse.ts";
import { landFrom } from "../../../../src/games/hunt/format/adventure.ts";
import { Bot } from "../../../../src/games/hunt/bot/bot.ts";
import { BUILT_IN_RULES } from "../../../../src/games/hunt/format/rules_file.ts";
import { HUNT_FILE, type SavedHunt } from "../../../../src/games/hunt/format/save_file.ts";
import { startGame } from "../../../../src/games/hunt/simulation.ts";
import { describeEvent } from "../../../../src/games/hunt/text/events.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { BUILT_IN_TILES } from "../../../../src/world/format/tiles_file.ts";
import names from "../../../frozen/hunt-names-1.sav" with { type: "text" };
import ownRules from "../../../frozen/rules-1.sav" with { type: "text" };
import { read, roundTrip, warningsOf } from "../../../support/file_properties.ts";
import { memoryStorage } from "../../../support/memory_disk.ts";
import { act, picture, saveText } from "../support.ts";

type Folder = Record<string, string>;

const WORLD = [picture("=..~.....f%.", "=.....~..f%."), "market m 0 1", "boss b 11 0 Guardian 3"].join("\n");
const OWN_TABLES: Folder = {
  [BUILT_IN_RULES.path]: `${ownRules}\nweapon Hatchet damage 40\nmonster Wisp health 300`,
  [BUILT_IN_TILES.path]: 'format tiles 1\ntile grass hard . 5faf5f phrase "sharp grass"\ntile water plain ~ 0000ff',
};

function begunIn(folder: Folder): SavedHunt {
  const land = landFrom(read(WORLD_FILE, WORLD), memoryStorage(folder).storage);
  return startGame({ land, party: land.table.classes.slice(-2), seed: 1 }, 0);
}

function loadedIn(folder: Folder, content: string): SavedHunt {
  return parse({ name: "game.sav", content }, [HUNT_FILE], memoryStorage(folder).storage).value;
}

function storyOf(hunt: SavedHunt): (string | undefined)[] {
  const story: (string | undefined)[] = [];
  const bot = new Bot(hunt, "smart");
  for (let move; story.length < 500 && (move = bot.next());) {
    const events = act(hunt, move.action, move.seat);
    bot.notice(events);
    story.push(...events.map(describeEvent));
  }
  return story;
}

Deno.test("a game goes on the same whatever tables the data folder holds when it is loaded", () => {
  const stories = [[OWN_TABLES, {}], [{}, OWN_TABLES]].map(([first, second]) => {
    const text = serialize(HUNT_FILE, begunIn(first));
    const story = storyOf(begunIn(first));
    assert.deepEqual(storyOf(loadedIn(second, text)), story);
    assert.deepEqual(storyOf(roundTrip(HUNT_FILE, loadedIn(second, text))), story);
    return story;
  });
  assert.notDeepEqual(stories[0], stories[1]);
});

Deno.test("a save carries only what differs from the built-in tables", () => {
  const copy = BUILT_IN_RULES.text.replace("sight 7", "sight 3").replace("Smock price 20", "Smock price 21");
  const usual = serialize(HUNT_FILE, begunIn({})).split("\n");
  const lines = serialize(HUNT_FILE, begunIn({ [BUILT_IN_RULES.path]: copy })).split("\n");
  assert.deepEqual(lines.filter((line) => !usual.includes(line) && !/^(#|seen)/.test(line)), [
    "sight 3",
    "armour Smock price 21 block 1",
  ]);
});

Deno.test("a save with no world is under the data folder's table, as a new game is", () => {
  const hunt = loadedIn({ [BUILT_IN_RULES.path]: ownRules }, saveText("hero Lute bard", "sight 2"));
  assert.deepEqual([hunt.land.table.settings.topLevel, hunt.land.table.settings.sight], [20, 2]);
});

Deno.test("no class, good or monster that a stored save may name has left the built-in table", () => {
  assert.deepEqual(warningsOf(HUNT_FILE, names), []);
  const { heroes, land } = read(HUNT_FILE, names);
  assert.deepEqual([heroes[0].pack.length, land.regions.flatMap(({ species }) => species).length], [70, 26]);
});
