import { mix } from "../../../base/colour.ts";
import type { Point } from "../../../base/geometry.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { BoardRenderer, BoardScene } from "../art/board_renderer.ts";
import type { BoardView } from "../art/board_view.ts";
import { BALL, BRASS, FIREBALL, PAINTS, rainbow, SEAT_TONES, SPOOKY_BALL } from "../art/palette.ts";
import { drawFloor, drawPieces, labelBins } from "../art/playfield_scene.ts";
import { MASTER_COLOURS } from "../art/portrait.ts";
import { GHOST } from "../art/tokens.ts";
import type { Viewport } from "../art/viewport.ts";
import { BALL_RADIUS, cannonOf } from "../rules/fixtures.ts";
import { distanceBetween } from "../rules/level.ts";
import type { Presenter } from "./presenter.ts";

/** From the cannon's pivot. */
const MUZZLE = 8.5;

/** A running game, with its words. */
export function drawPlay(view: View, boardView: BoardView, presenter: Presenter): Viewport {
  const { level, playfield } = presenter.state;
  const viewport = boardView.draw(view, level, playScene(presenter));
  if (playfield.floor.fittings.isFever) labelBins(view, viewport);
  presenter.eventEffects.captions.draw(view, viewport);
  return viewport;
}

function playScene(presenter: Presenter): BoardScene {
  const { state, state: { playfield }, eventEffects } = presenter;
  // The rainbow comes up in a few steps, since each of them repaints much of the screen.
  const rainbowStrength = Math.min(1, Math.ceil((eventEffects.fever ?? 0) * 3) / 3);
  return {
    revision: `${playfield.revision} ${rainbowStrength}`,
    still(renderer: BoardRenderer): void {
      if (rainbowStrength > 0) renderer.rainbow(rainbowStrength);
      drawPieces(renderer, playfield, "still");
    },
    moving(renderer: BoardRenderer): void {
      if (state.phase === "aiming") drawGuide(renderer, presenter);
      drawPieces(renderer, playfield, "moving", presenter.sinceStep);
      drawSuspense(renderer, presenter);
      drawBalls(renderer, presenter);
      drawCannon(renderer, presenter);
      drawFloor(renderer, playfield.floor, eventEffects.bucketShine > 0 ? PAINTS.green : BRASS);
      eventEffects.effects.draw(renderer);
    },
  };
}

/** A power that waits for the next shot shows at the muzzle. */
function drawCannon(renderer: BoardRenderer, { aimAssist: { angle }, state }: Presenter): void {
  const [{ x, y }, { fireball, zen }, isLoaded] = [
    cannonOf(state.level),
    state.player.charges,
    !state.shot && !state.isOver,
  ];
  const muzzle = { x: x + MUZZLE * Math.sin(angle * Math.PI / 180), y: y + MUZZLE * Math.cos(angle * Math.PI / 180) };
  if (isLoaded && zen) renderer.ring(muzzle, 4, 0.6, MASTER_COLOURS.zen, 0.9);
  if (isLoaded && (fireball || zen)) renderer.glow(muzzle, 7, fireball ? FIREBALL.dark : MASTER_COLOURS.zen, 1.4);
  renderer.cannon(angle, SEAT_TONES[state.turn], isLoaded);
}

function drawGuide(renderer: BoardRenderer, { aimAssist: { path, guide }, state }: Presenter): void {
  const { scale, cell } = renderer.viewport;
  const usual = state.player.charges.fireball ? FIREBALL.base : THEME.white;
  const colour = { usual, long: THEME.cyan, hint: THEME.accent }[guide];
  const [spacing, cannon] = [
    Math.max(guide === "long" ? 1.8 : 3, 2.1 * cell.width ** 0.7 / scale),
    cannonOf(state.level),
  ];
  let last = cannon;
  path.forEach((place, step) => {
    if (distanceBetween(place, last) < spacing || distanceBetween(place, cannon) < 11) return;
    last = place;
    if (guide === "usual") renderer.dot(place, 0.5, colour, 0.95 - 0.4 * step / path.length, ".");
    else renderer.dot(place, 0.5, colour, 0.95, ":");
  });
  const end = path.at(-1);
  if (end && renderer.viewport.pixels(BALL_RADIUS) > 1.1) renderer.ring(end, BALL_RADIUS - 0.2, 0.4, colour, 0.6);
}

function drawBalls(renderer: BoardRenderer, presenter: Presenter): void {
  const { eventEffects: { trails, fever }, state: { shot, playfield } } = presenter;
  const tones = shot?.boosts.has("fireball") ? FIREBALL : shot?.isSpooky ? SPOOKY_BALL : BALL;
  for (const ball of playfield.balls.filter(({ isInWorld }) => isInWorld)) {
    const [trail, place] = [trails.get(ball) ?? [], presenter.placeOf(ball)];
    let last: Point = place;
    // Dots that would lie on one another show no more, and cost bytes.
    const dots = [...trail.keys()].filter((age) => distanceBetween(trail[age], last) > 0.7 && (last = trail[age]));
    for (const age of dots.reverse()) {
      const freshness = 1 - age / trail.length;
      const radius = BALL_RADIUS * (0.35 + 0.6 * freshness);
      if (fever !== undefined) renderer.dot(trail[age], radius, rainbow(age / 45), 0.8 * freshness);
      else if (tones === FIREBALL) {
        renderer.dot(trail[age], 1.7 * radius, mix(0xd02810, 0xffc030, freshness), freshness, ",");
      } else renderer.dot(trail[age], radius, tones.dark, 0.35 * freshness);
    }
    if (tones !== BALL) renderer.glow(place, 6, tones.dark, 1.2);
    renderer.ball(place, tones);
    if (tones === SPOOKY_BALL && renderer.viewport.scale > 2) renderer.figure(GHOST, place);
  }
}

/** A ring closes on the last peg as the ball does. */
function drawSuspense(renderer: BoardRenderer, presenter: Presenter): void {
  if (!presenter.suspense) return;
  const { peg, ball } = presenter.suspense;
  renderer.glow(peg, 8, PAINTS.orange.base, 0.6);
  renderer.ring(peg, distanceBetween(peg, presenter.placeOf(ball)) + BALL_RADIUS + 1, 0.6, PAINTS.orange.light, 0.7);
}
