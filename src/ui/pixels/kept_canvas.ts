import { Canvas } from "./canvas.ts";

/** 48 MB: the backdrops of several large windows, and their sprites. */
const MOST_PIXELS = 12 * 1024 * 1024;
/** What a canvas counts as at least, so that tiny ones are bounded too. */
const LEAST_PIXELS = 1024;

/** The one longest unused comes first. */
const kept = new Map<string, Canvas>();
let pixelCount = 0;

/** A transparent canvas that is painted once and then remembered. The key names all but its size that it depends on. */
export function keptCanvas(key: string, width: number, height: number, paint: (canvas: Canvas) => void): Canvas {
  const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
  const name = `${key} ${columns} ${rows}`;
  let canvas = kept.get(name);
  if (!canvas) {
    paint(canvas = new Canvas(columns, rows));
    pixelCount += weightOf(canvas);
    makeRoom();
  }
  kept.delete(name);
  kept.set(name, canvas);
  return canvas;
}

function makeRoom(): void {
  for (const [name, canvas] of kept) {
    if (pixelCount <= MOST_PIXELS) return;
    kept.delete(name);
    pixelCount -= weightOf(canvas);
  }
}

function weightOf({ pixels }: Canvas): number {
  return Math.max(LEAST_PIXELS, pixels.length);
}
