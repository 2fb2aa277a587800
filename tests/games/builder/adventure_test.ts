import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { STARTER } from "../../../src/games/builder/format/starter_world.ts";
import { landFrom } from "../../../src/games/hunt/format/adventure.ts";
import { simulate } from "../../../src/games/hunt/simulation.ts";
import type { World } from "../../../src/world/world.ts";
import { warningsOf } from "../../support/file_properties.ts";
import { building, cell } from "./building.ts";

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
