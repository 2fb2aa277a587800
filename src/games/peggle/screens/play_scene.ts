import type { Point } from "../../../base/geometry.ts";
import { THEME } from "../../../ui/theme.ts";
import type { BoardRenderer, BoardScene } from "../art/board_renderer.ts";
import { BALL, BRASS, PAINTS, rainbow, ROSE, SPOOKY_BALL, type Tones } from "../art/palette.ts";
import { drawFixedPieces, drawGreyPegs } from "../art/playfield_scene.ts";
import { BALL_RADIUS, bucketAt, cannonOf } from "../rules/fixtures.ts";
import { distanceBetween } from "../rules/level.ts";
import type { Presenter } from "./presenter.ts";

/** The cannon's colour tells whose turn it is. */
export const SEAT_TONES: readonly Tones[] = [BRASS, ROSE];

/** What a running game looks like. */
export function playScene(presenter: Presenter): BoardScene {
  const { state, eventEffects } = presenter;
  // The rainbow comes up in a few steps, since each of them repaints much of the screen.
  const rainbowStrength = Math.min(1, Math.ceil((eventEffects.fever ?? 0) * 3) / 3);
  return {
    revision: `${state.playfield.revision} ${rainbowStrength}`,
    still(renderer: BoardRenderer): void {
      if (rainbowStrength > 0) renderer.rainbow(rainbowStrength);
      drawFixedPieces(renderer, state.playfield);
    },
    moving(renderer: BoardRenderer): void {
      if (state.phase === "aiming") drawGuide(renderer, presenter);
      drawGreyPegs(renderer, state.playfield);
      if (presenter.suspense) drawSuspense(renderer, presenter.suspense, presenter.ballPlace);
      eventEffects.effects.draw(renderer);
      if (state.shot) drawBall(renderer, presenter);
      renderer.cannon(presenter.aimAssist.angle, SEAT_TONES[state.turn], !state.shot && !state.isOver);
      renderer.bucket(bucketAt(state.level, state.bucketStep), eventEffects.bucketShine > 0 ? PAINTS.green : BRASS);
    },
  };
}

function drawGuide(renderer: BoardRenderer, { aimAssist, state }: Presenter): void {
  const { guide, showsHint } = aimAssist;
  const colour = showsHint ? THEME.accent : THEME.white;
  const spacing = Math.max(3, 2.1 * renderer.viewport.cell.width ** 0.7 / renderer.viewport.scale);
  const cannon = cannonOf(state.level);
  let last = cannon;
  guide.forEach((place, step) => {
    if (distanceBetween(place, last) < spacing || distanceBetween(place, cannon) < 11) return;
    last = place;
    renderer.dot(place, 0.5, colour, showsHint ? 0.95 : 0.95 - 0.4 * step / guide.length, showsHint ? ":" : ".");
  });
  const end = guide.at(-1);
  if (end && renderer.viewport.pixels(BALL_RADIUS) > 1.1) renderer.ring(end, BALL_RADIUS - 0.2, 0.4, colour, 0.6);
}

function drawBall(renderer: BoardRenderer, { eventEffects: { trail, fever }, state, ballPlace }: Presenter): void {
  const tones = state.shot?.isSpooky ? SPOOKY_BALL : BALL;
  for (let age = trail.length - 1; age > 0; age--) {
    const freshness = 1 - age / trail.length;
    const colour = fever === undefined ? tones.dark : rainbow(age / 45);
    renderer.dot(
      trail[age],
      BALL_RADIUS * (0.35 + 0.6 * freshness),
      colour,
      (fever === undefined ? 0.3 : 0.8) * freshness,
    );
  }
  if (tones === SPOOKY_BALL) renderer.glow(ballPlace, 6, tones.dark, 1);
  renderer.ball(ballPlace, tones);
}

/** A ring closes on the last orange peg as the ball does. */
function drawSuspense(renderer: BoardRenderer, peg: Point, ball: Point): void {
  renderer.glow(peg, 10, PAINTS.orange.base, 0.6);
  renderer.ring(peg, distanceBetween(peg, ball) + BALL_RADIUS + 1, 0.6, PAINTS.orange.light, 0.7);
}
