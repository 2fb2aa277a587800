/** Tiled's XML formats, to and from the shape of its JSON ones. */

import { parseXml, XmlElement } from "parse-xml";

type Shape = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);
const LISTS = new Map([["tileset", "tilesets"], ["tile", "tiles"], ["object", "objects"]]);

/** It throws on what is not well formed. The parser never reads a DTD, and knows only XML's five entities. */
export function shapeOfXml(text: string): Shape {
  const root = parseXml(text).root as XmlElement;
  const shape: Shape = { ...shapeOf(root), type: root.name };
  if (root.name !== "template") return shape;
  return { ...shape, tileset: (shape.tilesets as Shape[])?.[0], object: (shape.objects as Shape[])?.[0] };
}

function shapeOf(element: XmlElement): Shape {
  const shape: Shape = { ...element.attributes };
  const add = (key: string, value: Shape): void => {
    if (!Array.isArray(shape[key])) shape[key] = [];
    (shape[key] as Shape[]).push(value);
  };
  for (const child of elementsIn(element)) {
    const { name, attributes } = child;
    const [layerType, list] = [LAYER_TYPES.get(name), LISTS.get(name)];
    if (layerType) add("layers", { ...shapeOf(child), type: layerType });
    else if (list) add(list, shapeOf(child));
    else if (name === "data") Object.assign(shape, attributes, dataOf(child, attributes.encoding));
    else if (name === "image") Object.assign(shape, { image: attributes.source, transparentcolor: attributes.trans });
    else if (name === "tileoffset") shape.tileoffset = { ...attributes };
    else if (name === "animation" || name === "properties") {
      shape[name] = elementsIn(child).map((each) => ({ value: each.text, ...each.attributes }));
    }
  }
  return shape;
}

function dataOf(element: XmlElement, encoding: string | undefined): Shape {
  const children = elementsIn(element);
  if (children[0]?.name === "chunk" && element.name === "data") {
    return { chunks: children.map((chunk) => ({ ...chunk.attributes, ...dataOf(chunk, encoding) })) };
  }
  return { data: encoding ? element.text : children.map(({ attributes }) => Number(attributes.gid ?? 0)) };
}

function elementsIn({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

/** For the parts that an export has. */
export function xmlOfMap({ type: _, ...map }: Shape): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${elementText("map", map)}`;
}

function elementText(name: string, shape: Shape): string {
  const { properties, image, imagewidth, imageheight, tilesets, tiles, layers, objects, data, ...attributes } = shape;
  const each = (list: unknown, write: (shape: Shape) => string): string => (list as Shape[] ?? []).map(write).join("");
  const own = each(properties, (property) => elementText("property", property));
  const body = [
    own && `<properties>\n${own}</properties>\n`,
    image ? elementText("image", { source: image, width: imagewidth, height: imageheight }) : "",
    each(tilesets, (tileset) => elementText("tileset", tileset)),
    each(tiles, (tile) => elementText("tile", tile)),
    each(layers, ({ type, ...layer }) => elementText(type === "tilelayer" ? "layer" : "objectgroup", layer)),
    each(objects, (object) => elementText("object", object)),
    data ? `<data encoding="csv">${data}</data>\n` : "",
  ].join("");
  const head = name + Object.entries(attributes).map(([key, value]) => ` ${key}="${attributeText(value)}"`).join("");
  return body === "" ? `<${head}/>\n` : `<${head}>\n${body}</${name}>\n`;
}

function attributeText(value: unknown): string {
  if (typeof value === "boolean") return value ? "1" : "0";
  return String(value).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
