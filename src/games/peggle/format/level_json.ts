import { suggestion } from "../../../base/near_miss.ts";
import { grouped, inQuotes, listed } from "../../../base/words.ts";
import { colourField } from "../../../files/colour_field.ts";
import { formatRecord, quoted } from "../../../files/fields.ts";
import type { Source } from "../../../files/source.ts";
import { EMPTY_LEVEL, isBrick, isPeg, type Level, MOST_PIECES, type Piece } from "../rules/level.ts";
import { type JsonNode, readJson } from "./json_nodes.ts";
import { termLines } from "./term_records.ts";

const BAR_MEMBERS = ["x", "y", "width", "height", "angle"];
/** The members of each type of object, in the order of its record's fields. The last may be left out. */
const MEMBERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["peg", ["colour", "x", "y", "radius"]],
  ["brick", ["colour", ...BAR_MEMBERS]],
  ["block", BAR_MEMBERS],
  ["wall", BAR_MEMBERS],
]);
/** The members that any object may have besides, and their labels in its record. */
const LABELS = { bend: "bend", group: "in" };
/** Each holds the fields of the record of its name: one by itself, or several in a list. */
const SETTINGS = ["name", "sky", "scenery", "balls", "power", "goal", "expert", "deal"];
const LEVEL_MEMBERS = ["format", "version", "width", "height", ...SETTINGS, "groups", "objects"];

interface JsonLine {
  readonly line: number;
  readonly text: string;
}

/** One object a line, so that the file is as easy to edit and compare as the level's own. A ring or row is spelt out. */
export function levelAsJson(level: Level): string {
  const { name, width, height, sky, scenery, pieces } = level;
  const terms = termLines(level).map(([keyword, ...fields]) =>
    [keyword, fields.map((field) => typeof field === "object" ? field.quoted : field)] as const
  );
  const groups = terms.flatMap(([keyword, fields]) => keyword === "group" ? [fields] : []);
  const members = [
    ...Object.entries({ format: "level", version: 1, name, width, height, sky: sky.map(colourField), scenery }),
    ...terms.flatMap(([key, fields]) => key === "group" ? [] : [[key, fields.length === 1 ? fields[0] : fields]]),
    ...groups.length > 0 ? [["groups", groups]] : [],
  ].map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const objects = pieces.map((piece) => `\n    ${JSON.stringify(objectFor(piece))}`);
  return `{\n${members.join("")}  "objects": [${objects.join(",")}\n  ]\n}\n`;
}

function objectFor(piece: Piece): Record<string, string | number | undefined> {
  const { kind, x, y, group } = piece;
  if (isPeg(piece)) return { type: "peg", colour: kind, x, y, radius: piece.radius, group };
  const { width, height, angle, bend } = piece;
  return {
    ...isBrick(piece) ? { type: "brick", colour: kind } : { type: kind },
    x,
    y,
    width,
    height,
    angle,
    bend,
    group,
  };
}

/** The records that a JSON level amounts to. The level's reader then checks them like any others. */
export function linesOfJson(text: string, source: Source): JsonLine[] {
  const tooLarge = `this is past the limit of ${grouped(MOST_PIECES)} objects for a level.`;
  const root = readJson(text, source, 12 * MOST_PIECES, tooLarge);
  if (root.type !== "object" || !(root.members.has("objects") || textOf(root.members.get("format")) === "level")) {
    source.stop(root.line, 'this JSON is no Peggle level: it has neither "format": "level" nor a list of "objects".');
  }
  const { members } = root;
  checkFormat(members, source);
  checkMembers(members, LEVEL_MEMBERS, source);
  const side = (key: "width" | "height"): JsonNode =>
    members.get(key) ?? { line: root.line, type: "plain", text: String(EMPTY_LEVEL[key]) };
  return [
    record("size", Math.max(side("width").line, side("height").line), [side("width"), side("height")]),
    ...SETTINGS.flatMap((key) => {
      const node = members.get(key);
      return node ? [record(key, node.line, fieldsOf(node))] : [];
    }),
    ...listOf(members, "groups", source).map((node) => record("group", node.line, fieldsOf(node))),
    ...listOf(members, "objects", source).flatMap((node) => recordOfObject(node, source) ?? []),
  ];
}

function checkFormat(members: ReadonlyMap<string, JsonNode>, source: Source): void {
  const [format, version] = [members.get("format"), members.get("version")];
  if (format && textOf(format) !== "level") {
    source.stop(format.line, `the format is ${inQuotes(textOf(format))}, but it should be "level".`);
  }
  if (version && Number(textOf(version)) !== 1) {
    source.stop(
      version.line,
      `the version is ${inQuotes(textOf(version))}, perhaps a newer Quartet's. This one reads 1.`,
    );
  }
}

function checkMembers(members: ReadonlyMap<string, JsonNode>, known: readonly string[], source: Source): void {
  for (const [key, { line }] of members) {
    if (known.includes(key)) continue;
    const advice = suggestion(key, known) || ` There are ${listed(known)}.`;
    source.error(line, `${inQuotes(key)} has no meaning here.${advice}`);
  }
}

function fieldsOf(node: JsonNode): readonly JsonNode[] {
  return node.type === "list" ? node.items : [node];
}

function listOf(members: ReadonlyMap<string, JsonNode>, key: string, source: Source): readonly JsonNode[] {
  const node = members.get(key);
  if (node?.type === "list") return node.items;
  if (node) source.error(node.line, `"${key}" is ${inQuotes(textOf(node))}, but it should be a list in [ ].`);
  return [];
}

function recordOfObject(node: JsonNode, source: Source): JsonLine | undefined {
  const members = node.type === "object" ? node.members : new Map<string, JsonNode>();
  const type = textOf(members.get("type")).toLowerCase();
  const keys = MEMBERS.get(type);
  if (!keys) {
    return void source.error(
      node.line,
      `the type is ${inQuotes(type)}, but it should be ${listed([...MEMBERS.keys()], "or")}.`,
    );
  }
  checkMembers(members, ["type", ...keys, ...Object.keys(LABELS)], source);
  const missing = keys.slice(0, -1).filter((key) => !members.has(key));
  if (missing.length > 0) return void source.error(node.line, `this ${type} needs ${listed(missing.map(inQuotes))}.`);
  const labelled = Object.entries(LABELS).flatMap(([key, text]): JsonNode[] => {
    const value = members.get(key);
    return value ? [{ line: node.line, type: "text", text }, value] : [];
  });
  return record(type, node.line, [...keys.flatMap((key) => members.get(key) ?? []), ...labelled]);
}

function record(keyword: string, line: number, fields: readonly JsonNode[]): JsonLine {
  return { line, text: formatRecord(keyword, fields.map((node) => quoted(textOf(node)))) };
}

function textOf(node: JsonNode | undefined): string {
  if (!node) return "";
  return "text" in node ? node.text : node.type === "list" ? "[...]" : "{...}";
}
