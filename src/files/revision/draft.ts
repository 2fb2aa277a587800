import { encodingOf } from "../decode.ts";
import { ByteList } from "./byte_list.ts";
import { fromUtf8, lineBytes, lineText, type Utf16, utf16ToUtf8, utf8ToUtf16 } from "./encoding.ts";

const LF = 0x0a;
const CR = 0x0d;
const [UNCHANGED, REMOVED, COMMENTED_OUT] = [0, 1, 2];

/** A file with changes to some of its lines, which count from 1. Every other byte stays as it is. */
export class Draft {
  readonly lineCount: number;
  editCount = 0;
  readonly #utf16: Utf16 | undefined;
  readonly #bytes: Uint8Array;
  /** Where each line begins, and then where the file ends. */
  readonly #starts: Uint32Array;
  /** The text of each change, after those that the three constants stand for. */
  readonly #texts: (string | Uint8Array)[] = ["", "", "# "];
  /** For each line, the index of its change. A fill may change a million, which would be slow in a map. */
  readonly #changes: Uint32Array;
  /** For each line, how many bytes its change replaces, or 0 for all. */
  readonly #replacedBytes: Uint8Array;
  readonly #inserted = new Map<number, string[]>();
  readonly #appended: [line: number, text: string][] = [];
  readonly #hasInserted: Uint8Array;
  #is1252: boolean | undefined;

  constructor(readonly original: Uint8Array) {
    const encoding = encodingOf(original);
    this.#utf16 = encoding === "utf-8" ? undefined : encoding;
    this.#bytes = this.#utf16 ? utf16ToUtf8(original, this.#utf16) : original;
    this.#starts = lineStarts(this.#bytes);
    this.lineCount = this.#starts.length - 1;
    this.#changes = new Uint32Array(this.#starts.length);
    this.#replacedBytes = new Uint8Array(this.#starts.length);
    this.#hasInserted = new Uint8Array(this.#starts.length);
  }

  /** As the file has it, without its line end. */
  text(line: number): string {
    const [start, end] = [this.#starts[line - 1], this.#endOf(line)];
    return asciiText(this.#bytes, start, end) ?? lineText(this.#bytes.subarray(start, end));
  }

  holds(line: number, byte: number): boolean {
    for (let at = this.#starts[line - 1]; at < this.#starts[line]; at++) if (this.#bytes[at] === byte) return true;
    return false;
  }

  /** In bytes, as the file has it. */
  lengthOf(line: number): number {
    return this.#starts[line] - this.#starts[line - 1];
  }

  replace(line: number, text: string | Uint8Array): void {
    if (this.#texts.length === 3 || this.#texts[this.#texts.length - 1] !== text) this.#texts.push(text);
    this.#change(line, this.#texts.length - 1);
  }

  /** Does nothing, and says so, unless the line begins with just these bytes. Both are ASCII, and under 256 long. */
  replaceStart(line: number, start: Uint8Array, replacement: Uint8Array): boolean {
    const bytes = this.#bytes;
    for (let at = 0, first = this.#starts[line - 1]; at < start.length; at++) {
      if (start[at] !== bytes[first + at]) return false;
    }
    this.replace(line, replacement);
    this.#replacedBytes[line] = start.length;
    return true;
  }

  commentOut(line: number): void {
    this.#change(line, COMMENTED_OUT);
  }

  remove(line: number): void {
    this.#change(line, REMOVED);
  }

  /** Below what was inserted there before. Line 0 is the top of the file. */
  insertAfter(line: number, text: string): void {
    const texts = this.#inserted.get(line);
    if (texts) texts.push(text);
    else this.#inserted.set(line, [text]);
    this.#hasInserted[line] = 1;
    this.editCount++;
  }

  /** Below all that is ever inserted after that line, which is by default the last. */
  append(text: string, line = this.lineCount): void {
    this.#appended.push([line, text]);
    this.editCount++;
  }

  finish(): Uint8Array {
    for (const [line, text] of this.#appended.splice(0)) this.insertAfter(line, text);
    if (this.editCount === 0) return this.original;
    const out = new ByteList(this.#bytes.length);
    let copied = 0;
    for (let line = 0; line <= this.lineCount; line++) {
      const change = this.#changes[line];
      if (change !== UNCHANGED) {
        const start = this.#starts[line - 1];
        out.copy(this.#bytes, copied, start);
        this.#write(out, this.#texts[change], line);
        if (change === REMOVED) copied = this.#starts[line];
        else if (change === COMMENTED_OUT) copied = start;
        else copied = this.#replacedBytes[line] > 0 ? start + this.#replacedBytes[line] : this.#endOf(line);
      }
      if (this.#hasInserted[line]) {
        out.copy(this.#bytes, copied, this.#starts[line]);
        copied = this.#starts[line];
        this.#writeInserted(out, line, change === REMOVED);
      }
    }
    out.copy(this.#bytes, copied, this.#bytes.length);
    return this.#utf16 ? utf8ToUtf16(out.bytes, this.#utf16) : out.bytes;
  }

  #change(line: number, change: number): void {
    this.#changes[line] = change;
    this.#replacedBytes[line] = 0;
    this.editCount++;
  }

  #writeInserted(out: ByteList, line: number, isRemoved: boolean): void {
    const ownEnd = this.#lineEnd(line);
    const lineEnd = ownEnd || this.#lineEnd(1) || "\n";
    const lacksEnd = line > 0 && ownEnd === "" && !isRemoved;
    const texts = this.#inserted.get(line)?.join(lineEnd);
    const text = lacksEnd ? lineEnd + texts : texts + lineEnd;
    if (!out.addAscii(text)) text.split(/(?<=[\r\n])/).forEach((each) => this.#write(out, each, 0));
  }

  #write(out: ByteList, text: string | Uint8Array, line: number): void {
    if (typeof text !== "string") return out.copy(text, 0, text.length);
    if (out.addAscii(text)) return;
    const own = this.#bytes.subarray(this.#starts[Math.max(0, line - 1)], this.#starts[line]);
    const bytes = lineBytes(text, is1252(own) ?? (this.#is1252 ??= this.#beginsIn1252()));
    out.copy(bytes, 0, bytes.length);
  }

  #beginsIn1252(): boolean {
    const at = this.#bytes.findIndex((byte) => byte > 0x7f);
    return at >= 0 && fromUtf8(this.#bytes.subarray(at, this.#starts.find((start) => start > at))) === undefined;
  }

  #lineEnd(line: number): string {
    if (line < 1 || line > this.lineCount) return "";
    return asciiText(this.#bytes, this.#endOf(line), this.#starts[line]) ?? "";
  }

  #endOf(line: number): number {
    let end = this.#starts[line];
    while (end > this.#starts[line - 1] && (this.#bytes[end - 1] === LF || this.#bytes[end - 1] === CR)) end--;
    return end;
  }
}

/** `undefined` for ASCII, which is either. */
function is1252(bytes: Uint8Array): boolean | undefined {
  return bytes.some((byte) => byte > 0x7f) ? fromUtf8(bytes) === undefined : undefined;
}

/** A decoder takes longer to call than a short line takes to copy. */
function asciiText(bytes: Uint8Array, start: number, end: number): string | undefined {
  if (end - start > 256) return undefined;
  const codes = new Array<number>(end - start);
  for (let at = start; at < end; at++) {
    if (bytes[at] > 0x7f) return undefined;
    codes[at - start] = bytes[at];
  }
  return String.fromCharCode(...codes);
}

function lineStarts(bytes: Uint8Array): Uint32Array {
  let starts = new Uint32Array(16 + (bytes.length >> 4));
  starts[0] = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  let count = 1;
  for (let at = starts[0]; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte > CR || (byte !== LF && (byte !== CR || bytes[at + 1] === LF))) continue;
    starts[count++] = at + 1;
    if (count < starts.length) continue;
    // Room for the most that there can be. What stays untouched takes no memory.
    const roomier = new Uint32Array(bytes.length + 2);
    roomier.set(starts);
    starts = roomier;
  }
  if (starts[count - 1] < bytes.length) starts[count++] = bytes.length;
  return starts.subarray(0, count);
}
