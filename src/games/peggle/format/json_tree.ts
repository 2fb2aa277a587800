import { inQuotes } from "../../../base/words.ts";
import type { Source } from "../../../files/source.ts";

/** A JSON value that knows its line, which `JSON.parse` does not tell. Numbers stay as they were typed. */
export type JsonNode =
  & { readonly line: number }
  & (
    | { readonly type: "plain" | "text"; readonly text: string }
    | { readonly type: "list"; readonly items: JsonNode[] }
    | { readonly type: "object"; readonly members: Map<string, JsonNode> }
  );

/** A string, a sign, or a run of anything else. */
const TOKEN = /"(?:[^"\\\n]|\\.){0,65536}"|[{}[\]:,]|[^\s{}[\]:,]{1,64}/y;
const SPACE = /\s*/y;
const PLAIN = /^(-?\d+(\.\d+)?(e[+-]?\d+)?|true|false|null)$/i;
const DEEPEST = 16;

/** Stops the source at the first fault, or with `tooLarge` past `mostValues`. */
export function readJson(text: string, source: Source, mostValues: number, tooLarge: string): JsonNode {
  let [at, line, values] = [0, 1, 0];
  let token = "";

  function advance(): void {
    SPACE.lastIndex = at;
    SPACE.test(text);
    for (; at < SPACE.lastIndex; at++) {
      if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) line++;
    }
    TOKEN.lastIndex = at;
    token = TOKEN.exec(text)?.[0] ?? "";
    at += token.length;
  }

  function fail(expected: string): never {
    const found = token === "" ? "the file ends" : `${inQuotes(token)} stands`;
    return source.stop(line, `this is not valid JSON: ${found} where ${expected} should be.`);
  }

  function take(sign: string): boolean {
    if (token !== sign) return false;
    advance();
    return true;
  }

  function string(): string {
    let parsed: unknown;
    try {
      parsed = JSON.parse(token);
    } catch {
      // Reported below.
    }
    if (typeof parsed !== "string") fail("text in double quotes");
    advance();
    return parsed;
  }

  /** Forgives a comma after the last entry, which is easily left behind in an editor. */
  function entries(closing: string, read: () => void): void {
    while (!take(closing)) {
      read();
      if (token !== closing && !take(",")) fail(`a comma or ${closing}`);
    }
  }

  function value(depth: number): JsonNode {
    if (++values > mostValues) source.stop(line, tooLarge);
    if (depth > DEEPEST) source.stop(line, `this is past the limit of ${DEEPEST} brackets inside one another.`);
    const start = line;
    if (take("[")) {
      const items: JsonNode[] = [];
      entries("]", () => items.push(value(depth + 1)));
      return { line: start, type: "list", items };
    }
    if (take("{")) {
      const members = new Map<string, JsonNode>();
      entries("}", () => {
        const [keyLine, key] = [line, string()];
        if (members.has(key)) source.error(keyLine, `${inQuotes(key)} is given twice; keep one of the two.`);
        members.set(key, take(":") ? value(depth + 1) : fail("a colon"));
      });
      return { line: start, type: "object", members };
    }
    if (token.startsWith('"')) return { line: start, type: "text", text: string() };
    const plain = PLAIN.test(token) ? token : fail("a value");
    advance();
    return { line: start, type: "plain", text: plain };
  }

  advance();
  const root = value(0);
  return token === "" ? root : fail("the end of the file");
}
