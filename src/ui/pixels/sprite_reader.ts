import { range } from "../../base/numbers.ts";
import {
  type Frame,
  LARGEST_SPRITE_SIDE,
  MOST_FRAMES,
  MOST_SPRITE_PIXELS,
  MOST_SPRITES,
  type Sprite,
  SPRITE_USES,
  spriteKey,
  type SpriteUse,
  type TypedSprite,
} from "../../base/sprite.ts";
import { grouped, inQuotes } from "../../base/words.ts";
import { readColour } from "../../files/colour_field.ts";
import type { Line } from "../../files/line.ts";
import { record, type RecordReader } from "../../files/records.ts";
import { Source } from "../../files/source.ts";
import { Canvas, TRANSPARENT } from "./canvas.ts";

interface Draft extends TypedSprite {
  readonly head: { name: string; use?: SpriteUse; frames: number };
  width: number;
  /** The offset of its first line. */
  readonly start: number;
}

/** The sprite whose lines are this stretch of the file. */
type Unpack = (start: number, end: number) => Sprite;

/** One that is painted from its lines whenever it is wanted, for a sheet whose pixels would not fit in memory. */
class PackedSprite implements Sprite {
  constructor(
    readonly name: string,
    readonly use: SpriteUse | undefined,
    private readonly start: number,
    private readonly end: number,
    private readonly unpack: Unpack,
  ) {}

  get frames(): readonly Frame[] {
    return this.unpack(this.start, this.end).frames;
  }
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
  readonly #sprites: Sprite[] = [];
  #draft: Draft | undefined;
  #pixels = 0;
  #unpack: Unpack | undefined;

  /** Past the limits on its art a world is refused, and a sheet has the rest of its sprites packed. */
  constructor(
    private readonly source: Source,
    private readonly holder: "world" | "sheet",
    private readonly shared = new Map([[".", TRANSPARENT], [" ", TRANSPARENT]]),
  ) {}

  /** True between a `sprite` line and its first pixels. */
  get awaitsPixels(): boolean {
    return this.#draft?.rows.length === 0;
  }

  finish(): Sprite[] {
    this.#close(this.source.text.length);
    return this.#sprites;
  }

  #close(end: number): void {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    const { head: { name, use }, line, legends, rows, start, width } = draft;
    const strip = this.#unpack ? undefined : new Canvas(width, rows.length);
    this.#paint(draft, strip);
    const frameWidth = this.#frameWidth(draft);
    if (this.#unpack) this.#sprites.push(new PackedSprite(name, use, start, end, this.#unpack));
    if (!strip) return;
    const frames = frameWidth === width ? [strip] : cutStrip(strip, frameWidth, strip.height);
    this.#sprites.push({ name, use, frames, typed: { line, legends, rows } });
  }

  #readHead(line: Line): void {
    this.#close(line.start);
    const head: Draft["head"] = { name: "", frames: 1 };
    this.#draft = { head, line: line.number, legends: [], rows: [], width: 0, start: line.start };
    if (this.#sprites.length === MOST_SPRITES) this.#pass(line, `${grouped(MOST_SPRITES)} sprites`);
    head.name = line.text("the sprite's name", { defines: "sprite" }).toLowerCase();
    const about = "side by side, with a column between";
    line.labelled({
      frames: () => head.frames = line.whole("the frames", { least: 1, most: MOST_FRAMES, default: 1, about }),
      for: () => head.use = line.word("the use", SPRITE_USES, { default: "whatever has its name" }),
    });
    this.source.once(line, `the sprite ${inQuotes(head.name)}${head.use ? ` for a ${head.use}` : ""}`, spriteKey(head));
  }

  #readLegend(line: Line): void {
    const symbol = line.text("the symbol");
    if ([...symbol].length !== 1) line.fail(`the symbol is ${inQuotes(symbol)}, but it should be one character.`);
    const colour = readColour(line, "the colour");
    const draft = this.#draft;
    if (draft) draft.legends.push({ symbol, colour, line: line.number });
    else this.shared.set(symbol, colour);
    this.#count(1, line);
  }

  #readPixels(line: Line): void {
    const draft = this.#draft ??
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

  #count(pixels: number, line: Line): void {
    if ((this.#pixels += pixels) <= MOST_SPRITE_PIXELS || this.#unpack) return;
    this.#pass(line, `${grouped(MOST_SPRITE_PIXELS)} pixels and colours in sprites`);
  }

  #pass({ number }: Line, limit: string): void {
    if (this.holder === "world") this.source.stop(number, `this is past the limit of ${limit}.`);
    if (this.#sprites.length > 0) this.#unpack ??= unpacker(this.source, this.shared);
  }

  /** Without a strip, it only reports what is wrong. */
  #paint({ line, legends, rows, width }: Draft, strip: Canvas | undefined): void {
    if (width === 0) this.source.error(line, 'this sprite is empty; give it lines such as: pixels ".##."');
    const colours = new Map(legends.map(({ symbol, colour }) => [symbol, colour]));
    rows.forEach(({ line, text }, y) => {
      let x = 0;
      for (const symbol of text) {
        const colour = colours.get(symbol) ?? this.shared.get(symbol);
        if (colour === undefined) {
          const advice = `add a line such as: legend ${symbol} ff9440`;
          return this.source.error(line, `the symbol ${inQuotes(symbol)} has no colour; ${advice}`);
        }
        strip?.set(x++, y, colour);
      }
    });
  }

  #frameWidth({ head: { frames }, line, width }: Draft): number {
    const each = (width + 1) / frames - 1;
    if (Number.isInteger(each) && each > 0) return each;
    if (width === 0) return width;
    this.source.error(line, `a width of ${width} is not ${frames} equal frames with one column between each two.`);
    return width;
  }
}

function unpacker({ name, defaults, text }: Source, shared: Map<string, number>): Unpack {
  return (start, end) => {
    const source = new Source(name, defaults, false);
    source.begin(text.slice(start, end));
    const reader = new SpriteReader(source, "sheet", shared);
    source.readRecords(reader.records);
    return reader.finish()[0];
  };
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
