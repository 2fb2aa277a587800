/** Edits in words. */

import type { Point } from "../../../base/geometry.ts";
import { counted, inQuotes, listed } from "../../../base/words.ts";
import type { Item } from "../../../world/schema.ts";
import type { World } from "../../../world/world.ts";
import type { PasteLosses } from "../rules/editor/clipboard.ts";
import type { Renaming } from "../rules/editor/references.ts";

export function mapTitle({ name }: World): string {
  return name || "The first map";
}

export function placeText({ kind, name, x, y }: Item & Point): string {
  return `${kind.word} ${name} at ${x},${y}`;
}

/** A record's own words, without the name of its owner: the first text, and the labels that it has. */
export function summaryOf({ kind, name, values, extra = [] }: Item): string {
  const given = kind.fields.filter(({ key }) => values[key] !== undefined && key !== kind.part?.by);
  const labelled = given.filter(({ isLabelled, type }) => isLabelled && type !== "text")
    .map(({ key }) => `${key} ${[values[key]].flat().join(", ")}`);
  const words = kind.owner
    ? given.filter(({ isLabelled }) => !isLabelled).map(({ key }) => values[key]).join(" > ")
    : name;
  return [words, ...extra, ...labelled.length > 0 ? [`(${labelled.join("; ")})`] : []].join(" ").trim();
}

export function renamingText({ sort, from, to }: Renaming): string {
  return `All that asked for the ${sort} ${inQuotes(from)} now asks for ${inQuotes(to)}.`;
}

/** Nothing, if nothing was lost. */
export function lossesText({ covered, outside, tilesOutside }: PasteLosses, cell = "tile"): string | undefined {
  const beyond = [...named(outside), ...tilesOutside > 0 ? [counted(tilesOutside, cell)] : []];
  const sentences = [
    ...beyond.length > 0 ? [`Cut off at the edge: ${listed(beyond)}.`] : [],
    ...covered.length > 0 ? [`Replaced: ${listed(named(covered))}.`] : [],
  ];
  return sentences.length > 0 ? sentences.join(" ") : undefined;
}

function named(items: readonly Item[]): string[] {
  if (items.length > 2) return [counted(items.length, "entity", "entities")];
  return items.map(({ kind, name }) => `the ${kind.word} ${name}`.trimEnd());
}
