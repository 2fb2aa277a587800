import type { InputEvent, Receipt } from "./events.ts";
import { characterKey, namedKey, sequenceKey } from "./keys.ts";
import { mouseReport } from "./mouse.ts";

const ESC = 0x1b;
const BELL = 0x07;
export const CTRL_C = 0x03;
const PASTE_END = [...new TextEncoder().encode("\x1b[201~")];
const LONGEST_SEQUENCE = 64;
const LONGEST_PASTE = 64 * 1024;

/** How long an `ESC` waits to become a sequence before it is the key. */
export const ESCAPE_WAIT_MS = 50;
/** How long a sequence that has surely begun waits for its end. */
export const SEQUENCE_WAIT_MS = 2000;
/** Less, since Esc and a quick `]` look like the start of a string, which swallows every key. */
const STRING_WAIT_MS = 400;

type State = "ground" | "character" | "escape" | "csi" | "ss3" | "old-mouse" | "skip-one" | "string" | "paste";

/** Turns bytes into events. It has no clock: the caller asks `waitMs`, and calls `expire` if that passes in silence. */
export class InputParser {
  #state: State = "ground";
  /** The part of the sequence, character or paste that has arrived. */
  #pending: number[] = [];
  #pasteEndMatched = 0;
  #events: (InputEvent | Receipt)[] = [];

  get waitMs(): number | undefined {
    if (this.#state === "ground") return undefined;
    if (this.#state === "escape") return ESCAPE_WAIT_MS;
    return this.#state === "string" ? STRING_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  feed(bytes: Uint8Array): (InputEvent | Receipt)[] {
    for (const byte of bytes) this.#take(byte);
    return this.#events.splice(0);
  }

  expire(): (InputEvent | Receipt)[] {
    if (this.#state === "paste") this.#endPaste();
    else this.#finish(this.#state === "escape" ? namedKey("escape") : undefined);
    return this.#events.splice(0);
  }

  #take(byte: number): void {
    switch (this.#state) {
      case "ground":
        return this.#begin(byte);
      case "character":
        return this.#continueCharacter(byte);
      case "escape":
        return this.#continueEscape(byte);
      case "csi":
      case "ss3":
        return this.#continueSequence(byte);
      case "old-mouse":
        return this.#continueOldMouse(byte);
      case "skip-one":
        return byte < 0x20 ? this.#begin(byte) : this.#finish();
      case "string":
        return this.#continueString(byte);
      case "paste":
        return this.#continuePaste(byte);
    }
  }

  #enter(state: State, ...pending: number[]): void {
    this.#state = state;
    this.#pending = pending;
  }

  #finish(event?: InputEvent | Receipt): void {
    if (event) this.#events.push(event);
    this.#enter("ground");
  }

  #begin(byte: number): void {
    if (byte === ESC) this.#enter("escape");
    else if (byte >= 0xc2 && byte <= 0xf4) this.#enter("character", byte);
    else this.#finish(byte < 0x80 ? characterKey(byte) : undefined);
  }

  #continueCharacter(byte: number): void {
    if ((byte & 0xc0) !== 0x80) return this.#begin(byte);
    const lead = this.#pending[0];
    if (this.#pending.push(byte) < (lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2)) return;
    const code = decodeText(this.#pending).codePointAt(0) ?? 0;
    this.#finish(code >= 0xa0 && code !== 0xfffd ? characterKey(code) : undefined);
  }

  #continueEscape(byte: number): void {
    const character = String.fromCharCode(byte);
    if (character === "[") return this.#enter("csi");
    if (character === "O") return this.#enter("ss3");
    if ("]P_^X".includes(character)) return this.#enter("string");
    // No game uses Alt with a letter, and a slow link often delivers Esc and the next key together.
    this.#finish(namedKey("escape"));
    this.#begin(byte);
  }

  #continueSequence(byte: number): void {
    if (byte < 0x20) return this.#begin(byte);
    if (byte < 0x40 || byte > 0x7e) {
      if (this.#pending.length <= LONGEST_SEQUENCE) this.#pending.push(byte);
      return;
    }
    if (this.#pending.length > LONGEST_SEQUENCE) return this.#finish();
    const [parameters, final] = [String.fromCharCode(...this.#pending), String.fromCharCode(byte)];
    if (this.#state === "csi") this.#endControlSequence(parameters, final);
    else this.#finish(final === "M" ? namedKey("enter") : sequenceKey(parameters, final));
  }

  #endControlSequence(parameters: string, final: string): void {
    switch (parameters + final) {
      case "M":
        return this.#enter("old-mouse");
      case "[": // A function key of the Linux console, which has one letter more.
        return this.#enter("skip-one");
      case "200~":
        this.#pasteEndMatched = 0;
        return this.#enter("paste");
      case "I":
      case "O":
        return this.#finish({ type: "focus", focused: final === "I" });
      case "0n":
        return this.#finish({ type: "receipt" });
    }
    const report = /^<(\d+);(-?\d+);(-?\d+)[Mm]$/.exec(parameters + final);
    if (!report) return this.#finish(sequenceKey(parameters, final));
    this.#finish(mouseReport(Number(report[1]), Number(report[2]), Number(report[3]), final === "m"));
  }

  #continueOldMouse(byte: number): void {
    if (this.#pending.push(byte) < 3) return;
    // Past column 223 the byte wraps round to zero.
    const [code, column, row] = this.#pending.map((value) => (value || 256) - 32);
    this.#finish(mouseReport(code, column, row, false));
  }

  #continueString(byte: number): void {
    const followsEscape = this.#pending.length > 0;
    if (followsEscape) return byte === 0x5c ? this.#finish() : this.#continueEscape(byte);
    if (byte === ESC) this.#pending.push(byte);
    else if (byte === BELL) this.#finish();
    else if (byte === CTRL_C) this.#begin(byte);
  }

  #continuePaste(byte: number): void {
    if (byte === PASTE_END[this.#pasteEndMatched]) {
      if (++this.#pasteEndMatched === PASTE_END.length) this.#endPaste();
      return;
    }
    const text = [...PASTE_END.slice(0, this.#pasteEndMatched), ...byte === ESC ? [] : [byte]];
    if (this.#pending.length < LONGEST_PASTE) this.#pending.push(...text);
    this.#pasteEndMatched = byte === ESC ? 1 : 0;
  }

  #endPaste(): void {
    this.#finish({ type: "paste", text: decodeText(this.#pending) });
  }
}

function decodeText(bytes: readonly number[]): string {
  return new TextDecoder().decode(Uint8Array.from(bytes));
}
