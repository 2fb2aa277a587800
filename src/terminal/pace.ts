/** A write that takes longer has waited for a full buffer to empty. One that takes very long met a pause. */
const BLOCKED_MS = 200;
const PAUSE_MS = 900;
/** Between two blocked writes, this share of the time spent waiting shows that the link never stood idle. */
const LEAST_SHARE_BLOCKED = 0.25;
/** A wait in which the link would have carried less than this was for a busy processor, not for a buffer. */
const SMALLEST_BUFFER = 8000;
/** The buffer of a faster link adds little delay. */
const FASTEST_BYTES_PER_MS = 60;
/** Less than the link takes, so that its buffer empties and stays so. */
const SHARE_OF_SPEED = 0.8;
const BURST_MS = 80;
const LEAST_SPARE_MS = 12;
/** The link may have got faster, and only filling it again can tell. */
const KEPT_FOR_MS = 20_000;

/** For a terminal that gives no receipts: measures a slow link by how its writes block, and then sends less than that. */
export class Pace {
  #lastBlockedAt = -Infinity;
  #bytesSinceBlocked = 0;
  #bytesPerMs = 0;
  #keptUntil = -Infinity;
  /** When the link will have carried all that was sent, at that pace. */
  #freeAt = 0;

  /** How many bytes the next frame may take. */
  budget(now: number): number {
    if (now > this.#keptUntil) return Infinity;
    const spareMs = Math.min(now - this.#freeAt, BURST_MS);
    return spareMs < LEAST_SPARE_MS ? 0 : spareMs * this.#bytesPerMs;
  }

  wrote(bytes: number, startedAt: number, now: number): void {
    if (now <= this.#keptUntil) this.#freeAt = Math.max(this.#freeAt, startedAt - BURST_MS) + bytes / this.#bytesPerMs;
    this.#bytesSinceBlocked += bytes;
    const waitedMs = now - startedAt;
    if (waitedMs < BLOCKED_MS) return;
    const betweenMs = now - this.#lastBlockedAt;
    const speed = this.#bytesSinceBlocked / betweenMs;
    this.#lastBlockedAt = now;
    this.#bytesSinceBlocked = 0;
    const wasLinkFull = waitedMs <= PAUSE_MS && waitedMs >= betweenMs * LEAST_SHARE_BLOCKED;
    if (!wasLinkFull || waitedMs * speed < SMALLEST_BUFFER || speed > FASTEST_BYTES_PER_MS) return;
    this.#bytesPerMs = speed * SHARE_OF_SPEED;
    this.#freeAt = now;
    this.#keptUntil = now + KEPT_FOR_MS;
  }
}
