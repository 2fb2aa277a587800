// The real program in a pseudo-terminal: how soon it starts, and what it costs at rest.
import { sum } from "../../src/base/numbers.ts";
import { CHECKOUT, pause, programCommand, shellWords } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import { END_FRAME } from "../support/terminal.ts";
import { type Benchmark, type Figure, median } from "./harness.ts";

type Report = (figure: Figure) => void;

const STARTS = 61;

/** From a mark that the shell prints just before it runs the command, to some output. */
async function startMilliseconds(sandbox: Sandbox, line: string, wanted: string): Promise<number> {
  const terminal = sandbox.startShell(`printf MARK; ${line}`);
  await terminal.until("it has started", () => terminal.output.includes(wanted));
  await terminal.close();
  return terminal.arrivalOf(wanted) - terminal.arrivalOf("MARK");
}

/** The folder of one who has played: the examples as saves of their own, and settings. */
function furnish(sandbox: Sandbox): void {
  for (const game of ["builder", "hunt", "peggle", "monopoly"]) {
    sandbox.write(`saves/${game}.sav`, Deno.readFileSync(`${CHECKOUT}/saves/example-${game}.sav`));
  }
  sandbox.write("config/quartet/settings.sav", "format settings 1\nkeys hjkl\n");
}

export async function measureStart(report: Report) {
  await using fresh = new Sandbox();
  await using used = new Sandbox();
  fresh.write("empty.ts", "");
  furnish(used);
  const program = `exec ${shellWords(programCommand())}`;
  const [empty, first, pictures, returning]: number[][] = [[], [], [], []];
  for (let run = 0; run < STARTS; run++) {
    empty.push(await startMilliseconds(fresh, `${shellWords([Deno.execPath(), "run", "empty.ts"])}; echo END`, "END"));
    first.push(await startMilliseconds(fresh, program, END_FRAME));
    pictures.push(await startMilliseconds(fresh, program, "▄"));
    returning.push(await startMilliseconds(used, program, END_FRAME));
  }
  const reportRatio = (what: string, times: number[]) =>
    report({ what, value: median(times) / median(empty), unit: "times", atMost: 2.5 });
  report({ what: "an empty deno run", value: median(empty), unit: "ms" });
  report({ what: "the launcher's first frame, with all its words", value: median(first), unit: "ms" });
  report({ what: "its next frame, with the pictures", value: median(pictures), unit: "ms" });
  reportRatio("the launcher against an empty run", first);
  reportRatio("the same with settings and a save of each game", returning);
}

/** Of all the threads of a process, to the nanosecond. */
function processorMilliseconds(pid: number): number {
  const threads = [...Deno.readDirSync(`/proc/${pid}/task`)];
  return sum(threads.map(({ name }) => parseInt(Deno.readTextFileSync(`/proc/${pid}/task/${name}/schedstat`)))) / 1e6;
}

/** What the launcher and each game's first screen use together in 10 s, once their start is long over. */
async function usedAtRest(env: Record<string, string>) {
  await using sandbox = new Sandbox();
  const screens = [[], ["hunt"], ["build"], ["peggle"], ["monopoly"]].map((args) => sandbox.start(args, { env }));
  await Promise.all(screens.map((terminal) => terminal.waitFor("Quit")));
  const pids = await Promise.all(screens.map((terminal) => terminal.pid()));
  const used = () => [sum(screens.map(({ output }) => output.length)), sum(pids.map(processorMilliseconds))];
  await pause(40_000);
  const before = used();
  await pause(10_000);
  const [bytes, ms] = used().map((after, index) => after - before[index]);
  return { bytes, ms };
}

/** In any Deno program with a few megabytes, a timer of V8's asks every 8 s whether to shrink the heap. */
async function measureRest(report: Report) {
  const [usual, own] = await Promise.all([usedAtRest({}), usedAtRest({ DENO_V8_FLAGS: "--no-memory-reducer" })]);
  const what = "five first screens at rest for 10 s";
  report({ what: `${what}: output`, value: usual.bytes, unit: "bytes", atMost: 0 });
  report({ what: `${what}: processor time`, value: usual.ms, unit: "ms" });
  report({ what: "the same without the timer of V8's memory reducer", value: own.ms, unit: "ms", atMost: 0 });
}

export const measure: Benchmark = async (report) => {
  await measureStart(report);
  await measureRest(report);
};
