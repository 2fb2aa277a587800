import { Random } from "../../src/base/random.ts";
import { damagedAfterKills } from "../support/killing.ts";
import { pause } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import type { Terminal } from "../support/terminal.ts";
import type { Benchmark } from "./harness.ts";

const ROUNDS = 3;

interface Case {
  readonly call: string;
  readonly file: string;
  /** Gets to where a change can be made. */
  prepare(terminal: Terminal): Promise<unknown>;
  /** Changes the work once, and gives what the automatic save then holds. */
  change(terminal: Terminal, round: number): RegExp | Promise<RegExp>;
}

function largeWorld(): string {
  const random = Random.fromSeed(1);
  const lines = ["format world 1", "size 1000 1000"];
  for (let cell = 0; cell < 1e6; cell++) {
    lines.push(`background ${random.pick(["rocks", "water"])} ${cell % 1000} ${cell / 1000 | 0}`);
  }
  return lines.join("\n");
}

const building = (file: string): Case => ({
  call: "build",
  file,
  prepare: async (terminal) => (await terminal.waitFor("Quit"), terminal.press("o")),
  async change(terminal, round) {
    await terminal.click({ x: 5 + 9 * round, y: 6 });
    return new RegExp(`(^obstacle .*?){${round + 1}}`, "ms");
  },
});

const CASES: Record<string, () => Case> = {
  Hunt: () => ({
    call: "hunt",
    file: "format hunt 1\nlegend = road\nrow 2 =========\nstart here 2 2\nhero Ada warrior\n",
    prepare: (terminal) => terminal.waitFor("Ada"),
    change: (terminal, round) => (terminal.press("right"), new RegExp(`^position ${3 + round} 2`, "m")),
  }),
  Peggle: () => ({
    call: "peggle",
    file: "format peggle 1\npower spooky\npeg orange 10 80\n",
    prepare: (terminal) => terminal.waitFor("Fire"),
    async change(terminal, round) {
      await pause(round === 0 ? 0 : 3500);
      terminal.press("space");
      return new RegExp(`^shots ${round + 1}$`, "m");
    },
  }),
  Monopoly: () => ({
    call: "monopoly",
    file: "format monopoly 1\nrules classic\nplayer Ada\nplayer Bo\ndice 5 5 5 5 1 2\n",
    prepare: (terminal) => terminal.waitFor("Roll"),
    async change(terminal, round) {
      await pause(round === 0 ? 0 : 2500);
      terminal.press("r");
      return new RegExp(`^player Ada .*at ${[10, 20, 23][round]}`, "m");
    },
  }),
  "Peggle's designer": () => ({
    call: "peggle",
    file: "",
    prepare: async (terminal) => (await terminal.click("Design a Level"), terminal.waitFor("Reset")),
    async change(terminal, round) {
      await terminal.click({ x: 40 + 6 * round, y: 12 });
      return new RegExp(`(^peg .*?){${round + 1}}`, "ms");
    },
  }),
  "the builder": () => building("format world 1\nsize 40 30\n"),
  "the builder at 1000 x 1000": () => building(largeWorld()),
};

/** The longest time from a change to its being on disk. The last change is looked for again after a SIGKILL. */
async function secondsAtRisk({ call, file, prepare, change }: Case): Promise<number> {
  await using sandbox = new Sandbox();
  sandbox.write("work.sav", file);
  const terminal = sandbox.start(file ? [call, "work.sav"] : [call]);
  const saves = () =>
    sandbox.list("saves/automatic").filter((name) => name.endsWith(".sav")).map((name) => `saves/automatic/${name}`);
  await prepare(terminal);
  let [longest, expected, seen] = [0, /$^/, 0];
  for (let round = 0; round < ROUNDS; round++) {
    expected = await change(terminal, round);
    const changedAt = performance.now();
    const writtenAt = await terminal.until(`the automatic save matches ${expected}`, () => {
      const [now, [path]] = [performance.now(), saves()];
      const modified = path ? Deno.statSync(sandbox.path(path)).mtime!.getTime() : 0;
      return modified !== seen && (seen = modified, expected.test(sandbox.read(path))) && now;
    });
    longest = Math.max(longest, (writtenAt - changedAt) / 1000);
  }
  await terminal.kill();
  const { status, stderr } = await sandbox.run(["check", ...saves()]);
  if (saves().length !== 1 || status !== 0 || !expected.test(sandbox.read(saves()[0]))) {
    throw new Error(`The kill left ${saves().length} automatic saves, or a wrong one. ${stderr}`);
  }
  return longest;
}

export const measure: Benchmark = async (report) => {
  for (const [name, make] of Object.entries(CASES)) {
    report({
      what: `the most that SIGKILL could lose in ${name}`,
      value: await secondsAtRisk(make()),
      unit: "s",
      atMost: 3,
    });
  }
  await using sandbox = new Sandbox();
  const damaged = await damagedAfterKills(sandbox, 200);
  report({ what: "damaged files after 200 kills while saving", value: damaged, atMost: 0 });
};
