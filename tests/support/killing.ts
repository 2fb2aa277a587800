import { fileURLToPath } from "node:url";
import { Random } from "../../src/base/random.ts";
import { pause } from "./program.ts";
import { VERSIONS } from "./saver.ts";

const SAVER = fileURLToPath(new URL("saver.ts", import.meta.url));

/** Kills a process that does nothing but save, at random moments, and counts the times that it left a damaged file. */
export async function damagedAfterKills(path: string, kills: number): Promise<number> {
  const random = Random.fromSeed(1);
  let damaged = 0;
  for (let kill = 0; kill < kills; kill++) {
    const args = ["run", "--allow-read", "--allow-write", "--no-config", SAVER, path];
    const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
    const output = child.stdout.getReader();
    await output.read();
    await pause(random.integer(0, 25));
    child.kill("SIGKILL");
    await Promise.all([child.status, output.cancel()]);
    if (![path, `${path}.bak`].every((file) => VERSIONS.includes(Deno.readTextFileSync(file)))) damaged++;
  }
  return damaged;
}
