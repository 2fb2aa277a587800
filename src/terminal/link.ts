import { clamp } from "../base/numbers.ts";
import { Pace } from "./pace.ts";

/** Asks the terminal for its status. The answer is a receipt for all that was sent before. */
export const RECEIPT_REQUEST = "\x1b[5n";

const BYTES_BETWEEN_REQUESTS = 512;
const MOST_UNANSWERED = 2;
const FIRST_RECEIPT_MS = 200;
const LAST_RECEIPT_MS = 1000;
const LONGEST_BACKLOG_MS = 8000;
const LEAST_WINDOW = 1024;
const MOST_WINDOW = 1024 * 1024;
/** How long a frame may wait in line behind earlier ones. */
const TARGET_QUEUE_MS = 60;
const LATER_PROBES = 4;
const MS_BETWEEN_PROBES = 1000;
/** A receipt this late is taken as lost, so that a terminal that stops answering does not freeze the screen. */
const LOST_AFTER_MS = 5000;
/** Time is allowed for the bytes on their way, at the pace of a very slow link. */
const SLOWEST_BYTES_PER_MS = 10;
/** Images need a faster link than this. It counts as slow after so many bytes at less, and fast again at four times it. */
const SLOW_BYTES_PER_MS = 60;
const SLOW_AFTER_BYTES = 48 * 1024;
/** For so long images wait for a first receipt, or all of them would be in a slow link before it was known as one. */
const UNTRIED_MS = 2000;
/** The receipt for fewer bytes tells more of the terminal's mood than of the link's speed. */
const LEAST_SAMPLE = 12 * 1024;

interface Request {
  readonly time: number;
  /** All bytes sent up to it, and how many of those were still on their way. */
  readonly sent: number;
  readonly inFlight: number;
}

/**
 * Keeps a slow link from filling with stale frames. A write returns once the kernel or sshd has buffered it, which can be
 * seconds before it is shown; so this asks the terminal for receipts, and limits the bytes that have none yet.
 */
export class Link {
  /** Stands in for the receipts of a terminal that gives none. */
  readonly pace = new Pace();
  #sent = 0;
  #received = 0;
  #lastRequestAt = -Infinity;
  #requests: Request[] = [];
  #answers = false;
  #window = 64 * 1024;
  #quickestMs = Infinity;
  #slowBytes = 0;
  #isProbeDue = false;
  #probesLeft = LATER_PROBES;
  #nextProbeAt = 0;

  /**
   * A receipt waits while the program starts or paints a new screen, and so overstates the delay. Once frames queue,
   * which is when that matters, the link is left to empty and is probed again, a few times.
   */
  get isProbeDue(): boolean {
    return this.#isProbeDue;
  }

  /** Whether it has proved too slow for images. */
  get isSlow(): boolean {
    return this.#slowBytes >= SLOW_AFTER_BYTES;
  }

  /** How long to wait for receipts before leaving, so that none lands in the shell. */
  get patienceMs(): number {
    if (this.#requests.length === 0) return 0;
    return this.#answers ? LAST_RECEIPT_MS + Math.min(this.#backlogMs, LONGEST_BACKLOG_MS) : FIRST_RECEIPT_MS;
  }

  /** How many bytes the next frame may take. At zero or less, skip it. */
  budget(now: number, hasImages = false): number {
    const waitedMs = now - (this.#requests[0]?.time ?? now);
    if (this.#answers && waitedMs > LOST_AFTER_MS + this.#backlogMs) this.forget();
    const isUntried = hasImages && this.#requests.length > 0 && waitedMs < UNTRIED_MS;
    if (!this.#answers && !isUntried) return this.pace.budget(now);
    if (this.isProbeDue && this.#requests.length > 0) return 0;
    const free = this.#requests.length === 0 ? this.#window : this.#window - (this.#sent - this.#received);
    // A frame that took the whole window would leave the link idle while its receipt travels back.
    return Math.min(free, this.#window / 2);
  }

  /** Notes a request that goes out by itself. Its receipt tells the delay of the link when nothing is queued. */
  probe(now: number): void {
    if (this.#isProbeDue) [this.#isProbeDue, this.#nextProbeAt] = [false, now + MS_BETWEEN_PROBES];
    this.#requests.push({ time: now, sent: this.#sent, inFlight: 0 });
  }

  /** Notes bytes about to be written, and tells whether a request for a receipt should follow them. */
  send(bytes: number, now: number): boolean {
    this.#sent += bytes;
    if (this.#sent - this.#lastRequestAt < BYTES_BETWEEN_REQUESTS) return false;
    if (!this.#answers && this.#requests.length >= MOST_UNANSWERED) return false;
    this.#lastRequestAt = this.#sent;
    this.#requests.push({ time: now, sent: this.#sent, inFlight: this.#sent - this.#received });
    return true;
  }

  receipt(now: number): void {
    const request = this.#requests.shift();
    if (!request) return;
    const tookMs = Math.max(1, now - request.time);
    this.#answers = true;
    const bytes = request.sent - this.#received;
    this.#received = request.sent;
    this.#quickestMs = Math.min(this.#quickestMs, tookMs);
    if (request.inFlight >= LEAST_SAMPLE) this.#noteSpeed(bytes, request.inFlight / (tookMs - this.#quickestMs));
    const allowedMs = this.#quickestMs + TARGET_QUEUE_MS;
    if (tookMs > allowedMs && now >= this.#nextProbeAt && !this.#isProbeDue) this.#isProbeDue = this.#probesLeft-- > 0;
    const fitting = request.inFlight * allowedMs / tookMs;
    // A quick receipt for a small frame says little about how much more would fit, so it never narrows the window.
    this.#window = clamp(tookMs > allowedMs ? fitting : Math.max(this.#window, fitting), LEAST_WINDOW, MOST_WINDOW);
  }

  forget(): void {
    this.#requests = [];
    this.#received = this.#sent;
    this.#answers = false;
  }

  #noteSpeed(bytes: number, bytesPerMs: number): void {
    if (bytesPerMs < SLOW_BYTES_PER_MS) this.#slowBytes += bytes;
    else if (!this.isSlow || bytesPerMs > 4 * SLOW_BYTES_PER_MS) this.#slowBytes = 0;
  }

  get #backlogMs(): number {
    return (this.#sent - this.#received) / SLOWEST_BYTES_PER_MS;
  }
}
