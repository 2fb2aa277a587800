import { Canvas } from "./canvas.ts";

/** 48 MB: the backdrops of several large windows, and their sprites. */
const MOST_PIXELS = 12 * 1024 * 1024;
/** What a canvas counts as at least, so that tiny ones are bounded too. */
const LEAST_PIXELS = 1024;

const kept = new Map<string, { readonly canvas: Canvas; lastUse: number }>();
let uses = 0;
let pixelCount = 0;

/** A transparent canvas that is painted once and then remembered. The key names all but its size that it depends on. */
export function keptCanvas(key: string, width: number, height: number, paint: (canvas: Canvas) => void): Canvas {
  const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
  const name = `${key} ${columns} ${rows}`;
  let entry = kept.get(name);
  if (!entry) {
    const canvas = new Canvas(columns, rows);
    paint(canvas);
    if ((pixelCount += weightOf(canvas)) > MOST_PIXELS) makeRoom();
    kept.set(name, entry = { canvas, lastUse: 0 });
  }
  entry.lastUse = ++uses;
  return entry.canvas;
}

/** Drops those longest unused, and enough of them that this is seldom needed. */
function makeRoom(): void {
  for (const [name, { canvas }] of [...kept].sort(([, a], [, b]) => a.lastUse - b.lastUse)) {
    if (pixelCount <= MOST_PIXELS * 7 / 8) return;
    kept.delete(name);
    pixelCount -= weightOf(canvas);
  }
}

function weightOf({ pixels }: Canvas): number {
  return Math.max(LEAST_PIXELS, pixels.length);
}
