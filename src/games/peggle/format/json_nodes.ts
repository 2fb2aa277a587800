import { printParseErrorCode, visit } from "jsonc-parser";
import { inQuotes } from "../../../base/words.ts";
import type { Source } from "../../../files/source.ts";

/** A JSON value that knows its line. Numbers stay as they were typed. */
export type JsonNode =
  & { readonly line: number }
  & (
    | { readonly type: "plain" | "text"; readonly text: string }
    | { readonly type: "list"; readonly items: JsonNode[] }
    | { readonly type: "object"; readonly members: Map<string, JsonNode> }
  );

const DEEPEST = 16;

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "text in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a comma or }",
  CloseBracketExpected: "a comma or ]",
  EndOfFileExpected: "the end of the file",
};

/** Stops the source at the first fault, or with `tooLarge` past `mostValues`, before a tree of that size is built. */
export function readJson(typed: string, source: Source, mostValues: number, tooLarge: string): JsonNode {
  // As in the lines of a level, odd spaces and zeros before a number do no harm.
  const text = typed.replace(/[\u00a0\u2000-\u200a\u202f\ufeff]/g, " ").replace(/(?<!\\)("\s*:\s*-?)0+(?=\d)/g, "$1");
  const roots: JsonNode[] = [];
  const open: JsonNode[] = [];
  let [key, values] = ["", 0];

  function add(node: JsonNode): void {
    if (++values > mostValues) source.stop(node.line, tooLarge);
    if (open.length > DEEPEST) {
      source.stop(node.line, `this is past the limit of ${DEEPEST} brackets inside one another.`);
    }
    const parent = open.at(-1);
    // A member that is null counts as left out.
    if (parent?.type !== "object") (parent?.type === "list" ? parent.items : roots).push(node);
    else if (node.type !== "plain" || node.text !== "null") parent.members.set(key, node);
    if (!("text" in node)) open.push(node);
  }

  visit(text, {
    onObjectBegin: (_offset, _length, row) => add({ line: row + 1, type: "object", members: new Map() }),
    onArrayBegin: (_offset, _length, row) => add({ line: row + 1, type: "list", items: [] }),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(name, _offset, _length, row): void {
      const parent = open.at(-1);
      key = name === "color" ? "colour" : name;
      if (parent?.type === "object" && parent.members.has(key)) {
        source.error(row + 1, `${inQuotes(name)} is given twice; keep one of the two.`);
      }
    },
    onLiteralValue(value: unknown, offset, length, row): void {
      if (typeof value === "string") add({ line: row + 1, type: "text", text: value });
      else add({ line: row + 1, type: "plain", text: text.slice(offset, offset + length) });
    },
    onError(code, offset, length, row): void {
      const found = length === 0 ? "the file ends" : `${inQuotes(text.slice(offset, offset + length))} stands`;
      const expected = EXPECTED[printParseErrorCode(code)] ?? "a value";
      source.stop(row + 1, `this is not valid JSON: ${found} where ${expected} should be.`);
    },
  }, { allowTrailingComma: true, disallowComments: true });
  return roots[0];
}
