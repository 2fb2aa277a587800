import { FILE_TOO_LARGE, MOST_FILE_BYTES } from "./limits.ts";
import { fileError } from "./problems.ts";

export interface Decoded {
  readonly text: string;
  /** The first line that was not UTF-8, if the file had to be read as Windows-1252. */
  readonly guessedFromLine?: number;
}

/** Reads bytes as UTF-8, as UTF-16 with its mark, or failing those as Windows-1252. */
export function decode(name: string, bytes: Uint8Array): Decoded {
  if (bytes.length > MOST_FILE_BYTES) throw fileError(name, FILE_TOO_LARGE);
  const decoded = decodeByMark(bytes) ?? decodeUnmarked(bytes);
  if (looksBinary(decoded.text)) {
    throw fileError(name, "is a binary file. Quartet's files are lines of text, best saved as UTF-8.");
  }
  return decoded;
}

function decodeByMark(bytes: Uint8Array): Decoded | undefined {
  const mark = bytes[0] << 8 | bytes[1];
  if (mark !== 0xfffe && mark !== 0xfeff) return undefined;
  return { text: new TextDecoder(mark === 0xfffe ? "utf-16le" : "utf-16be").decode(bytes) };
}

function decodeUnmarked(bytes: Uint8Array): Decoded {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    const damaged = new TextDecoder().decode(bytes);
    const before = damaged.slice(0, damaged.indexOf("\ufffd"));
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return {
      text: new TextDecoder("windows-1252").decode(bytes.subarray(hasMark ? 3 : 0)),
      guessedFromLine: before.split(/\r\n?|\n/).length,
    };
  }
}

function looksBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return start.includes("\0") || (controls > 16 && controls > start.length / 10);
}
