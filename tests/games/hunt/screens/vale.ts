import assert from "node:assert/strict";
import { Random } from "../../../../src/base/random.ts";
import { adventureOf } from "../../../../src/games/hunt/format/adventure.ts";
import { newHunt } from "../../../../src/games/hunt/rules/new_game.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { named } from "../../../../src/games/hunt/rules/rule_table.ts";
import { PlayScreen } from "../../../../src/games/hunt/screens/play_screen.ts";
import { assetsOf } from "../../../../src/games/hunt/screens/presenter.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { Driver, type DriverOptions } from "../../../support/driver.ts";

/** A whole adventure along one safe road, with wild rocks to the south of it. */
export const VALE = `format world 1
size 30 5
legend = road
legend % rocks
legend ~ water
row 0 "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
row 1 "=============================="
row 2 "====================~========="
row 3 "%%%%%%%%%%%%%%%%%%%%~%%%%%%%%%"
row 4 "%%%%%%%%%%%%%%%%%%%%~%%%%%%%%%"
title "The Vale"
intro "An ogre has the vale."
ending "The vale is free."
start home 1 2
market "Vale Market" 1 1 1 6
camp "Vale Inn" 0 2
sign Milestone 2 2 "Ogres to the east."
chest "Old Box" 6 1 75 "Short Sword"
key "Iron Key" 16 2
gate "Vale Gate" 20 1
boss Ogre 24 1 Ogre 1 "" "The ogre yawns." "The ogre is sorry."
monster Ogre dragon level 0 health 300 damage 40 weakness fire
move Stomp Ogre smash power 200 first 1 every 2 warning "lifts a foot"
weapon "Test Pike" price 100 damage 50 hands 2
quest "Find the key" "Iron Key" "It lies by the road."
quest "Beat the ogre" Ogre "It lives past the gate." "Find the key"
`;

/** Ada the warrior, Bram the sorcerer and Cleo the paladin in the vale. `prepare` may change the game first. */
export function inTheVale(prepare: (hunt: Hunt) => void = () => {}, options: DriverOptions = {}) {
  const driver = new Driver({ ...options, files: { "saves/vale.sav": VALE } });
  const { storage, app } = driver;
  const { world, land } = adventureOf(storage.load(storage.path("saves", "vale.sav"), WORLD_FILE).value, storage);
  const party = ["Ada", "Bram", "Cleo"].map((name, index) => ({ name, heroClass: land.table.classes[index] }));
  const { hunt, events } = newHunt(land, party, Random.fromSeed(options.seed ?? 1));
  prepare(hunt);
  const play = new PlayScreen(assetsOf(app), { world, hunt });
  app.push({ draw: (view) => view.line(0, "BELOW"), commands: () => [] });
  app.push(play);
  play.begin(events);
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
