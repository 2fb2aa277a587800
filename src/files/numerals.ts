/** Numbers as people type them. Each reader gives `undefined` for text that is no such number. */

/** A sign, and digits in threes that commas or apostrophes part. */
const GROUPED = /^[+\-\u2212]?[1-9]\d{0,2}([,'\u2019])\d{3}(\1\d{3})*(\.0*)?$/;

export function parseWhole(text: string): number | undefined {
  const simple = parseDigits(text);
  if (simple !== undefined) return simple;
  // "1.000" is one in some countries and a thousand in others.
  if (/^[+\-\u2212]?[1-9]\d{0,2}\.000$/.test(text)) return undefined;
  if (/^[+\-\u2212]?\d+(\.0*)?$/.test(text)) return toNumber(text);
  return GROUPED.test(text) ? toNumber(text.replace(/[,'\u2019]/g, "")) : undefined;
}

export function parseDecimal(text: string): number | undefined {
  const simple = parseDigits(text);
  if (simple !== undefined || isLetter(text.charCodeAt(0))) return simple;
  return /^[+\-\u2212]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? toNumber(text.replace(",", ".")) : undefined;
}

/** A whole number, with any currency's sign before or after it. */
export function parseMoney(text: string): number | undefined {
  return parseDigits(text) ?? parseWhole(text.replace(/^([+\-\u2212]?)\p{Sc}|\p{Sc}$/u, "$1"));
}

/** The common case without a regular expression, since a large world holds millions of numbers. */
export function parseDigits(text: string): number | undefined {
  if (text.length === 0 || text.length > 9) return undefined;
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return value;
}

function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

function toNumber(text: string): number {
  return Number(text.replace("\u2212", "-")) + 0; // Adding zero turns -0 into 0.
}
