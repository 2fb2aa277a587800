import type { Size } from "../base/geometry.ts";
import type { Answers } from "./answers.ts";
import type { MouseEvent } from "./events.ts";
import type { Look } from "./look.ts";
import {
  chooseLook,
  type Environment,
  type Evidence,
  hasTrueColourName,
  isConsole,
  isDumb,
  multiplexerOf,
  type Wishes,
} from "./look_choice.ts";
import { inCells } from "./mouse.ts";
import { ASK_FEATURES, ASK_NAME, ASK_SIXEL, ASK_SIZE, askWithRuler, LAST_QUESTION, rulerFor } from "./questions.ts";

/** Each round of questions depends on the answers to the one before. */
export type Round = "name" | "features" | "size" | "ruler";

/** How long after a round its answers are waited for on leaving: from a terminal that may be silent, and from others. */
const FIRST_PATIENCE_MS = 1000;
const LATER_PATIENCE_MS = 3000;
const VT220 = 62;
/** xterm reports no larger image than this, whatever its window. */
const XTERM_LIMIT = 1000;

/** What one terminal can do, as far as is known by now. It sends nothing and has no clock. */
export class Abilities {
  #evidence: Evidence;
  #look: Look;
  #due: Round | undefined;
  #asked: { readonly round: Round; readonly time: number } | undefined;

  /** `variable` gives the terminal's own environment, which over a connection may be no more than `TERM`. */
  constructor(variable: Environment, options: Wishes = {}) {
    this.#evidence = { variable, options, settings: {}, answers: {} };
    this.#look = chooseLook(this.#evidence);
    this.#due = isConsole(variable) || isDumb(variable) ? undefined : "name";
  }

  /** Another object whenever it has changed. */
  get look(): Look {
    return this.#look;
  }

  get evidence(): Evidence {
    return this.#evidence;
  }

  /** The round that `ask` would give. */
  get due(): Round | undefined {
    return this.#asked ? undefined : this.#due;
  }

  prefer(settings: Wishes): void {
    this.#evidence = { ...this.#evidence, settings };
    this.#choose();
  }

  /** The questions to send now, if any. They may move the cursor, change the colours and draw. */
  ask(now: number): string {
    const round = this.due;
    if (!round) return "";
    this.#asked = { round, time: now };
    this.#due = undefined;
    const questions = this.#questions(round);
    if (round === "size") this.#note({ cell: undefined, window: undefined, cursor: undefined });
    return questions + LAST_QUESTION;
  }

  hear(answers: Answers, size: Size): void {
    this.#note(answers);
    if (answers.level !== undefined) this.#endRound(size);
    if (!this.#asked) this.#choose();
  }

  /** Puts a report of the pixel mouse in its cell. */
  locate(report: MouseEvent): MouseEvent {
    const { cell, answers: { isPixelMouseOn, hasKittyImages } } = this.#evidence;
    return isPixelMouseOn && cell ? inCells(report, cell, hasKittyImages ? 0 : 1) : report;
  }

  /** A change of font looks like one of size. */
  resized(): void {
    if (this.#evidence.answers.level !== undefined && this.#due !== "features") this.#due = "size";
  }

  /** How much longer answers may be on their way. Leaving sooner would drop them in the shell. */
  patienceMs(now: number): number {
    if (!this.#asked) return 0;
    return Math.max(0, this.#asked.time + (this.#asked.round === "name" ? FIRST_PATIENCE_MS : LATER_PATIENCE_MS) - now);
  }

  /** Whether a terminal that is known to answer has yet to finish. */
  isAnswering(now: number): boolean {
    return this.patienceMs(now) > 0 && Object.keys(this.#evidence.answers).length > 0;
  }

  #questions(round: Round): string {
    const { variable, answers: { level = 0, name, hasSixel, largestSixel } } = this.#evidence;
    if (round === "name") return ASK_NAME;
    if (round === "ruler") return largestSixel && isCapped(largestSixel) ? askWithRuler(rulerFor(largestSixel)) : "";
    const skipsStrings = !multiplexerOf(this.#evidence) && (level >= VT220 || name || hasTrueColourName(variable));
    return (round === "features" && skipsStrings ? ASK_FEATURES : "") + ASK_SIZE + (hasSixel ? ASK_SIXEL : "");
  }

  #endRound(size: Size): void {
    const round = this.#asked?.round;
    this.#asked = undefined;
    if (round === "name") this.#due = "features";
    // If another round is due, the window has changed since these sizes were told.
    if (!round || this.#due) return;
    const { answers } = this.#evidence;
    const cell = round === "ruler" ? cellByRuler(answers) : toldCell(answers, size);
    if (cell && isLikelyCell(cell)) this.#evidence = { ...this.#evidence, cell };
    else if (round !== "ruler" && isCapped(answers.largestSixel)) this.#due = "ruler";
  }

  #note(answers: Answers): void {
    this.#evidence = { ...this.#evidence, answers: { ...this.#evidence.answers, ...answers } };
  }

  #choose(): void {
    const look = chooseLook(this.#evidence);
    if (JSON.stringify(look) !== JSON.stringify(this.#look)) this.#look = look;
  }
}

function toldCell({ cell, window, largestSixel }: Answers, { width, height }: Size): Size | undefined {
  if (cell && isLikelyCell(cell)) return cell;
  const whole = window ?? (isCapped(largestSixel) ? undefined : largestSixel);
  return whole && { width: Math.floor(whole.width / width), height: Math.floor(whole.height / height) };
}

function cellByRuler({ cursor, largestSixel }: Answers): Size | undefined {
  if (!cursor || !largestSixel) return undefined;
  const { width, height } = rulerFor(largestSixel);
  return { width: Math.round(width / (cursor.column - 1.5)), height: Math.round(height / (cursor.row - 0.5)) };
}

function isCapped(size: Size | undefined): boolean {
  return size !== undefined && Math.min(size.width, size.height) >= 100 &&
    Math.max(size.width, size.height) === XTERM_LIMIT;
}

function isLikelyCell({ width, height }: Size): boolean {
  return width >= 3 && width <= 64 && height >= 6 && height <= 128;
}
