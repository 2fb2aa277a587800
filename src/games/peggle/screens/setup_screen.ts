import { clamp } from "../../../base/numbers.ts";
import { counted, grouped } from "../../../base/words.ts";
import { FileError } from "../../../files/problems.ts";
import { startGame } from "../../../play/start.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { bold, inked, type Text, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { showProblem } from "../../../ui/widgets/dialog.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { BoardView } from "../art/board_view.ts";
import { PAINTS } from "../art/palette.ts";
import { allLevels, type LevelEntry } from "../format/level_library.ts";
import { type Best, bestOn, bestScores } from "../format/scores_file.ts";
import { countOf, type Level, PIECE_KINDS } from "../rules/level.ts";
import { type Mode, newState } from "../rules/state.ts";
import { PLAYABLE, PlayScreen } from "./play_screen.ts";
import { RULES_HELP } from "./rules_help.ts";

const TITLES: Readonly<Record<Mode, string>> = { solo: "Levels", bot: "Duel with the bot", friends: "Duel for two" };
const LONGEST_ABOUT = 300;

/** The built-in levels and the player's own, with a preview and the best score of each. */
export class SetupScreen implements Screen {
  readonly #boardView = new BoardView();
  readonly #list: List<LevelEntry>;
  #entries: readonly LevelEntry[] = [];
  #bests: ReadonlyMap<LevelEntry, Best | undefined> = new Map();

  constructor(private readonly app: App, private readonly mode: Mode, private readonly load: () => void) {
    this.#list = new List({
      items: () => this.#entries,
      row: (entry) => this.#rowOf(entry),
      choose: (entry) => this.#play(entry),
      verb: "Play",
    });
    this.resume();
  }

  resume(): void {
    this.#entries = allLevels(this.app.storage);
    const bests = bestScores(this.app.storage);
    const bestOf = ({ level }: LevelEntry): Best | undefined =>
      level instanceof FileError ? undefined : bestOn(level, bests);
    this.#bests = new Map(this.#entries.map((entry) => [entry, bestOf(entry)]));
  }

  draw(view: View): void {
    const [left, right] = view.splitAtColumn(clamp(view.width * 0.25, 32, 44));
    const won = this.#entries.filter((entry) => this.#bests.get(entry)?.isWon).length;
    const note = won > 0 ? `${won} of ${this.#entries.length} ✓` : undefined;
    const [rows, foot] = drawPanel(left, { title: TITLES[this.mode], note }).splitAtRow(-1, 1);
    this.#list.draw(rows);
    drawButtonRow(foot, [{ label: "Back", run: () => this.app.back(this) }]);
    const entry = this.#list.selected;
    if (entry) this.#drawPreview(right, entry);
  }

  commands(): Command[] {
    return [...this.#list.commands(), { keys: ["l"], label: "Load", detail: "Load a saved game", run: this.load }];
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  #rowOf(entry: LevelEntry): ListRow {
    const best = this.#bests.get(entry);
    const number = entry.path ? " •" : String(this.#entries.indexOf(entry) + 1).padStart(2);
    const label = [inked(`${number} `, THEME.faint), entry.name];
    if (entry.level instanceof FileError) return { label, note: "broken", isDim: true };
    return { label, note: best ? [grouped(best.score), inked(best.isWon ? " ✓" : "  ", THEME.green)] : "" };
  }

  #drawPreview(view: View, entry: LevelEntry): void {
    const { name, level } = entry;
    const best = this.#bests.get(entry);
    const inside = drawPanel(view, { title: name, note: best && ["Best ", bold(grouped(best.score), THEME.accent)] });
    if (level instanceof FileError) {
      let y = 0;
      for (const sentence of level.sentences) y = inside.inset(1, 1).paragraph(y, sentence, { ink: THEME.red });
      return;
    }
    const about = wrapped(aboutOf(level), inside.width - 2).slice(0, 2);
    const [picture, facts] = inside.splitAtRow(-3);
    this.#boardView.draw(picture, level);
    about.forEach((line, y) => facts.line(y + 2 - about.length, line, { ink: THEME.muted, align: "centre" }));
    facts.line(2, countsOf(level), { align: "centre" });
  }

  #play({ level }: LevelEntry): void {
    if (level instanceof FileError) return showProblem(this.app, "This level does not load", level.sentences);
    const options = { nextAfter: (won: Level) => this.#after(won) };
    const state = newState(level, this.mode, this.app.storage.freshSeed());
    startGame(this.app, { ...PLAYABLE, screen: (app, controls) => new PlayScreen(app, controls, options) }, state);
  }

  /** Also selects it, so that the list is where the player left off. */
  #after(level: Level): Level | undefined {
    const index = this.#entries.findIndex((entry) => entry.level === level);
    const next = index < 0 ? undefined : this.#entries[index + 1]?.level;
    if (next === undefined || next instanceof FileError) return undefined;
    this.#list.index = index + 1;
    return next;
  }
}

function aboutOf({ about = "" }: Level): string {
  return about.slice(0, LONGEST_ABOUT);
}

function countsOf({ pieces }: Level): Text {
  const counts = PIECE_KINDS.map((kind) => ({ kind, count: countOf(pieces, kind) })).filter(({ count }) => count > 0);
  return counts.flatMap(({ kind, count }, index) => [
    index > 0 ? "  " : "",
    inked(kind === "block" ? counted(count, kind) : `${grouped(count)} ${kind}`, PAINTS[kind].light),
  ]).slice(1);
}
