import { askedPageOf } from "./output.ts";
import type { GetContext, Parent } from "./subcommand.ts";

export function addTerminal(program: Parent, getContext: GetContext): void {
  program.command("terminal")
    .description("say what this terminal can do and why, and print a test card")
    .action(async () => {
      const context = getContext();
      const { reportTerminal } = await import("./terminal_report.ts");
      reportTerminal(await askedPageOf(context), context.abilities);
    });
}
