import assert from "node:assert/strict";
import { Random } from "../../../../src/base/random.ts";
import { landFrom } from "../../../../src/games/hunt/format/adventure.ts";
import { newHunt } from "../../../../src/games/hunt/rules/new_game.ts";
import { lookAround } from "../../../../src/games/hunt/rules/sight.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { named } from "../../../../src/games/hunt/rules/rule_table.ts";
import { playableWith } from "../../../../src/games/hunt/screens/play_screen.ts";
import { startGame } from "../../../../src/play/start.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import vale from "../../../frozen/hunt-vale-1.sav" with { type: "text" };
import { Driver, type DriverOptions } from "../../../support/driver.ts";

/** A whole adventure along one safe road, with wild rocks to the south of it. */
export const VALE = vale;

/** Ada the warrior, Bram the sorcerer and Cleo the paladin in the vale. `prepare` may change the game first. */
export function inTheVale(prepare: (hunt: Hunt) => void = () => {}, options: DriverOptions = {}) {
  const driver = new Driver({ ...options, files: { "saves/vale.sav": VALE } });
  const { storage, app } = driver;
  const land = landFrom(storage.load(storage.path("saves", "vale.sav"), WORLD_FILE).value, storage);
  const party = ["Ada", "Bram", "Cleo"].map((name, index) => ({ name, heroClass: land.table.classes[index] }));
  const hunt = newHunt(land, party, Random.fromSeed(options.seed ?? 1));
  prepare(hunt);
  lookAround(hunt, () => {});
  app.push({ draw: (view) => view.line(0, "BELOW"), commands: () => [] });
  startGame(app, playableWith(hunt), hunt);
  driver.click("Go on");
  return { driver, hunt };
}

/** At Ada's first turn against the ogre. */
export function againstTheOgre(prepare: (hunt: Hunt) => void = () => {}, options: DriverOptions = {}) {
  const game = inTheVale((hunt) => {
    hunt.position = { x: 23, y: 1 };
    prepare(hunt);
  }, options);
  game.driver.press("right").expect("The ogre yawns.").press("enter").wait(5);
  return game;
}

/** At Ada's first turn in a battle among the rocks. */
export function amongTheRocks(prepare: (hunt: Hunt) => void = () => {}, options: DriverOptions = {}) {
  const game = inTheVale((hunt) => {
    hunt.position = { x: 8, y: 3 };
    prepare(hunt);
  }, options);
  let steps = 0;
  repeatUntil(() => game.hunt.battle !== undefined, () => game.driver.press(steps++ % 2 ? "up" : "down").wait(5));
  return game;
}

/** Presses one key at every turn. */
export function fightWith(key: string, { driver, hunt }: ReturnType<typeof inTheVale>) {
  repeatUntil(() => !hunt.battle, () => driver.press(key).wait(10));
}

function repeatUntil(isDone: () => boolean, act: () => void) {
  for (let tries = 0; !isDone(); tries++) {
    assert.ok(tries < 200, "the game is stuck");
    act();
  }
}

export function give(hunt: Hunt, hero: number, ...names: string[]) {
  hunt.heroes[hero].pack.push(...names.map((name) => named(hunt.land.table.goods, name)!));
}
