import { range } from "../../../base/numbers.ts";
import type { View } from "../../../ui/view.ts";
import { EMPTY_LEVEL, type Level, type Peg, type PegColour } from "../rules/level.ts";
import type { Easel } from "./easel.ts";
import { BALL, rainbow } from "./palette.ts";
import type { Stage } from "./stage.ts";

const HEIGHT = 60;
const COLOURS: readonly PegColour[] = ["blue", "orange", "blue", "blue", "orange", "green", "blue", "orange"];

/** The picture behind the menu: garlands of pegs in both lower corners, and a ball that has lit some. */
export function drawPoster(view: View, stage: Stage): void {
  const width = HEIGHT * view.width / (2 * view.height);
  const level: Level = { ...EMPTY_LEVEL, width, height: HEIGHT, scenery: ["stars", "sun", "mountains"] };
  stage.draw(view, level, { revision: 0, still: (easel) => paintPoster(easel, width) });
}

function paintPoster(easel: Easel, width: number): void {
  const arc = (radius: number, count: number, shift: number): Peg[] =>
    range(count).map((index) => {
      const turn = (index + 0.5) / count * Math.PI / 2;
      const kind = COLOURS[(index + shift) % COLOURS.length];
      return { kind, x: 0.72 * radius * Math.cos(turn), y: HEIGHT - radius * Math.sin(turn), radius: 2.3 };
    });
  const garland = [...arc(12, 2, 0), ...arc(22, 4, 3), ...arc(32, 6, 0)];
  garland.forEach((peg, index) => {
    easel.piece(peg, { isLit: index === 10 });
    easel.piece({ ...peg, x: width - peg.x }, { isLit: index === 8 || index === 9 });
  });
  const flight = (share: number) => ({ x: width - 15 + 11 * share, y: 31 - 44 * share + 30 * share * share });
  for (const step of range(40)) easel.dot(flight(step / 40), 0.5 + step / 45, rainbow(step / 50), step / 60);
  easel.ball(flight(1), BALL);
}
