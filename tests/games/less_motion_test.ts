import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { GAME as BUILDER } from "../../src/games/builder/whole_game.ts";
import { GAME as MONOPOLY } from "../../src/games/monopoly/whole_game.ts";
import type { Game } from "../../src/games/game.ts";
import { Driver } from "../support/driver.ts";
import "../support/world_kinds.ts";

/** How many different pictures some frames have, after a key. */
function pictures(game: Game, text: string, key: string, frames: number, motion: "full" | "less") {
  const driver = new Driver({ files: { "saves/a.sav": text } });
  driver.app.changeSettings((settings) => ({ ...settings, motion }));
  driver.open(game, { file: driver.storage.path("saves", "a.sav") }).press(key);
  const picture = () => {
    const { glyphs, inks, papers } = driver.wait(1 / 60).app.draw();
    return `${glyphs}${inks}${papers}`;
  };
  return new Set(range(frames).map(picture)).size;
}

Deno.test("with less motion Monopoly's dice do not tumble", () => {
  const save = "format monopoly 1\nplayer Ada\nplayer Bob\n";
  assert.ok(pictures(MONOPOLY, save, "r", 20, "full") > 3);
  assert.equal(pictures(MONOPOLY, save, "r", 20, "less"), 1);
});

Deno.test("with less motion a quake does not shake", () => {
  const world = "format world 1\nsize 8 8\nquake q 3 3\n";
  assert.ok(pictures(BUILDER, world, "space", 15, "less") < pictures(BUILDER, world, "space", 15, "full"));
});
