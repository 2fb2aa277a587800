import type { GetContext, Parent } from "./subcommand.ts";

export function addTerminal(program: Parent, context: GetContext): void {
  program.command("terminal")
    .description("say what this terminal can do and why, and print a test card")
    .action(async () => {
      const { abilities, askedPage } = context();
      const { reportTerminal } = await import("./terminal_report.ts");
      const page = await askedPage();
      reportTerminal(page, abilities);
    });
}
