import { clamp } from "../../base/numbers.ts";
import { type Colour, mix } from "../../base/colour.ts";
import { inkOn, THEME } from "../theme.ts";
import type { View } from "../view.ts";

/** A bar across the view's first row, filled to `share`, with a label on it. Only a share of zero looks empty. */
export function drawMeter(view: View, share: number, colour: Colour, label = ""): void {
  const filled = share <= 0 ? 0 : clamp(Math.round(share * view.width), 1, view.width);
  const track = mix(THEME.raised, colour, 0.08);
  const start = Math.floor((view.width - label.length) / 2);
  const hidesTrack = view.look.colours === "16" || view.look.colours === "none";
  for (let x = 0; x < view.width; x++) {
    const [paper, ink] = x < filled ? [colour, inkOn(colour)] : [track, THEME.text];
    const blank = x < filled
      ? (view.look.colours === "none" && ink === THEME.white ? "█" : " ")
      : hidesTrack
      ? "·"
      : " ";
    view.text(x, 0, label[x - start] ?? blank, { paper, ink });
  }
}
