/** The grammar of one line: how it splits into fields, and how a field is written so that it reads back. */

import { noteWork } from "../base/memory.ts";

export interface SplitLine {
  readonly fields: string[];
  /** The indexes of the fields that stood in quotes. */
  quoted?: number[];
  /** From its `#` on. */
  comment?: string;
  hasOpenQuote?: boolean;
}

const SPACE = 0x20;
const QUOTE = 0x22;
const HASH = 0x23;
const BACKSLASH = 0x5c;
const OPENING_QUOTES = '"\u201c\u201d\u201e';
const CLOSING_QUOTES = '"\u201c\u201d';

/** The spaces beyond ASCII. Between quotes the ideographic one is text. */
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff]/;
/** What pasting brings along unseen. Inside a word the joiners stay, since emoji and some scripts need them. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u2060]|^[\u200c\u200d]+|[\u200c\u200d]+$/g;
const LAST_ASCII = 0x7f;
const MAY_DIFFER_FROM_TYPED = /[\\\t\u0080-\uffff]/;

/** With `spans`, it adds to them the offsets at which each field begins and ends, its quotes included. */
export function splitLine(text: string, start: number, end: number, spans?: [number, number][]): SplitLine {
  noteWork(end - start);
  const line: SplitLine = { fields: [], quoted: undefined, comment: undefined, hasOpenQuote: false };
  for (let at = start; at < end;) {
    const code = text.charCodeAt(at);
    const fieldStart = at;
    if (code <= SPACE || (code > LAST_ASCII && (ODD_SPACE.test(text[at]) || asSeen(text[at]) === ""))) {
      at++;
      continue;
    }
    if (code === HASH && !isLegendSymbol(line.fields, text, at)) {
      line.comment = copied(text.slice(at, end).replaceAll("\t", " ").trimEnd());
      break;
    }
    const isQuoted = code === QUOTE || (code > 0x2000 && OPENING_QUOTES.includes(text[at]));
    at = isQuoted ? takeQuoted(line, text, at, end) : takeBare(line, text, at, end);
    spans?.push([fieldStart, Math.min(at, end)]);
  }
  return line;
}

function takeBare(line: SplitLine, text: string, start: number, end: number): number {
  let at = start;
  let isAscii = true;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) break;
    if (code <= LAST_ASCII) continue;
    if (ODD_SPACE.test(text[at]) && !isInsideName(text, at)) break;
    isAscii = false;
  }
  const typed = text.slice(start, at);
  line.fields.push(copied(isAscii ? typed : asSeen(typed)));
  return at;
}

/** Japanese parts a family name from a given one with the ideographic space, and needs no quotes for that. */
function isInsideName(text: string, at: number): boolean {
  return /^\P{ASCII}\u3000[^\p{ASCII}\s\u201c\u201d\u201e]$/u.test(text.slice(at - 1, at + 2));
}

/** Text that looks the same is the same: an accent is one character with its letter, however the keyboard sent it. */
function asSeen(typed: string): string {
  return /[\u0080-\uffff]/.test(typed) ? typed.replace(UNSEEN, "").normalize("NFC") : typed;
}

const SHORTEST_SHARED_SLICE = 13;

/** V8 keeps a longer slice as a pointer into the whole text, so that one name would hold a large file in memory. */
function copied(slice: string): string {
  return slice.length < SHORTEST_SHARED_SLICE ? slice : [slice[0], slice.slice(1)].join("");
}

/** People draw walls with `#`, so `legend # wall` names a symbol and begins no comment. */
function isLegendSymbol(fields: readonly string[], text: string, at: number): boolean {
  return fields.length === 1 && fields[0].toLowerCase() === "legend" && text.charCodeAt(at + 1) <= SPACE;
}

function takeQuoted(line: SplitLine, text: string, opening: number, end: number): number {
  // Between straight quotes a curly one is text, unless an editor has curled only the closing quote.
  const closing = (text[opening] === '"' ? findQuote(text, opening, end, '"') : undefined) ??
    findQuote(text, opening, end, CLOSING_QUOTES);
  line.hasOpenQuote ||= closing === undefined;
  (line.quoted ??= []).push(line.fields.length);
  const typed = text.slice(opening + 1, closing ?? end);
  line.fields.push(copied(MAY_DIFFER_FROM_TYPED.test(typed) ? unescaped(typed) : typed));
  return (closing ?? end) + 1;
}

function unescaped(typed: string): string {
  return asSeen(typed.replace(/\\(["\\\u201c\u201d])/g, "$1").replaceAll("\t", " "));
}

function findQuote(text: string, opening: number, end: number, quotes: string): number | undefined {
  for (let at = opening + 1; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === QUOTE || (code > LAST_ASCII && quotes.includes(text[at]))) return at;
  }
  return undefined;
}

/** Text that is written in quotes even where it needs none, such as a row of a picture. */
export interface Quoted {
  readonly quoted: string;
}

export type Field = string | number | Quoted;

export function quoted(text: string): Quoted {
  return { quoted: text };
}

const NEEDS_QUOTES = /^$|^[#\u201c\u201d\u201e]|[\s"]/;

export function formatField(field: Field): string {
  if (typeof field === "number") return String(field);
  if (typeof field === "string" && !NEEDS_QUOTES.test(field)) return field;
  const text = typeof field === "string" ? field : field.quoted;
  return `"${text.replace(/["\\]/g, "\\$&").replace(/[\n\r\t]/g, " ")}"`;
}

export function formatRecord(keyword: string, fields: readonly Field[]): string {
  let text = formatField(keyword);
  for (const field of fields) text += " " + formatField(field);
  return text;
}
