/** The things that powers and chance put on the board, in its units. */

import { lighten } from "../../../base/colour.ts";
import { range, wrapAround } from "../../../base/numbers.ts";
import { cosine } from "../../../base/trigonometry.ts";
import { type Prize, PRIZE_WORDS } from "../rules/prizes.ts";
import type { Figure } from "./board_renderer.ts";
import type { Brush } from "./brush.ts";
import { paintBall } from "./glass.ts";
import { disc, hoop, oval, polygon, slab, star, stroke, within } from "./outline.ts";
import { BALL, BRASS, PAINTS, PURPLE, SPOOKY_BALL, STEEL } from "./palette.ts";

const WHEEL_RADIUS = 8;
const COIN_RADIUS = 5.5;

function figureOf(key: string, reach: number, paint: Figure["paint"]): Figure {
  return { key, reach: { width: reach, height: reach }, paint };
}

const WEDGES: Readonly<Record<Prize, readonly [colour: number, paintSign: (brush: Brush) => void]>> = {
  ball: [PAINTS.blue.base, (brush) => paintBall(brush.at(0, 0, 1.6), BALL)],
  triple: [PAINTS.orange.base, (brush) => [-1.3, 0, 1.3].forEach((x) => brush.flat(slab(x, 0, 0.8, 3, 0.4), 0xffffff))],
  points: [PURPLE.base, (brush) => brush.solid(star(0, 0, 2.2, 5, 0.5), BRASS)],
  power: [
    PAINTS.green.dark,
    (brush) => [0, 90].forEach((angle) => brush.flat(slab(0, 0, 3.2, 1, 0.3, angle), 0xffffff)),
  ],
};

/** `degreesLeft` before it stops with the prize under its pointer. */
export function wheelFigure(prize: Prize, degreesLeft: number): Figure {
  const angle = wrapAround(-90 * PRIZE_WORDS.indexOf(prize) - Math.round(degreesLeft / 15) * 15, 360);
  return figureOf(`wheel ${angle}`, WHEEL_RADIUS + 2, (brush) => {
    PRIZE_WORDS.forEach((word, index) => {
      const [[colour, paintSign], wedge] = [WEDGES[word], brush.at(0, 0, 1, angle + 90 * index)];
      wedge.flat(within(polygon([0, 0, -9, -9, 9, -9]), disc(0, 0, WHEEL_RADIUS)), colour);
      paintSign(wedge.at(0, -4.8));
    });
    brush.solid(hoop(0, 0, WHEEL_RADIUS, 1.1), BRASS);
    brush.solid(disc(0, 0, 1.3), BRASS);
    brush.solid(polygon([-1.1, -9.4, 1.1, -9.4, 0, -6.8], 0.25), 0xe03848);
  });
}

/** At 0 degrees it shows the ball that is won, and at 180 its empty side. */
export function coinFigure(degrees: number): Figure {
  const facing = cosine(Math.round(degrees / 20) * 20);
  const [isHeads, flat] = [facing > 0, Math.max(0.14, Math.abs(facing))];
  return figureOf(`coin ${facing.toFixed(2)}`, COIN_RADIUS + 1, (brush) => {
    const metal = isHeads ? BRASS : STEEL;
    brush.solid(oval(0, 0.4, COIN_RADIUS, COIN_RADIUS * flat), metal.dark);
    brush.solid(oval(0, 0, COIN_RADIUS, COIN_RADIUS * flat), metal, { bevel: 0.9 * flat, gloss: 0.9 });
    brush.flat(oval(0, 0, 4, 4 * flat), metal.dark, 0.45);
    if (isHeads) brush.solid(oval(0, 0, 2.5, 2.5 * flat), BALL, { gloss: 1 });
    for (const side of isHeads ? [] : [-1, 1]) {
      brush.flat(stroke([-2, 2 * side * flat, 2, -2 * side * flat], 0.5 * flat), metal.light);
    }
  });
}

/** `opened` is from 0 to 1. */
export function flowerFigure(opened: number, colour: number): Figure {
  const size = 1.2 * Math.ceil(Math.min(1, opened) * 4 + 0.01);
  return figureOf(`flower ${size} ${colour}`, size + 0.3, (brush) => {
    for (const petal of range(8)) {
      brush.at(0, 0, size, petal * 135 + size * 8).solid(oval(0.58, 0, 0.42, 0.22), lighten(colour, petal % 2 * 0.4), {
        gloss: 0,
      });
    }
    brush.solid(disc(0, 0, size * 0.26), 0xffd040);
  });
}

export const GHOST: Figure = figureOf("ghost", 3, (brush) => {
  brush.solid(stroke([0, -0.2, 0, 0.9], 1.7), SPOOKY_BALL, { gloss: 0 });
  for (const x of [-1.15, 0, 1.15]) brush.flat(disc(x, 2.1, 0.55), SPOOKY_BALL.base);
  for (const x of [-0.6, 0.6]) brush.flat(oval(x, -0.2, 0.3, 0.45), 0x10302c);
  brush.flat(oval(0, 0.9, 0.28, 0.36), 0x10302c);
});
