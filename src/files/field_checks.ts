/** Whether a field is what its reader asks for, and how to say what that is. */

import { otherSpelling } from "../base/spellings.ts";
import { grouped } from "../base/words.ts";
import type { Bounds } from "./field_facts.ts";

/** The choice that is typed: as it is spelled, or in other letter case, or as across the Atlantic. */
export function choiceFor<W extends string>(typed: string, choices: readonly W[]): W | undefined {
  const lower = typed.toLowerCase();
  return choices.find((choice) => choice === typed) ?? choices.find((choice) => choice.toLowerCase() === lower) ??
    choices.find((choice) => choice === otherSpelling(lower));
}

/** For a comment that may have been meant as a field. */
export function hashAdvice(comment: string | undefined): string {
  if (!/^#[^\s#]/.test(comment ?? "")) return "";
  return " Text with a # in it goes in double quotes; a comment is clearer with a space after its #.";
}

/** Habits from other kinds of text, each with what to type here. The first that fits is given. */
const HABITS: readonly (readonly [sign: RegExp, advice: string])[] = [
  [/\ufffd/, "\ufffd stands for a control character, which an editor may not show; delete it."],
  [/^(\/[/*]|;|--)/, "A comment begins with #."],
  [/.#/, "A comment needs a space before its #."],
  [/^['\u2018\u201a\u00ab\u00bb]|['\u2019\u00ab\u00bb]$/, "Text with spaces goes in double quotes."],
  [/^\p{Sc}$/u, "Leave no space after a currency sign."],
  [/[\uff10-\uff19]/, "Type the digits in their narrow form, 0 to 9."],
  [/^\p{Sc}?[1-9]\d{0,2}\.\d{3}$/u, "Thousands are parted by a comma, or not at all."],
  [/.[;=]|[^\d\p{Sc}],|,$|^\(\d|^\d+x\d+$/u, "Fields are parted by spaces alone."],
];

/** For a field that was refused, if its spelling shows why. */
export function habitAdvice(typed: string): string {
  const [, advice] = HABITS.find(([sign]) => sign.test(typed)) ?? [];
  return advice ? ` ${advice}` : "";
}

export function isWithin(value: number | undefined, { least = -Infinity, most = Infinity }: Bounds): value is number {
  return value !== undefined && value >= least && value <= most;
}

export function describeBounds({ least, most }: Bounds): string {
  const shown = (bound: number): string => Math.abs(bound) >= 100_000 ? grouped(bound) : String(bound);
  if (least !== undefined && most !== undefined) return ` from ${shown(least)} to ${shown(most)}`;
  if (least !== undefined) return ` of ${shown(least)} or more`;
  return most === undefined ? "" : ` of at most ${shown(most)}`;
}
