import { WrongCall } from "../base/failure.ts";
import { printable } from "../base/words.ts";
import { type GameEntry, GAMES } from "../launcher/games.ts";
import { print, printErrors, readLines } from "../terminal/stdio.ts";
import { LEAVING_SIGNALS } from "../terminal/tty.ts";
import { PlainConsole, Quit } from "../ui/plain.ts";
import { age, latestSave } from "../ui/saving/saves.ts";
import type { Context } from "./context.ts";

/** Plays as lines of text. Talk of automatic saves goes to standard error, so that a script's output repeats. */
export async function playPlain({ storage }: Context, given?: GameEntry, file?: string): Promise<void> {
  const console = new PlainConsole(readLines(), print, (warnings) => printErrors(warnings));
  keepWorkOnLeaving(console);
  try {
    const entry = given ?? await chooseGame(console);
    const game = await entry.load();
    if (!game.playPlain) throw new WrongCall(`${entry.title} needs the full screen; --plain plays Hunt and Monopoly.`);
    const save = file === undefined ? latestSave(storage, ...entry.continues) : undefined;
    if (save?.isAutomatic) {
      const command = `quartet ${entry.command} --plain ${printable(save.path)}`;
      printErrors([`A game was kept in an automatic save ${age(save.modified)}. To continue it: ${command}`]);
    }
    await game.playPlain(console, storage, file);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
}

async function chooseGame(console: PlainConsole): Promise<GameEntry> {
  const choices = GAMES.filter(({ playsPlain }) => playsPlain)
    .map((game) => ({ word: game.command, label: game.blurb, value: game }));
  return (await console.choose("Which game?", choices)).value;
}

function keepWorkOnLeaving(console: PlainConsole): void {
  globalThis.addEventListener("unload", () => printErrors([console.keepWork() ?? []].flat()));
  for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(128 + number));
  }
}
