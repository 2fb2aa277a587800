import assert from "node:assert/strict";
import type { Game } from "../../src/games/game.ts";
import { SaveSlot } from "../../src/ui/saving/save_slot.ts";
import { playPlainly } from "../support/driver.ts";
import { NOTE_FILE, notes, noteText } from "../support/note_kind.ts";

const GAME: Pick<Game, "playPlain"> = {
  async playPlain(console, storage) {
    const slot = new SaveSlot(storage, { kind: NOTE_FILE, current: () => notes("a") });
    console.context = { help: () => ["Roll or bid."], status: () => ["All is well."], slot };
    for (;;) {
      const { value, fields } = await console.choose("What now?", [
        { word: "roll", short: "r", label: "Roll the dice", value: "rolled" },
        { word: "bid", takes: "N", label: "Bid", value: "bid" },
      ]);
      console.say(`> ${[value, ...fields].join(" ")}`);
    }
  },
};

const answers = (output: string) => output.split("\n").filter((line) => !/^(What now| {2}\d)/.test(line));

Deno.test("a choice is made by its number or its word", async () => {
  const { output } = await playPlainly(GAME, ["1", " ROLL\r", "bid 20", "2 30", "r"]);
  assert.ok(output.startsWith("What now?\n  1. roll: Roll the dice\n  2. bid N: Bid\n"));
  assert.deepEqual(answers(output), ["> rolled", "> rolled", "> bid 20", "> bid 30", "> rolled"]);
});

Deno.test("a line that is not understood changes nothing and is asked again", async () => {
  assert.deepEqual(answers((await playPlainly(GAME, ["rol", "", "3", "\x1b[2J"])).output), [
    '"rol" is not a choice now. Did you mean "roll"?',
    '"3" is not a choice now.',
    '"\ufffd[2J" is not a choice now.',
  ]);
});

Deno.test("help, status, save FILE and quit always work", async () => {
  const { output, disk } = await playPlainly(GAME, ["help", "status", 'save "my game.sav"', "quit", "roll"]);
  assert.match(answers(output).join("|"), /^Roll or bid\.\|Type .*\|All is well\.\|Saved to my game\.sav\.$/);
  assert.equal(disk.text("my game.sav"), noteText("a"));
});
