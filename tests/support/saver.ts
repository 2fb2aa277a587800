// A program that saves two large files in turn to the path that it is given, until it is killed.
import { realDisk } from "../../src/files/real_disk.ts";

export const VERSIONS = ["old\n".repeat(60_000), "newer\n".repeat(90_000)];

if (import.meta.main) {
  const contents = VERSIONS.map((text) => new TextEncoder().encode(text));
  for (let round = 0;; round++) {
    realDisk.write(Deno.args[0], contents[round % 2], () => {});
    if (round === 1) console.log("saving");
  }
}
