import type { Point } from "../../../base/geometry.ts";
import { THEME } from "../../../ui/theme.ts";
import type { Easel } from "../art/easel.ts";
import { BALL, BRASS, PAINTS, rainbow, ROSE, SPOOKY_BALL, type Tones } from "../art/palette.ts";
import type { Scene } from "../art/stage.ts";
import type { Field } from "../rules/field.ts";
import { distanceBetween } from "../rules/level.ts";
import { BALL_RADIUS, bucketAt, cannonOf } from "../rules/machine.ts";
import type { LiveMatch } from "./live_match.ts";

/** The cannon's colour tells whose turn it is. */
export const SEAT_TONES: readonly Tones[] = [BRASS, ROSE];

/** What a running match looks like. */
export function matchScene(live: LiveMatch): Scene {
  const { match, spectacle } = live;
  // The rainbow comes up in a few steps, since each of them repaints much of the screen.
  const rainbowStrength = Math.min(1, Math.ceil((spectacle.fever ?? 0) * 3) / 3);
  return {
    revision: `${match.field.revision} ${rainbowStrength}`,
    still(easel: Easel): void {
      if (rainbowStrength > 0) easel.rainbow(rainbowStrength);
      drawFixedPieces(easel, match.field);
    },
    moving(easel: Easel): void {
      if (match.phase === "aiming") drawGuide(easel, live);
      drawGreyPegs(easel, match.field);
      if (live.suspense) drawSuspense(easel, live.suspense, live.ballPlace);
      spectacle.effects.draw(easel);
      if (match.shot) drawBall(easel, live);
      easel.cannon(match.angle, SEAT_TONES[match.turn], !match.shot && !match.isOver);
      easel.bucket(bucketAt(match.level, match.clock), spectacle.bucketShine > 0 ? PAINTS.green : BRASS);
    },
  };
}

/** A match as a saved game holds it, with nothing that moves. */
export function fieldScene(field: Field): Scene {
  return {
    revision: field.revision,
    still(easel: Easel): void {
      drawFixedPieces(easel, field);
      drawGreyPegs(easel, field);
      if (field.ball.isInWorld) easel.ball(field.ball, BALL);
    },
  };
}

/** The lit pegs come first, so that their glow lies under their neighbours. */
function drawFixedPieces(easel: Easel, field: Field): void {
  for (const state of ["lit", "standing"]) {
    field.level.pieces.forEach((piece, index) => {
      if (piece.kind !== "grey" && field.stateOf(index) === state) easel.piece(piece, { isLit: state === "lit" });
    });
  }
}

function drawGreyPegs(easel: Easel, field: Field): void {
  field.level.pieces.forEach((piece, index) => {
    const { x, y, isInWorld } = field.bodies[index];
    if (piece.kind === "grey" && isInWorld) easel.piece({ ...piece, x, y });
  });
}

function drawGuide(easel: Easel, { gunner, match }: LiveMatch): void {
  const { guide, showsHint } = gunner;
  const colour = showsHint ? THEME.accent : THEME.white;
  const spacing = Math.max(3, 2.1 / easel.viewport.scale);
  const cannon = cannonOf(match.level);
  let last = cannon;
  guide.forEach((place, step) => {
    if (distanceBetween(place, last) < spacing || distanceBetween(place, cannon) < 11) return;
    last = place;
    easel.dot(place, 0.5, colour, showsHint ? 0.95 : 0.95 - 0.4 * step / guide.length, showsHint ? ":" : ".");
  });
  const end = guide.at(-1);
  if (end && easel.viewport.pixels(BALL_RADIUS) > 1.1) easel.ring(end, BALL_RADIUS - 0.2, 0.4, colour, 0.6);
}

function drawBall(easel: Easel, { spectacle: { trail, fever }, match, ballPlace }: LiveMatch): void {
  const tones = match.shot?.isSpooky ? SPOOKY_BALL : BALL;
  for (let age = trail.length - 1; age > 0; age--) {
    const freshness = 1 - age / trail.length;
    const colour = fever === undefined ? tones.dark : rainbow(age / 45);
    easel.dot(
      trail[age],
      BALL_RADIUS * (0.35 + 0.6 * freshness),
      colour,
      (fever === undefined ? 0.3 : 0.8) * freshness,
    );
  }
  if (tones === SPOOKY_BALL) easel.glow(ballPlace, 6, tones.dark, 1);
  easel.ball(ballPlace, tones);
}

/** A ring closes on the last orange peg as the ball does. */
function drawSuspense(easel: Easel, peg: Point, ball: Point): void {
  easel.glow(peg, 10, PAINTS.orange.base, 0.6);
  easel.ring(peg, distanceBetween(peg, ball) + BALL_RADIUS + 1, 0.6, PAINTS.orange.light, 0.7);
}
