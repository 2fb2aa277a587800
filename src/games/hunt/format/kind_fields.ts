import type { ChoiceField, TextField, WholeField } from "../../../world/schema.ts";

/** No rule table has more levels. */
export const MOST_LEVEL = 999;

export function whole(key: string, about: string, usual: number, least: number, most: number): WholeField {
  return { type: "whole", key, about, default: usual, least, most };
}

export function text(key: string, about: string, usual = ""): TextField {
  return { type: "text", key, about, default: usual };
}

export function choice(key: string, about: string, choices: readonly string[]): ChoiceField {
  return { type: "choice", key, about, choices };
}
