/** What the first release stored and said. A transcript holds each typed line after "> ". */

import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { HUNT_FILE } from "../../../src/games/hunt/format/save_file.ts";
import { GAME } from "../../../src/games/hunt/whole_game.ts";
import { regionAt } from "../../../src/games/hunt/rules/land.ts";
import { isWon } from "../../../src/games/hunt/rules/state.ts";
import { playByBot } from "../../../src/games/hunt/simulation.ts";
import automatic from "../../frozen/hunt-automatic-1.sav" with { type: "text" };
import bossBattle from "../../frozen/hunt-boss-battle-1.sav" with { type: "text" };
import bossBattleSaid from "../../frozen/hunt-boss-battle-1.txt" with { type: "text" };
import cinderPeak from "../../frozen/hunt-cinder-peak-1.sav" with { type: "text" };
import frostreach from "../../frozen/hunt-frostreach-1.sav" with { type: "text" };
import glassDesert from "../../frozen/hunt-glass-desert-1.sav" with { type: "text" };
import greenhollow from "../../frozen/hunt-greenhollow-1.sav" with { type: "text" };
import mirefen from "../../frozen/hunt-mirefen-1.sav" with { type: "text" };
import mirefenSaid from "../../frozen/hunt-mirefen-1.txt" with { type: "text" };
import vale from "../../frozen/hunt-vale-1.sav" with { type: "text" };
import valeSaid from "../../frozen/hunt-vale-1.txt" with { type: "text" };
import { playPlainly } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";

const BY_REGION = {
  Greenhollow: greenhollow,
  Mirefen: mirefen,
  "Glass Desert": glassDesert,
  Frostreach: frostreach,
  "Cinder Peak": cinderPeak,
};

/** Later in this battle the boss enters a phase, and the game takes another course. */
const bossBattleOpening = bossBattleSaid.split("\n> ").slice(0, 10).join("\n> ");

const recordsOf = (text: string) => text.split("\n").filter((line) => /^\w/.test(line));

async function play(path: string, text: string, typed: readonly string[]): Promise<string> {
  const file = memoryStorage().storage.path(...path.split("/"));
  return (await playPlainly(GAME, typed, { files: { [path]: text }, file, seed: 1 })).output;
}

Deno.test("saves of the first release open whole: saving again loses no record", () => {
  for (const text of [...Object.values(BY_REGION), bossBattle, automatic]) {
    const written = new Set(recordsOf(serialize(HUNT_FILE, read(HUNT_FILE, text))));
    assert.deepEqual(recordsOf(text).filter((line) => !written.has(line)), []);
  }
});

Deno.test("the bot finishes a save of the first release from each region", () => {
  for (const [region, text] of Object.entries(BY_REGION)) {
    const hunt = read(HUNT_FILE, text);
    assert.equal(regionAt(hunt.land, hunt.position)?.name, region);
    playByBot(hunt, "smart", () => {});
    assert.ok(isWon(hunt), region);
  }
});

Deno.test("an automatic save of the first release goes on at the list that was open", async () => {
  const output = await play("saves/automatic/hunt.sav", automatic, ["1"]);
  assert.match(output, /What does Bram buy\?\n {2}1\. buy chill[^]*Bram buys Chill for 70 gold\./);
});

/** For each question, its numbered choices without their labels, whose figures follow the rules of today. */
function menusIn(lines: readonly string[]): string[][] {
  const menus: string[][] = [];
  for (const [choice] of lines.flatMap((line) => line.match(/^ {2}\d+\. [^:]*/) ? [line.split(":")] : [])) {
    if (choice.startsWith("  1. ")) menus.push([]);
    menus.at(-1)?.push(choice);
  }
  return menus;
}

Deno.test("a script of the first release meets the same choices by the same numbers, and new ones come last", async () => {
  for (const [text, transcript] of [[vale, valeSaid], [mirefen, mirefenSaid], [bossBattle, bossBattleOpening]]) {
    const lines = transcript.split("\n");
    const typed = lines.filter((line) => line.startsWith("> ")).map((line) => line.slice(2));
    const [then, now] = [menusIn(lines), menusIn((await play("saves/game.sav", text, typed)).split("\n"))];
    assert.deepEqual(now.map((menu, index) => menu.slice(0, then[index]?.length)), then);
  }
});
