import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { HUNT_FORMAT } from "../../../../src/games/hunt/format/game_format.ts";
import { GAME } from "../../../../src/games/hunt/whole_game.ts";
import { NO_SCRIPT } from "../../../../src/games/hunt/rules/script.ts";
import { ownControls } from "../../../../src/play/controls.ts";
import { tellReplay } from "../../../../src/play/plain_loop.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { Recording } from "../../../../src/play/recording.ts";
import { replayFile } from "../../../../src/play/replay_file.ts";
import { Driver } from "../../../support/driver.ts";
import { read } from "../../../support/file_properties.ts";
import { game, picture } from "../support.ts";
import { againstTheOgre, fightWith } from "./vale.ts";
import vale from "../../../replays/hunt-vale.sav" with { type: "text" };

const REPLAY = replayFile([HUNT_FORMAT]);

function watching() {
  const driver = new Driver({ files: { "saves/replays/vale.sav": vale } }).open(GAME);
  return driver.press("r").expect(/The Vale: won by Ada and Zoë/).press("enter");
}

function atTheEnding(ending?: readonly string[]) {
  const game = againstTheOgre((hunt) => {
    for (const hero of hunt.heroes) hero.level = 30;
    if (ending) Object.assign(hunt.land, { ending: ending.map((text) => ({ text, script: NO_SCRIPT })) });
  });
  fightWith("a", game);
  return game.driver.press("enter").expect("The ogre is sorry.").press("enter").wait(2);
}

Deno.test("a replay shows the land, the stories, the battle and the ending by itself, and opens no screen", () => {
  const driver = watching().press("+");
  const { top } = driver.app;
  for (const sight of ["Ada buys Test Pike", "Ogres to the east.", "The ogre yawns.", "Ada's turn", "Victory"]) {
    driver.waitFor(sight).click({ x: 60, y: 2 }).click({ x: 20, y: 16 });
  }
  driver.waitFor("The vale is free.").wait(60).expect("The party's record", "Again").expectNo("Finish", "Hint");
  assert.deepEqual([driver.app.top, driver.app.isMoving], [top, false]);
});

Deno.test("a replay can be sought into a battle and taken over there", () => {
  const driver = watching().press("space", "end", "left", "left").wait(10).expect("fears fire");
  driver.press("t").wait(5).expect("The game is yours").press("g").wait(5).expect(/\w+ guards\./);
  assert.equal(new TextDecoder().decode(driver.disk.read(driver.storage.path("saves", "replays", "vale.sav"))), vale);
});

Deno.test("a paused replay points at the choice that comes next", () => {
  const driver = watching().press("space", "end", ...range(7).map(() => "left")).wait(10);
  driver.expect("▸g Guard").press("right").wait(10).expect("Ada guards.", "▸f Flee");
});

Deno.test("a replay is told in sentences, with its steps counted and without advice", () => {
  const said: string[] = [];
  tellReplay(read(REPLAY, vale), GAME.narrator!, (...lines) => said.push(...lines));
  assert.match(
    said.join("\n"),
    /Ada buys Test Pike for 100 gold\.\n[^]*You walk \d+ squares\.[^]*The adventure is won!/,
  );
  assert.doesNotMatch(said.join("\n"), /Hint|Type "/);
});

Deno.test("the ending leads to the game's replay, and Enter through it keeps the game", () => {
  const driver = atTheEnding();
  driver.click("Replay").expect("Take over").press("escape").expect("The vale is free.").press("enter").expect("BELOW");
  const kept = ["replays", "automatic"].map((folder) => driver.storage.list("saves", folder).map(({ kind }) => kind));
  assert.deepEqual(kept, [["replay"], ["hunt"]]);
});

Deno.test("Enter pages through an ending that is too long for the window before it finishes", () => {
  const driver = atTheEnding(range(12).map((index) => `Paragraph ${index}.`));
  const shown = new Set<string>();
  for (let presses = 0; presses < 9 && !driver.shows("BELOW"); presses++) {
    for (const paragraph of driver.text.match(/Paragraph \d+/g) ?? []) shown.add(paragraph);
    driver.press("enter");
  }
  driver.expect("BELOW");
  assert.equal(shown.size, 12);
});

Deno.test("random keys on the real screens leave a recording that verifies", () => {
  const keys = ["left", "right", "right", "up", "down", "enter", "enter", "tab", "space", ..."aabefgiotwx12"];
  const places = ["market m 1 0", "chest c 4 1 9 Billhook Chill", "camp i 0 1", "boss b 7 0 Guardian 3"];
  for (const seed of range(2)) {
    const hunt = game(picture("==...f%%", "==..ff%%"), ...places, "hero Ada warrior", "hero Bram sorcerer");
    const playthrough = new Playthrough(HUNT_FORMAT.rules, hunt);
    const recording = new Recording(HUNT_FORMAT, playthrough);
    const [driver, random] = [new Driver(), Random.fromSeed(seed)];
    const screen = GAME.playable!.screen(driver.app, ownControls(playthrough));
    driver.app.push(screen);
    for (const _ of range(200)) {
      driver.press(driver.app.top !== screen && random.chance(0.2) ? "escape" : random.pick(keys)).wait(0.4);
    }
    assert.ok(read(REPLAY, recording.text()).moves.length > 40);
  }
});
