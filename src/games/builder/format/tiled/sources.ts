import { dirname, isAbsolute, join } from "node:path";
import { grouped } from "../../../../base/words.ts";
import { inflateWithin } from "../../../../files/inflate.ts";
import { MOST_FILE_BYTES } from "../../../../files/limits.ts";
import { fileError } from "../../../../files/problems.ts";
import type { Storage } from "../../../../files/storage.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { MOST_PNG_PIXELS, readPng } from "../../../../ui/pixels/png.ts";
import { Node } from "./node.ts";
import { shapeOfXml } from "./xml.ts";

const MOST_PIXELS = 4 * MOST_PNG_PIXELS;

/** A map's file, and the tilesets, templates and pictures that it names. Each is read once. */
export class Sources {
  readonly #nodes = new Map<string, Node>();
  readonly #pictures = new Map<string, Canvas>();
  #pixels = 0;

  constructor(private readonly storage: Storage) {}

  /** As XML or as JSON, and packed with gzip or not. */
  read(path: string): Node {
    const node = this.#nodes.get(path) ?? new Node(path, shapeOf(path, this.storage.input(path).content));
    this.#nodes.set(path, node);
    return node;
  }

  /** The file that a field names. */
  linked(node: Node, key: string): Node {
    return this.read(this.#pathIn(node, key));
  }

  picture(node: Node): Canvas {
    const path = this.#pathIn(node, "image");
    const known = this.#pictures.get(path);
    if (known) return known;
    const picture = readPng(this.storage.input(path));
    if ((this.#pixels += picture.pixels.length) > MOST_PIXELS) {
      node.refuse(`has pictures past the limit of ${grouped(MOST_PIXELS)} pixels in all.`);
    }
    this.#pictures.set(path, picture);
    return picture;
  }

  /** Debian keeps Tiled's longer examples as NAME.gz, and they still name one another without that ending. */
  #pathIn(node: Node, key: string): string {
    const name = node.text(key);
    const path = isAbsolute(name) ? name : join(dirname(node.file), name);
    return [path, `${path}.gz`].find((each) => this.storage.disk.info(each)?.isFile) ??
      node.refuse(`needs ${path}, and there is no such file.`);
  }
}

function shapeOf(path: string, content: Uint8Array): unknown {
  let text: string;
  try {
    text = new TextDecoder().decode(content[0] === 0x1f ? inflateWithin(content, MOST_FILE_BYTES) : content)
      .trimStart();
  } catch {
    throw fileError(path, "is damaged, or unpacks to more than the limit of 64 MiB for a file.");
  }
  if (!/^[{<]/.test(text)) throw fileError(path, "is not a file of Tiled's, which would be XML or JSON.");
  try {
    return text.startsWith("{") ? JSON.parse(text) : shapeOfXml(text);
  } catch (error) {
    const reason = error instanceof RangeError ? "It is nested too deep" : (error as Error).message.split("\n")[0];
    throw fileError(path, `is damaged. ${reason.slice(0, 120)}.`);
  }
}
