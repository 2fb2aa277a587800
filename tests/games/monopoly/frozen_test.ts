import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { GAME } from "../../../src/games/monopoly/whole_game.ts";
import { actorOf, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { playPlainly } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { cash, play } from "./support.ts";
import auction from "../../frozen/monopoly-auction-1.sav" with { type: "text" };
import automatic from "../../frozen/monopoly-automatic-1.sav" with { type: "text" };
import classicTranscript from "../../frozen/monopoly-classic-1.txt" with { type: "text" };
import debt from "../../frozen/monopoly-debt-1.sav" with { type: "text" };
import simpleTranscript from "../../frozen/monopoly-simple-1.txt" with { type: "text" };
import trade from "../../frozen/monopoly-trade-1.sav" with { type: "text" };

/** Opens a save, and checks that each of its records is written again. */
function openWhole(text: string) {
  const game = read(SAVE_FILE, text);
  const written = serialize(SAVE_FILE, game).split("\n");
  const records = text.split("\n").filter((line) => /^\w/.test(line));
  assert.deepEqual(records.filter((line) => !written.includes(line)), []);
  return game;
}

Deno.test("a version-1 save in mid-auction opens whole, and the bidding goes on", () => {
  const game = play(openWhole(auction), "pass", "bid 50", "pass");
  assert.deepEqual([game.deeds[8].owner, cash(game), phaseOf(game)], [1, [900, 650, 400], "end"]);
});

Deno.test("a version-1 save with a counter-offer opens whole, and it can be accepted", () => {
  const game = play(openWhole(trade), "accept");
  assert.deepEqual([cash(game), game.players[0].groups.length, game.players[1].cards], [[500, 1100, 1500], 1, 1]);
});

Deno.test("a version-1 save in debt opens whole, and the money can be raised", () => {
  const game = play(openWhole(debt), "mortgage 15", "sell 3", "sell 1");
  assert.deepEqual([cash(game), phaseOf(game), actorOf(game)], [[15, 1700], "end", 0]);
});

Deno.test("a version-1 automatic save opens whole, and goes on at its question", async () => {
  openWhole(automatic);
  const path = "saves/automatic/evening-1.sav";
  const file = memoryStorage().storage.path(path);
  const { output } = await playPlainly(GAME, ["buy"], { files: { [path]: automatic }, file });
  assert.match(output, /Ines buys Virginia Avenue for \$160\.\nA double! Ines rolls again\. Cash: \$240\./);
});

/** Later choices come after the old ones in the setup, and a bot now says why it declines. */
const ADDED = /^ {2}(3\. official|5\. expert|9\. speed-die|1\d\. (short|tax-choice|no-trades|minutes N)):|^\w+ says: /;

// In a transcript the typed lines begin with ">".
for (
  const [rules, seed, transcript] of [["simple", 3, simpleTranscript], ["classic", 11, classicTranscript]] as const
) {
  Deno.test(`a version-1 script of the ${rules} rules plays word for word as it did`, async () => {
    const lines = transcript.trimEnd().split("\n");
    const typed = lines.filter((line) => line.startsWith(">")).map((line) => line.slice(2));
    const { output } = await playPlainly(GAME, typed, { seed });
    assert.deepEqual(
      output.split("\n").filter((line) => !ADDED.test(line)),
      lines.filter((line) => !line.startsWith(">")),
    );
  });
}
