import type { KeyEvent } from "./events.ts";

const CONTROL_KEYS: Readonly<Record<number, string>> = {
  0x00: "ctrl+space",
  0x08: "backspace",
  0x09: "tab",
  0x0a: "enter",
  0x0d: "enter",
  0x1b: "escape",
  0x7f: "backspace",
};

const KEYS_BY_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  P: "f1",
  Q: "f2",
  R: "f3",
  S: "f4",
  Z: "shift+tab",
  // rxvt
  a: "shift+up",
  b: "shift+down",
  c: "shift+right",
  d: "shift+left",
};

const KEYS_BY_NUMBER: Readonly<Record<string, string>> = {
  1: "home",
  2: "insert",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  ...Object.fromEntries([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`])),
};

/** The loop takes these before any screen does. */
export const RESERVED_KEYS = ["ctrl+c", "ctrl+z", "ctrl+l"];

/** A key as a person typed its name, in the form that events have, if a terminal can send it. */
export function keyNamed(typed: string): string | undefined {
  const [, prefix, base] = /^((?:ctrl\+)?(?:alt\+)?(?:shift\+)?)(.*)$/is.exec(typed) ?? ["", "", ""];
  const [modifiers, name] = [prefix.toLowerCase(), base.toLowerCase()];
  const names = ["space", ...[CONTROL_KEYS, KEYS_BY_LETTER, KEYS_BY_NUMBER].flatMap((table) => Object.values(table))];
  if (names.includes(name) && !name.includes("+")) return modifiers + name;
  if (!/^\S$/u.test(base) || modifiers.includes("shift")) return undefined;
  if (!modifiers.includes("ctrl")) return modifiers + base;
  // Ctrl with H, I, J or M arrives as Backspace, Tab or Enter.
  return /[@a-gkln-z\\\]^_]/.test(name) ? modifiers + name : undefined;
}

export function namedKey(key: string): KeyEvent {
  return { type: "key", key };
}

export function characterKey(code: number): KeyEvent {
  if (code < 0x20 || code === 0x7f) {
    return namedKey(CONTROL_KEYS[code] ?? `ctrl+${String.fromCharCode(code + 0x40).toLowerCase()}`);
  }
  const text = String.fromCodePoint(code);
  return { type: "key", key: text === " " ? "space" : text, text };
}

/** F1 to F5 of the Linux console: `ESC [ [` and a letter. */
export function consoleKey(letter: number): KeyEvent | undefined {
  return letter >= 0x41 && letter <= 0x45 ? namedKey(`f${letter - 0x40}`) : undefined;
}

export function withAlt({ key }: KeyEvent): KeyEvent {
  return namedKey(key.replace(/^(ctrl\+)?(alt\+)?/, "$1alt+"));
}

/** The key of `ESC [ parameters final` or `ESC O parameters final`, if it is one. */
export function sequenceKey(parameters: string, final: string): KeyEvent | undefined {
  const match = /^(\d*)(?:;(\d+))?$/.exec(parameters);
  if (!match) return undefined;
  const [, number, modifiers = "1"] = match;
  const name = final === "~" ? KEYS_BY_NUMBER[number] : Number(number) <= 1 ? KEYS_BY_LETTER[final] : undefined;
  if (name === undefined) return undefined;
  const held = Math.max(0, Number(modifiers) - 1);
  return namedKey(`${held & 4 ? "ctrl+" : ""}${held & 2 ? "alt+" : ""}${held & 1 ? "shift+" : ""}${name}`);
}
