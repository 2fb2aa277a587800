import { type Color, type ColorInformation, SemanticTokensBuilder } from "vscode-languageserver";
import { colourField, parseColour } from "../files/colour_field.ts";
import { parseDecimal } from "../files/numerals.ts";
import { type Analysis, commentStart, MOST_WATCHED_LINES, rangeOf, type Token } from "./analysis.ts";

export const TOKEN_TYPES = ["keyword", "property", "enumMember", "variable", "string", "number", "comment"] as const;
export const TOKEN_MODIFIERS = ["declaration"] as const;

type TokenType = typeof TOKEN_TYPES[number];

const TYPES_OF_FIELDS = {
  label: "property",
  choice: "enumMember",
  text: "string",
  picture: "string",
  whole: "number",
  decimal: "number",
  money: "number",
} as const;

export function semanticTokens(analysis: Analysis): number[] {
  const builder = new SemanticTokensBuilder();
  analysis.rows.slice(0, MOST_WATCHED_LINES).forEach((text, row) => {
    const add = (start: number, end: number, type: TokenType, isDeclaration = false): void =>
      builder.push(row, start, end - start, TOKEN_TYPES.indexOf(type), Number(isDeclaration));
    const tokens = analysis.tokensOf(row);
    // A line that no reader saw, such as prose or one with an open quote, is left plain unless it begins as a record.
    const [first] = tokens;
    const isKeyword = ({ text }: Token): boolean =>
      Object.hasOwn(analysis.reading.sectionAt(row + 1).records, text.toLowerCase());
    if (first && (analysis.lineAt(row) || isKeyword(first))) {
      for (const token of tokens) add(token.start, token.end, typeOf(token), token.field?.defines !== undefined);
    }
    const comment = commentStart(text, tokens);
    if (comment !== undefined) add(comment, text.length, "comment");
  });
  return builder.build().data;
}

function typeOf({ index, field, text }: Token): TokenType {
  if (index === 0) return "keyword";
  if (!field) return parseDecimal(text) === undefined ? "string" : "number";
  if (field.isColour) return "number";
  return field.type === "text" && (field.defines || field.refers) ? "variable" : TYPES_OF_FIELDS[field.type];
}

export function swatches(analysis: Analysis): ColorInformation[] {
  return analysis.tokensWhere(({ field }) => field?.isColour === true).flatMap((token) => {
    const colour = parseColour(token.text);
    if (colour === undefined) return [];
    const [red, green, blue] = [16, 8, 0].map((shift) => (colour >> shift & 0xff) / 0xff);
    return [{ range: rangeOf(token), color: { red, green, blue, alpha: 1 } }];
  });
}

/** The field for a colour that was picked in the editor. */
export function colourText({ red, green, blue }: Color): string {
  return colourField([red, green, blue].reduce((colour, share) => colour << 8 | Math.round(share * 0xff), 0));
}
