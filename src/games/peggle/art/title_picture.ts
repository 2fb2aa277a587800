import { range } from "../../../base/numbers.ts";
import type { Picture } from "../../../ui/pixels/picture.ts";
import type { View } from "../../../ui/view.ts";
import { EMPTY_LEVEL, type Level, type Peg, type PegColour } from "../rules/level.ts";
import { POWER_WORDS } from "../rules/power_words.ts";
import type { BoardRenderer } from "./board_renderer.ts";
import type { BoardView } from "./board_view.ts";
import { BALL, rainbow } from "./palette.ts";
import { portraitOf } from "./portrait.ts";

const HEIGHT = 60;
const MASTER_PLACES = [[0.8, 0.8], [1.9, 0.8], [1.35, 1.75], [0.8, 2.7], [1.9, 2.7]];
const COLOURS: readonly PegColour[] = ["blue", "orange", "blue", "blue", "orange", "green", "blue", "orange"];

/** The picture behind the menu: garlands of pegs in both lower corners, a ball that has lit some, and the masters. */
export function drawTitlePicture(view: View, boardView: BoardView): void {
  const width = HEIGHT * view.width / (2 * view.height);
  const level: Level = {
    ...EMPTY_LEVEL,
    width,
    height: HEIGHT,
    sky: [0x0c1040, 0x6a3060],
    scenery: ["stars", "sun", "clouds", "mountains"],
  };
  boardView.draw(view, level, { revision: 0, still: (renderer) => paintGarlands(renderer, width) });
  if (view.showsImages && view.width >= 120 && view.width > 3 * view.height) view.picture(placeMasters);
}

/** Five in each upper corner. */
function placeMasters(picture: Picture): void {
  const side = Math.floor(picture.width / 13);
  POWER_WORDS.forEach((power, index) => {
    const [across, down] = MASTER_PLACES[index % MASTER_PLACES.length];
    const x = index < MASTER_PLACES.length ? across * side : picture.width - across * side;
    picture.centre(portraitOf(power, side), x, down * side);
  });
}

function paintGarlands(renderer: BoardRenderer, width: number): void {
  const arc = (radius: number, count: number, shift: number): Peg[] =>
    range(count).map((index) => {
      const turn = (index + 0.5) / count * Math.PI / 2;
      const kind = COLOURS[(index + shift) % COLOURS.length];
      return { kind, x: 0.72 * radius * Math.cos(turn), y: HEIGHT - radius * Math.sin(turn), radius: 2.3 };
    });
  const garland = [...arc(12, 2, 0), ...arc(22, 4, 3), ...arc(32, 6, 0)];
  garland.forEach((peg, index) => {
    renderer.piece(peg, { isLit: index === 10 });
    renderer.piece({ ...peg, x: width - peg.x }, { isLit: index === 8 || index === 9 });
  });
  const flight = (share: number) => ({ x: width - 30 + 11 * share, y: 44 - 44 * share + 30 * share * share });
  for (const step of range(40)) renderer.dot(flight(step / 40), 0.5 + step / 45, rainbow(step / 50), step / 60);
  renderer.ball(flight(1), BALL);
}
