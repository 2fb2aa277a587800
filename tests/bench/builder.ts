import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import { embeddedDefaults, serialize } from "../../src/files/parse.ts";
import { realDisk } from "../../src/files/real_disk.ts";
import { Storage } from "../../src/files/storage.ts";
import { GAME } from "../../src/games/builder/whole_game.ts";
import { BLACKSMITH, MINER, OBSTACLE, VEIN } from "../../src/games/builder/rules/kinds.ts";
import { Colony } from "../../src/games/builder/rules/state.ts";
import { runUntil } from "../../src/games/builder/rules/turns.ts";
import { App } from "../../src/ui/app.ts";
import { BUILT_IN_TILES } from "../../src/world/format/tiles_file.ts";
import { WORLD_FILE, worldFileIn } from "../../src/world/format/world_file.ts";
import type { World } from "../../src/world/world.ts";
import { randomWorld } from "../games/builder/worlds.ts";
import { Driver, TRUECOLOUR } from "../support/driver.ts";
import { read } from "../support/file_properties.ts";
import { Sandbox } from "../support/pty.ts";
import { type Benchmark, median, milliseconds } from "./harness.ts";

const FRAMES = 100;
const RELOADS = 10;
const COLONY_SECONDS = 300;

export const measure: Benchmark = async (report) => {
  const large = cellLines(1000);
  const driver = editing(large);
  const [onSmall, onLarge] = inTurns(FRAMES, [editing(cellLines(40, 30)), driver].map(scrolledFrame));
  report({ what: "a frame at 160x48 on 1000 x 1000", value: onLarge, unit: "ms" });
  report({ what: "that, against one on 40 x 30", value: onLarge / onSmall, unit: "times", atMost: 1.5 });

  const untilDrawn = (key: string) => milliseconds(() => driver.press(key).app.draw());
  driver.press("N", "1", "0", "0", "0", "tab", "1", "0", "0", "0", "enter", "r", "5").expect("1000x1000", "New world");
  const rounds = range(5).map(() => [untilDrawn("enter"), untilDrawn("u")]);
  driver.expect("Undone: fill");
  for (const [index, what] of ["a flood fill of 1000 x 1000, to the next frame", "its undo, likewise"].entries()) {
    report({ what, value: median(rounds.map((times) => times[index])), unit: "ms", atMost: 200 });
  }

  for (const [form, content] of [["cell lines", large], ["a picture", asPicture(large)]] as const) {
    const what = `the longest pause while 1000 x 1000 is saved automatically as ${form}`;
    report({ what, value: await longestPause(content), unit: "ms", atMost: 16 });
  }

  const [tenth, whole] = inTurns(5, [cellLines(316), large].map((file) => () => read(WORLD_FILE, file)));
  report({ what: "loading 1000 x 1000 as cell lines", value: whole, unit: "ms", atMost: 1500 });
  report({ what: "that, against a world a tenth the size", value: whole / tenth, unit: "times", atMost: 12 });

  for (const [veins, blacksmiths] of [[300, 40], [200, 4]]) {
    const what = `200 x 200, 500 miners, ${veins} veins, ${blacksmiths} smiths, against real time`;
    report({ what, value: colonySpeed(veins, blacksmiths), unit: "times", atLeast: 20 });
  }
  const spread = "simulate world of three entities on 1024 x 1024, against 40 x 40";
  report({ what: spread, value: await costOfSize(), unit: "times", atMost: 2 });
  const what = `peak memory on 1000 x 1000: ${RELOADS + 1} loads, a fill, its undo and a save`;
  report({ what, value: await peakOfProgram(large), unit: "MB", atMost: 400 });
};

/** Of the whole command, for its usual 600 seconds. */
async function costOfSize(): Promise<number> {
  await using sandbox = new Sandbox();
  const times: number[][] = [[], []];
  for (const _ of range(5)) {
    for (const [index, side] of [40, 1024].entries()) {
      sandbox.write("w.sav", `size ${side} ${side}\nminer m 5 5 2 800\nvein v 14 9 9000\nblacksmith b 3 12\n`);
      const began = performance.now();
      const { stdout } = await sandbox.run(["simulate", "world", "w.sav", "--json", "--seed", "1"]);
      times[index].push(performance.now() - began);
      if (!(JSON.parse(stdout).delivered > 0)) throw new Error("The colony delivered nothing.");
    }
  }
  return median(times[1]) / median(times[0]);
}

/** Of the real program in a terminal. Each load stays in its undo history. */
async function peakOfProgram(content: Uint8Array): Promise<number> {
  await using sandbox = new Sandbox();
  sandbox.write("large.sav", content);
  const terminal = sandbox.start(["build", "large.sav", "--stats"], { width: 160, height: 48 });
  await terminal.waitFor("1000x1000");
  for (const _ of range(RELOADS)) {
    await terminal.press("w", "enter").waitFor("*large.sav");
    await terminal.press("l").waitForNo("*large.sav");
  }
  await terminal.press("a", "5", "enter", "u").waitFor("Undone: fill");
  await terminal.press("s").waitFor("Saved to");
  await terminal.press("q").exited();
  return Number(/Peak memory: ([\d,]+) MB/.exec(terminal.text)?.[1].replace(",", ""));
}

/** This thread's processor time in milliseconds, which other programs on a busy machine do not add to. */
function threadTime(): number {
  return Number(Deno.readTextFileSync("/proc/thread-self/schedstat").split(" ")[0]) / 1e6;
}

/** The median, over several automatic saves to a real disk, of the longest work in which no frame could be drawn. */
async function longestPause(content: Uint8Array): Promise<number> {
  const folder = Deno.makeTempDirSync();
  const app = new App(new Storage(realDisk, folder, 1), TRUECOLOUR);
  app.resize({ width: 160, height: 48 });
  app.storage.write(`${folder}/large.sav`, content);
  GAME.open(app, { file: `${folder}/large.sav`, playWorld: () => {} });
  const pauses: number[] = [];
  for (const material of "waftnwa") {
    for (const key of [material, "enter"]) app.handle({ type: "key", key });
    let [last, longest] = [threadTime(), 0];
    const look = () => [last, longest] = [threadTime(), Math.max(longest, threadTime() - last)];
    const timer = setInterval(look);
    await app.works[0].keepInBackground();
    clearInterval(timer);
    pauses.push(look()[1]);
  }
  Deno.removeSync(folder, { recursive: true });
  return median(pauses);
}

function asPicture(content: Uint8Array): Uint8Array {
  return new TextEncoder().encode(serialize(worldFileIn("rows"), read(WORLD_FILE, content)));
}

/** Lakes and rocks, and an entity in every fiftieth cell. */
function landscape(width: number, height: number): World {
  const world = randomWorld(Random.fromSeed(1), width, height, [[MINER, width * height / 50]], 0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      world.setTile(x, y, ["grass", "rocks", "grass", "water"][((x >> 2) + (y >> 2)) % 4]);
    }
  }
  return world;
}

function cellLines(width: number, height = width): Uint8Array {
  return new TextEncoder().encode(serialize(WORLD_FILE, landscape(width, height)));
}

function editing(content: Uint8Array): Driver {
  return new Driver({ width: 160, height: 48, files: { "saves/gaia.sav": content } }).open(GAME);
}

/** The median time of each work. They take turns, so that a busy moment of the machine falls on all alike. */
function inTurns(rounds: number, works: readonly ((round: number) => void)[]): number[] {
  const times = range(rounds).map((round) => works.map((work) => milliseconds(() => work(round))));
  return works.map((_, index) => median(times.map((round) => round[index])));
}

function scrolledFrame({ app }: Driver) {
  return (round: number) => {
    app.handle({ type: "key", key: round % 2 ? "left" : "right" });
    app.draw();
  };
}

function colonySpeed(veins: number, blacksmiths: number): number {
  const random = Random.fromSeed(1);
  const population = [[MINER, 500], [VEIN, veins], [BLACKSMITH, blacksmiths], [OBSTACLE, 2000]] as const;
  const world = randomWorld(random, 200, 200, population);
  const tiles = embeddedDefaults().builtIn(BUILT_IN_TILES);
  return COLONY_SECONDS * 1000 /
    milliseconds(() => runUntil(new Colony(world, tiles.impassable, random), COLONY_SECONDS * 1000));
}
