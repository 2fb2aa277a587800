import { type Colour, darken } from "../../../base/colour.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Roll, SpeedFace } from "../rules/state.ts";

/** For each face from 1 to 6, its pips on a grid of three by three, counted row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const IVORY = 0xfaf7ee;
const ACE_RED = 0xd42a2a;

/** The faces that each die shows on its way, so that a roll needs no random numbers to look random. */
const TUMBLES = [[3, 6, 2, 5, 1, 4, 6, 3], [5, 1, 4, 2, 6, 3, 1, 5]];

export const SMALL_DICE = { width: 16, height: 3 } as const;

export const LARGE_DIE = { width: 12, height: 7 } as const;

/** Two dice in the middle of the view, as large as fit. `rolling` goes from 0 to 1, where they lie still. */
export function drawDice(view: View, roll: Roll = [5, 2], rolling = 1): void {
  const isLarge = view.showsPixels && view.width >= 2 * LARGE_DIE.width + 2 && view.height >= LARGE_DIE.height;
  const { width, height } = isLarge ? LARGE_DIE : { width: 7, height: SMALL_DICE.height };
  roll.forEach((result, die) => {
    const face = rolling >= 1 ? result : TUMBLES[die][Math.floor(rolling * TUMBLES[die].length)];
    const sway = (1 - rolling) * Math.sin(rolling * 14 + die * 2);
    const x = view.width / 2 + (die === 0 ? -width - 1 : 1) + Math.round(sway * 1.4);
    const place = view.part(x, (view.height - height) / 2, width, height);
    if (isLarge) place.paint(pixelDie(face, sway > 0.2));
    else drawSmallDie(place, face);
  });
}

function drawSmallDie(view: View, face: number): void {
  view.fill(IVORY, THEME.onColour);
  for (const pip of PIPS[face - 1]) view.text(1 + pip % 3 * 2, Math.floor(pip / 3), "●", { ink: THEME.onColour });
}

/** A die in the air has a shadow where one at rest shows its edge. */
function pixelDie(face: number, isInAir: boolean): Canvas {
  const side = LARGE_DIE.width;
  const canvas = new Canvas(side, LARGE_DIE.height * 2);
  const top = isInAir ? 0 : 1;
  const rounded = (y: number, colour: Colour): void => {
    canvas.rectangle(1, y, side - 2, side, colour);
    canvas.rectangle(0, y + 1, side, side - 2, colour);
  };
  rounded(2, darken(IVORY, isInAir ? 0.8 : 0.4));
  rounded(top, IVORY);
  for (const pip of PIPS[face - 1]) {
    canvas.rectangle(2 + pip % 3 * 3, top + 2 + Math.floor(pip / 3) * 3, 2, 2, face === 1 ? ACE_RED : THEME.onColour);
  }
  return canvas;
}

/** The third die is red, and has words on some of its faces. It shows once the others lie still. */
export function drawSpeedDie(view: View, face: SpeedFace | undefined, rolling: number): void {
  if (face === undefined || rolling < 1) return;
  const die = view.centred(7, view.height).fill(ACE_RED);
  die.line((die.height - 1) / 2, typeof face === "number" ? `+${face}` : face.toUpperCase(), {
    ink: THEME.white,
    bold: true,
    align: "centre",
  });
}
