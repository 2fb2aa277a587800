import bossesText from "../../worlds/hunt/sprites/bosses.sav" with { type: "text" };
import { drawTitle } from "../ui/pixels/lettering.ts";
import heroesText from "../../worlds/hunt/sprites/heroes.sav" with { type: "text" };
import figuresText from "../../worlds/sprites/launcher.sav" with { type: "text" };
import { scramble } from "../base/numbers.ts";
import { type Colour, darken, lighten, mix } from "../base/colour.ts";
import type { Canvas } from "../ui/pixels/canvas.ts";
import { smoothed } from "../ui/pixels/smoothing.ts";
import { embeddedSprite } from "../ui/pixels/sprites.ts";
import { THEME } from "../ui/theme.ts";
import type { View } from "../ui/view.ts";
import type { GameEntry } from "./games.ts";

/** A poster is composed on a square of this many pixels, and scaled to its card. */
const SIDE = 18;
const FINE_FROM = 32;
/** From this width a poster is in real pixels, and its figures are enlarged as if it were `FINE_SIDE` wide. */
const REAL_FROM = 72;
const FINE_SIDE = 38;
const DARK = [THEME.panel, THEME.panel] as const;

interface Poster {
  /** From top to bottom. With 16 colours it would be loud stripes, and is left dark. */
  readonly backdrop: readonly [Colour, Colour];
  paint(canvas: Canvas): void;
  /** For a terminal without pixels. */
  readonly sketch: readonly string[];
}

const POSTERS: Readonly<Record<GameEntry["command"], Poster>> = {
  hunt: {
    backdrop: [0x241a55, 0xffb070],
    paint: paintHunt,
    sketch: [
      "       ^^   /|/|",
      "     <'o \\ /   |",
      "    ~~\\  V  __/",
      " O |   )    \\ ,",
      "[#-+  ( ___  V",
      "/ \\   _|  _|",
    ],
  },
  build: {
    backdrop: [0x2d6fbf, 0x2560ad],
    paint: paintIsland,
    sketch: [
      "~~~~.....T..~~~~",
      "~~..T../\\..T..~~",
      "~.....[__]..%%.~",
      "~..M===+==o.%V.~",
      "~~..T....[.]..~~",
      "~~~~~.......~~~~",
    ],
  },
  peggle: {
    backdrop: [0x101a3d, 0x3b1f63],
    paint: paintPegs,
    sketch: ["       \\/", "       .'", " o   *'       o", "  @  o  @  o  @", "    o  @  o  @", "     \\____/"],
  },
  monopoly: {
    backdrop: [0x14503f, 0x2b8a66],
    paint: paintTable,
    sketch: [
      "+-----+ +-----+",
      "|o   o| |    o|",
      "|  o  | |  o  |",
      "|o   o| |o    |",
      "+-----+ +-----+",
      "|^^_|_$_|_^^^_|",
    ],
  },
};

export function drawPoster(view: View, game: GameEntry["command"]): void {
  const { backdrop, paint, sketch } = POSTERS[game];
  if (view.showsPixels) {
    const isDark = view.look.colours === "16" && !view.showsImages;
    view.pixelArt((picture) =>
      picture.backdrop(`poster ${game} ${isDark}`, (canvas) => {
        canvas.gradient(...isDark ? DARK : backdrop);
        paint(canvas);
      })
    );
  } else {
    const box = view.centred(Math.max(...sketch.map((line) => line.length)), sketch.length);
    sketch.forEach((line, y) => box.text(0, y, line));
  }
}

/** A large poster shows figures of Hunt's own, where the launcher has no finer ones. */
const BORROWED: Readonly<Record<string, { readonly sheet: string; readonly name: string }>> = {
  dragon: { sheet: bossesText, name: "vesper" },
  knight: { sheet: heroesText, name: "warrior" },
};

function figure(name: string, isFine: boolean): Canvas | undefined {
  const borrowed = isFine ? BORROWED[name] : undefined;
  if (borrowed) return embeddedSprite(borrowed.sheet, borrowed.name);
  return embeddedSprite(figuresText, isFine ? `fine-${name}` : name);
}

/** How many of a poster's pixels one pixel of its figures takes. */
function grainOf({ width, height }: Canvas): number {
  return width >= REAL_FROM ? Math.min(width / FINE_SIDE, height / FINE_FROM) : 1;
}

/** Stands a figure with the middle of its feet at shares of the poster's width and height. */
function stand(canvas: Canvas, name: string, across: number, down: number): void {
  const small = figure(name, canvas.width >= FINE_FROM);
  const sprite = small && canvas.width >= REAL_FROM ? smoothed(small, grainOf(canvas)) : small;
  if (sprite) canvas.stamp(sprite, canvas.width * across - sprite.width / 2, canvas.height * down - sprite.height);
}

function paintHunt(canvas: Canvas): void {
  const { width, height } = canvas;
  const grain = grainOf(canvas);
  for (let star = 1; star <= width / grain / 3; star++) {
    const [x, y] = [(scramble(star) >>> 0) % width, (scramble(-star) >>> 0) % Math.max(1, height >> 1)];
    canvas.disc(x + 0.5, y + 0.5, Math.max(0.5, grain / 4), 0xffffff, 0.55);
  }
  canvas.disc(width * 0.17, height * 0.17, width * 0.11, 0xfff1c4);
  for (let x = 0; x < width; x++) {
    const ridge = Math.abs((x / width * 2.6 + 0.2) % 1 - 0.5);
    canvas.rectangle(x, height * (0.62 + ridge * 0.35), 1, height, 0x42285a, 0.55);
  }
  canvas.rectangle(0, height * 0.88, width, height, 0x24452f);
  stand(canvas, "dragon", 0.66, 0.9);
  stand(canvas, "knight", 0.18, 0.97);
}

function paintIsland(canvas: Canvas): void {
  const { width, height } = canvas;
  const grain = Math.ceil(grainOf(canvas) / 2);
  const bands: readonly (readonly [number, Colour])[] = [[0.78, 0x5fae4e], [0.9, 0xe6cf8b], [1.04, 0x54a9dd]];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [dx, dy] = [2 * (x + 0.5) / width - 1, 2 * (y + 0.5) / height - 1.05];
      const distance = Math.hypot(dx, dy) + 0.07 * Math.sin(Math.atan2(dy, dx) * 5);
      const colour = bands.find(([edge]) => distance < edge)?.[1] ?? canvas.get(x, y);
      const isSpeckled = (scramble(Math.floor(x / grain) * 997 + Math.floor(y / grain)) & 7) === 0;
      canvas.set(x, y, isSpeckled ? lighten(colour, 0.08) : colour);
    }
  }
  canvas.rectangle(width * 0.2, height * 0.62, width * 0.45, height / SIDE * 1.5, 0xc7a368);
  canvas.rectangle(width * 0.58, height * 0.48, width / SIDE * 1.5, height * 0.2, 0xc7a368);
  stand(canvas, "tree", 0.27, 0.46);
  stand(canvas, "cottage", 0.58, 0.5);
  stand(canvas, "miner", 0.4, 0.76);
  stand(canvas, "tree", 0.74, 0.84);
}

function paintPegs(canvas: Canvas): void {
  const { width, height } = canvas;
  const unit = width / SIDE;
  const sphere = (x: number, y: number, radius: number, colour: Colour): void => {
    canvas.disc(x, y, radius, darken(colour, 0.2));
    const steps = Math.ceil(radius / 2);
    for (let step = 1; step <= steps; step++) {
      const share = (step - 0.5) / steps;
      const shade = steps > 2 ? mix(darken(colour, 0.2), lighten(colour, 0.45), share) : colour;
      canvas.disc(x - radius * 0.3 * share, y - radius * 0.3 * share, radius * (1 - 0.6 * share), shade);
    }
    canvas.disc(x - radius * 0.35, y - radius * 0.35, radius * 0.25, 0xffffff, 0.7);
  };
  for (const [ring, count] of [[0.83, 5], [0.57, 4]]) {
    for (let index = 0; index < count; index++) {
      const side = index - (count - 1) / 2;
      const [x, y] = [width / 2 + side * 3.7 * unit, height * ring - side * side * 0.5 * unit + unit];
      sphere(x, y, 1.45 * unit, (index + count) % 2 === 0 ? 0xff8a24 : 0x3f97ff);
    }
  }
  for (let step = 1; step <= 12; step++) {
    const share = step / 12;
    canvas.disc(width * (0.5 + 0.2 * share), height * 0.34 * share ** 1.5, share * unit, 0xbfe6ff, 0.25 * share);
  }
  canvas.disc(width / 2, 0, 2.4 * unit, 0xd9a441);
  sphere(width * 0.7, height * 0.34, 1.2 * unit, 0xf4f6ff);
}

function paintTable(canvas: Canvas): void {
  const { width, height } = canvas;
  const bands = [0xf2c230, 0xf08a2c, 0x2f6fe0];
  const [top, step] = [height * 0.72, width / bands.length];
  canvas.rectangle(0, top, width, height, 0xe9efdc);
  bands.forEach((colour, index) => {
    canvas.rectangle(index * step, top, step, height * 0.11, colour);
    if (index > 0) canvas.rectangle(index * step, top, Math.ceil(grainOf(canvas) / 2), height, 0x2a3330);
  });
  stand(canvas, "five", 0.25, 0.5);
  stand(canvas, "three", 0.74, 0.62);
  stand(canvas, "house", 0.15, 0.96);
  stand(canvas, "house", 0.52, 0.96);
  stand(canvas, "hotel", 0.86, 0.98);
}

export function drawHeading(view: View): void {
  drawTitle(view, "Quartet");
}
