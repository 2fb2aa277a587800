import { CATALOGUE } from "../files/catalogue.ts";
import { type Field, formatRecord, quoted } from "../files/fields.ts";
import { serialize } from "../files/parse.ts";
import type { GameFormat } from "./game_format.ts";
import type { Playthrough } from "./playthrough.ts";

export const LONGEST_TITLE = 200;
const MOVES_BETWEEN_CHECKS = 20;

/** Writes down a playthrough as it goes on. */
export class Recording<State, Action, Event> {
  readonly #start: string;
  readonly #lines: string[];
  #moves: number;

  /** `earlier` is the text of a recording that ended in the present state, for a game that is continued. */
  constructor(
    private readonly format: GameFormat<State, Action, Event>,
    private readonly playthrough: Playthrough<State, Action, Event>,
    earlier = "",
  ) {
    const [, start, lines] = /^(section start .*?)^section moves \d+\n(.*?)^section end /ms.exec(earlier) ?? [];
    this.#start = start?.replace(/\n$/, "") ?? asSection("start", serialize(format.saveKind, playthrough.state));
    this.#lines = lines?.trim().split("\n") ?? [];
    this.#moves = this.#lines.filter((line) => line.startsWith("play ")).length;
    playthrough.watch({
      beforeMove: (move) => this.#lines.push(this.#line("play", format.writeMove(playthrough.state, move))),
      afterMove: () => ++this.#moves % MOVES_BETWEEN_CHECKS === 0 && this.#lines.push(this.#checkLine()),
    });
  }

  get moves(): number {
    return this.#moves;
  }

  /** The whole replay so far. `end` is the present state as a save would hold it. */
  text(end: Readonly<State> = this.playthrough.state): string {
    const { saveKind, headline } = this.format;
    const lastCheck = this.#checkLine();
    return [
      `format replay ${CATALOGUE.replay.version}`,
      formatRecord("title", [quoted([...headline(end)].slice(0, LONGEST_TITLE).join(""))]),
      "",
      this.#start,
      `section moves ${this.#moves}`,
      ...this.#lines,
      ...this.#lines.at(-1) === lastCheck ? [] : [lastCheck],
      "",
      asSection("end", serialize(saveKind, end)),
    ].join("\n");
  }

  #checkLine(): string {
    return this.#line("check", this.format.check(this.playthrough.state));
  }

  #line(keyword: string, fields: readonly Field[]): string {
    return formatRecord(keyword, this.format.rules.step ? [...fields, "at", this.playthrough.stepCount] : fields);
  }
}

/** `format hunt 1` becomes `section start hunt 1`. */
function asSection(name: string, save: string): string {
  return save.replace(/^format /m, `section ${name} `);
}
