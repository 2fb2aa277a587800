/** The instruments beside the board. Each is text or half blocks, and a painted thing in real pixels. */

import { type Colour, darken, mix } from "../../../base/colour.ts";
import { clamp, range } from "../../../base/numbers.ts";
import { keptCanvas } from "../../../ui/pixels/kept_canvas.ts";
import { lettering } from "../../../ui/pixels/lettering.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawMeter } from "../../../ui/widgets/meter.ts";
import { Brush } from "./brush.ts";
import { paintBall } from "./glass.ts";
import { disc, slab } from "./outline.ts";
import { BALL } from "./palette.ts";
import { drawSphere } from "./shading.ts";
import { placeLetters, widthOfLetters } from "./stroke_letters.ts";

const WELL = 0x0c0e1a;
const GAUGE_STEPS = 40;

/** A tube that fills the view, and is filled to `share`. */
export function drawGauge(view: View, share: number, colour: Colour, label = ""): void {
  if (!view.showsImages) return drawMeter(view, share, colour, label);
  view.picture((picture) => {
    const { width, height } = picture;
    const filled = Math.ceil(clamp(share, 0, 1) * GAUGE_STEPS) / GAUGE_STEPS;
    placeLamp(picture, 0, width, mix(WELL, colour, 0.14));
    if (filled > 0) placeLamp(picture, 0, Math.max(height, width * filled), colour);
    const letters = Math.min(height * 0.66, 0.9 * width / widthOfLetters(label || " ", 1));
    placeLetters(picture, label, { x: width / 2, y: height / 2 }, { height: letters, colour: THEME.white });
  });
}

/** Side by side. */
export function drawLamps(view: View, lamps: readonly { label: string; colour: Colour; isLit: boolean }[]): void {
  view.columns(lamps.length, 1).forEach((cell, index) => {
    const { label, colour, isLit } = lamps[index];
    const [paper, ink] = isLit ? [colour, THEME.onColour] : [mix(THEME.panel, colour, 0.14), darken(colour, 0.3)];
    if (!view.showsImages) {
      return cell.fill(paper, ink).line((cell.height - 1) / 2, label, { ink, bold: true, align: "centre" });
    }
    cell.picture((picture) => {
      const { width, height } = picture;
      placeLamp(picture, 0, width, paper);
      const style = {
        height: Math.min(height / 2, width / 3.2),
        colour: isLit ? THEME.white : ink,
        opacity: isLit ? 1 : 0.5,
      };
      placeLetters(picture, label, { x: width / 2, y: height / 2 }, style);
    });
  });
}

/** The balls in hand, in a rack of at least ten. */
export function drawRack(view: View, balls: number): void {
  if (view.showsImages) {
    return view.picture((picture) => {
      const places = clamp(balls, 10, 16);
      const pitch = picture.width / places;
      const radius = Math.min(picture.width / 22, picture.height / 2.6);
      for (const place of range(places)) {
        const sprite = keptCanvas(`rack ${place < balls}`, 3 * radius, 3 * radius, (canvas) => {
          const brush = new Brush(canvas, { x: canvas.width / 2, y: canvas.height / 2 }, radius);
          if (place < balls) paintBall(brush, BALL);
          else brush.flat(disc(0, 0, 0.9), (_, y) => mix(WELL, THEME.raised, y));
        });
        picture.centre(sprite, (place + 0.5) * pitch, picture.height / 2);
      }
    });
  }
  if (view.height < 4) return view.line(0, "●".repeat(Math.min(balls, view.width)), { ink: BALL.dark });
  const canvas = view.canvas(THEME.panel);
  const perRow = clamp(Math.ceil(balls / 2), 5, Math.floor(view.width / 4));
  for (const ball of range(2 * perRow)) {
    const centre = { x: 1.5 + ball % perRow * Math.floor(view.width / perRow), y: 2.5 + 4 * Math.floor(ball / perRow) };
    drawSphere(canvas, centre, 1.4, BALL, ball < balls ? 1 : 0.1);
  }
  view.paint(canvas);
}

/** Large figures, at the right of three rows. */
export function drawFigures(view: View, text: string): void {
  if (view.showsImages) {
    return view.picture((picture) => {
      const height = Math.floor(
        Math.min(picture.height * 0.76, picture.width / widthOfLetters(text.padStart(7, "0"), 1)),
      );
      const place = { x: picture.width - widthOfLetters(text, height) / 2, y: picture.height / 2 };
      placeLetters(picture, text, place, { height, colour: THEME.orange });
    });
  }
  const digits = [text, text.replaceAll(",", ""), `${text.slice(0, -4)}K`]
    .map((shown) => lettering(shown, "small", 0xfff0b8, THEME.orange))
    .find(({ width }) => width <= view.width);
  const canvas = view.canvas();
  if (digits) canvas.stamp(digits, view.width - digits.width, 1);
  view.paint(canvas);
}

function placeLamp(picture: Picture, left: number, width: number, colour: Colour): void {
  const lamp = keptCanvas(`lamp ${colour}`, width, picture.height, (canvas) => {
    const corner = Math.min(canvas.height / 2, picture.cell.width);
    new Brush(canvas, { x: canvas.width / 2, y: canvas.height / 2 }, 1)
      .solid(slab(0, 0, canvas.width, canvas.height - 1, corner), colour, { bevel: corner, gloss: 0.5 });
  });
  picture.place(lamp, left, 0);
}
