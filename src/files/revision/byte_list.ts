/** Bytes that are added to at their end. */
export class ByteList {
  #buffer: Uint8Array;
  #length = 0;

  constructor(expected: number) {
    this.#buffer = new Uint8Array(expected + 4096);
  }

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  copy(from: Uint8Array, start: number, end: number): void {
    this.#reserve(end - start);
    if (end - start > 16) this.#buffer.set(from.subarray(start, end), this.#length);
    else for (let at = start; at < end; at++) this.#buffer[this.#length + at - start] = from[at];
    this.#length += end - start;
  }

  /** Adds nothing, and says so, unless all of the text is ASCII. */
  addAscii(text: string): boolean {
    this.#reserve(text.length);
    for (let at = 0; at < text.length; at++) {
      if (text.charCodeAt(at) > 0x7f) return false;
      this.#buffer[this.#length + at] = text.charCodeAt(at);
    }
    this.#length += text.length;
    return true;
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#buffer.length) return;
    const roomier = new Uint8Array(Math.ceil(1.25 * (this.#length + more)));
    roomier.set(this.bytes);
    this.#buffer = roomier;
  }
}

/** Four bytes at a time, since a file may have 64 million. */
export function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const [ours, theirs] = [a, b].map(({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length));
  let at = 0;
  for (const last = a.length - 4; at <= last; at += 4) if (ours.getInt32(at) !== theirs.getInt32(at)) return false;
  for (; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
