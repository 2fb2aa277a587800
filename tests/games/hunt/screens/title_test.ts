import assert from "node:assert/strict";
import { GAME, playWorld } from "../../../../src/games/hunt/whole_game.ts";
import { WORLD_FILE } from "../../../../src/world/format/world_file.ts";
import { Driver } from "../../../support/driver.ts";
import { VALE } from "./vale.ts";

function withVale() {
  const driver = new Driver({ files: { "saves/vale.sav": VALE } });
  return { driver, path: driver.storage.path("saves", "vale.sav") };
}

Deno.test("a new game goes from the title through the party and the story to the land, with a hint", () => {
  new Driver().open(GAME).expectNo("Continue").click("New game").expect("Make your party").click("Set out")
    .expect("The Five Bells").click("Go on").expect("Greenhollow", "Hint: Walk", /Ada +warrior 1/, /Cleo +paladin 1/);
});

Deno.test("the player chooses how many heroes, and each one's class and name", () => {
  const { driver, path } = withVale();
  driver.open(GAME, { file: path }).press("right").expectNo("Hero 2").press("down", "right", "tab").type("Quill 長")
    .press("enter", "enter").expect(/Quill 長.* sorcerer 1/).expectNo("Bram");
});

Deno.test("a party with a blank name or two of one name does not set out", () => {
  const { driver, path } = withVale();
  driver.open(GAME, { file: path }).press("down", "tab", "backspace", "enter").expect("needs a name")
    .type("bram").press("enter").expect("already", "Make your party");
});

Deno.test("leaving keeps the game, and Continue goes on from the same square", () => {
  const { driver } = withVale();
  driver.open(GAME).press("w").click("vale.sav").press("enter", "enter").expect("15 east")
    .press("right", "enter", "right").wait(1).expect("13 east")
    .press("escape").expect("automatic save").click("Continue").expect("13 east", "Find the key");
});

Deno.test("l loads a save from inside another screen, and puts that screen away", () => {
  const { driver, path } = withVale();
  driver.open(GAME, { file: path }).press("enter", "enter", "s").expect("Saved to saves/hunt.sav")
    .press("up", "enter").expectNo("360 gold").press("l").click("hunt.sav").expect("360 gold", "Party")
    .expectNo("Weapons");
});

Deno.test("a file that is no game and no world is refused before any screen opens", () => {
  const driver = new Driver({ files: { "saves/bad.sav": "format hunt 1\ngold lots\n" } });
  assert.throws(() => driver.open(GAME, { file: driver.storage.path("saves", "bad.sav") }), /lots/);
  driver.expect("LAUNCHER");
});

Deno.test("a world handed over by the builder is played above it, and Esc returns there", () => {
  const { driver, path } = withVale();
  driver.app.push({ draw: (view) => view.line(0, "BUILDER"), commands: () => [] });
  playWorld(driver.app, driver.storage.load(path, WORLD_FILE).value);
  driver.press("enter").expect("An ogre has the vale.").press("enter", "escape").expect("BUILDER");
});

Deno.test("when its world's file changes, a game begins again on it with the same party", () => {
  const { driver, path } = withVale();
  driver.open(GAME, { file: path }).press("right", "down", "tab").type("Quill").press("enter", "enter");
  driver.disk.put(path, VALE.replace('title "The Vale"', 'title "The Dale"'));
  driver.app.works[0].followed!.forEach((file) => file.look());
  driver.expect("The Dale", /Quill +warrior 1/).expectNo("Bram");
});
