import { capitalized } from "../base/words.ts";
import type { Command } from "./screen.ts";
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

export function keyName(key: string): string {
  const [, modifiers, base] = /^((?:\w{3,5}\+)*)(.+)$/.exec(key) ?? ["", "", key];
  const name = KEY_NAMES[base] ?? (base.length > 1 || modifiers ? capitalized(base) : base);
  return modifiers.split("+").map(capitalized).join("-") + name;
}

/** The arrows of a command run together, "↑↓"; of other keys the bar has room only for the first. */
export function keysLabel({ keys, keyLabel }: Command, all = false): string {
  if (keyLabel !== undefined) return keyLabel;
  const names = keys.map(keyName);
  const arrows = names.filter((name) => /^[←↑→↓]$/.test(name));
  const labels = [...arrows.length > 0 ? [arrows.join("")] : [], ...names.filter((name) => !arrows.includes(name))];
  return all ? labels.join(" ") : labels[0];
}

/**
 * The bottom line: as many of the screen's commands as fit, and at the right the ones that every screen has. Gives the
 * room between the two.
 */
export function drawKeyBar(view: View, own: readonly Command[], common: readonly Command[]): View {
  view.fill(THEME.panel);
  let right = view.width;
  for (const command of common.toReversed()) {
    right -= widthOf(entry(command));
    drawEntry(view, right, command);
  }
  let left = 0;
  for (const command of own) {
    const width = widthOf(entry(command));
    if (left + width > right) continue;
    drawEntry(view, left, command);
    left += width;
  }
  return view.part(left, 0, right - left, 1);
}

function entry(command: Command): Text {
  return [" ", bold(keysLabel(command), THEME.accent), inked(` ${command.label} `, THEME.muted)];
}

function drawEntry(view: View, x: number, command: Command): void {
  const text = entry(command);
  const area = view.part(x, 0, widthOf(text), 1);
  area.text(0, 0, text, { paper: area.isHovered ? THEME.raised : THEME.panel });
  area.onClick(() => command.run(command.keys[0]));
}
