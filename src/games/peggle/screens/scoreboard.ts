import { clamp } from "../../../base/numbers.ts";
import { grouped } from "../../../base/words.ts";
import { darken, mix } from "../../../base/colour.ts";
import { lettering } from "../../../ui/pixels/lettering.ts";
import { bold, inked, shortened, type Text, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Button } from "../../../ui/widgets/button.ts";
import { drawMeter } from "../../../ui/widgets/meter.ts";
import { drawPanel, drawRule } from "../../../ui/widgets/panel.ts";
import { BALL, PAINTS } from "../art/palette.ts";
import { drawSphere } from "../art/shading.ts";
import { countOf } from "../rules/level.ts";
import type { PeggleState, Player } from "../rules/state.ts";
import { POWERS } from "../rules/powers.ts";
import { FREE_BALL_SCORES, freeBallsFor, multiplierFor, MULTIPLIERS } from "../rules/scoring.ts";
import { drawButtonGrid } from "./layout.ts";
import type { Presenter } from "./presenter.ts";
import { SEAT_TONES } from "./play_scene.ts";

/** From this height on, the balls, the score and the orange pegs are pictures. */
const ROOMY_ROWS = 32;

/** The panel beside the board. */
export function drawScoreboard(
  view: View,
  presenter: Presenter,
  best: number | undefined,
  buttons: readonly Button[],
): void {
  const { state } = presenter;
  const inside = drawPanel(view, { title: state.level.name }).inset(1, 0);
  const isRoomy = inside.height >= ROOMY_ROWS && inside.width >= 21 && view.showsPixels;

  const [top, foot] = inside.splitAtRow(-3);
  const sections = [
    (view: View) => drawBalls(view, state.player, isRoomy),
    (view: View) => state.isDuel ? drawRivals(view, state) : drawScore(view, state, best, isRoomy),
    (view: View) => drawShot(view, state),
    (view: View) => drawCannon(view, presenter),
    (view: View) => drawOrangeLeft(view, state, isRoomy),
  ];
  let y = 0;
  for (const [index, section] of sections.entries()) {
    if (index > 0) drawRule(top, y++);
    y += section(top.part(0, y, top.width, top.height - y));
  }
  drawButtonGrid(foot, buttons, 2);
}

/** In a corner, so that the board can be studied. */
export function drawPausedSign(board: View): void {
  const sign = drawPanel(board.part(board.width - 13, 0, 12, 3), { colour: THEME.accent });
  sign.line(0, bold("Paused", THEME.accent), { align: "centre" });
}

function drawFigure(view: View, y: number, label: Text, value: Text): void {
  view.text(0, y, shortened(label, view.width - widthOf(value) - 1), { ink: THEME.muted });
  view.line(y, value, { align: "right" });
}

// Each section returns the rows that it took.

function drawBalls(view: View, { balls }: Player, isRoomy: boolean): number {
  view.line(0, [inked("Balls ", THEME.muted), bold(grouped(balls), balls <= 2 ? THEME.red : THEME.white)]);
  if (!isRoomy) {
    view.line(1, "●".repeat(Math.min(balls, view.width)), { ink: BALL.dark });
    return 2;
  }
  const radius = view.width >= 24 && view.height >= 38 ? 1.75 : 1.1;
  const side = Math.ceil(2 * radius) + 1;
  const canvas = view.part(0, 0, view.width, side).canvas(THEME.panel);
  const perRow = clamp(Math.ceil(balls / 2), 5, Math.floor((view.width + 1) / side));
  const pitch = Math.floor((view.width + 1) / perRow);
  for (let ball = 0; ball < Math.max(10, Math.min(balls, 2 * perRow)); ball++) {
    const centre = { x: (side - 1) / 2 + ball % perRow * pitch, y: (side + 1) / 2 + side * Math.floor(ball / perRow) };
    drawSphere(canvas, centre, radius, BALL, ball < balls ? 1 : 0.1);
  }
  view.paint(canvas, 0, 1);
  return 1 + side;
}

/** A shot in flight already counts. */
function scoreOf({ shot, player: shooter }: PeggleState, player: Player): number {
  return player.score + (shot && player === shooter ? shot.score.total : 0);
}

function drawScore(view: View, state: PeggleState, best: number | undefined, isRoomy: boolean): number {
  const score = grouped(scoreOf(state, state.player));
  drawFigure(view, 0, "Score", bold(score, THEME.accent));
  drawFigure(view, isRoomy ? 4 : 1, "Best", best === undefined ? inked("none", THEME.faint) : grouped(best));
  if (!isRoomy) return 2;
  const digits = [score, score.replaceAll(",", ""), `${score.slice(0, -4)}K`]
    .map((text) => lettering(text, "small", 0xfff0b8, THEME.orange))
    .find(({ width }) => width <= view.width);
  const canvas = view.part(0, 1, view.width, 3).canvas();
  if (digits) canvas.stamp(digits, view.width - digits.width, 1);
  view.paint(canvas, 0, 1);
  return 5;
}

function drawRivals(view: View, state: PeggleState): number {
  state.players.forEach((player, seat) => {
    const name = bold(`${seat === state.turn ? "▸" : " "}${player.name}`, SEAT_TONES[seat].base);
    drawFigure(view, 2 * seat, name, `${grouped(player.balls)} left`);
    view.line(2 * seat + 1, grouped(scoreOf(state, player)), { align: "right", bold: true });
  });
  return 4;
}

function drawShot(view: View, { shot }: PeggleState): number {
  const score = shot?.score.ofPegs ?? 0;
  const goal = FREE_BALL_SCORES[freeBallsFor(score)];
  drawFigure(
    view,
    0,
    "Shot",
    shot?.score.pegs ? `${grouped(shot.score.points)} × ${shot.score.pegs}` : inked("-", THEME.faint),
  );
  drawMeter(view.row(1), goal ? score / goal : 1, THEME.green, goal ? `Free ball ${goal / 1000}K` : "All 3 earned");
  return 2;
}

function drawCannon(view: View, presenter: Presenter): number {
  const { state: { power, shot }, aimAssist: { angle } } = presenter;
  drawFigure(view, 0, aimLabel(presenter), `${Number(angle.toFixed(2))}${view.look.ascii ? "" : "°"}`);
  const pace = presenter.isFast ? "»»" : "";
  const note = shot?.isSpooky ? `×${shot.returns}` : pace;
  drawFigure(view, 1, power ? inked(POWERS[power].name, THEME.green) : "No power yet", note);
  return 2;
}

function aimLabel({ aimAssist, state }: Presenter): string {
  if (aimAssist.isThinking) return state.player.isBot ? "Thinking" : "Hint…";
  return aimAssist.showsHint ? "Hint" : "Angle";
}

function drawOrangeLeft(view: View, { playfield: { orangeLeft }, level }: PeggleState, isRoomy: boolean): number {
  const total = Math.max(1, countOf(level.pieces, "orange"));
  const multiplier = multiplierFor(orangeLeft);
  const label = [inked("Orange ", THEME.muted), bold(grouped(orangeLeft), THEME.orange)];
  drawFigure(view, 0, label, bold(`×${multiplier}`, THEME.accent));
  drawMeter(view.row(1), 1 - orangeLeft / total, PAINTS.orange.base);
  const rungs = view.part(0, 2, view.width, view.height - 3);
  const next = MULTIPLIERS.findLast(({ times }) => times > multiplier);
  if (isRoomy && rungs.height >= MULTIPLIERS.length) drawLadder(rungs, multiplier);
  else if (next) rungs.line(0, `×${next.times} with ${next.orangeLeft} left`, { ink: THEME.faint, align: "centre" });
  return 2;
}

/** The multipliers as lamps, the highest on top. */
function drawLadder(view: View, multiplier: number): void {
  const pitch = [4, 2].find((rows) => rows * MULTIPLIERS.length <= view.height) ?? 1;
  const top = Math.ceil((view.height - pitch * MULTIPLIERS.length + 1) / 2);
  MULTIPLIERS.forEach(({ orangeLeft, times }, rung) => {
    const lamp = mix(THEME.accent, 0xff5a3c, 1 - rung / 3);
    const isLit = multiplier >= times;
    const paper = isLit ? lamp : mix(THEME.panel, lamp, 0.12);
    const ink = isLit ? THEME.onColour : darken(lamp, 0.25);
    const row = view.part(0, top + rung * pitch, view.width, pitch === 1 ? 1 : pitch - 1).fill(paper, ink);
    row.line((row.height - 1) / 2, [bold(`×${times}`), ` with ${orangeLeft} left`], { ink, align: "centre" });
  });
}
