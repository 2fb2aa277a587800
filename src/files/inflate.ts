import { Decompress } from "fflate";

/** So much unpacks to a few megabytes at the very most. */
const STEP_BYTES = 4096;

/** Unpacks zlib or gzip data. It throws if that is damaged, and as soon as it comes to more than `mostBytes`. */
export function inflateWithin(packed: Uint8Array, mostBytes: number): Uint8Array {
  const whole = new Uint8Array(mostBytes);
  let length = 0;
  const stream = new Decompress((part) => {
    if (length + part.length > mostBytes) throw new RangeError("It unpacks to more than it should.");
    whole.set(part, length);
    length += part.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return whole.subarray(0, length);
}
