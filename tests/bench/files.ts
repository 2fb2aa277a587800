// How soon the real program refuses input past each limit, what it takes within them, and how fast a save is.
import assert from "node:assert/strict";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { range } from "../../src/base/numbers.ts";
import { saveFile } from "../../src/files/saving.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { memoryStorage } from "../support/memory_disk.ts";
import { programCommand, shellWords } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import { type Benchmark, type Figure, median } from "./harness.ts";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join("\n");

const PAST_LIMITS: [what: string, text: () => string, limit: RegExp][] = [
  ["a file of 65 MiB", () => "# comment\n".repeat(6_816_000), /64 MiB/],
  ["a line of 60 MiB", () => `# ${"x".repeat(60 * 2 ** 20)}`, /64 KiB/],
  ["a long line at the end of 50 MB", () => "background grass 1 1\n".repeat(2_400_000) + "#".repeat(70_000), /64 KiB/],
  ["a world of 100,000 x 100,000", () => "size 100000 100000", /1024/],
  [
    "2000 x 1000 as cell lines",
    () => lines(2e6, (i) => `background grass ${i % 2000} ${Math.floor(i / 2000)}`),
    /1024/,
  ],
  [
    "a level of a million pegs",
    () => `format level 1\nsize 1000 1000\n${lines(1e6, () => "peg blue 50 50")}`,
    /5,?000/,
  ],
  ["a level of 5000 x 5000", () => "format level 1\nsize 5000 5000", /1,?000/],
  ["a number past 2^53", () => "miner m 1 1 2 99999999999999999999", /2\^53/],
];

const repeated = (line: string, megabytes: number) => line.repeat(megabytes * 1e6 / line.length);
const everyCell = (line: (place: string, index: number) => string) =>
  lines(2 ** 20, (i) => line(`${i % 1024} ${i >> 10}`, i));

const miners = () => everyCell((place, i) => `miner miner_number_${i} ${place} 2 ${i} 100 load 1`);
const chests = () => everyCell((place, i) => `chest chest_number_${i} ${place} 5 Smock Smock`);
const paragraphs = () => `ore a 0 1\nore a 1 1\n${repeated("intro a\n", 66)}`;
const unknowns = () => everyCell((place, i) => `yak ${place} a${i} ${"ab ".repeat(13)}`);

const WITHIN_LIMITS: [what: string, text: () => string, status: number][] = [
  ["56 MB of one ore line", () => repeated("ore a 1 1 25000\n", 56), 0],
  ["39 MB of pack lines", () => `format hunt 1\nhero Ada warrior\n${repeated("pack Ada Smock\n", 39)}`, 0],
  ["60 MB of prose", () => repeated("Once there was a mill by a river, and it ground no corn.\n", 60), 1],
  ["a million miners", miners, 0],
  ["a million chests with goods", chests, 0],
  ["8 million records without a place", paragraphs, 0],
  ["a million unknown entities with 14 words each", unknowns, 0],
  ["9 million lines of a party", () => `format hunt 1\nhero Ada warrior\n${repeated("seen 0\n", 66)}`, 0],
];

const PEAKS: [what: string, text: () => string, job: "save" | "fmt"][] = [
  ["saving a million miners twice", miners, "save"],
  ["saving a million chests with goods twice", chests, "save"],
  ["saving 8 million records twice", paragraphs, "save"],
  ["saving a million unknown entities twice", unknowns, "save"],
  ["tidying 16 million comment lines", () => repeated("# a\n", 66), "fmt"],
  ["tidying them above a format line", () => `${repeated("# a\n", 66)}format world 1\n`, "fmt"],
];

/** In milliseconds: the median of five rounds. */
function processorTime(work: (round: number) => unknown): number {
  return median(
    range(5).map((round) => {
      const start = process.cpuUsage();
      work(round);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    }),
  );
}

/** With 20,000 entities, and without the disk, which takes as long whatever has changed. */
function timeLargeWorld(report: (figure: Figure) => void): void {
  const tileAt = (i: number) => ["grass", "rocks", "grass", "water"][(i % 1000 >> 2) % 4];
  const place = (i: number) => `${i % 1000} ${Math.floor(i / 1000)}`;
  const cells = lines(1e6, (i) => `background ${tileAt(i)} ${place(i)}`);
  const { storage } = memoryStorage({
    "large.sav": `${cells}\n${lines(2e4, (i) => `miner m${i} ${place(50 * i)}`)}\n`,
  });
  const path = storage.path("large.sav");
  const load = () => storage.load(path, WORLD_FILE).value;
  report({ what: "loading 1000 x 1000 as cell lines", value: processorTime(load), unit: "ms" });
  const world = load();
  const edits: Record<string, (round: number) => void> = {
    "one cell painted": (round) => world.setTile(round, 500, "sand"),
    "every cell painted": (round) => world.tiles.fill(world.tileNumber(round % 2 ? "sand" : "water")),
  };
  for (const [what, edit] of Object.entries(edits)) {
    const save = (round: number) => (edit(round), saveFile(storage, path, WORLD_FILE, world));
    report({ what: `saving it with ${what}`, value: processorTime(save), unit: "ms" });
  }
}

function timeManyEntities(report: (figure: Figure) => void): void {
  const entities = lines(9e5, (i) => `miner m${i} ${i % 1000} ${Math.floor(i / 1000)} 2 800`);
  const { storage } = memoryStorage({ "large.sav": `size 1000 1000\n${entities}\n` });
  const load = () => storage.load(storage.path("large.sav"), WORLD_FILE);
  report({ what: "loading 900,000 entities", value: processorTime(load), unit: "ms" });
}

async function measurePeaks(sandbox: Sandbox, report: (figure: Figure) => void): Promise<void> {
  for (const [what, text, job] of PEAKS) {
    sandbox.write("large.sav", text());
    const script = fileURLToPath(new URL("large_file.ts", import.meta.url));
    const config = fileURLToPath(new URL("../../deno.json", import.meta.url));
    const command = [Deno.execPath(), "run", "-A", "--no-check", "--config", config, script, job, "large.sav"];
    const { status, stdout, stderr } = await sandbox.shell(`${shellWords(command)}; exit $?`);
    assert.equal(status, 0, stderr);
    report({ what: `peak memory of ${what}`, value: Number(stdout), unit: "MB", atMost: 600 });
  }
}

export const measure: Benchmark = async (report) => {
  await using sandbox = new Sandbox();
  for (const [what, text, limit] of PAST_LIMITS) {
    sandbox.write("large.sav", text());
    const start = performance.now();
    const { status, stderr } = await sandbox.run(["check", "large.sav"]);
    report({ what: `refusing ${what}`, value: performance.now() - start, unit: "ms", atMost: 1000 });
    assert.equal(status, 1);
    assert.match(stderr, limit);
  }
  for (const [what, text, wanted] of WITHIN_LIMITS) {
    sandbox.write("large.sav", text());
    const start = performance.now();
    // A process inherits the peak of the one that it is forked from, so a small shell stands between.
    const command = shellWords([...programCommand(), "check", "large.sav", "--stats"]);
    const { status, stdout, stderr } = await sandbox.shell(`${command}; exit $?`);
    const peak = Number(/Peak memory: ([\d,]+) MB/.exec(stdout + stderr)?.[1].replace(",", ""));
    report({ what: `checking ${what}`, value: performance.now() - start, unit: "ms" });
    report({ what: "  its peak memory", value: peak, unit: "MB", atMost: 600 });
    assert.equal(status, wanted);
  }
  await measurePeaks(sandbox, report);
  timeLargeWorld(report);
  timeManyEntities(report);
};
