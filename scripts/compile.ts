// `deno task compile`: writes dist/quartet.
import { join } from "node:path";

const BINARY = "dist/quartet";
const PERMISSIONS = [
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-run=kill",
  "--allow-net",
  "--allow-sys=networkInterfaces",
  "--no-prompt",
];
/** conda-forge's build of this version can serve as its own runtime, so it has nothing to download. */
const FALLBACK_VERSION = "1.41.0";

interface Outcome {
  readonly success: boolean;
  readonly log: string;
}

async function run(command: string, args: string[], options: Deno.CommandOptions = {}): Promise<Outcome> {
  try {
    const { success, stdout, stderr } = await new Deno.Command(command, { args, stdin: "null", ...options }).output();
    return { success, log: [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("") };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return { success: false, log: `${command} is not installed.` };
    throw error;
  }
}

function insist({ success, log }: Outcome, step: string): void {
  if (success) return;
  console.error(`${log.trim()}\nCould not ${step}.`);
  Deno.exit(1);
}

async function fallbackDeno(): Promise<string> {
  const cache = Deno.env.get("XDG_CACHE_HOME") || join(Deno.env.get("HOME") ?? ".", ".cache");
  const prefix = join(cache, "quartet", `deno-${FALLBACK_VERSION}`);
  const deno = join(prefix, "bin", "deno");
  if (!(await run(deno, ["--version"])).success) {
    const args = ["create", "--yes", "--prefix", prefix, "--channel", "conda-forge", `deno=${FALLBACK_VERSION}`];
    insist(await run("micromamba", args), `get Deno ${FALLBACK_VERSION} from conda-forge`);
  }
  return deno;
}

async function compileBundle(): Promise<void> {
  const deno = await fallbackDeno();
  const folder = await Deno.makeTempDir();
  const bundle = join(folder, "quartet.js");
  insist(
    await run(Deno.execPath(), ["bundle", "--external", "node-rsa", "--output", bundle, "main.ts"]),
    "bundle the program",
  );
  const args = ["compile", "--no-check", "--no-config", "--unstable-fs", "--v8-flags=--expose-gc", ...PERMISSIONS];
  const options = { cwd: folder, env: { DENORT_BIN: deno } };
  insist(await run(deno, [...args, "--output", join(Deno.cwd(), BINARY), bundle], options), "compile the bundle");
  await Deno.remove(folder, { recursive: true });
}

await Deno.mkdir("dist", { recursive: true });
const ordinary = await run(Deno.execPath(), ["compile", ...PERMISSIONS, "--output", BINARY, "main.ts"]);
if (!ordinary.success && /denort/i.test(ordinary.log)) {
  console.error(`Deno's runtime cannot be downloaded. Bundling, and compiling with Deno ${FALLBACK_VERSION} instead.`);
  await compileBundle();
} else {
  insist(ordinary, "compile the program");
}
await Deno.chmod(BINARY, 0o755);
console.log(`Wrote ${BINARY}`);
