// Run by files.ts as a process of its own: edits a world, saves it, and prints its peak memory in MB.
import { realDisk } from "../../src/files/real_disk.ts";
import { Storage } from "../../src/files/storage.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import "../support/world_kinds.ts";

const [path] = Deno.args;
const storage = new Storage(realDisk, Deno.cwd(), 1);
const world = storage.load(path, WORLD_FILE).value;
const peak = () => Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))?.[1]) / 1024;
console.error(peak());
for (const x of [0, 1]) {
  world.remove(x, 0);
  storage.save(path, WORLD_FILE, world);
  console.error(peak());
}
console.log(Math.round(peak()));
