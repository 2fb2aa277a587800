import { oneOf } from "../play/option_values.ts";
import { printText } from "../terminal/stdio.ts";
import type { Parent } from "./subcommand.ts";

export function addCompletions(program: Parent): void {
  program.command("completions")
    .description("print completions for a shell")
    .argument("<SHELL>", "bash, zsh or fish", oneOf("SHELL", ["bash", "zsh", "fish"]))
    .action(async (shell) => {
      const [{ outlineOf }, { SCRIPTS }] = await Promise.all([
        import("./command_outline.ts"),
        import("./completion_scripts.ts"),
      ]);
      printText(SCRIPTS[shell](outlineOf(program)));
    });
}
