/** A sectioned world gives its times in decimal seconds, where every other gives milliseconds. */

import { formatField, formatRecord } from "../../files/fields.ts";
import type { Line } from "../../files/line.ts";
import { type Entity, type FieldSpec, keywordOf } from "../schema.ts";
import { entityFields } from "./item_writer.ts";

const SECONDS = { least: 0, most: 1e12, about: "in seconds" };

export function isTime({ type, key }: FieldSpec): boolean {
  return type === "whole" && (key === "rate" || key === "frame");
}

export function readSeconds(line: Line, what: string): number {
  return Math.round(1000 * line.decimal(what, SECONDS));
}

/** The other programs split a line at each space, so they need two where there is no name. */
export function sectionedText(entity: Entity): string {
  const fields = entityFields(entity, (field, value) => isTime(field) ? Number(value) / 1000 : value);
  const keyword = keywordOf(entity.kind);
  const text = formatRecord(keyword, fields);
  const { length } = formatField(keyword);
  return typeof fields[0] === "number" ? `${text.slice(0, length)} ${text.slice(length)}` : text;
}
