import { counted, inQuotes, printable } from "../base/words.ts";
import { CATALOGUE } from "../files/catalogue.ts";
import type { FileKind } from "../files/kind.ts";
import { type Line, Mistake } from "../files/line.ts";
import { serialize } from "../files/parse.ts";
import { record, single } from "../files/records.ts";
import type { Source } from "../files/source.ts";
import type { AnyGameFormat, GameFormat } from "./game_format.ts";
import { LONGEST_TITLE } from "./recording.ts";
import type { Replay } from "./replay.ts";
import { Verifier } from "./verifier.ts";

/**
 * `format replay 1`, of any of some games. Reading it plays it through. A move or check that does not fit is an error,
 * unless `misfits` are "allowed": the replay then ends there, and still has the state that it stored.
 */
export function replayFile(formats: readonly AnyGameFormat[], misfits?: "allowed"): FileKind<Replay> {
  return {
    word: "replay",
    read: (source) => new ReplayReader(source, misfits === "allowed").read(formats),
    describe: ({ title, moves }) => `${inQuotes(title)}, ${counted(moves.length, "move")}`,
  };
}

class ReplayReader {
  #misfit: string | undefined;

  constructor(private readonly source: Source, private readonly allowsMisfits: boolean) {}

  read(formats: readonly AnyGameFormat[]): Replay {
    const { source } = this;
    let title: string | undefined;
    source.readSection(() =>
      source.readRecords({
        title: single("What the list of replays calls this game.", (line) =>
          title = line.name("the title", LONGEST_TITLE)),
      })
    );
    const heading = source.beginSection("start") ?? this.#stopWithout("start");
    const format = source.attempt(heading, (line) => readGame(line, formats)) ?? source.stop();
    const start = source.readSection(() => format.saveKind.read(source));
    if (source.hasErrors) source.stop();
    return this.#playThrough(format, new Verifier(format, start), title);
  }

  #playThrough<S, A, E>(format: GameFormat<S, A, E>, verifier: Verifier<S, A, E>, title?: string): Replay<S, A, E> {
    const { source } = this;
    const { playthrough, moves, keyframes } = verifier;
    this.#readMoves(verifier);
    const heading = source.beginSection("end");
    if (heading) source.attempt(heading, (line) => readGame(line, [format]));
    const stored = heading && source.readSection(() => format.saveKind.read(source));
    source.endSections();
    if (heading && stored) this.#fit(heading, () => verifier.compareEnd(heading, stored));
    else playthrough.settle();
    if (source.hasErrors) source.stop();
    const end = stored ?? playthrough.state;
    return {
      format,
      defaults: source.defaults,
      title: title ?? format.headline(end),
      moves,
      keyframes,
      lastStep: playthrough.stepCount,
      end: serialize(format.saveKind, end),
      misfit: this.#misfit,
    };
  }

  #readMoves<S, A, E>(verifier: Verifier<S, A, E>): void {
    const { source } = this;
    let last = source.beginSection("moves") ?? this.#stopWithout("moves");
    const count = source.attempt(last, (line) => {
      const count = line.hasMore ? line.whole("the number of moves", { least: 0 }) : undefined;
      line.end();
      return count;
    });
    const fitting = (play: (line: Line) => void) => (line: Line): void => {
      this.#fit(last = line, () => play(line));
      line.rest();
    };
    source.readSection(() =>
      source.readRecords({
        play: record(
          'A move, in plain mode\'s words. A game with time adds "at STEP".',
          fitting((line) => verifier.play(line)),
        ),
        check: record(
          "Some figures of the game at this point. It can be left out.",
          fitting((line) => verifier.check(line)),
        ),
      })
    );
    if (count === undefined || count === verifier.moves.length) return;
    this.#fit(last, () =>
      last.fail(
        `the moves end here, after ${verifier.moves.length}, but "section moves" counts ${count}. ` +
          "The file may be cut short; if it was edited, take that number out.",
      ));
  }

  /** After the first misfit nothing more is played, since all of it would fail too. */
  #fit(line: Line, play: () => void): void {
    const { source } = this;
    if (this.#misfit !== undefined || source.hasErrors) return;
    if (!this.allowsMisfits) return source.attempt(line, play);
    try {
      play();
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      this.#misfit = printable(`${source.name}:${thrown.line}: ${thrown.explain()}`);
    }
  }

  #stopWithout(name: string): never {
    const order = '"section start", "section moves" and, if it is wanted, "section end"';
    this.source.stop(this.source.lastLine, `"section ${name}" is missing. A replay has ${order}, in that order.`);
  }
}

function readGame<Format extends AnyGameFormat>(line: Line, formats: readonly Format[]): Format {
  const words = formats.map(({ saveKind }) => saveKind.word);
  const word = line.word("the kind of save", words);
  const newest = CATALOGUE[word].version;
  const version = line.hasMore ? line.whole("the version", { least: 1 }) : 1;
  if (version > newest) {
    line.fail(`this save is of version ${version}, from a newer Quartet. This one reads ${newest}.`);
  }
  line.end();
  return formats[words.indexOf(word)];
}
