// Peggle through a link of 25 kB/s with a buffer without limit, as SSH has, against the same shot on a fast link.
import level from "../../worlds/peggle/01-sunrise.sav" with { type: "text" };
import { pause } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import { END_FRAME, type Terminal, type TerminalOptions } from "../support/terminal.ts";
import { type Benchmark, type Figure, median } from "./harness.ts";

type Report = (figure: Figure) => void;

const SLOW = 25_000;
const SIZES = [[80, 24], [160, 48]];
const BETWEEN_SHOTS = /Shot +-/;
const KEYS = 10;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function aiming(sandbox: Sandbox, options: TerminalOptions, graphics = "blocks"): Promise<Terminal> {
  const terminal = sandbox.start(["peggle", "level.sav", "--seed", "1", "--graphics", graphics], {
    ...options,
    answers: true,
  });
  await terminal.waitFor("Spooky ball");
  await terminal.press("enter").waitForNo("Spooky ball");
  await terminal.waitFor(BETWEEN_SHOTS);
  return terminal;
}

async function shoot(terminal: Terminal) {
  const frames = () => terminal.output.split(END_FRAME).length;
  const before = frames();
  const ms = await timed(async () => {
    await terminal.press("left", "left", "space").waitForNo(BETWEEN_SHOTS);
    await terminal.waitFor(BETWEEN_SHOTS);
  });
  return { ms, framesPerSecond: (frames() - before) / ms * 1000 };
}

/** With a ball in flight, from a key that turns the cannon to the new angle on the screen. */
async function answerTimes(terminal: Terminal): Promise<number[]> {
  const angle = () => /-?[\d.]+°/.exec(terminal.text)?.[0];
  const times: number[] = [];
  for (let key = 0; key < KEYS; key++) {
    await pause(230);
    const before = angle();
    times.push(await timed(() => terminal.press("space", "right").until("it turns", () => angle() !== before)));
  }
  return times;
}

/** Images are asked for, on a link that is too slow for them. */
async function measureGivingWay(sandbox: Sandbox, report: Report, graphics: string, fastShotMs: number) {
  const start = performance.now();
  const terminal = await aiming(sandbox, { bytesPerSecond: SLOW }, graphics);
  await terminal.until("half blocks show the board", () => terminal.text.split("▄").length > 500);
  const [tookMs, before] = [performance.now() - start, terminal.output.length];
  const { ms } = await shoot(terminal);
  await terminal.close();
  const images = (output: string) => output.split(graphics === "kitty" ? "\x1b_G" : "\x1bP0;1q").length - 1;
  const at = `80x24, 25 kB/s, ${graphics}`;
  report({ what: `${at}: from the start to a board in half blocks`, value: tookMs / 1000, unit: "s" });
  report({ what: `${at}: image commands before that`, value: images(terminal.output.slice(0, before)) });
  report({ what: `${at}: image commands in the next shot`, value: images(terminal.output.slice(before)), atMost: 0 });
  report({
    what: `${at}: that shot's time, against the fast link`,
    value: ms / fastShotMs,
    unit: "times",
    atMost: 1.05,
  });
}

export const measure: Benchmark = async (report) => {
  await using sandbox = new Sandbox();
  sandbox.write("level.sav", level);
  for (const [width, height] of SIZES) {
    const size = `${width}x${height}`;
    const onFastLink = await aiming(sandbox, { width, height });
    const fast = await shoot(onFastLink);
    await onFastLink.close();
    const onSlowLink = await aiming(sandbox, { width, height, bytesPerSecond: SLOW });
    const slow = await shoot(onSlowLink);
    const answers = await answerTimes(onSlowLink);
    await onSlowLink.close();
    report({ what: `${size}, fast link: frames a second during a shot`, value: fast.framesPerSecond });
    report({ what: `${size}, 25 kB/s: frames a second during a shot`, value: slow.framesPerSecond });
    report({
      what: `${size}, 25 kB/s: the shot's time, against the fast link`,
      value: slow.ms / fast.ms,
      unit: "times",
      atMost: 1.05,
    });
    report({ what: `${size}, 25 kB/s: median answer to a key`, value: median(answers), unit: "ms" });
    report({
      what: `${size}, 25 kB/s: slowest of ${KEYS} answers`,
      value: Math.max(...answers),
      unit: "ms",
      atMost: 200,
    });
    for (const graphics of width === 80 ? ["kitty", "sixel"] : []) {
      await measureGivingWay(sandbox, report, graphics, fast.ms);
    }
  }
};
