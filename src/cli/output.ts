import { hasTerminal, terminalSize } from "../terminal/local_terminal.ts";
import { showsImages } from "../terminal/look.ts";
import { print, printErrors } from "../terminal/stdio.ts";
import { Page } from "../ui/page.ts";
import type { Context } from "./context.ts";

const PIPED_WIDTH = 100;

/** Standard output. */
export function pageOf({ abilities }: Context): Page {
  return new Page(abilities.look, outputWidth(), print);
}

/** Standard output once the terminal has been asked what it can do, for a command that prints pictures. */
export async function askedPageOf({ abilities, settings, isPlain }: Context): Promise<Page> {
  if (Deno.stdout.isTerminal()) printErrors(settings.problems);
  if (hasTerminal() && !isPlain) await (await import("../terminal/ask.ts")).askTerminal(abilities);
  const images = showsImages(abilities.look) ? await import("../terminal/images/lines.ts") : undefined;
  return new Page(abilities.look, outputWidth(), print, images?.encodeWithImages);
}

function outputWidth(): number {
  return (Deno.stdout.isTerminal() && terminalSize().width) || PIPED_WIDTH;
}
