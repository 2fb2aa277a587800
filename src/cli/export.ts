import { WrongCall } from "../base/failure.ts";
import type { Context } from "./context.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { oneOf } from "./values.ts";

type Exporter = (context: Context, file: string, out: string) => void;

const EXPORTERS = {
  tiled: async (): Promise<Exporter> => (await import("./export_tiled.ts")).exportTiled,
  json: async (): Promise<Exporter> => (await import("./export_json.ts")).exportJson,
};

export function addExport(program: Parent, getContext: GetContext): void {
  program.command("export")
    .description("write a world for the Tiled editor, or a Peggle level as JSON")
    .argument("<FILE>", "a world or a Peggle level")
    .requiredOption("--to <FORM>", "tiled or json", oneOf("--to", ["tiled", "json"]))
    .requiredOption("-o, --output <OUT>", "the file to write")
    .action(async (file, { to, output }) => {
      const context = getContext();
      const { disk } = context.storage;
      if (disk.resolve(file) === disk.resolve(output)) throw new WrongCall("OUT is FILE itself; give another name.");
      (await EXPORTERS[to]())(context, file, output);
    });
}
