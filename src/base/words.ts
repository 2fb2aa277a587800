/** "12,500". Written out because `toLocaleString` costs tens of milliseconds on its first call. */
export function grouped(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A share from 0 to 1 as "42%" or "3.09%". */
export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** "1 ball", "3 balls". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The names in "a, b, c". */
export function namesTyped(text: string): string[] {
  return text.split(",").map((name) => name.trim()).filter((name) => name !== "");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Control characters, and the marks that reorder or break lines of text. */
export const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that is safe to send to a terminal as one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** A value as a message quotes it: safe to print, and cut short if it is long. */
export function inQuotes(value: string): string {
  return `"${printable(value.length > 48 ? `${value.slice(0, 45).toWellFormed()}...` : value)}"`;
}
