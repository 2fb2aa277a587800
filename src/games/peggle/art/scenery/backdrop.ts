import { darken, lighten, mix } from "../../../../base/colour.ts";
import type { Rect } from "../../../../base/geometry.ts";
import { Random } from "../../../../base/random.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import { type Backdrop, SCENERY, type Scenery } from "../../rules/level.ts";
import { BackdropPainter } from "./backdrop_painter.ts";
import * as lands from "./lands.ts";
import * as places from "./places.ts";
import * as skies from "./skies.ts";

const PAINTERS: Readonly<Record<Scenery, (painter: BackdropPainter) => void>> = { ...skies, ...lands, ...places };
const SURROUND_DIMMING = 0.62;
/** Where a peg is a few pixels, the scenery must not vie with it. */
const COARSE_FADING = 0.35;

/** From the back to the front, whatever the order in the file. It stays dark, so that the pegs stand out. */
export function paintBackdrop(canvas: Canvas, { sky: [top, horizon], scenery }: Backdrop): void {
  const { pixels, width, height } = canvas;
  const painterFor = (stream: number): BackdropPainter =>
    new BackdropPainter(canvas, top, horizon, Random.fromSeed(horizon, stream));
  const { isFine } = painterFor(0);
  // Real pixels give each peg a dark edge, so the sky can afford a glow.
  const low = isFine && scenery.length > 0 ? lighten(horizon, 0.1) : horizon;
  const skyAt = (y: number): number => mix(top, low, (y / height * 1.2) ** 1.6);
  for (let y = 0; y < height; y++) pixels.fill(skyAt(y), y * width, (y + 1) * width);
  SCENERY.forEach((part, stream) => {
    if (scenery.includes(part)) PAINTERS[part](painterFor(stream));
  });
  for (let y = 0; y < height && !isFine; y++) canvas.rectangle(0, y, width, 1, darken(skyAt(y), 0.35), COARSE_FADING);
}

/** Where the view is larger than the board, the scenery goes on behind the walls, dimmed. */
export function dimSurround(canvas: Canvas, { x, y, width, height }: Rect): void {
  const [right, bottom] = [x + width, y + height];
  const dim = (left: number, top: number, across: number, down: number): void =>
    canvas.rectangle(left, top, across, down, THEME.background, SURROUND_DIMMING);
  dim(0, 0, canvas.width, y);
  dim(0, y, x, height);
  dim(right, y, canvas.width - right, height);
  dim(0, bottom, canvas.width, canvas.height - bottom);
}
