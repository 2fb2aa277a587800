import { readAnswer } from "./answers.ts";
import type { Incoming } from "./events.ts";
import { characterKey, consoleKey, namedKey, sequenceKey, withAlt } from "./keys.ts";
import { mouseReport } from "./mouse.ts";

const ESC = 0x1b;
const BELL = 0x07;
const BACKSLASH = 0x5c;
export const CTRL_C = 0x03;
const PASTE_END = [...new TextEncoder().encode("\x1b[201~")];
const LONGEST_SEQUENCE = 64;
const LONGEST_PASTE = 64 * 1024;

/** How long an `ESC` waits to become a sequence before it is the key. */
export const ESCAPE_WAIT_MS = 50;
/** How long a sequence that has surely begun waits for its end. */
export const SEQUENCE_WAIT_MS = 2000;
/** Less, since Alt and `]` look like the start of a string, which swallows every key. */
const STRING_WAIT_MS = 400;
const ANSWER_START = /^(P>\||P[01]\$|_Gi)/;

type State = "ground" | "character" | "escape" | "csi" | "ss3" | "old-mouse" | "console-key" | "string" | "paste";

/** Turns bytes into events. It has no clock: the caller asks `waitMs`, and calls `expire` if that passes in silence. */
export class InputParser {
  #state: State = "ground";
  /** The part of the sequence, character or paste that has arrived. */
  #pending: number[] = [];
  #pasteEndMatched = 0;
  /** An `ESC` came before what is being read. Before a key it is Alt, and before anything else the Esc key. */
  #followsEscape = false;
  #events: Incoming[] = [];

  get waitMs(): number | undefined {
    if (this.#state === "ground") return undefined;
    if (this.#state === "escape") return ESCAPE_WAIT_MS;
    const mayBeKeys = this.#state === "string" && !ANSWER_START.test(String.fromCharCode(...this.#pending));
    return mayBeKeys ? STRING_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  feed(bytes: Uint8Array): Incoming[] {
    for (const byte of bytes) this.#take(byte);
    return this.#events.splice(0);
  }

  expire(): Incoming[] {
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
      case "console-key":
        return byte < 0x20 ? this.#begin(byte) : this.#finish(consoleKey(byte));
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

  #finish(event?: Incoming): void {
    const isAlt = this.#followsEscape && event?.type === "key" && !["escape", "ctrl+c"].includes(event.key);
    if (this.#followsEscape && !isAlt) this.#events.push(namedKey("escape"));
    if (event) this.#events.push(isAlt ? withAlt(event) : event);
    this.#followsEscape = false;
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
    if ("]P_^X".includes(character)) return this.#enter("string", byte);
    if (this.#followsEscape) this.#events.push(namedKey("escape"));
    this.#followsEscape = true;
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
        return this.#enter("console-key");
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
    if (!report) return this.#finish(answerTo(`[${parameters}${final}`) ?? sequenceKey(parameters, final));
    this.#finish(mouseReport(Number(report[1]), Number(report[2]), Number(report[3]), final === "m"));
  }

  #continueOldMouse(byte: number): void {
    if (this.#pending.push(byte) < 3) return;
    // Past column 223 the byte wraps round to zero.
    const [code, column, row] = this.#pending.map((value) => (value || 256) - 32);
    this.#finish(mouseReport(code, column, row, false));
  }

  #continueString(byte: number): void {
    const isClosing = this.#pending.at(-1) === ESC;
    if (isClosing && byte !== BACKSLASH) return this.#continueEscape(byte);
    if (isClosing || byte === BELL) {
      this.#finish(answerTo(String.fromCharCode(...this.#pending.filter((code) => code !== ESC))));
    } else if (byte === CTRL_C) this.#begin(byte);
    else if (byte === ESC || this.#pending.length < LONGEST_SEQUENCE) this.#pending.push(byte);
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

function answerTo(sequence: string): Incoming | undefined {
  const answers = readAnswer(sequence);
  return answers && { type: "answer", answers };
}

function decodeText(bytes: readonly number[]): string {
  return new TextDecoder().decode(Uint8Array.from(bytes));
}
