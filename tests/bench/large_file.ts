// Run by files.ts as a process of its own: saves or tidies a world's file, and prints its peak memory in MB.
import { realDisk } from "../../src/files/real_disk.ts";
import { saveFile } from "../../src/files/saving.ts";
import { Storage } from "../../src/files/storage.ts";
import { tidy } from "../../src/files/tidy.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import "../support/world_kinds.ts";

const [job, path] = Deno.args;
const storage = new Storage(realDisk, Deno.cwd(), 1);
if (job === "fmt") {
  const input = storage.input(path);
  storage.rewrite(path, input.content, tidy(input, [WORLD_FILE], storage).text);
} else {
  const world = storage.load(path, WORLD_FILE).value;
  // Each removal moves all the lines below.
  for (const x of [0, 1]) {
    world.remove(x, 1);
    saveFile(storage, path, WORLD_FILE, world);
  }
}
const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))?.[1]);
console.log(String(Math.round(kibibytes * 1024 / 1e6)));
