import { type Glyph, glyphText } from "./glyphs.ts";

/** Each ASCII character, and the symbols that it stands in for under `--ascii`. */
const STAND_INS: Readonly<Record<string, string>> = {
  "-": "─━╌┄–—−╴╶",
  "=": "═≡▬≈",
  "|": "│┃║╎┆▏▕▎▍▌▐",
  "+": "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋†✚±",
  "#": "█▓■▉▊▋▇▆▅▀▦▩▣",
  ":": "▒",
  ".": "░·…∙⋅",
  "_": "▁▂▃",
  "*": "•●★✦✶✱◆♦♥♠♣▪¤☼",
  "o": "○◦◇☆□▫°◎◌",
  "@": "◉☺☻",
  "<": "←◀◄◂‹«≤",
  ">": "→▶►▸›»≥↵⏎",
  "^": "↑▲▴△⌂⇧",
  "v": "↓▼▾▽✓✔",
  "x": "×✕✗✘╳",
  "/": "╱↗↙÷",
  "\\": "╲↘↖",
  "'": "‘’′",
  '"': "“”„″",
  "~": "∼≋",
};

let byGlyph: Map<Glyph, Glyph> | undefined;

const UNKNOWN: Glyph = "?".charCodeAt(0);

export function asciiGlyph(glyph: Glyph): Glyph {
  if (glyph < 0x7f) return glyph || UNKNOWN;
  byGlyph ??= new Map(
    Object.entries(STAND_INS).flatMap(([ascii, symbols]) =>
      [...symbols].map((symbol): [Glyph, Glyph] => [symbol.charCodeAt(0), ascii.charCodeAt(0)])
    ),
  );
  const standIn = byGlyph.get(glyph) ?? glyphText(glyph).normalize("NFD").charCodeAt(0);
  return standIn < 0x7f ? standIn : UNKNOWN;
}
