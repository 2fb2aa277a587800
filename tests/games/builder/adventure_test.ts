import assert from "node:assert/strict";
import { Random } from "../../../src/base/random.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { STARTER } from "../../../src/games/builder/format/starter_world.ts";
import { Sprites } from "../../../src/games/hunt/art/sprites.ts";
import { readyHunt } from "../../../src/games/hunt/bot/ready_party.ts";
import { landFrom } from "../../../src/games/hunt/format/adventure.ts";
import { playWorld } from "../../../src/games/hunt/whole_game.ts";
import type { HuntEvent } from "../../../src/games/hunt/rules/events.ts";
import { isWon } from "../../../src/games/hunt/rules/state.ts";
import { playByBot, simulate, startGame } from "../../../src/games/hunt/simulation.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import type { World } from "../../../src/world/world.ts";
import { read, warningsOf } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { building, cell } from "./building.ts";
import { madeAdventure } from "./made_adventure.ts";

const GAMES = 2;

/** How many games Hunt's bot wins in a world, with each class alone. */
function winsIn(world: World) {
  const land = landFrom(world, embeddedDefaults());
  return land.table.classes.map((heroClass) =>
    simulate({ land, party: [heroClass], tactics: "smart", games: GAMES, seed: 1 }).wins
  );
}

Deno.test("the starter's adventure can be won by each class", () => {
  assert.deepEqual(warningsOf(STARTER.kind, STARTER.text), []);
  assert.deepEqual(winsIn(embeddedDefaults().builtIn(STARTER)), [GAMES, GAMES, GAMES]);
});

Deno.test("an adventure with a market, a locked gate and a boss is built from nothing, and won only with its key", () => {
  const played: World[] = [];
  const driver = building([], {}, { playWorld: (world) => played.push(world) });
  driver.press("k", "3").drag(cell(8, 1), cell(13, 6)).press("1");
  for (const [key, x] of [["@", 1], ["M", 2], ["G", 8], ["B", 11]] as const) driver.press(key).click(cell(x, 3));
  driver.hover(cell(8, 3)).expect("a key with the lock iron").press("p");
  driver.press("K").click(cell(4, 8)).hover(cell(5, 5)).expectNo("cannot reach").press("p");
  assert.deepEqual(played.map(winsIn), [[0, 0, 0], [GAMES, GAMES, GAMES]]);
});

Deno.test("an adventure with drawn art, a town, a cave and an errand is one file, which the bot wins with no other", () => {
  const { storage } = memoryStorage({ "/sent/ring.sav": madeAdventure() });
  const { value: world, warnings } = storage.load("/sent/ring.sav", WORLD_FILE);
  assert.deepEqual([warnings, world.maps[0].tileAt(5, 5), world.art.tiles[0].ground], [[], "moss", "plain"]);
  const land = landFrom(world, storage);
  const [{ species }] = land.lairs;
  assert.equal(species.name, "Mud Imp");
  assert.ok(new Sprites(storage, world).monster(species.sprite, species.kind).pixels.includes(0x123456));
  const hunt = startGame({ land, party: land.table.classes, seed: 1 }, 0);
  const events: HuntEvent[] = [];
  playByBot(hunt, "smart", (event) => events.push(event));
  assert.ok(isWon(hunt));
  assert.ok(events.some((event) => event.type === "quest-done" && event.quest.name === "The lost ring"));
});

Deno.test("play from here begins at the cursor, on its map, with a party that is ready for its level", () => {
  const lines = ["start s 0 0", "map Pit", "size 9 9", "background water 2 2", "boss b 8 8"];
  const driver = building(lines, {}, { playWorld: (...call) => playWorld(driver.app, ...call) });
  driver.press("enter", "}").hover(cell(2, 2)).press("P").expect("cannot begin at 2,2");
  driver.hover(cell(3, 4)).press("P").type("0").press("enter").expect("from 1 to").press("ctrl+u").type("20");
  driver.press("enter").expect("Ada", "Bram", "Cleo", "Pit");
  const land = landFrom(read(WORLD_FILE, lines.join("\n")), embeddedDefaults());
  const [low, top] = [1, 999].map((level) => readyHunt(land, { x: 3, y: 4, map: "Pit", level }, Random.fromSeed(1)));
  assert.deepEqual([top.position, top.land.start.x, top.gold], [{ x: 3, y: 4, map: "Pit" }, 0, low.gold]);
  for (const { level, armour, skills } of top.heroes) {
    assert.deepEqual([level, armour!.level > 20, skills.length > 0], [land.table.settings.topLevel, true, true]);
  }
});
