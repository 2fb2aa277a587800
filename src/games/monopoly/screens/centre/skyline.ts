import { scramble } from "../../../../base/random.ts";
import { type Colour, darken, mix } from "../../../../terminal/colour.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { drawTitle } from "../../../../ui/pixels/lettering.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type Board, HOTEL, type Property } from "../../rules/board.ts";

const NIGHT = 0x141838;
const DUSK = 0x6b3670;
const GLOW = 0xf08a55;
const DISTANT = 0x3a2455;
const WINDOW = 0xffe08a;

/** The name of the game over a town at dusk. Each street is a building, which grows and lights up with its houses. */
export function drawSkyline(view: View, board: Board, housesOn: (street: Property) => number | undefined): void {
  if (!view.showsPixels) return drawTitle(view, "Monopoly", THEME.white);
  const canvas = view.canvas();
  paintSky(canvas);
  const streets = board.properties.filter(({ kind }) => kind === "street");
  const town = canvas.height - (canvas.height >= 22 ? canvas.height * 0.55 : 9);
  paintDistance(canvas, town);
  streets.forEach((street, place) => {
    const [left, right] = [place, place + 1].map((edge) => Math.round(edge * canvas.width / streets.length));
    const houses = housesOn(street);
    const share = (houses === undefined ? 0.3 : 0.42 + 0.5 * houses / HOTEL) + (scramble(place + 1) >>> 1) % 3 * 0.07;
    const colour = mix(street.group.colour, NIGHT, houses === undefined ? 0.72 : 0.3);
    paintBuilding(canvas, left, right - left - 1, Math.max(2, Math.round(town * share)), colour, houses !== undefined);
  });
  view.paint(canvas);
  drawTitle(
    view.part(0, view.height > 6 ? 1 : 0, view.width, Math.max(4, Math.floor(view.height * 0.55))),
    "Monopoly",
    THEME.accent,
  );
}

function paintSky(canvas: Canvas): void {
  const { width, height } = canvas;
  for (let y = 0; y < height; y++) {
    const share = y / height;
    canvas.rectangle(
      0,
      y,
      width,
      1,
      share < 0.65 ? mix(NIGHT, DUSK, share / 0.65) : mix(DUSK, GLOW, (share - 0.65) / 0.35),
    );
  }
  for (let star = 1; star < width / 5; star++) {
    canvas.set(
      (scramble(star) >>> 1) % width,
      (scramble(-star) >>> 1) % Math.ceil(height / 2),
      THEME.white,
      0.2 + star % 3 * 0.15,
    );
  }
}

function paintDistance(canvas: Canvas, tallest: number): void {
  for (let x = 0; x < canvas.width; x += 4) {
    const height = Math.round(tallest * (0.25 + (scramble(x + 7) >>> 1) % 50 / 100));
    canvas.rectangle(x, canvas.height - height, 4, height, DISTANT, 0.7);
  }
}

function paintBuilding(
  canvas: Canvas,
  left: number,
  width: number,
  height: number,
  colour: Colour,
  isLit: boolean,
): void {
  const top = canvas.height - height;
  canvas.rectangle(left, top, width, height, colour);
  for (let y = top + 1; y < canvas.height - 1; y += 2) {
    for (let x = left + 1; x < left + width - 1; x += 2) {
      canvas.set(x, y, isLit && scramble(x * 131 + y) % 4 !== 0 ? WINDOW : darken(colour, 0.4));
    }
  }
}

/** For before the game: a town that is already built. */
export function drawShowSkyline(view: View, board: Board): void {
  drawSkyline(view, board, ({ index }) => (scramble(index + 3) >>> 1) % (HOTEL + 1));
}
