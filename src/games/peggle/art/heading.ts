import type { Colour } from "../../../base/colour.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import type { View } from "../../../ui/view.ts";
import { placeLetters, widthOfLetters } from "./stroke_letters.ts";

/** Large words in the middle of the view. */
export function drawHeading(view: View, text: string, colour: Colour): void {
  if (!view.showsImages) return drawTitle(view, text, colour);
  view.picture((picture) => {
    const height = Math.min(picture.height * 0.76, 0.94 * picture.width / widthOfLetters(text, 1));
    placeLetters(picture, text, { x: picture.width / 2, y: picture.height * 0.48 }, { height, colour });
  });
}
