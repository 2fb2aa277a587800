import { WrongCall } from "../base/failure.ts";
import { printable } from "../base/words.ts";
import { automaticSaveOf, automaticSaves } from "../files/automatic.ts";
import type { Storage } from "../files/storage.ts";
import { type GameEntry, GAMES, loadGame } from "../launcher/games.ts";
import type { GameOptions } from "../play/title_screen.ts";
import { print, printErrors, readLines } from "../terminal/stdio.ts";
import { LEAVING_SIGNALS } from "../terminal/local_terminal.ts";
import { PlainConsole, Quit } from "../ui/plain.ts";
import { KeepTimer } from "../ui/saving/keep_timer.ts";
import { age } from "../ui/saving/saves.ts";
import type { Context } from "./context.ts";

/** Plays as lines of text. Talk of automatic saves goes to standard error, so that a script's output repeats. */
export async function playPlain(
  { storage }: Context,
  given?: GameEntry,
  file?: string,
  options?: GameOptions,
): Promise<void> {
  const plain = new PlainConsole(readLines(), print, printErrors);
  keepWorkOnLeaving(plain, storage);
  try {
    const entry = given ?? await chooseGame(plain);
    const game = await loadGame(entry);
    if (!game.playPlain) {
      throw new WrongCall(`${entry.title} needs the full screen; --plain plays Hunt, Peggle and Monopoly.`);
    }
    mentionAutomatic(storage, entry, file);
    await game.playPlain(plain, storage, file, options);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    keepWork(plain);
  }
}

function mentionAutomatic(storage: Storage, { command, continues }: GameEntry, file: string | undefined): void {
  const save = file === undefined
    ? automaticSaves(storage, ...continues)[0]
    : automaticSaveOf(storage, file, ...continues);
  if (!save) return;
  const call = `quartet ${command} --plain '${printable(save.path).replaceAll("'", "'\\''")}'`;
  printErrors([`A game was kept in an automatic save ${age(save.modified)}. To continue it: ${call}`]);
}

async function chooseGame(plain: PlainConsole): Promise<GameEntry> {
  // Scripts choose by number, so Peggle, which came later, is last.
  const choices = GAMES.filter(({ playsPlain }) => playsPlain).sort((a, b) =>
    +(a.command === "peggle") - +(b.command === "peggle")
  )
    .map((game) => ({ word: game.command, label: game.blurb, value: game }));
  return (await plain.choose("Which game?", choices)).value;
}

function keepWork(plain: PlainConsole): void {
  printErrors([plain.keepWork() ?? []].flat());
  plain.context = { ...plain.context, slot: undefined };
}

function keepWorkOnLeaving(plain: PlainConsole, storage: Storage): void {
  const timer = new KeepTimer(() => plain.context.slot ? [plain.context.slot] : [], (fault) => printErrors([fault]));
  globalThis.addEventListener("unload", () => keepWork(plain));
  plain.onActivity = () => {
    timer.noteActivity();
    // Until the first question there is nothing to keep, and a signal has to end the wait for a FILE that is a pipe.
    if (!storage.waitsForPipes) return;
    storage.waitsForPipes = false;
    for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
      Deno.addSignalListener(signal as Deno.Signal, () => Deno.exit(128 + number));
    }
  };
}
