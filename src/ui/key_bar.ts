import { capitalized } from "../base/words.ts";
import type { Command, Company } from "./screen.ts";
import { isShiftArrow, KeyMap } from "./settings/key_map.ts";
import { bold, inked, type Text, widthOf } from "./text.ts";
import { THEME } from "./theme.ts";
import type { View } from "./view.ts";

const KEY_NAMES: Readonly<Record<string, string>> = {
  escape: "Esc",
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  pageup: "PgUp",
  pagedown: "PgDn",
  delete: "Del",
};

const ARROWS = ["left", "down", "up", "right"];

/** That of the app whose screens are running now. Passing it to every place that names a key would reach everywhere. */
let keyMap = new KeyMap();

/** Has keys named by `map` for as long as `action` takes. */
export function namingKeysBy<T>(map: KeyMap, action: () => T): T {
  const outer = keyMap;
  keyMap = map;
  try {
    return action();
  } finally {
    keyMap = outer;
  }
}

/** What to press for the key that a command names, as the player has bound it. */
export function keyName(usual: string): string {
  return pressedName(keyMap.keyFor(usual));
}

/** A key's own name, whatever it is bound to. */
export function pressedName(key: string): string {
  const [, modifiers, base] = /^((?:\w{3,5}\+)*)(.+)$/.exec(key) ?? ["", "", key];
  const name = KEY_NAMES[base] ?? (base.length > 1 || modifiers.includes("ctrl") ? capitalized(base) : base);
  return modifiers.split("+").map(capitalized).join("-") + name;
}

/** The arrows of a command run together, "↑↓"; of other keys the bar has room only for the first. */
export function keysLabel({ keys, keyLabel }: Command, all = false): string {
  if (keyLabel !== undefined && keys.every((key) => keyMap.keyFor(key) === key)) return keyLabel;
  if (keyLabel !== undefined && keys.every(isShiftArrow)) return arrowsLabel(keys);
  // A label such as "1-9" or "←→" is made anew: from the keys that it names, or for a range from all.
  const isRange = keyLabel !== undefined && /\w-\w/.test(keyLabel);
  const named = isRange ? [] : keys.filter((key) => keyLabel?.includes(pressedName(key)));
  const shown = named.length > 0 ? named : keys;
  const arrows = shown.filter((key) => ARROWS.includes(key));
  const others = shown.filter((key) => !ARROWS.includes(key)).map(keyName);
  const labels = [...arrows.length > 0 ? [arrowsLabel(arrows)] : [], ...others];
  return all || keyLabel !== undefined ? labels.join(" ") : labels[0];
}

/** Some arrow keys as they are bound, run together where that can be read. */
export function arrowsLabel(arrows: readonly string[]): string {
  const placeOf = (key: string): number => ARROWS.findIndex((arrow) => key.endsWith(arrow));
  const isUsual = arrows.every((key) => keyMap.keyFor(key) === key);
  const names = (isUsual ? arrows : arrows.toSorted((a, b) => placeOf(a) - placeOf(b))).map(keyName);
  const prefix = names.every((name) => name.startsWith("Shift-")) ? "Shift-" : "";
  const rests = names.map((name) => name.slice(prefix.length));
  return rests.every((rest) => rest.length === 1) ? prefix + rests.join("") : names.join(" ");
}

/**
 * The bottom line: as many of the screen's commands as fit, and at the right the ones that every screen has. Gives the
 * room between the two.
 */
export function drawKeyBar(view: View, own: readonly Command[], common: readonly Command[], isTyping = false): View {
  const isOffered = ({ isMinor, keys }: Command): boolean => !isMinor && !(isTyping && keys[0].length === 1);
  view.fill(THEME.panel);
  let right = view.width;
  for (const command of common.filter(isOffered).toReversed()) {
    const text = entry(command);
    const width = widthOf(text);
    drawEntry(view.part(right -= width, 0, width, 1), text, command);
  }
  let left = 0;
  for (const command of own.filter(isOffered)) {
    const text = entry(command);
    const width = widthOf(text);
    if (left + width > right) continue;
    drawEntry(view.part(left, 0, width, 1), text, command);
    left += width;
  }
  return view.part(left, 0, right - left, 1);
}

const WIDEST_STATUS = 26;

/** On a row of their own if there are two, else at the left of the one. Gives what is left for the keys. */
export function drawCompany(view: View, company: Company): View {
  const status = company.status();
  const width = widthOf(status) && Math.min(widthOf(status) + 2, view.height > 1 ? view.width / 2 : WIDEST_STATUS);
  const [left, right] = view.row(0).splitAtColumn(width);
  left.fill(THEME.raised).inset(1, 0).line(0, status);
  if (view.height === 1) return right;
  right.fill(THEME.panel).inset(1, 0).line(0, company.news());
  return view.row(1);
}

function entry(command: Command): Text {
  return [" ", bold(keysLabel(command), THEME.accent), inked(` ${command.label} `, THEME.muted)];
}

function drawEntry(area: View, text: Text, command: Command): void {
  area.text(0, 0, text, { paper: area.isHovered ? THEME.raised : THEME.panel });
  area.onClick(() => command.run(command.keys[0]));
}
