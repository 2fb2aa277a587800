import { decompress } from "fzstd";
import { Buffer } from "node:buffer";
import { inQuotes } from "../../../../base/words.ts";
import { inflateWithin } from "../../../../files/inflate.ts";
import type { Node } from "./node.ts";

/** The `count` gids of a layer, or of one chunk of it. No more than that is ever unpacked. */
export function gidsOf(layer: Node, part: Node, count: number): Uint32Array {
  const damaged = (): never => layer.damaged(`the layer ${inQuotes(layer.text("name"))} does not hold ${count} tiles`);
  const data = part.raw("data");
  if (typeof data === "string" && layer.text("encoding") === "base64") {
    const bytes = unpacked(Buffer.from(data, "base64"), layer.text("compression"), 4 * count);
    if (bytes?.length !== 4 * count) return damaged();
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(count).map((_, at) => view.getUint32(4 * at, true));
  }
  const numbers: unknown = typeof data === "string" ? data.split(",", count + 1).map(Number) : data;
  if (!Array.isArray(numbers) || numbers.length !== count) return damaged();
  return numbers.every((gid) => typeof gid === "number" && gid === gid >>> 0) ? Uint32Array.from(numbers) : damaged();
}

function unpacked(bytes: Uint8Array, compression: string, length: number): Uint8Array | undefined {
  try {
    if (compression === "") return bytes;
    if (compression !== "zstd") return inflateWithin(bytes, length);
    // What the data leaves unfilled is then a gid that no tileset has.
    const room = new Uint8Array(length).fill(0xff);
    decompress(bytes, room);
    return room;
  } catch {
    return undefined;
  }
}
