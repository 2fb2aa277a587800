import assert from "node:assert/strict";
import { CATALOGUE, KIND_WORDS } from "../../src/files/catalogue.ts";
import { FROZEN } from "../support/frozen.ts";
import { programCommand, shellWords } from "../support/program.ts";
import { programTest } from "../support/pty.ts";

const BROKEN_WORLD = "format world 1\nbackground water 3\nminer m four 2\n";

programTest("--version, --help and a bad argument never touch the terminal's modes", async (sandbox) => {
  sandbox.write("broken.sav", BROKEN_WORLD);
  const calls = { "--version": 0, "hunt --version": 0, "--help": 0, "peggle --frob": 2, "build broken.sav": 1 };
  for (const [call, status] of Object.entries(calls)) {
    const terminal = sandbox.start(call.split(" "));
    assert.equal(await terminal.exited(), status, call);
    assert.ok(terminal.output !== "" && !terminal.output.includes("\x1b"), call);
  }
});

programTest("a wrong call gets a sentence on standard error, and status 2", async (sandbox) => {
  sandbox.write("b.sav", BROKEN_WORLD);
  const calls = {
    "monoply": /Did you mean "monopoly"\?/,
    "hunt --seed x": /--seed is "x", but it should be a whole number/,
    "hunt --color 265": /Did you mean "256"\?/,
    "check": /FILE/,
    "fmt a.sav --rows --cells": /rule each other out/,
    "export a.sav --to png -o b": /tiled or json/,
    "export a.sav --to json -o ./a.sav": /OUT is FILE itself/,
    "export a.sav --to json -o b.sav": /does not replace/,
    "simulate chess": /"chess" is not a command.*world, hunt, peggle or monopoly/,
    "simulate monopoly --games 0": /--games is "0"/,
    "build --plain": /--plain plays Hunt, Peggle and Monopoly/,
  };
  for (const [call, sentence] of Object.entries(calls)) {
    const { status, stdout, stderr } = await sandbox.run(call.split(" "));
    assert.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2], call);
    assert.match(stderr, sentence);
  }
});

programTest("a full-screen game without a terminal says so, and names --plain", async (sandbox) => {
  for (const args of [[], ["hunt"], ["build"], ["peggle"], ["monopoly"]]) {
    const { status, stdout, stderr } = await sandbox.run(args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /needs a terminal.*--plain/);
  }
});

programTest("check, fmt and show open the version-1 file of every kind", async (sandbox) => {
  for (const word of KIND_WORDS) {
    sandbox.write("a.sav", FROZEN[word]);
    const [checked, tidied, shown] = await Promise.all(["check", "fmt", "show"].map((c) => sandbox.run([c, "a.sav"])));
    assert.deepEqual([checked.status, tidied.status, shown.status], [0, 0, 0], word);
    assert.ok(checked.stdout.startsWith(`a.sav is ${CATALOGUE[word].noun}: `), checked.stdout);
    assert.match(tidied.stdout, new RegExp(`^format ${word} 1`, "m"));
    assert.ok(shown.stdout.length > 20 && !shown.stdout.includes("\x1b"), word);
  }
});

programTest("check reads every file, whatever is wrong with those before it", async (sandbox) => {
  sandbox.write("broken.sav", BROKEN_WORLD);
  sandbox.write("folder/sound.sav", "lighthouse beacon 1 1\n");
  sandbox.write("picture.png", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0));
  const result = await sandbox.run(["check", "broken.sav", "none.sav", "folder", "picture.png", "folder/sound.sav"]);
  const sentences = [/^broken.sav:2: /, /^broken.sav:3: .*"four"/, /not exist/, /a folder/, /binary/, /:1: warning: /];
  result.stderr.trimEnd().split("\n").forEach((line, index) => assert.match(line, sentences[index]));
  assert.deepEqual([result.status, result.stdout], [1, "folder/sound.sav is a world: 40 x 30, 1 entity.\n"]);
});

programTest("a file of another kind names the command that opens it", async (sandbox) => {
  sandbox.write("a.sav", FROZEN.level);
  for (const command of ["build", "hunt", "monopoly"]) {
    const { status, stderr } = await sandbox.run([command, "a.sav"]);
    assert.equal(status, 1);
    assert.match(stderr, /is a Peggle level.*"quartet peggle" opens it/);
  }
});

programTest("fmt --write rewrites a sound file with a backup, and leaves a broken one alone", async (sandbox) => {
  const typed = "FORMAT level 1\r\n  PEG Orange 040 30,5 # mine\r\n";
  sandbox.write("a.sav", typed);
  sandbox.write("broken.sav", BROKEN_WORLD);
  for (let run = 0; run < 2; run++) assert.equal((await sandbox.run(["fmt", "a.sav", "--write"])).status, 0);
  assert.deepEqual([sandbox.read("a.sav"), sandbox.read("a.sav.bak")], [
    "format level 1\npeg orange 40 30.5  # mine\n",
    typed,
  ]);
  assert.equal((await sandbox.run(["fmt", "broken.sav", "--write"])).status, 1);
  assert.equal(sandbox.read("broken.sav"), BROKEN_WORLD);
});

programTest("fmt --rows and --cells turn a map into a picture and back", async (sandbox) => {
  sandbox.write("a.sav", "size 3 1\nbackground water 1 0\n");
  await sandbox.run(["fmt", "a.sav", "--rows", "--write"]);
  assert.match(sandbox.read("a.sav"), /^row 0 "\.~\."$/m);
  assert.match((await sandbox.run(["fmt", "a.sav", "--cells"])).stdout, /^background water 1 0$/m);
});

programTest("output that is cut off ends quietly", async (sandbox) => {
  sandbox.write("a.sav", "# a comment\n".repeat(50_000));
  const { stdout, stderr } = await sandbox.shell(`${shellWords(programCommand())} fmt a.sav | head -n 1`);
  assert.deepEqual([stdout, stderr], ["format world 1\n", ""]);
});

programTest("--stats prints the time, the frames and the memory on leaving", async (sandbox) => {
  const terminal = sandbox.start(["--stats"]);
  await terminal.waitFor("Peggle");
  await terminal.press("q").exited();
  assert.match(
    terminal.text,
    /Time: [\d.]+ s\nFrames: \d+ frames?, [\d.]+ ms and [\d,]+ bytes a frame\nPeak memory: \d+ MB/,
  );
});

programTest("--data-dir wins over QUARTET_HOME, and is made when it is first written to", async (sandbox) => {
  const terminal = sandbox.start(["build", "--data-dir", "my data"]);
  await terminal.waitFor("Quit");
  assert.deepEqual(sandbox.list("."), []);
  await terminal.press("s").waitFor("Saved");
  assert.deepEqual([sandbox.list("."), sandbox.list("my data/saves")], [["my data"], ["gaia.sav"]]);
});
