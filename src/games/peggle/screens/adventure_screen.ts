import { clamp } from "../../../base/numbers.ts";
import { grouped } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { bold, inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawListRow } from "../../../ui/widgets/list.ts";
import { drawRule } from "../../../ui/widgets/panel.ts";
import { drawFrame } from "../art/frame.ts";
import { drawPortrait, MASTER_COLOURS } from "../art/portrait.ts";
import { adventureOf } from "../format/progress.ts";
import type { Level } from "../rules/level.ts";
import { type Power, POWER_WORDS, POWERS } from "../rules/powers.ts";
import type { Progress, Standing } from "../rules/progress.ts";
import { MASTERS } from "../text/masters.ts";
import { LevelPreview, scoreNote } from "./level_preview.ts";
import { drawMasterSaying } from "./master_dialog.ts";
import { playLevel } from "./play_screen.ts";
import { RULES_HELP } from "./rules_help.ts";

/** The way through the ten masters: how far the player has come, and the level that is chosen. */
export class AdventureScreen implements Screen {
  readonly #preview = new LevelPreview();
  #progress: Progress;
  #index: number;

  constructor(private readonly app: App) {
    this.#progress = adventureOf(app.storage);
    this.#index = this.#progress.next ?? 0;
  }

  /** After a new win it goes on to the next level. */
  resume(): void {
    const before = this.#progress.next;
    const { next } = this.#progress = adventureOf(this.app.storage);
    if (next !== before) this.#index = next ?? this.#index;
  }

  draw(view: View): void {
    const [strip, below] = view.splitAtRow(
      view.showsPixels && view.height >= 34 ? Math.min(9, Math.floor(view.height / 6)) + 2 : 2,
    );
    const [left, right] = below.splitAtColumn(clamp(view.width * 0.33, 38, 56));
    strip.columns(POWER_WORDS.length).forEach((cell, index) => this.#drawMaster(cell, POWER_WORDS[index]));
    this.#drawStage(left);
    this.#preview.draw(right, this.#standing);
  }

  commands(): Command[] {
    const stepMaster = (key: string): void =>
      this.#visit(POWER_WORDS[POWER_WORDS.indexOf(this.#power) + (key === "left" ? -1 : 1)]);
    const step = (key: string): number =>
      this.#index = clamp(this.#index + (key === "up" ? -1 : 1), 0, this.#progress.standings.length - 1);
    return [
      { keys: ["enter", "space"], label: "Play", run: () => this.#play() },
      { keys: ["down", "up"], keyLabel: "↑↓", label: "Level", run: step },
      { keys: ["left", "right"], label: "Master", run: stepMaster },
    ];
  }

  isMoving(): boolean {
    return !this.app.prefersLessMotion && Boolean(this.#standing.level.groups?.length);
  }

  tick(seconds: number): void {
    this.#preview.tick(seconds);
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  get #standing(): Standing {
    return this.#progress.standings[this.#index];
  }

  get #power(): Power {
    return this.#standing.level.power ?? POWER_WORDS[0];
  }

  #stageOf(power: Power | undefined): Standing[] {
    return this.#progress.standings.filter(({ level }) => level.power === power);
  }

  /** Selects a master's first level that is not won. */
  #visit(power: Power | undefined): void {
    const stage = this.#stageOf(power);
    if (stage.length > 0) this.#index = this.#progress.standings.indexOf(stage.find(({ isWon }) => !isWon) ?? stage[0]);
  }

  #drawMaster(view: View, power: Power): void {
    const [stage, { name }, isChosen] = [this.#stageOf(power), MASTERS[power], power === this.#power];
    const isMet = stage.some(({ isOpen }) => isOpen);
    const [portrait, words] = view.fill(isChosen || view.isHovered ? THEME.raised : THEME.background).splitAtRow(-2);
    const marks = stage.map(({ isExpert, isWon, isOpen }) =>
      isExpert
        ? inked("★", THEME.accent)
        : isWon
        ? inked("✓", THEME.green)
        : isOpen
        ? bold("●")
        : inked("·", THEME.faint)
    );
    drawPortrait(portrait, power, isMet);
    const style = { ink: isMet ? MASTER_COLOURS[power] : THEME.faint, bold: isChosen, underline: isChosen };
    words.line(0, name.length < view.width ? name : name.replace(/.* /, ""), { ...style, align: "centre" });
    words.line(1, marks.flatMap((mark) => [" ", mark]).slice(1), { align: "centre" });
    view.onClick(() => this.#visit(power));
  }

  #drawStage(view: View): void {
    const [power, { standings, score, isHinted }] = [this.#power, this.#progress];
    const [stage, master] = [this.#stageOf(power), MASTERS[power]];
    const won = standings.filter(({ isWon }) => isWon).length;
    const inside = drawFrame(view, { title: "Adventure", note: `${won} of ${standings.length} ✓` });
    const pitch = inside.height > 26 ? 2 : 1;
    const [upper, foot] = inside.splitAtRow(-2 - pitch);
    const [about, levels] = upper.splitAtRow(-1 - pitch * stage.length);
    const [saying, lesson] = about.inset(1, 0).splitAtRow(pitch > 1 ? -6 : -4);
    drawMasterSaying(saying, power, master.greeting, stage.some(({ isOpen }) => isOpen));
    lesson.paragraph(pitch - 1, [
      bold(`${POWERS[power].name}. `, THEME.green),
      pitch > 1 ? `${POWERS[power].about} ` : "",
      master.advice,
    ]);
    drawRule(levels.inset(1, 0), 0);
    stage.forEach((standing, place) => this.#drawLevel(levels.row(1 + place * pitch), standing));
    drawRule(foot.inset(1, 0), 0);
    foot.inset(2, 0).line(1, inked(isHinted ? "Score, with hints" : "Score", THEME.muted));
    foot.inset(1, 0).line(1, bold(grouped(score), THEME.accent), { align: "right" });
    drawButtonRow(foot.row(1 + pitch), [
      { label: "Play", isDim: !this.#standing.isOpen, run: () => this.#play() },
      { label: "Back", run: () => this.app.back(this) },
    ]);
  }

  #drawLevel(view: View, standing: Standing): void {
    const index = this.#progress.standings.indexOf(standing);
    const label = [inked(`${String(index + 1).padStart(2)} `, THEME.faint), standing.level.name];
    drawListRow(
      view,
      { label, note: standing.isOpen ? scoreNote(standing) : "locked", isDim: !standing.isOpen },
      index === this.#index,
    );
    view.onClick(() => index === this.#index ? this.#play() : this.#index = index);
  }

  #play(): void {
    const { level, isOpen } = this.#standing;
    const follow = (next: Level): number =>
      this.#index = this.#progress.standings.findIndex(({ level }) => level.name === next.name);
    if (isOpen) playLevel(this.app, level, "solo", follow);
    else this.app.notify("Win the levels before this one to open it.", "bad");
  }
}
