import type { Readers } from "./server.ts";

/** Serves on standard input and output until the editor leaves, and gives the exit status. */
export async function serveOnStdio(readers: Readers): Promise<number> {
  const { default: process } = await import("node:process");
  const { Buffer } = await import("node:buffer");
  const { setImmediate, clearImmediate } = await import("node:timers");
  // The library expects Node's globals as it loads, and the older runtime of a binary has none.
  for (const [name, value] of Object.entries({ process, Buffer, setImmediate, clearImmediate, global: globalThis })) {
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
  }
  return (await import("./connection.ts")).connect(process.stdin, process.stdout, readers);
}
