import assert from "node:assert/strict";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { playPlainly } from "../../support/driver.ts";
import { FAR_ORANGE, levelText } from "./helpers.ts";

const EASY = ["name Easy", "peg orange 61 40", "peg green 20 70"];

function play(lines: string[], ...typed: string[]) {
  return playPlainly(GAME, typed, { files: { "l.sav": levelText(...lines) }, file: "l.sav" });
}

Deno.test("plain mode describes the board, the aim and the shot, and keeps the score and the replay", async () => {
  const { output, disk } = await play(EASY, "power spooky", "fire 0");
  assert.deepEqual(output.split("\n").filter((line) => !line.startsWith("  ")), [
    "Easy is 120 wide and 90 high, with the cannon at 60 4.",
    "It holds 1 orange peg and 1 green peg.",
    "The orange pegs, as x and y from the top left: 61 40.",
    "The green pegs, as x and y from the top left: 20 70.",
    "Choose a power:",
    "The power is Spooky ball.",
    "You: 10 balls, score 0.",
    "1 orange peg left; pegs count x10.",
    "An orange peg is hit first at -5 to 8.",
    "A green peg is hit first at -76 to -70 and -44 to -38.",
    "It is step 0. The bucket spans x 0 to 20, and moves right.",
    "You to shoot:",
    "",
    "You fire at 0 degrees.",
    "The shot clears 1 orange peg.",
    "Fever! The floor becomes five bins.",
    "It scores 1,000.",
    "The ball lands in a bin worth 100,000.",
    "The tally: fever bins 100,000; 9 spare balls 90,000.",
    "No orange peg is left.",
    "You: 9 balls, score 191,000.",
    "You won!",
    "A new best!",
  ]);
  assert.match(disk.text("saves/scores.sav") ?? "", /best Easy \d+ won/);
  assert.ok(disk.paths.some((path) => path.startsWith("saves/replays/")));
});

Deno.test("a shot at a later step waits for the bucket", async () => {
  assert.match((await play([FAR_ORANGE], "1", "fire 0")).output, /falls out at x 60\.\nYou: 9 balls/);
  assert.match((await play([FAR_ORANGE], "1", "fire 0 at 170")).output, /given back\.\nYou: 10 balls/);
});

Deno.test("a move that cannot be made is explained, and lets no time pass", async () => {
  const typed = ["fire 0 at 50", "power laser", "1 at 5", "power spooky", "fire", "fire 91", "fire 9 at 4", "fire 9 9"];
  const { output } = await play([FAR_ORANGE], ...typed, "status");
  const reasons = [
    "Choose a power first.",
    'The power is "laser", but it should be explosion, spooky, guide, multiball, pyramid, flippers, flower, wheel, fireball or zen.',
    "The power is chosen, and holds for the whole game.",
    "The angle is missing; it should be a number from -90 to 90.",
    'The angle is "91", but it should be a number from -90 to 90.',
    'The step is "4", but it should be a whole number from 5 to 432,005.',
    'After "fire" and what it needs, only "at STEP" may follow.',
  ];
  assert.deepEqual(output.split("\n").filter((line) => reasons.includes(line)), reasons);
  assert.match(output, /You: 10 balls[^:]*It is step 5\.[^:]*:[^]*$/);
});

Deno.test("the angle of a hint wins", async () => {
  const lines = ["peg orange 100 60"];
  const [, angle] = /would fire at (-?\d+)\./.exec((await play(lines, "2", "hint")).output) ?? [];
  assert.match((await play(lines, "2", `fire ${angle}`)).output, /You won!/);
});

Deno.test("what a shot blew up, broke and earned is told", async () => {
  const lines = ["peg green 60 40", "peg blue 66 40", "block 52 46 4 2", FAR_ORANGE];
  assert.match(
    (await play(lines, "1", "fire 0")).output,
    /1 blue peg and 1 green peg\.\n1 green peg exploded\.\nIt broke 1 block/,
  );
  assert.match((await play(["peg green 61 40", FAR_ORANGE], "2", "fire 0")).output, /back in at the top once/);
});

Deno.test("without a file it asks for the game and the level, and the bot takes its turn", async () => {
  const files = { "worlds/levels/a.sav": levelText("name 'Far off'".replaceAll("'", '"'), "peg orange 100 60 6") };
  const { output } = await playPlainly(GAME, ["duel bot", "far off", "1", "fire 0"], { files });
  assert.match(output, /You fire at 0 degrees[^]*Bot fires at [^]*Bot won the duel\.$/);
});

Deno.test("plain mode stops when a ball is on a flipper, and the flip is a move of the replay", async () => {
  const files = {
    "g.sav": ["format peggle 1", "peg orange 0.2 0.2 0.1", "ball 14 70 0 10", "shot flippers"].join("\n"),
  };
  const played = async (...typed: string[]) => (await playPlainly(GAME, typed, { files, file: "g.sav" })).output;
  assert.match(
    await played("flip", "wait", "wait", "wait", "wait"),
    /a ball is on a flipper, at 14 7\d:[^]*went up once/,
  );
  assert.doesNotMatch(await played("wait", "wait", "wait"), /went up/);
});

Deno.test("plain mode tells of a level's goal, power, motion and purple peg, and of the long guide", async () => {
  const level = [
    "goal all",
    "power guide",
    "group g turns -9 30 60",
    "ring 2 bricks 30 60 9 in g",
    "peg green 61 40",
    "ring 9 pegs 70 40 30 orange from 60 to 170",
  ];
  const { output } = await play(level, "fire 0");
  assert.match(output, /The goal: clear every peg\.\nThe power is Long guide\./);
  assert.match(
    output,
    /A group of 2 blue bricks turns anticlockwise about 30 60, once in 1,080 steps\.[^]*The purple peg is at/,
  );
  assert.match(output, /Long guide for 3 shots\.[^]*The long guide shows an orange peg after the first bounce at/);
});

Deno.test("duellists have names and a power each, and agree to hints; a power that is not won is refused", async () => {
  const typed = ["duel friend Ada Bo", "1", "power zen", "1", "2", "hint", "allow", "fire 9", "allow", "hint"];
  const { output } = await playPlainly(GAME, typed);
  assert.match(
    output,
    /Zen is not yours yet[^]*Ada chooses Explosion[^]*Bo chooses Spooky ball[^]*no hints unless both/,
  );
  assert.match(output, /Ada allows hints[^]*Bo allows hints[^]*The bot would fire at/);
});

Deno.test("a level of one's own that does not load is named with its line, and takes no number", async () => {
  const files = { "worlds/levels/bad.sav": "format level 1\npeg blue here 4\n" };
  const [clean, broken] = [await playPlainly(GAME, ["play"]), await playPlainly(GAME, ["play"], { files })];
  assert.match(broken.output, /bad\.sav does not load, and is left out\.\n.*bad\.sav:2: /);
  assert.equal(broken.output.split("Which level?")[1], clean.output.split("Which level?")[1]);
});
