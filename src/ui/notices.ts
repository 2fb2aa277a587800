import type { Size } from "../base/geometry.ts";
import { bold, widthOf, wrapped } from "./text.ts";
import { THEME } from "./theme.ts";
import type { View } from "./view.ts";

export const LEAST_SIZE: Size = { width: 80, height: 24 };

const TONES = { plain: THEME.accent, good: THEME.green, bad: THEME.red } as const;

export type Tone = keyof typeof TONES;

export interface Notice {
  readonly text: string;
  readonly tone: Tone;
}

export function drawNotice(page: View, { text, tone }: Notice): void {
  const lines = wrapped(text, page.width - 6).slice(0, 3);
  const width = Math.max(...lines.map(widthOf)) + 2;
  const box = page.part((page.width - width) / 2, page.height - lines.length, width, lines.length);
  box.fill(TONES[tone], THEME.onColour);
  lines.forEach((line, y) => box.text(1, y, line, { ink: THEME.onColour }));
}

export function drawTooSmall(window: View): void {
  const lines = [
    bold("The window is too small.", THEME.accent),
    `Quartet needs ${LEAST_SIZE.width}x${LEAST_SIZE.height}, and this is ${window.width}x${window.height}.`,
    "Enlarge it to go on, or press q to leave.",
  ].flatMap((text) => wrapped(text, window.width));
  const box = window.centred(window.width, lines.length);
  lines.forEach((line, y) => box.line(y, line, { align: "centre" }));
}
