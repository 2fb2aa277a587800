// `deno task bench [NAME...]`: the figures of docs/performance.md.
import { fileURLToPath } from "node:url";
import type { Benchmark, Figure } from "./harness.ts";

const USUAL = [
  "render",
  "images",
  "terminal",
  "link",
  "files",
  "lsp",
  "builder",
  "hunt",
  "physics",
  "peggle",
  "peggle_play",
  "peggle_pictures",
  "monopoly",
  "hosting",
  "kill",
];
/** These take many minutes and time nothing, so they run only when they are named. */
const LONG = ["monkey", "mutation", "peggle_adventure"];
const NAMES = [...USUAL, ...LONG];
const ALONE = "--alone";

function shown(value: number): string {
  return Math.abs(value) >= 1000 ? Math.round(value).toLocaleString("en-US") : String(Number(value.toPrecision(3)));
}

function describe({ what, value, unit = "", atMost = Infinity, atLeast = -Infinity }: Figure): string {
  const bounds = [atLeast > -Infinity && `at least ${shown(atLeast)}`, atMost < Infinity && `at most ${shown(atMost)}`];
  const target = bounds.filter(Boolean).join(", ");
  const verdict = target && `${value >= atLeast && value <= atMost ? "met" : "MISSED"}: ${target}`;
  return `  ${what.padEnd(68)} ${shown(value).padStart(11)} ${unit.padEnd(9)} ${verdict}`.trimEnd();
}

/** In a process of its own, a benchmark meets neither the memory nor the compiled code of another. */
async function runAlone(name: string): Promise<boolean> {
  const config = fileURLToPath(new URL("deno.json", import.meta.url));
  const flags = ["--allow-all", "--unsafe-proto", "--v8-flags=--expose-gc", "--config", config];
  const args = ["run", ...flags, fileURLToPath(import.meta.url), ALONE, name];
  console.log(name);
  return (await new Deno.Command(Deno.execPath(), { args }).spawn().status).success;
}

if (Deno.args[0] === ALONE) {
  const { measure }: { measure: Benchmark } = await import(`./${Deno.args[1]}.ts`);
  await measure((figure) => console.log(describe(figure)));
  Deno.exit(0);
}
const unknown = Deno.args.find((name) => !NAMES.includes(name));
if (unknown !== undefined) {
  console.error(`"${unknown}" is no benchmark. They are: ${NAMES.join(", ")}.`);
  Deno.exit(2);
}
for (const name of Deno.args.length > 0 ? Deno.args : USUAL) {
  if (!await runAlone(name)) Deno.exitCode = 1;
}
