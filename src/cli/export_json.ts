import { LEVEL_FILE } from "../games/peggle/files/level_file.ts";
import { levelAsJson } from "../games/peggle/files/level_json.ts";
import { printErrors } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";

export function exportJson({ storage, page }: Context, file: string, out: string): void {
  const { value: level, warnings } = storage.peek(file, LEVEL_FILE);
  printErrors(warnings);
  storage.write(out, new TextEncoder().encode(levelAsJson(level)));
  page.say(`Wrote ${out}.`);
}
