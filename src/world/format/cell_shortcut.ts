import type { Shortcut } from "../../files/scanner.ts";
import { MOST_SIDE } from "../world.ts";

const KEYWORD = "background ";
const [LINE_FEED, CARRIAGE_RETURN, SPACE, ZERO] = [0x0a, 0x0d, 0x20, 0x30];
const SLOTS = 1024;

/**
 * Reads a tidy `background` line without making a string or an object of it, since a large world has a million. Any
 * other line, and the first with each tile, is left to the usual reader.
 */
export function cellShortcut(
  indexOf: (spelling: string) => number | undefined,
  note: (x: number, y: number, word: number, line: number) => void,
): Shortcut {
  const spellings = new Array<string>(SLOTS).fill(" ");
  const words = new Int32Array(SLOTS);
  return (text, start, line) => {
    if (!isAt(text, start, KEYWORD)) return -1;
    const first = start + KEYWORD.length;
    let [at, slot] = [first, 0];
    for (let code; (code = text.charCodeAt(at)) > SPACE; at++) slot = (slot * 31 + code) % SLOTS;
    if (spellings[slot].length !== at - first || !isAt(text, first, spellings[slot])) {
      const spelling = text.slice(first, at);
      const word = /^\w+$/.test(spelling) ? indexOf(spelling) : undefined;
      if (word === undefined) return -1;
      [spellings[slot], words[slot]] = [[...spelling].join(""), word];
    }
    const xEnd = digitsEnd(text, at);
    const yEnd = xEnd < 0 ? -1 : digitsEnd(text, xEnd);
    const end = text.charCodeAt(yEnd) === CARRIAGE_RETURN ? yEnd + 1 : yEnd;
    if (yEnd < 0 || text.charCodeAt(end) !== LINE_FEED) return -1;
    const x = numberIn(text, at + 1, xEnd);
    const y = numberIn(text, xEnd + 1, yEnd);
    if (x >= MOST_SIDE || y >= MOST_SIDE) return -1;
    note(x, y, words[slot], line);
    return end;
  };
}

function isAt(text: string, start: number, word: string): boolean {
  for (let at = 0; at < word.length; at++) if (text.charCodeAt(start + at) !== word.charCodeAt(at)) return false;
  return true;
}

/** Of one space and the digits after it, or -1. */
function digitsEnd(text: string, start: number): number {
  if (text.charCodeAt(start) !== SPACE) return -1;
  let at = start + 1;
  while (text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= ZERO + 9) at++;
  return at > start + 1 ? at : -1;
}

function numberIn(text: string, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) number = number * 10 + text.charCodeAt(at) - ZERO;
  return number;
}
