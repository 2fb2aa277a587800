import type { Size } from "../../base/geometry.ts";
import { type Colour, darken, lighten, mix } from "../../base/colour.ts";
import type { Canvas } from "../pixels/canvas.ts";
import { bold, inked } from "../text.ts";
import { THEME } from "../theme.ts";
import type { View } from "../view.ts";
import { drawPanel } from "./panel.ts";

export const TEST_CARD: Size = { width: 72, height: 9 };

const NAMED = ["red", "orange", "green", "cyan", "blue", "violet"] as const;
const BARS: readonly (readonly Colour[])[] = [
  [0xff3030, 0xffe030, 0x30e050, 0x30e0f0, 0x4060ff, 0xe040f0],
  [0x000000, 0xffffff],
];

/** Colours, pixels and symbols, by which a person can judge what their terminal shows. */
export function drawTestCard(view: View): void {
  const inside = drawPanel(view, { title: "Test card" }).inset(1, 0);
  const [upper, words] = inside.splitAtRow(-2);
  upper.picture((card) =>
    card.backdrop("test card", (canvas) => {
      drawBall(canvas, canvas.height);
      drawBars(canvas, Math.ceil(canvas.height * 1.2));
    })
  );
  words.line(0, NAMED.map((name) => inked(`● ${name}  `, THEME[name])));
  words.line(1, [bold("bold"), "  ", { text: "underlined", underline: true }, "  ← ↑ ↓ →  ◂ ▸  ★ ♥ ✓  ░▒▓█"]);
}

function drawBall(canvas: Canvas, size: number): void {
  const radius = size / 2;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const cover = radius - Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
      const shade = Math.hypot(x / size - 0.33, y / size - 0.3);
      const colour = darken(lighten(THEME.orange, 0.9 - shade * 4), shade - 0.2);
      if (cover > 0) canvas.set(x, y, colour, cover);
    }
  }
}

function drawBars(canvas: Canvas, left: number): void {
  for (let y = 0; y < canvas.height; y++) {
    const stops = BARS[y < canvas.height * 0.6 ? 0 : 1];
    for (let x = left; x < canvas.width; x++) {
      const place = (x - left) / (canvas.width - left) * (stops.length - 1);
      canvas.set(x, y, mix(stops[Math.floor(place)], stops[Math.floor(place) + 1], place % 1));
    }
  }
}
