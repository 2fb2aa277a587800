import assert from "node:assert/strict";
import { newMonster } from "../../../../src/games/hunt/rules/encounters.ts";
import { ShownFighters } from "../../../../src/games/hunt/screens/battle/shown_fighters.ts";
import { layoutOf } from "../../../../src/games/hunt/screens/battle/layout.ts";
import { Sprites } from "../../../../src/games/hunt/art/sprites.ts";
import { inTheVale } from "./vale.ts";

Deno.test("up to five of any monster stand inside the picture, and share at most an outline with a neighbour", () => {
  const { driver, hunt } = inTheVale();
  const sprites = new Sprites(driver.storage);
  for (const species of hunt.land.table.species.values()) {
    for (const count of [1, 3, 5]) {
      const fighters = new ShownFighters(
        hunt,
        sprites,
        Array.from({ length: count }, () => newMonster(hunt, species, 1)),
      );
      for (const window of [{ width: 80, height: 23 }, { width: 120, height: 35 }, { width: 200, height: 49 }]) {
        let edge = 0;
        for (const { box } of layoutOf(window, fighters, 8).slots) {
          assert.ok(box.x >= edge - 1, `${count} of ${species.name} overlap in ${window.width} columns`);
          edge = box.x + box.width;
        }
        assert.ok(edge <= window.width, `${count} of ${species.name} leave ${window.width} columns`);
      }
    }
  }
});
