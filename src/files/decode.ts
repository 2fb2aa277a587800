import { FILE_TOO_LARGE, MOST_FILE_BYTES } from "./limits.ts";
import { fileError } from "./problems.ts";

export interface Decoded {
  readonly text: string;
  readonly encoding: "utf-8" | "utf-16le" | "utf-16be";
  /** The first line that was not UTF-8. Each such line is read as Windows-1252, and the others are not. */
  readonly guessedFromLine?: number;
}

const FIRST_LOOK = 4096;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

const UTF_8 = new TextDecoder();

/** For each byte of Windows-1252, its character in UTF-8. */
let asUtf8: Uint8Array[] | undefined;

const AS_PLAIN_TEXT = "Quartet's files are plain text; save it again as that, in UTF-8.";

/** How the files begin that a word processor writes in place of plain text. */
const DOCUMENTS: readonly (readonly [start: RegExp, noun: string])[] = [
  [/^\s*\{\\rtf/, "rich text (RTF), as TextEdit and WordPad write"],
  [/^\s*<(!doctype html|html)\b/i, "a web page (HTML)"],
  [/^%PDF-/, "a PDF document"],
];

/** Reads bytes as UTF-16 if they look like it, and otherwise as UTF-8. */
export function decode(name: string, bytes: Uint8Array): Decoded {
  const { encoding } = firstLook(name, bytes);
  return encoding === "utf-8" ? decodeUtf8(bytes) : { text: new TextDecoder(encoding).decode(bytes), encoding };
}

/** Refuses what is no text file, and gives the start of one that is. */
export function firstLook(name: string, bytes: Uint8Array): Decoded {
  if (bytes.length > MOST_FILE_BYTES) throw fileError(name, FILE_TOO_LARGE);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes.subarray(0, FIRST_LOOK));
  const [, noun] = DOCUMENTS.find(([pattern]) => pattern.test(text)) ?? [];
  if (noun) throw fileError(name, `is ${noun}. ${AS_PLAIN_TEXT}`);
  if (looksBinary(text)) {
    throw fileError(name, "is a binary file. Quartet's files are lines of text, best saved as UTF-8.");
  }
  return { text, encoding };
}

/** A decoder that refuses bad bytes is slower, and takes twice the memory. */
export function decodeUtf8(bytes: Uint8Array): Decoded {
  const text = UTF_8.decode(bytes);
  return text.includes("\ufffd") ? decodeMixed(bytes) : { text, encoding: "utf-8" };
}

/** Without its mark, UTF-16 shows by the zero beside each ASCII letter. */
export function encodingOf(bytes: Uint8Array): Decoded["encoding"] {
  const mark = bytes[0] << 8 | bytes[1];
  if (mark === 0xfffe || mark === 0xfeff) return mark === 0xfffe ? "utf-16le" : "utf-16be";
  const pairs = Math.min(bytes.length, FIRST_LOOK) >> 1;
  const zeros = [0, 0];
  for (let at = 0; at < 2 * pairs; at++) if (bytes[at] === 0) zeros[at % 2]++;
  const [fewer, more] = [Math.min(...zeros), Math.max(...zeros)];
  if (more <= pairs / 4 || fewer > more / 8) return "utf-8";
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function looksBinary(start: string): boolean {
  const controls = start.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  // A stray zero or two in sound text are control characters like any other.
  const hasZeros = start.includes("\0") && (controls > 2 || start.includes("\ufffd"));
  return hasZeros || (controls > 16 && controls > start.length / 10);
}

/** The bad lines are turned into UTF-8 byte by byte, since a decoder's call for each of a million lines is slow. */
function decodeMixed(marked: Uint8Array): Decoded {
  const bytes = marked.subarray(marked[0] === 0xef && marked[1] === 0xbb && marked[2] === 0xbf ? 3 : 0);
  asUtf8 ??= [...new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))]
    .map((character) => new TextEncoder().encode(character));
  const mended = new Uint8Array(3 * bytes.length);
  let [length, line] = [0, 1];
  let guessedFromLine: number | undefined;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end] !== LINE_FEED && bytes[end] !== CARRIAGE_RETURN) end++;
    const isSound = isUtf8(bytes, start, end);
    if (!isSound) guessedFromLine ??= line;
    if (bytes[end] === LINE_FEED || bytes[end + 1] !== LINE_FEED) line++;
    end = Math.min(end + 1, bytes.length);
    for (let at = start; at < end; at++) {
      if (isSound || bytes[at] < 0x80) mended[length++] = bytes[at];
      else for (const byte of asUtf8[bytes[at]]) mended[length++] = byte;
    }
  }
  return { text: UTF_8.decode(mended.subarray(0, length)), encoding: "utf-8", guessedFromLine };
}

function isUtf8(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end;) {
    const lead = bytes[at++];
    if (lead < 0x80) continue;
    if (lead < 0xc2 || lead > 0xf4) return false;
    // These bounds on the second byte rule out overlong forms, surrogates and what lies past Unicode's end.
    const least = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
    const most = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
    if (bytes[at] < least || bytes[at] > most) return false;
    for (let more = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3; more > 0; more--) {
      if (at === end || (bytes[at++] & 0xc0) !== 0x80) return false;
    }
  }
  return true;
}
