/** Bricks, blocks and walls, in the board's units. */

import { darken, lighten, mix } from "../../../base/colour.ts";
import { range, wrapAround } from "../../../base/numbers.ts";
import { cosine, sine } from "../../../base/trigonometry.ts";
import { type Bar, isBrick, shapeOf } from "../rules/level.ts";
import type { Figure } from "./board_renderer.ts";
import type { Brush } from "./brush.ts";
import { paintMark } from "./glass.ts";
import { bentSlab, disc, RADIANS, widened } from "./outline.ts";
import type { MarkedTones } from "./palette.ts";

/** A longer bar that moves is shown in parts, since each of its angles would be a large image. */
const LONGEST_MOVING = 13;
/** How far, in units, the ends of a moving bar may be from where they should. That is about a pixel. */
const MOST_SLIP = 0.13;
/** In degrees. Each divides a half turn. */
const ANGLE_STEPS = [6, 5, 4, 3];
const FINEST_ANGLE_STEP = 2;
const HALO = 1.5;

/** The bar as real pixels show it: if it moves, in short parts and at one of few angles. */
export function partsOf(bar: Bar): Bar[] {
  if (bar.group === undefined) return [bar];
  const { x, y, width, angle, bend = 0 } = bar;
  const count = Math.ceil(width / LONGEST_MOVING);
  const step = ANGLE_STEPS.find((step) => width / count / 2 * step / 2 * RADIANS <= MOST_SLIP) ?? FINEST_ANGLE_STEP;
  return range(count).map((part) => {
    const share = (part + 0.5) / count - 0.5;
    const turn = bend * share;
    const chord = turn === 0 ? width * share : 2 * width / (bend * RADIANS) * sine(turn / 2);
    return {
      ...bar,
      x: x + chord * cosine(angle + turn / 2),
      y: y + chord * sine(angle + turn / 2),
      width: width / count,
      bend: bend / count,
      angle: wrapAround(Math.round((angle + turn) / step) * step, bend ? 360 : 180),
    };
  });
}

export function barFigure(bar: Bar, tones: MarkedTones, isLit: boolean): Figure {
  const { width, height, angle, bend = 0 } = bar;
  const { reachX, reachY } = shapeOf(bar);
  const margin = isLit ? HALO + 0.3 : 1;
  return {
    key: `bar ${tones.base} ${width} ${height} ${angle} ${bend} ${isLit}`,
    reach: { width: reachX + margin, height: reachY + margin },
    paint: (brush) => paintBar(brush, bar, tones, isLit),
  };
}

/** Where a pixel is about a unit. A gap at its ends tells a brick from its neighbours, if there is room. */
export function paintCoarseBar(brush: Brush, bar: Bar, tones: MarkedTones, isLit: boolean): void {
  const pixel = 1 / brush.scale;
  const [width, height] = [Math.max(bar.width, pixel), Math.max(bar.height, pixel)];
  const [turned, hasJoints] = [brush.at(0, 0, 1, bar.angle), isBrick(bar) && width > 4 * pixel];
  const outline = bentSlab(width, height, bar.bend ?? 0, 0);
  turned.flat(widened(outline, 0.15 * pixel), isLit || !hasJoints ? tones.base : tones.dark);
  const face = bentSlab(width - (hasJoints ? 0.9 * pixel : 0), height, bar.bend ?? 0, 0);
  if (isLit) return turned.flat(face, lighten(tones.light, 0.6));
  turned.solid(face, { ...tones, dark: mix(tones.dark, tones.base, Math.min(0.7, pixel / 3)) }, {
    bevel: Math.min(1.2 * pixel, height / 2),
    gloss: 0,
  });
  if (tones.mark) brush.flat(disc(0, 0, 0.6 * pixel), tones.light, tones.mark === "core" ? 0.5 : 0.9);
}

function paintBar(brush: Brush, bar: Bar, tones: MarkedTones, isLit: boolean): void {
  const { width, height, angle, bend = 0 } = bar;
  const corner = Math.min(0.45, width / 2, height / 2);
  const [outline, turned] = [bentSlab(width, height, bend, corner), brush.at(0, 0, 1, angle)];
  if (isLit) {
    turned.soft(outline, lighten(tones.base, 0.15), HALO, 0.95);
    const rim = mix(tones.light, tones.base, 0.5);
    return turned.flat(outline, (_x, _y, distance) => mix(rim, 0xffffff, -distance / outline.depth * 1.1));
  }
  brush.at(0.2, 0.35, 1, angle).soft(outline, 0, 0.45, 0.5);
  turned.solid(outline, tones, { bevel: corner * 2, gloss: 0.7 });
  if (isBrick(bar)) {
    turned.soft(widened(outline, -0.7 * outline.depth), tones.light, 0.45 * outline.depth, 0.4);
    paintMark(brush.at(0, 0, outline.depth * 0.9), tones);
  } else if (width > 1.5 * height && height > 1.5 && Math.abs(bend) < 25) {
    const sag = (width / 2 - 1.3) ** 2 * bend * RADIANS / width / 2;
    for (const end of [-1, 1]) turned.solid(disc(end * (width / 2 - 1.3), sag, 0.38), darken(tones.light, 0.15));
  }
}
