import { range } from "../../base/numbers.ts";
import {
  type Frame,
  LARGEST_SPRITE_SIDE,
  MOST_FRAMES,
  MOST_SPRITE_PIXELS,
  MOST_SPRITES,
  type Sprite,
  SPRITE_USES,
  type SpriteUse,
  type TypedSprite,
} from "../../base/sprite.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import { readColour } from "../../files/colour_field.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReader } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import { Canvas, TRANSPARENT } from "./canvas.ts";

interface Draft extends TypedSprite {
  readonly head: { name: string; use?: SpriteUse; frames: number };
  width: number;
}

/** Reads `sprite`, `legend` and `pixels` lines. A legend above the first sprite serves them all. */
export class SpriteReader {
  readonly records: Readonly<Record<"legend" | "sprite" | "pixels", RecordReader>> = {
    legend: record("The colour of a symbol: for all sprites if above the first, else for the sprite above.", (line) => {
      this.#readLegend(line);
    }),
    sprite: record("Begins a sprite. Its legends and pixels follow.", (line) => this.#readHead(line)),
    pixels: record("Rows of the sprite above, a symbol for each pixel. A dot or a space is transparent.", (line) => {
      this.#readPixels(line);
    }),
  };
  readonly #shared = new Map([[".", TRANSPARENT], [" ", TRANSPARENT]]);
  readonly #drafts: Draft[] = [];
  #pixels = 0;

  constructor(private readonly source: Source) {}

  /** True between a `sprite` line and its first pixels. */
  get awaitsPixels(): boolean {
    return this.#drafts.at(-1)?.rows.length === 0;
  }

  finish(): Sprite[] {
    return this.#drafts.map((draft) => {
      const { head: { name, use }, line, legends, rows } = draft;
      return { name, use, frames: this.#cut(this.#paint(draft), draft), typed: { line, legends, rows } };
    });
  }

  #readHead(line: Line): void {
    const head: Draft["head"] = { name: "", frames: 1 };
    if (this.#drafts.push({ head, line: line.number, legends: [], rows: [], width: 0 }) > MOST_SPRITES) {
      this.source.stop(line.number, `this is past the limit of ${grouped(MOST_SPRITES)} sprites.`);
    }
    head.name = line.text("the sprite's name", { defines: "sprite" }).toLowerCase();
    const about = "side by side, with a column between";
    line.labelled({
      frames: () => head.frames = line.whole("the frames", { least: 1, most: MOST_FRAMES, default: 1, about }),
      for: () => head.use = line.word("the use", SPRITE_USES, { default: "whatever has its name" }),
    });
    this.source.once(line, `the sprite ${inQuotes(head.name)}${head.use ? ` for a ${head.use}` : ""}`);
  }

  #readLegend(line: Line): void {
    const symbol = line.text("the symbol");
    if ([...symbol].length !== 1) line.fail(`the symbol is ${inQuotes(symbol)}, but it should be one character.`);
    const colour = readColour(line, "the colour");
    const draft = this.#drafts.at(-1);
    if (draft) draft.legends.push({ symbol, colour, line: line.number });
    else this.#shared.set(symbol, colour);
    this.#count(1, line);
  }

  #readPixels(line: Line): void {
    const draft = this.#drafts.at(-1) ??
      line.fail('these pixels belong to no sprite; put a line "sprite NAME" above them.');
    do {
      const text = line.picture("a row of pixels");
      const [{ length }, before] = [[...text], draft.width * draft.rows.length];
      if (length > LARGEST_SPRITE_SIDE || draft.rows.length === LARGEST_SPRITE_SIDE) {
        line.fail(`this is past the limit of ${LARGEST_SPRITE_SIDE} x ${LARGEST_SPRITE_SIDE} pixels for a sprite.`);
      }
      draft.rows.push({ text, line: line.number });
      draft.width = Math.max(draft.width, length);
      this.#count(draft.width * draft.rows.length - before, line);
    } while (line.hasMore);
  }

  #count(pixels: number, { number }: Line): void {
    if ((this.#pixels += pixels) <= MOST_SPRITE_PIXELS) return;
    this.source.stop(number, `this is past the limit of ${grouped(MOST_SPRITE_PIXELS)} pixels and colours in sprites.`);
  }

  #paint({ line, legends, rows, width }: Draft): Canvas {
    const strip = new Canvas(width, rows.length);
    if (width === 0) this.source.error(line, 'this sprite is empty; give it lines such as: pixels ".##."');
    const colours = new Map(legends.map(({ symbol, colour }) => [symbol, colour]));
    rows.forEach(({ line, text }, y) => {
      for (const [x, symbol] of [...text].entries()) {
        const colour = colours.get(symbol) ?? this.#shared.get(symbol);
        if (colour === undefined) {
          const advice = `add a line such as: legend ${symbol} ff9440`;
          return this.source.error(line, `the symbol ${inQuotes(symbol)} has no colour; ${advice}`);
        }
        strip.set(x, y, colour);
      }
    });
    return strip;
  }

  #cut(strip: Canvas, { head: { frames }, line }: Draft): Canvas[] {
    if (frames === 1 || strip.width === 0) return [strip];
    const width = (strip.width + 1) / frames - 1;
    if (Number.isInteger(width) && width > 0) return cutStrip(strip, width, strip.height);
    this.source.error(
      line,
      `a width of ${strip.width} is not ${frames} equal frames with one column between each two.`,
    );
    return [strip];
  }
}

/** The pictures that stand side by side, with a column between. */
export function cutStrip(strip: Canvas, width: number, height: number): Canvas[] {
  return range(Math.ceil(strip.width / (width + 1))).map((index) => {
    const frame = new Canvas(width, height);
    frame.stamp(strip, -index * (width + 1), 0);
    return frame;
  });
}

export function canvasOf(frame: Frame): Canvas {
  if (frame instanceof Canvas) return frame;
  const canvas = new Canvas(frame.width, frame.height);
  canvas.pixels.set(frame.pixels);
  return canvas;
}

export function stripOf({ frames }: Sprite): Canvas {
  if (frames.length === 1) return canvasOf(frames[0]);
  const [{ width, height }] = frames;
  const strip = new Canvas(frames.length * (width + 1) - 1, height);
  frames.forEach((frame, index) => strip.stamp(canvasOf(frame), index * (width + 1), 0));
  return strip;
}
