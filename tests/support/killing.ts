import { Random } from "../../src/base/random.ts";
import { FROZEN } from "./frozen.ts";
import { pause, programCommand, programEnvironment } from "./program.ts";
import type { Sandbox } from "./pty.ts";

const SAVE = "save game.sav\n";

/** Kills the program at random moments while it does nothing but save, and counts the times that it left a damaged file. */
export async function damagedAfterKills(sandbox: Sandbox, kills: number): Promise<number> {
  const call = ["monopoly", "game.sav", "--plain"];
  const random = Random.fromSeed(1);
  sandbox.write("game.sav", FROZEN.monopoly);
  await sandbox.run(call, SAVE.repeat(2));
  const whole = sandbox.read("game.sav");
  let damaged = 0;
  for (let kill = 0; kill < kills; kill++) {
    sandbox.write("game.sav", whole);
    await killWhileSaving(sandbox, call, random.integer(0, 25));
    if (sandbox.read("game.sav") !== whole || sandbox.read("game.sav.bak") !== whole) damaged++;
  }
  return damaged;
}

async function killWhileSaving({ folder }: Sandbox, call: readonly string[], afterMs: number) {
  const [command, ...args] = [...programCommand(), ...call];
  const options = { args, cwd: folder, clearEnv: true, env: programEnvironment(folder) };
  const child = new Deno.Command(command, { ...options, stdin: "piped", stdout: "piped" }).spawn();
  const typing = new Blob([SAVE.repeat(4000)]).stream().pipeTo(child.stdin).catch(() => {});
  let killing: Promise<void> | undefined;
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (text.includes("Saved to")) killing ??= pause(afterMs).then(() => child.kill("SIGKILL"));
  }
  await Promise.all([typing, killing]);
  if ((await child.status).signal !== "SIGKILL") throw new Error("The program ended before it was killed.");
}
