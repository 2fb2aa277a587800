import { LEVEL_FILE } from "../games/peggle/format/level_file.ts";
import { levelAsJson } from "../games/peggle/format/level_json.ts";
import { type Context, readFile } from "./context.ts";

export function exportJson(context: Context, file: string, out: string): void {
  const level = readFile(context, file, LEVEL_FILE);
  context.storage.write(out, new TextEncoder().encode(levelAsJson(level)));
  context.page.say(`Wrote ${out}.`);
}
