import { type Colour, darken, mix } from "../../../base/colour.ts";
import { type Rect, rect } from "../../../base/geometry.ts";
import { scramble } from "../../../base/numbers.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { type Board, HOTEL, type Property } from "../rules/board.ts";

const NIGHT = 0x141838;
const DUSK = 0x6b3670;
const GLOW = 0xf08a55;
const DISTANT = 0x3a2455;
const WINDOW = 0xffe08a;
/** Colours that a palette of 256 has. A blend would come out there as bands of grey. */
const STRIPES = [0x00005f, 0x00005f, 0x00005f, 0x5f005f, 0x5f005f, 0x87005f, 0xaf5f5f, 0xd7875f];

/** As shares of the height, from the top. */
const DUSK_DEPTH = 0.65;
const TITLE_SHARE = 0.55;

/** The name of the game over a town at dusk. Each street is a building, which grows and lights up with its houses. */
function drawSkyline(view: View, board: Board, housesOn: (street: Property) => number | undefined): void {
  if (!view.showsPixels) return drawTitle(view, "Monopoly", THEME.white);
  const canvas = view.canvas();
  const townHeight = canvas.height - (canvas.height >= 22 ? canvas.height * TITLE_SHARE : 9);
  paintSky(canvas, skyFor(view));
  paintDistance(canvas, townHeight);
  const streets = board.properties.filter(({ kind }) => kind === "street");
  streets.forEach((street, place) => {
    const [left, right] = [place, place + 1].map((edge) => Math.round(edge * canvas.width / streets.length));
    const houses = housesOn(street);
    const share = (houses === undefined ? 0.3 : 0.42 + 0.5 * houses / HOTEL) + noise(place + 1, 3) * 0.07;
    const height = Math.max(2, Math.round(townHeight * share));
    const colour = mix(street.group.colour, NIGHT, houses === undefined ? 0.72 : 0.3);
    paintBuilding(canvas, rect(left, canvas.height - height, right - left - 1, height), colour, houses !== undefined);
  });
  view.paint(canvas);
  const titleRows = Math.max(4, Math.floor(view.height * TITLE_SHARE));
  drawTitle(view.part(0, view.height > 6 ? 1 : 0, view.width, titleRows), "Monopoly", THEME.accent);
}

/** A whole number below `range` that looks random, and is the same in every frame. */
function noise(seed: number, range: number): number {
  return (scramble(seed) >>> 1) % range;
}

function paintSky(canvas: Canvas, skyAt: (depth: number) => Colour): void {
  const { width, height } = canvas;
  for (let y = 0; y < height; y++) canvas.rectangle(0, y, width, 1, skyAt(y / height));
  for (let star = 1; star < width / 5; star++) {
    canvas.set(noise(star, width), noise(-star, Math.ceil(height / 2)), THEME.white, 0.2 + star % 3 * 0.15);
  }
}

/** With 16 colours any dusk is garish, so it is night. */
function skyFor({ look }: View): (depth: number) => Colour {
  if (look.colours === "truecolor") return blendedSky;
  return look.colours === "256" ? (depth) => STRIPES[Math.floor(depth * STRIPES.length)] : () => THEME.background;
}

function blendedSky(depth: number): Colour {
  if (depth < DUSK_DEPTH) return mix(NIGHT, DUSK, depth / DUSK_DEPTH);
  return mix(DUSK, GLOW, (depth - DUSK_DEPTH) / (1 - DUSK_DEPTH));
}

function paintDistance(canvas: Canvas, tallest: number): void {
  for (let x = 0; x < canvas.width; x += 4) {
    const height = Math.round(tallest * (0.25 + noise(x + 7, 50) / 100));
    canvas.rectangle(x, canvas.height - height, 4, height, DISTANT, 0.7);
  }
}

function paintBuilding(canvas: Canvas, wall: Rect, colour: Colour, isLit: boolean): void {
  canvas.rectangle(wall.x, wall.y, wall.width, wall.height, colour);
  for (let y = wall.y + 1; y < canvas.height - 1; y += 2) {
    for (let x = wall.x + 1; x < wall.x + wall.width - 1; x += 2) {
      canvas.set(x, y, isLit && noise(y * canvas.width + x, 4) > 0 ? WINDOW : darken(colour, 0.4));
    }
  }
}

/** For before the game: a town that is already built. */
export function drawShowSkyline(view: View, board: Board): void {
  drawSkyline(view, board, ({ index }) => noise(index + 3, HOTEL + 1));
}
