import { clamp, wrapAround } from "../../../base/numbers.ts";
import { FileError } from "../../../files/problems.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { showProblem } from "../../../ui/widgets/dialog.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { drawRule } from "../../../ui/widgets/panel.ts";
import { drawFrame } from "../art/frame.ts";
import type { Level } from "../rules/level.ts";
import type { Seat } from "../rules/player.ts";
import type { Standing } from "../rules/progress.ts";
import { type Mode, SEATS } from "../rules/state.ts";
import { describeSeats, duelDialog } from "./duel_setup.ts";
import { LevelPreview, scoreNote } from "./level_preview.ts";
import { playLevel } from "./play_screen.ts";
import { RULES_HELP } from "./rules_help.ts";
import { indexOnShelf, type Shelf, SHELF_NAMES, type ShelfEntry, SHELVES } from "./shelves.ts";

const TITLES: Readonly<Record<Mode, string>> = { solo: "Levels", bot: "Duel with the bot", friends: "Duel for two" };

/** The built-in levels and the player's own, with a preview and the best score of each; and who is to duel. */
export class SetupScreen implements Screen {
  readonly #preview = new LevelPreview();
  readonly #list: List<ShelfEntry>;
  #entries: readonly ShelfEntry[] = [];
  #seats: readonly Seat[];

  constructor(
    private readonly app: App,
    private readonly mode: Mode,
    private readonly load: () => void,
    private shelf: Shelf = "Classic",
  ) {
    this.#seats = SEATS[mode];
    this.#list = new List({
      items: () => this.#entries,
      row: (entry) => this.#rowOf(entry),
      choose: (entry) => this.#play(entry),
      verb: "Play",
    });
    this.resume();
  }

  resume(): void {
    this.#entries = SHELVES[this.shelf](this.app.storage);
  }

  draw(view: View): void {
    const [left, right] = view.splitAtColumn(clamp(view.width * 0.25, 34, 44));
    const won = this.#entries.filter(({ standing }) => !(standing instanceof FileError) && standing.isWon).length;
    const note = won > 0 ? `${won} of ${this.#entries.length} ✓` : undefined;
    const [tabs, body] = drawFrame(left, { title: TITLES[this.mode], note }).splitAtRow(1);
    const seats = this.mode === "solo" ? [] : describeSeats(this.#seats);
    const [rows, foot] = body.splitAtRow(-2 - seats.length);
    this.#drawTabs(tabs);
    this.#list.draw(rows);
    drawRule(foot.inset(1, 0), 0);
    seats.forEach((line, y) => foot.inset(2, 0).line(1 + y, line));
    drawButtonRow(foot.row(1 + seats.length), [
      ...seats.length > 0 ? [{ label: "Duellists", key: "d", run: () => this.#editSeats() }] : [],
      { label: "Back", run: () => this.app.back(this) },
    ]);
    const entry = this.#list.selected;
    if (!entry) return;
    if (!(entry.standing instanceof FileError)) return this.#preview.draw(right, entry.standing);
    const inside = drawFrame(right, { title: entry.name }).inset(1, 1);
    entry.standing.sentences.reduce((y, sentence) => inside.paragraph(y, sentence, { ink: THEME.red }), 0);
  }

  commands(): Command[] {
    const turn = (key: string): void =>
      this.#open(
        SHELF_NAMES[wrapAround(SHELF_NAMES.indexOf(this.shelf) + (key === "left" ? -1 : 1), SHELF_NAMES.length)],
      );
    const detail = "Names, powers, hints and the bot's strength";
    return [
      ...this.#list.commands(),
      {
        keys: ["left", "right"],
        label: "List",
        detail: "The classic levels and your own, the adventure's, the challenges",
        run: turn,
      },
      ...this.mode === "solo" ? [] : [{ keys: ["d"], label: "Duellists", detail, run: () => this.#editSeats() }],
      { keys: ["l"], label: "Load", detail: "Load a saved game", run: this.load },
    ];
  }

  isMoving(): boolean {
    const standing = this.#list.selected?.standing;
    return !this.app.prefersLessMotion && !(standing instanceof FileError) && Boolean(standing?.level.groups?.length);
  }

  tick(seconds: number): void {
    this.#preview.tick(seconds);
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  #drawTabs(view: View): void {
    let x = 0;
    for (const shelf of SHELF_NAMES) {
      const [tab, isOpen] = [view.part(x, 0, shelf.length + 2, 1), shelf === this.shelf];
      const ink = isOpen ? THEME.accent : THEME.muted;
      tab.fill(isOpen || tab.isHovered ? THEME.raised : THEME.panel).text(1, 0, shelf, {
        ink,
        bold: isOpen,
        underline: isOpen,
      });
      tab.onClick(() => this.#open(shelf));
      x += tab.width;
    }
  }

  #open(shelf: Shelf): void {
    this.shelf = shelf;
    this.#list.index = 0;
    this.resume();
  }

  #editSeats(): void {
    this.app.push(duelDialog(this.app, this.#seats, (seats) => this.#seats = seats));
  }

  /** A duel sets no score, so any level is open to it. */
  #isLocked({ isOpen }: Standing): boolean {
    return !isOpen && this.mode === "solo";
  }

  #rowOf(entry: ShelfEntry): ListRow {
    const { name, isOwn, standing } = entry;
    const number = isOwn ? " •" : String(this.#entries.indexOf(entry) + 1).padStart(2);
    const label = [inked(`${number} `, THEME.faint), name];
    if (standing instanceof FileError) return { label, note: "broken", isDim: true };
    return this.#isLocked(standing) ? { label, note: "locked", isDim: true } : { label, note: scoreNote(standing) };
  }

  #play({ standing }: ShelfEntry): void {
    if (standing instanceof FileError) return showProblem(this.app, "This level does not load", standing.sentences);
    if (this.#isLocked(standing)) return this.app.notify("Win an earlier level to open this one.", "bad");
    const follow = (level: Level): number => this.#list.index = Math.max(0, indexOnShelf(this.#entries, level));
    playLevel(this.app, standing.level, this.#seats, follow);
  }
}
