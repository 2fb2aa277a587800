import { asciiGlyph } from "./ascii.ts";
import { BOLD, COLOUR_BITS, type Ink, UNDERLINE } from "./cell_buffer.ts";
import { type Glyph, HALF_BLOCK, SPACE } from "./glyphs.ts";
import { ANSI } from "./palettes.ts";

/** A cell whose ink and paper are among the 16 colours. */
interface IndexedCell {
  glyph: Glyph;
  ink: Ink;
  paper: number;
}

const [UPPER_HALF, FULL_BLOCK, UNDERSCORE] = [0x2580, 0x2588, 0x5f];
/** The symbols of the PC's character set, which the kernel's own font has. */
const IN_FONT = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒▓█▀▄▌▐■▬•○♥♦♣♠☼☺☻←↑→↓▲▼►◄⌂≡≈≤≥∙";
/** Each symbol of the first is shown as the one below it. */
const LACKING = "╭╮╰╯━┃▸▶◂◀●◆";
const SIMILAR = "┌┐└┘─│►►◄◄•♦";

/** What stands for a symbol that the Linux console's font lacks. Letters are left to the font. */
export function consoleGlyph(glyph: Glyph): Glyph {
  if (glyph < 0x2000 || glyph >= 0x2800) return glyph;
  const symbol = String.fromCharCode(glyph);
  if (IN_FONT.includes(symbol)) return glyph;
  return LACKING.includes(symbol) ? SIMILAR.charCodeAt(LACKING.indexOf(symbol)) : asciiGlyph(glyph);
}

/** The Linux console has eight papers, makes an ink bright by bold, and shows an underline as a colour. */
export function fitToConsole(cell: IndexedCell): void {
  let [ink, paper] = [cell.ink & COLOUR_BITS, cell.paper];
  const isBright = (colour: number): boolean => colour >= ANSI.bright;
  if (cell.glyph === HALF_BLOCK && isBright(paper) && !isBright(ink)) {
    [cell.glyph, ink, paper] = [UPPER_HALF, paper, ink];
  } else if (cell.glyph === SPACE && ink === paper && isBright(paper)) {
    cell.glyph = FULL_BLOCK;
  } else if (cell.glyph !== HALF_BLOCK && paper > ANSI.bright && ink === ANSI.black) {
    // Black on the dim form of most colours is hard to read: dim yellow is brown.
    paper = ANSI.white;
  }
  if (cell.glyph === SPACE && cell.ink & UNDERLINE) cell.glyph = UNDERSCORE;
  cell.ink = ink % ANSI.bright | (isBright(ink) ? BOLD : 0);
  cell.paper = paper % ANSI.bright;
}
