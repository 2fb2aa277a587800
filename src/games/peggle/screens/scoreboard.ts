import { mix } from "../../../base/colour.ts";
import { grouped } from "../../../base/words.ts";
import { bold, inked, shortened, type Text, widthOf, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import { drawRule } from "../../../ui/widgets/panel.ts";
import { drawFrame } from "../art/frame.ts";
import { drawFigures, drawGauge, drawLamps, drawRack } from "../art/gauges.ts";
import { PAINTS, SEAT_TONES } from "../art/palette.ts";
import { drawPortrait, MASTER_COLOURS } from "../art/portrait.ts";
import { countOf, type Goal, lightsUp } from "../rules/level.ts";
import { POWER_WORDS, POWERS } from "../rules/powers.ts";
import { FREE_BALL_SCORES, freeBallsFor, multiplierFor, MULTIPLIERS } from "../rules/scoring.ts";
import type { PeggleState, Player } from "../rules/state.ts";
import { MASTERS } from "../text/masters.ts";
import { drawButtonGrid } from "./layout.ts";
import type { Presenter } from "./presenter.ts";

/** From this height on, the balls, the score and the multipliers are pictures. */
const ROOMY_ROWS = 32;
/** What is counted down for each goal. */
const GOAL_LABELS: Readonly<Record<Goal["type"], string>> = {
  orange: "Orange",
  all: "Pegs",
  score: "Need",
  styles: "Styles",
  chain: "Chain",
};

export interface Scoreboard {
  readonly presenter: Presenter;
  readonly best?: number;
  readonly buttons: readonly Button[];
}

/** The panel beside the board. */
export function drawScoreboard(view: View, { presenter, best, buttons }: Scoreboard): void {
  const { state } = presenter;
  const inside = drawFrame(view, { title: state.level.name }).inset(1, 0);
  const isRoomy = inside.height >= ROOMY_ROWS && inside.width >= 21 && view.showsPixels;
  const pitch = inside.height > 24 ? 2 : 1;
  const [top, foot] = inside.splitAtRow(-pitch * Math.ceil(buttons.length / 2) + pitch - 1 || Infinity);
  const sections = [
    (view: View) => drawBalls(view, state.player, isRoomy),
    (view: View) => state.isDuel ? drawRivals(view, state) : drawScore(view, state, best, isRoomy),
    (view: View) => drawShot(view, state),
    (view: View) => drawGoal(view, state, isRoomy),
    (view: View) => drawCannon(view, presenter),
  ];
  let y = 0;
  for (const [index, section] of sections.entries()) {
    if (index > 0) drawRule(top, y++);
    y += section(top.part(0, y, top.width, top.height - y));
  }
  drawMaster(top.part(0, y, top.width, top.height - y), presenter);
  drawButtonGrid(foot, buttons, pitch);
}

/** In a corner, so that the board can be studied. */
export function drawCornerSign(board: View, text: string): void {
  const sign = drawFrame(board.part(board.width - widthOf(text) - 7, 0, widthOf(text) + 6, 3), {
    colour: THEME.accent,
  });
  sign.line(0, bold(text, THEME.accent), { align: "centre" });
}

function drawFigure(view: View, y: number, label: Text, value: Text): void {
  view.text(0, y, shortened(label, view.width - (widthOf(value) && widthOf(value) + 1)), { ink: THEME.muted });
  view.line(y, value, { align: "right" });
}

// Each section returns the rows that it took.

function drawBalls(view: View, { balls }: Player, isRoomy: boolean): number {
  const rows = !isRoomy ? 1 : view.showsImages ? 2 : 4;
  view.line(0, [inked("Balls ", THEME.muted), bold(grouped(balls), balls <= 2 ? THEME.red : THEME.white)]);
  drawRack(view.part(0, 1, view.width, rows), balls);
  return 1 + rows;
}

/** A shot in flight already counts. */
function scoreOf({ shot, player: shooter }: PeggleState, player: Player): number {
  return player.score + (shot && player === shooter ? shot.score.total : 0);
}

function drawScore(view: View, state: PeggleState, best: number | undefined, isRoomy: boolean): number {
  const { player, hints, level: { expert } } = state;
  const [score, y] = [grouped(scoreOf(state, player)), isRoomy ? 4 : 1];
  drawFigure(view, 0, hints > 0 ? "Hinted" : "Score", bold(score, THEME.accent));
  if (isRoomy) drawFigures(view.part(0, 1, view.width, 3), score);
  drawFigure(view, y, "Best", best === undefined ? inked("none", THEME.faint) : grouped(best));
  if (expert) {
    drawFigure(
      view,
      y + 1,
      "Expert",
      inked(grouped(expert), scoreOf(state, player) >= expert ? THEME.green : THEME.text),
    );
  }
  return y + (expert ? 2 : 1);
}

/** A name has a row to itself, so that two which begin alike are told apart. */
function drawRivals(view: View, state: PeggleState): number {
  state.players.forEach((player, seat) => {
    view.line(2 * seat, bold(`${seat === state.turn ? "▸" : " "}${player.name}`, SEAT_TONES[seat].base));
    drawFigure(view, 2 * seat + 1, ` ${grouped(player.balls)} left`, bold(grouped(scoreOf(state, player))));
  });
  return 4;
}

function drawShot(view: View, { shot }: PeggleState): number {
  const { ofPegs = 0, points = 0, pegs = 0, times = 1 } = shot?.score ?? {};
  const goal = FREE_BALL_SCORES[freeBallsFor(ofPegs)];
  drawFigure(view, 0, "Shot", pegs ? `${grouped(points * times)} × ${pegs}` : inked("-", THEME.faint));
  drawGauge(view.row(1), goal ? ofPegs / goal : 1, THEME.green, goal ? `Free ball ${goal / 1000}K` : "All 3 earned");
  return 2;
}

function drawGoal(
  view: View,
  { playfield, level: { pieces }, goal, shortfall, player }: PeggleState,
  isRoomy: boolean,
): number {
  const pegs = goal.type === "all" ? pieces.filter(({ kind }) => lightsUp(kind)).length : countOf(pieces, "orange");
  const multiplier = multiplierFor(playfield.orangeLeft);
  const count = goal.type === "chain" ? `${player.chain}/${goal.amount}` : grouped(shortfall);
  const label = [inked(`${GOAL_LABELS[goal.type]} `, THEME.muted), bold(count, THEME.orange)];
  const next = MULTIPLIERS.findLast(({ times }) => times > multiplier);
  const hint = next && goal.type === "orange" ? `×${next.times} with ${next.orangeLeft} left` : "";
  drawFigure(view, 0, label, bold(`×${multiplier}`, THEME.accent));
  drawGauge(
    view.row(1),
    1 - shortfall / Math.max(1, goal.amount || pegs),
    PAINTS.orange.base,
    view.width < 16 ? hint.replace("with", "at") : hint,
  );
  if (!isRoomy) return 2;
  const lamps = MULTIPLIERS.toReversed().map(({ times }, rung) => (
    { label: `×${times}`, colour: mix(THEME.accent, 0xff5a3c, rung / 3), isLit: multiplier >= times }
  ));
  const rows = view.showsImages ? 2 : 1;
  drawLamps(view.part(0, 3, view.width, rows), lamps);
  return 3 + rows;
}

function drawCannon(view: View, presenter: Presenter): number {
  const { state: { power, shot, player }, aimAssist: { angle } } = presenter;
  // The wheel can lend another power, and that one matters now.
  const shown = POWER_WORDS.find((word) => player.charges[word]) ?? power;
  const count = shot?.isSpooky ? shot.returns : shown && player.charges[shown];
  drawFigure(view, 0, aimLabel(presenter), `${Number(angle.toFixed(2))}${view.look.ascii ? "" : "°"}`);
  drawFigure(
    view,
    1,
    shown ? inked(POWERS[shown].name, THEME.green) : "No power yet",
    count ? `×${count}` : presenter.isFast ? "»»" : "",
  );
  return 2;
}

function aimLabel({ aimAssist, state }: Presenter): string {
  if (aimAssist.isThinking) return state.player.isBot ? "Thinking" : "Hint…";
  return aimAssist.guide === "hint" ? "Hint" : "Angle";
}

/** As much as there is room for: a name, a remark and a portrait. */
function drawMaster(view: View, { state: { power }, eventEffects: { remark } }: Presenter): void {
  if (!power || view.height < 3) return;
  const master = MASTERS[power];
  const isLow = view.height < 9;
  const rows = view.showsPixels && !isLow ? Math.min(view.height - 5, Math.floor(view.width / 2)) : 0;
  const [portrait, words] = isLow && view.showsImages
    ? view.splitAtColumn(Math.min(2 * view.height, Math.ceil(view.width * 0.4)), 1)
    : view.splitAtRow(rows);
  drawPortrait(portrait, power);
  const name = wrapped(bold(master.name, MASTER_COLOURS[power]), words.width);
  const lines = [...name, ...wrapped(inked(master[remark], THEME.muted), words.width)];
  (lines.length <= words.height ? lines : name).forEach((line, y) => words.line(y, line, { align: "centre" }));
}
