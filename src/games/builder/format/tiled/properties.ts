/** An item's fields as the custom properties of an object, and back. */

import { inQuotes, namesTyped } from "../../../../base/words.ts";
import { parseWhole } from "../../../../files/numerals.ts";
import { type FieldSpec, type Item, type Value, valueOf } from "../../../../world/schema.ts";
import type { Node } from "./node.ts";

export interface Property {
  readonly name: string;
  readonly type: "int" | "string";
  readonly value: number | string;
}

/** Without what XML or a line of a world cannot hold. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, " ");
}

export function propertiesOf(item: Item): Property[] {
  const properties = item.kind.fields.map(({ key }): Property => {
    const value = valueOf(item, key);
    if (typeof value === "number" && Math.abs(value) < 2 ** 31) return { name: key, type: "int", value };
    return { name: key, type: "string", value: plainText([value].flat().join(", ")) };
  });
  if (item.extra) properties.push({ name: "extra", type: "string", value: plainText(item.extra.join(" ")) });
  return properties;
}

/** `item` with the name and the properties that the object gives otherwise than an export of the item would. */
export function changedBy<T extends Item>(object: Node, item: T, note: (text: string) => void): T {
  const exported = new Map(propertiesOf(item).map(({ name, value }) => [name, String(value)]));
  const name = object.text("name") === plainText(item.name) ? item.name : plainText(object.text("name"));
  const values = { ...item.values };
  let { extra } = item;
  for (const [key, text] of object.properties) {
    if (exported.get(key) === text) continue;
    const field = item.kind.fields.find((each) => each.key === key);
    const value = field && valueFrom(plainText(text), field);
    if (key === "extra") extra = plainText(text).match(/\S+/g) ?? undefined;
    else if (value === undefined) {
      const fault = field ? `cannot be ${inQuotes(text)}` : "is none of its fields";
      note(`the property ${inQuotes(key)} of the ${item.kind.word} ${inQuotes(name)} ${fault}, and is left out`);
    } else if (text === "") delete values[key];
    else values[key] = value;
  }
  return { ...item, name, values, extra };
}

function valueFrom(text: string, field: FieldSpec): Value | undefined {
  if (field.type === "list") return namesTyped(text);
  if (field.type === "choice") return field.choices.find((choice) => choice === text.toLowerCase());
  if (field.type !== "whole") return text;
  const number = parseWhole(text);
  return number !== undefined && number >= field.least && number <= field.most ? number : undefined;
}
