import { writeOutput } from "../files/output.ts";
import type { Job } from "../play/simulator.ts";
import { printErrors } from "../terminal/stdio.ts";
import { type Context, readFile } from "./context.ts";

export function jobOf(context: Context): Job {
  return {
    storage: context.storage,
    read: (path, ...kinds) => readFile(context, path, ...kinds),
    write: (path, content) => printErrors(writeOutput(context.storage, path, content)),
    warn: printErrors,
  };
}
