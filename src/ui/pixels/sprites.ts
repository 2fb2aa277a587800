import { counted, inQuotes } from "../../base/words.ts";
import { readColour } from "../../files/colour_field.ts";
import type { BuiltIn, FileKind } from "../../files/kind.ts";
import type { Line } from "../../files/line.ts";
import { parse } from "../../files/parse.ts";
import { record } from "../../files/records.ts";
import type { Source } from "../../files/source.ts";
import type { Colour } from "../../base/colour.ts";
import { Canvas, TRANSPARENT } from "./canvas.ts";

/** Sprites by their names, in lower case. */
export type SpriteSheet = ReadonlyMap<string, Canvas>;

const LARGEST_SIDE = 256;

type Legend = Map<string, Colour>;

interface Draft {
  readonly line: Line;
  readonly legend: Legend;
  readonly rows: { readonly line: Line; readonly symbols: readonly string[] }[];
}

export const SPRITES_FILE: FileKind<SpriteSheet> = {
  word: "sprites",
  read: readSheet,
  describe: (sheet) => counted(sheet.size, "sprite"),
};

export function builtInSprites(path: string, text: string): BuiltIn<SpriteSheet> {
  return { path, kind: SPRITES_FILE, text };
}

const embeddedSheets = new Map<string, Map<string, Canvas | undefined>>();

/**
 * A sprite that is part of the program's own look, for which no file stands in. Only its own lines and the legends at
 * the top are read, since the first frame needs few of a sheet.
 */
export function embeddedSprite(text: string, name: string): Canvas | undefined {
  const sheet = embeddedSheets.get(text) ?? new Map<string, Canvas | undefined>();
  embeddedSheets.set(text, sheet);
  if (!sheet.has(name)) {
    const [head, ...blocks] = text.split("\nsprite ");
    const block = blocks.find((each) => each.startsWith(`${name}\n`));
    const content = `${head}\nsprite ${block}`;
    sheet.set(name, block ? parse({ name: "built-in sprites", content }, [SPRITES_FILE]).value.get(name) : undefined);
  }
  return sheet.get(name);
}

/** A `legend` above the first sprite serves them all; one below a `sprite` line serves that sprite alone. */
function readSheet(source: Source): SpriteSheet {
  const sharedLegend: Legend = new Map([[".", TRANSPARENT], [" ", TRANSPARENT]]);
  const drafts = new Map<string, Draft>();
  let current: Draft | undefined;
  source.readRecords({
    legend: record("The colour of a symbol: for all sprites if above the first, else for the sprite above.", (line) => {
      const symbol = line.text("the symbol");
      if ([...symbol].length !== 1) line.fail(`the symbol is ${inQuotes(symbol)}, but it should be one character.`);
      (current?.legend ?? sharedLegend).set(symbol, readColour(line, "the colour"));
    }),
    sprite: record("Begins a sprite. Its legends and pixels follow.", (line) => {
      current = { line, legend: new Map(), rows: [] };
      const name = line.text("the sprite's name", { defines: "sprite" }).toLowerCase();
      source.once(line, `the sprite ${inQuotes(name)}`);
      drafts.set(name, current);
    }),
    pixels: record("Rows of the sprite above, a symbol for each pixel. A dot or a space is transparent.", (line) => {
      const { rows } = current ?? line.fail('these pixels belong to no sprite; put a line "sprite NAME" above them.');
      do {
        const symbols = [...line.picture("a row of pixels")];
        if (symbols.length > LARGEST_SIDE || rows.length === LARGEST_SIDE) {
          line.fail(`this is past the limit of ${LARGEST_SIDE} x ${LARGEST_SIDE} pixels for a sprite.`);
        }
        rows.push({ line, symbols });
      } while (line.hasMore);
    }),
  });
  return new Map([...drafts].map(([name, draft]) => [name, paintDraft(draft, sharedLegend, source)]));
}

function paintDraft({ line, legend, rows }: Draft, sharedLegend: Legend, source: Source): Canvas {
  const sprite = new Canvas(Math.max(0, ...rows.map(({ symbols }) => symbols.length)), rows.length);
  if (sprite.width === 0) source.error(line.number, 'this sprite is empty; give it lines such as: pixels ".##."');
  rows.forEach(({ line, symbols }, y) =>
    source.attempt(line, () =>
      symbols.forEach((symbol, x) => {
        const colour = legend.get(symbol) ?? sharedLegend.get(symbol) ??
          line.fail(`the symbol ${inQuotes(symbol)} has no colour; add a line such as: legend ${symbol} ff9440`);
        sprite.set(x, y, colour);
      }))
  );
  return sprite;
}
