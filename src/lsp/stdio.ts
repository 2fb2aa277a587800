import { provideNodeGlobals } from "../base/node_globals.ts";
import type { Readers } from "./server.ts";

/** Serves on standard input and output until the editor leaves, and gives the exit status. */
export async function serveOnStdio(readers: Readers): Promise<number> {
  const { default: process } = await import("node:process");
  await provideNodeGlobals();
  return (await import("./connection.ts")).connect(process.stdin, process.stdout, readers);
}
