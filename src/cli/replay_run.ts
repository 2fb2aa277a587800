import { Failure, WrongCall } from "../base/failure.ts";
import { counted, printable } from "../base/words.ts";
import { serialize } from "../files/parse.ts";
import { tellReplay } from "../play/plain_loop.ts";
import { type Replay, ReplayCursor } from "../play/replay.ts";
import { replayFile } from "../play/replay_file.ts";
import { showReplay } from "../play/start.ts";
import { printErrors } from "../terminal/stdio.ts";
import { type Context, readFile } from "./context.ts";
import { Exit } from "./exit.ts";
import { jobOf } from "./job.ts";
import { pageOf } from "./output.ts";
import { runScreens } from "./play.ts";
import { allGames, gameOf } from "./replay_kind.ts";

interface ReplayOptions {
  readonly verify?: boolean;
  readonly moves?: number;
  readonly output?: string;
}

export async function runReplay(context: Context, file: string, options: ReplayOptions): Promise<void> {
  const [{ storage }, page] = [context, pageOf(context)];
  const { verify, moves, output } = options;
  if (moves !== undefined && output === undefined) throw new WrongCall("--moves goes with -o OUT.");
  if (output !== undefined && storage.disk.resolve(output) === storage.disk.resolve(file)) {
    throw new WrongCall("OUT is FILE itself; give the name of a file to write.");
  }
  const games = await allGames();
  const kind = replayFile(games.map(({ playable }) => playable.format), verify ? undefined : "allowed");
  const replay = readFile(context, file, kind);
  const { playable, narrator } = gameOf(replay, games);
  try {
    if (verify) page.say(`${file} fits the rules: ${kind.describe(replay)}.`);
    if (output !== undefined) writeSave(context, replay, output, moves);
    else if (verify) return;
    else if (context.isPlain) tellReplay(replay, narrator, (...lines) => page.say(...lines));
    else await runScreens(context, "A replay", (app) => showReplay(app, playable, replay));
  } finally {
    if (replay.misfit !== undefined) printErrors([replay.misfit]);
  }
  if (replay.misfit !== undefined) throw new Exit(1);
}

function writeSave(context: Context, replay: Replay, path: string, moves: number | undefined): void {
  const count = replay.moves.length;
  if (moves !== undefined && moves > count) {
    const fault = `--moves is ${moves}, but the replay has ${counted(count, "move")}`;
    throw replay.misfit === undefined ? new WrongCall(`${fault}.`) : new Failure([`${fault} that fit.`]);
  }
  const isEnd = moves === undefined || (moves === count && count > 0 && replay.misfit === undefined);
  jobOf(context).write(path, isEnd ? replay.end : saveAfter(replay, moves));
  const point = isEnd && replay.misfit
    ? "as the replay stored it at its end"
    : `after ${counted(moves ?? count, "move")}`;
  pageOf(context).say(printable(`Wrote ${path}: the game ${point}.`));
}

function saveAfter(replay: Replay, moves: number): string {
  const cursor = ReplayCursor.after(replay, moves);
  if (moves > 0) cursor.settle();
  return serialize(replay.format.saveKind, cursor.playthrough.state);
}
