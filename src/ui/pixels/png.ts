/** PNG files as canvases and back. Load this only when it is needed, since it brings a library. */

import { convertIndexedToRgb, decode, type DecodedPng, encode } from "fast-png";

import { LARGEST_SPRITE_SIDE } from "../../base/sprite.ts";
import { grouped } from "../../base/words.ts";
import { inflateWithin } from "../../files/inflate.ts";
import { fileError } from "../../files/problems.ts";
import { opacityOf, withOpacity } from "../../terminal/images/bitmap.ts";
import { Canvas, TRANSPARENT } from "./canvas.ts";

export const MOST_PNG_PIXELS = 4096 * 4096;

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const NEEDED_CHUNKS = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
const MOST_BYTES_A_PIXEL = 8;

interface PngFile {
  /** What messages call it. */
  readonly name: string;
  readonly content: Uint8Array;
}

/** A picture whose pixels are opaque or absent, and which is shrunk to fit `side`. It throws as `readPng` does. */
export function spriteFromPng(file: PngFile, side = LARGEST_SPRITE_SIDE): Canvas {
  const picture = readPng(file);
  picture.pixels.forEach((pixel, at) => picture.pixels[at] = opacityOf(pixel) < 0.5 ? TRANSPARENT : pixel & 0xffffff);
  const share = side / Math.max(picture.width, picture.height);
  const shrunk = (length: number): number => Math.max(1, Math.round(length * share));
  return share < 1 ? picture.resized(shrunk(picture.width), shrunk(picture.height)) : picture;
}

/** Throws a `FileError` for what is no PNG, is damaged or is too large. The size is checked before the unpacking. */
export function readPng({ name, content }: PngFile): Canvas {
  if (content.length < 24 || SIGNATURE.some((byte, at) => content[at] !== byte)) {
    throw fileError(name, "is not a PNG picture.");
  }
  const view = new DataView(content.buffer, content.byteOffset, content.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (width * height > MOST_PNG_PIXELS) {
    throw fileError(
      name,
      `is ${width} x ${height}, past the limit of ${grouped(MOST_PNG_PIXELS)} pixels for a picture.`,
    );
  }
  const [depth, isInterlaced] = [content[24], content[28] === 1];
  if (isInterlaced && depth < 8) {
    throw fileError(
      name,
      "is interlaced with under 8 bits a pixel, which cannot be read; save it without interlacing.",
    );
  }
  try {
    const chunks = chunksOf(content, view).filter(({ type }) => NEEDED_CHUNKS.includes(type));
    // The decoder would unpack however much there is.
    const packed = chunks.filter(({ type }) => type === "IDAT").map(({ bytes }) => bytes.subarray(8, -4));
    inflateWithin(joined(packed), (width * MOST_BYTES_A_PIXEL + 8) * height + 64);
    return canvasFrom(decode(joined([content.subarray(0, 8), ...chunks.map(({ bytes }) => bytes)])));
  } catch {
    throw fileError(name, "is a damaged PNG picture.");
  }
}

export function writePng({ width, height, pixels }: Canvas): Uint8Array {
  const data = new Uint8Array(pixels.length * 4);
  pixels.forEach((pixel, at) => {
    if (pixel !== TRANSPARENT) data.set([pixel >> 16, pixel >> 8, pixel, 255 - (pixel >>> 24)], at * 4);
  });
  return encode({ width, height, data, channels: 4 });
}

function chunksOf(content: Uint8Array, view: DataView): { type: string; bytes: Uint8Array }[] {
  const chunks = [];
  for (let at = SIGNATURE.length; at + 12 <= content.length;) {
    const bytes = content.subarray(at, at += view.getUint32(at) + 12);
    chunks.push({ type: String.fromCharCode(...bytes.subarray(4, 8)), bytes });
  }
  if (chunks.findLastIndex(({ type }) => type === "IHDR") !== 0) throw new Error("One header comes first.");
  return chunks;
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((total, { length }) => total + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function canvasFrom(png: DecodedPng): Canvas {
  const { width, height, palette, transparency } = png;
  if (width * height === 0) throw new Error("It has no pixels.");
  const [channels, depth] = palette && png.channels === 1 ? [palette[0].length, 8] : [png.channels, png.depth];
  const data = palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data;
  const [most, rowBytes] = [2 ** depth - 1, Math.ceil(width * depth / 8)];
  const canvas = new Canvas(width, height);
  for (let at = 0; at < width * height; at++) {
    const bit = at % width * depth;
    const first = depth < 8
      ? data[Math.floor(at / width) * rowBytes + (bit >> 3)] >> 8 - depth - bit % 8 & most
      : data[at * channels];
    const [second, third] = channels < 3 ? [first, first] : [data[at * channels + 1], data[at * channels + 2]];
    const isKey = transparency?.[0] === first &&
      (channels < 3 || (transparency[1] === second && transparency[2] === third));
    const opacity = isKey ? 0 : channels % 2 === 0 ? data[(at + 1) * channels - 1] / most : 1;
    canvas.pixels[at] = withOpacity(first * 255 / most << 16 | second * 255 / most << 8 | third * 255 / most, opacity);
  }
  return canvas;
}
