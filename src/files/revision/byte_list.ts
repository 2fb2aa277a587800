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
    const buffer = this.#buffer;
    if (end - start > 64) buffer.set(from.subarray(start, end), this.#length);
    else for (let at = start, to = this.#length; at < end;) buffer[to++] = from[at++];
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

/** Four at a time, since a file may have 64 million. */
export function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const [ours, theirs, { length }] = [viewOf(a), viewOf(b), a];
  let count = 0;
  while (count + 4 <= length && ours.getInt32(count) === theirs.getInt32(count)) count += 4;
  while (count < length && a[count] === b[count]) count++;
  return count === length;
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
