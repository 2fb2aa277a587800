// The real program in a pseudo-terminal: how soon it starts, what it costs at rest, and how it meets a slow link.
import { CHECKOUT, pause, programCommand, shellWords } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import { END_FRAME } from "../support/terminal.ts";
import { type Benchmark, type Figure, median } from "./harness.ts";

type Report = (figure: Figure) => void;

const STARTS = 21;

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

/** Of all the threads of a process. */
function processorMilliseconds(pid: string): number {
  const threads = [...Deno.readDirSync(`/proc/${pid}/task`)];
  const ticks = (name: string) =>
    Deno.readTextFileSync(`/proc/${pid}/task/${name}/stat`).split(") ")[1].split(" ").slice(11, 13);
  return threads.flatMap(({ name }) => ticks(name)).reduce((total, tick) => total + Number(tick) * 10, 0);
}

async function measureRest(sandbox: Sandbox, report: Report) {
  const screens = [[], ["hunt"], ["build"], ["peggle"], ["monopoly"]].map((args, index) =>
    sandbox.startShell(`echo $$ > pid${index}; exec ${shellWords([...programCommand(), ...args])}`)
  );
  await Promise.all(screens.map((terminal) => terminal.waitFor("Quit")));
  const used = () => ({
    bytes: screens.reduce((total, { output }) => total + output.length, 0),
    ms: screens.reduce((total, _, index) => total + processorMilliseconds(sandbox.read(`pid${index}`).trim()), 0),
  });
  // V8 tidies its heap two or three times in the first 40 seconds, and then never again.
  await pause(50_000);
  const before = used();
  await pause(10_000);
  report({
    what: "five first screens at rest for 10 s: output",
    value: used().bytes - before.bytes,
    unit: "bytes",
    atMost: 0,
  });
  report({
    what: "five first screens at rest for 10 s: processor time",
    value: used().ms - before.ms,
    unit: "ms",
    atMost: 0,
  });
  await Promise.all(screens.map((terminal) => terminal.close()));
}

export const measure: Benchmark = async (report) => {
  await measureStart(report);
  await using sandbox = new Sandbox();
  await measureRest(sandbox, report);
};
