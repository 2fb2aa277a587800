import { kindsIfKnown } from "./check.ts";
import { Exit } from "./exit.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addLsp(program: Parent, context: GetContext): void {
  program.command("lsp")
    .description("be a language server for text editors, on standard input and output")
    .option("--stdio", "changes nothing; some editors add it")
    .action(async () => {
      const { serveOnStdio } = await import("../lsp/stdio.ts");
      throw new Exit(await serveOnStdio({ kindsFor: kindsIfKnown, defaults: context().storage }));
    });
}
