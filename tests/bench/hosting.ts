import { Random } from "../../src/base/random.ts";
import { plainGuest, screenGuest, startHost } from "../support/guests.ts";
import { pause } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import type { Terminal } from "../support/terminal.ts";
import { type Benchmark, median } from "./harness.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const WATCHERS = 24;
const MOVES = 16;
const DISCONNECTIONS = 100;
const MS_A_CLOCK_TICK = 10;

/** Nobody runs out of money, and the first rolls lead to squares that ask nothing. */
function tableOf(names: readonly string[]): string {
  return [
    "format monopoly 1",
    "rules simple",
    ...names.map((name) => `player ${name} cash 1000000`),
    `dice${" 4 6".repeat(16)}`,
    "",
  ].join("\n");
}

function processorMs(pid: number): number {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(" ");
  return (Number(fields[13]) + Number(fields[14])) * MS_A_CLOCK_TICK;
}

function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) * 1024 / 1e6;
}

async function untilQuiet(screens: readonly Terminal[]) {
  const total = () => screens.reduce((sum, { output }) => sum + output.length, 0);
  for (let before = -1; before !== total(); await pause(500)) before = total();
}

/** From a key to the first bytes that it causes on the last of all screens. */
async function slowestAnswer(screens: readonly Terminal[], mover: Terminal, key: string): Promise<number> {
  await untilQuiet(screens);
  const [start, lengths] = [performance.now(), screens.map(({ output }) => output.length)];
  mover.press(key);
  await mover.until(
    "every screen has changed",
    () => screens.every(({ output }, index) => output.length > lengths[index]),
  );
  return Math.max(...screens.map((screen, index) => screen.arrivalAfter(lengths[index]))) - start;
}

async function fullTable(report: Parameters<Benchmark>[0]) {
  await using sandbox = new Sandbox();
  sandbox.write("game.sav", tableOf(NAMES));
  const { host, invitations } = await startHost(sandbox, "monopoly", "game.sav");
  const screens: Terminal[] = [];
  for (const [index, name] of [...NAMES, ...Array(WATCHERS).fill("watch")].entries()) {
    screens.push(screenGuest(sandbox, invitations[name], index % 4 === 0 ? { width: 160, height: 48 } : {}));
    await screens[index].waitFor(" move");
  }
  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    times.push(await slowestAnswer(screens, screens[move >> 1], move % 2 ? "e" : "r"));
  }
  report({ what: "a move on the last of 32 screens, median of 16", value: median(times), unit: "ms" });
  report({ what: "the same, slowest", value: Math.max(...times), unit: "ms", atMost: 100 });
  report({ what: "the host's peak memory", value: peakMegabytes(host.pid), unit: "MB", atMost: 300 });
}

async function lobbyAtRest(report: Parameters<Benchmark>[0]) {
  await using sandbox = new Sandbox();
  sandbox.write("game.sav", tableOf(NAMES));
  const lobby = sandbox.start(["host", "monopoly", "game.sav", "--port", "0"]);
  await lobby.waitFor("Only this machine");
  await screenGuest(sandbox, /ssh -p \d+ \w+@127.0.0.1/.exec(lobby.text)![0]).waitFor("The host will begin");
  // V8 tidies its heap two or three times in the first 40 seconds, and then never again.
  await pause(50_000);
  const host = await lobby.pid();
  const before = processorMs(host);
  await pause(10_000);
  report({ what: "a lobby with a guest, at rest for 10 s", value: processorMs(host) - before, unit: "ms", atMost: 0 });
}

/** Every move that a guest was told of has to be in the recording, in that order. */
async function disconnections(report: Parameters<Benchmark>[0]) {
  await using sandbox = new Sandbox();
  const [random, names] = [Random.fromSeed(1), NAMES.slice(0, 3)];
  sandbox.write("game.sav", tableOf(names));
  const { host, invitations } = await startHost(sandbox, "monopoly", "game.sav", "--record", "r.sav");
  const guests = names.map((name) => plainGuest(sandbox, invitations[name]));
  const made: string[] = [];
  let seat = 0;
  for (let dropped = 0; dropped < DISCONNECTIONS;) {
    if (random.chance(0.4)) {
      const victim = random.integer(0, names.length - 1);
      await guests[victim].close();
      guests[victim] = plainGuest(sandbox, invitations[names[victim]]);
      await guests[victim].hears(/You play/);
      dropped++;
    }
    const [, word] = await guests[seat].hears(/^ {2}1\. (\w+)/m);
    const [answer] = await guests[seat].type(word).hears(/Waiting\.|(?=^ {2}1\. )/m);
    made.push(word);
    if (answer !== "") seat = (seat + 1) % names.length;
  }
  host.signal("SIGTERM");
  await host.ended;
  const recorded = [...sandbox.read("r.sav").matchAll(/^play (\w+)/gm)].map(([, word]) => word);
  const lost = made.filter((word, index) => recorded[index] !== word).length;
  report({ what: `moves lost of ${made.length}, over ${DISCONNECTIONS} disconnections`, value: lost, atMost: 0 });
}

export const measure: Benchmark = async (report) => {
  for (const part of [fullTable, lobbyAtRest, disconnections]) await part(report);
};
