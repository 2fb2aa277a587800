/** Between the bytes of a file and the text of its lines, so that a changed line is written as its neighbours are. */

export type Utf16 = "utf-16le" | "utf-16be";

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const WINDOWS_1252 = new TextDecoder("windows-1252");
const ENCODER = new TextEncoder();
const EVERY_1252 = WINDOWS_1252.decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

/** `undefined` for bytes that are not UTF-8. */
export function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function lineText(bytes: Uint8Array): string {
  return fromUtf8(bytes) ?? WINDOWS_1252.decode(bytes);
}

/** A line that Windows-1252 cannot hold is UTF-8 in any file, since each line is decoded by itself. */
export function lineBytes(text: string, prefers1252: boolean): Uint8Array {
  const codes = prefers1252 ? Array.from(text, (character) => EVERY_1252.indexOf(character)) : undefined;
  return codes && !codes.includes(-1) ? Uint8Array.from(codes) : ENCODER.encode(text);
}

/** The byte-order mark is carried over as a character, in both directions. */
export function utf16ToUtf8(bytes: Uint8Array, encoding: Utf16): Uint8Array {
  return ENCODER.encode(new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes));
}

export function utf8ToUtf16(bytes: Uint8Array, encoding: Utf16): Uint8Array {
  const text = UTF_8.decode(bytes);
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) units.setUint16(2 * at, text.charCodeAt(at), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}
