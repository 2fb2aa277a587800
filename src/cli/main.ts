import { Failure, WrongCall } from "../base/failure.ts";
import { printable } from "../base/words.ts";
import { printErrors } from "../terminal/stdio.ts";
import { contextOf } from "./context.ts";
import { Exit } from "./exit.ts";
import { play } from "./play.ts";

/** Runs the program and exits: a pending read of the terminal would otherwise keep the process alive. */
export async function main(args: readonly string[]): Promise<void> {
  if ("WorkerGlobalScope" in globalThis) return (await import("./threads.ts")).serve();
  // A write past `ulimit -f` should fail as one to a full disk does, and not kill the program.
  Deno.addSignalListener("SIGXFSZ", () => {});
  try {
    await run(args);
    Deno.exit(0);
  } catch (error) {
    Deno.exit(report(error));
  }
}

/** The launcher, and `check` in a script or an editor's hook, start sooner without the parser of the command line. */
async function run(args: readonly string[]): Promise<void> {
  const [command, ...files] = args;
  if (command === undefined) return await play(contextOf({}));
  if (command !== "check" || files.length === 0 || files.some((file) => file.startsWith("-"))) {
    return await (await import("./commands.ts")).runCommand(args);
  }
  Deno.permissions.revokeSync({ name: "net" });
  await (await import("./check.ts")).runCheck(contextOf({}), files);
}

function report(error: unknown): number {
  if (error instanceof Exit) return error.status;
  if (error instanceof Failure) {
    printErrors(error.sentences);
    return error instanceof WrongCall ? 2 : 1;
  }
  const trace = Deno.env.get("QUARTET_TRACE") && error instanceof Error ? error.stack?.split("\n") : undefined;
  const message = error instanceof Error ? error.message : String(error);
  const sentence = `Quartet stopped on a fault of its own: ${message}. QUARTET_TRACE=1 shows where it lies.`;
  printErrors((trace ?? [sentence]).map(printable));
  return 1;
}
