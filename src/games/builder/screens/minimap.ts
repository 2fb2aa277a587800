import { contains, type Rect, rect } from "../../../base/geometry.ts";
import { maxBy, range } from "../../../base/numbers.ts";
import { type Colour, darken, lighten } from "../../../terminal/colour.ts";
import { Canvas, TRANSPARENT } from "../../../ui/pixels/canvas.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { type Camera, cameraToFit, originOf, tileUnder } from "../../../world/painting/camera.ts";
import { sceneOf } from "../../../world/scene_of.ts";
import type { Studio } from "./studio.ts";

/** A pixel is chosen from so many samples each way, or a road or a wall could fall between two pixels. */
const SAMPLES = 3;

/** The whole world, with a frame round what is in sight. A click or a drag takes the view there. */
export class Minimap {
  #painted: { readonly of: string; readonly picture: Canvas } | undefined;

  constructor(private readonly studio: Studio) {}

  draw(panel: View): void {
    const { editor: { world }, viewport, desk } = this.studio;
    const view = drawPanel(panel, { title: desk.title, note: `${world.width}x${world.height}` });
    const camera = cameraToFit(world, view, 1);
    const frame = pixelsOf(viewport.visible, camera);
    if (view.showsPixels) view.paint(framed(this.#picture(view, camera), frame));
    else this.#drawLetters(view, camera, frame);
    view.onMouse(({ action, x, y }) => {
      if (action === "press" || action === "drag") viewport.centreOn(tileUnder(camera, { x: x + 0.5, y: y + 0.5 }));
    });
  }

  #picture({ width, height }: View, camera: Camera): Canvas {
    const { editor: { world, revision }, painter } = this.studio;
    const of = `${revision} ${width} ${height}`;
    if (this.#painted?.of === of) return this.#painted.picture;
    const samples = Math.min(SAMPLES, Math.floor(1 / camera.zoom));
    const fine = new Canvas(width * samples, height * 2 * samples);
    painter.paint(fine, sceneOf(world), { ...camera, zoom: camera.zoom * samples });
    this.#painted = { of, picture: shrunk(fine, samples) };
    return this.#painted.picture;
  }

  #drawLetters(view: View, camera: Camera, { x, y, width, height }: Rect): void {
    const style = { ink: THEME.onColour, paper: THEME.white };
    this.studio.painter.draw(view, sceneOf(this.studio.editor.world), camera);
    for (let row = Math.floor(y / 2); row * 2 < y + height; row++) {
      view.text(x, row, "[", style);
      view.text(x + width - 1, row, "]", style);
    }
  }
}

/** Each pixel is the commonest of its samples, though the world's commonest colour yields to any other. */
function shrunk(fine: Canvas, samples: number): Canvas {
  const backdrop = commonest(fine.pixels.filter((colour) => colour !== TRANSPARENT)) ?? TRANSPARENT;
  const small = new Canvas(fine.width / samples, fine.height / samples);
  const offsets = range(samples).flatMap((y) => range(samples).map((x) => y * fine.width + x));
  small.pixels.forEach((_, at) => {
    const corner = (Math.floor(at / small.width) * fine.width + at % small.width) * samples;
    const features = offsets.map((offset) => fine.pixels[corner + offset])
      .filter((colour) => colour !== backdrop && colour !== TRANSPARENT);
    small.pixels[at] = commonest(features) ?? fine.pixels[corner];
  });
  return small;
}

function commonest(colours: Iterable<Colour>): Colour | undefined {
  const counts = new Map<Colour, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return maxBy(counts, ([, count]) => count)?.[0];
}

/** A copy with a light rim round the frame, and dimmed beyond that. */
function framed(picture: Canvas, frame: Rect): Canvas {
  const copy = new Canvas(picture.width, picture.height);
  const rim = rect(frame.x - 1, frame.y - 1, frame.width + 2, frame.height + 2);
  picture.pixels.forEach((colour, at) => {
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    if (colour === TRANSPARENT || contains(frame, x, y)) copy.pixels[at] = colour;
    else copy.pixels[at] = contains(rim, x, y) ? lighten(colour, 0.85) : darken(colour, 0.15);
  });
  return copy;
}

function pixelsOf({ x, y, width, height }: Rect, camera: Camera): Rect {
  const [{ zoom }, origin] = [camera, originOf(camera)];
  const size = (tiles: number): number => Math.max(2, Math.round(tiles * zoom));
  return rect(Math.floor(x * zoom) - origin.x, Math.floor(y * zoom) - origin.y, size(width), size(height));
}
