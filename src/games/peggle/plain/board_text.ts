/** What the screen shows of a game, in sentences. */

import { range } from "../../../base/numbers.ts";
import { counted, grouped, listed } from "../../../base/words.ts";
import { ShotPreview } from "../bot/shot_preview.ts";
import type { Emit } from "../rules/events.ts";
import { BUCKET_PERIOD, bucketAt, cannonOf, STEPS_A_SECOND, WIDEST_ANGLE } from "../rules/fixtures.ts";
import { countOf, nounFor, type Piece, PIECE_KINDS, type PieceKind } from "../rules/level.ts";
import { multiplierFor } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";
import { endingOf, verdictOf } from "../text/result.ts";

const MOST_PLACES = 30;
const LONGEST_FIRST_FLIGHT = 3 * STEPS_A_SECOND;

/** "3 blue pegs", "1 block". */
export function countsOf(pieces: readonly Piece[]): string[] {
  return PIECE_KINDS.filter((kind) => countOf(pieces, kind) > 0)
    .map((kind) => counted(countOf(pieces, kind), nounFor(kind)));
}

export function describeBoard({ level, playfield }: PeggleState): string[] {
  const standing = level.pieces.filter((_, piece) => playfield.statusOf(piece) === "standing");
  const cannon = cannonOf(level);
  const placesOf = (kind: PieceKind): string[] => {
    const pegs = standing.filter((piece) => piece.kind === kind).sort((a, b) => a.y - b.y || a.x - b.x);
    const places = pegs.slice(0, MOST_PLACES).map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`);
    if (pegs.length > MOST_PLACES) places.push(`${grouped(pegs.length - MOST_PLACES)} more`);
    return pegs.length === 0 ? [] : [`The ${kind} pegs, as x and y from the top left: ${listed(places)}.`];
  };
  return [
    `${level.name} is ${level.width} wide and ${level.height} high, with the cannon at ${cannon.x} ${cannon.y}.`,
    `It holds ${listed(countsOf(standing)) || "nothing"}.`,
    ...placesOf("orange"),
    ...placesOf("green"),
  ];
}

/** With the result, once there is one. */
export function describePlayers(state: PeggleState): string[] {
  const { players, playfield: { orangeLeft }, isOver, isDuel, phase } = state;
  const lines = players.map(({ name, balls, score }) => `${name}: ${counted(balls, "ball")}, score ${grouped(score)}.`);
  if (!isOver) {
    return [...lines, `${counted(orangeLeft, "orange peg")} left; pegs count x${multiplierFor(orangeLeft)}.`];
  }
  const ending = isDuel ? [] : [phase === "cleared" ? "No orange peg is left." : endingOf(state)];
  return [...ending, ...lines, verdictOf(state).replace(/[^!]$/, "$&.")];
}

/** What the aiming guide and the bucket tell a player who sees them. */
export function describeAim(state: PeggleState): string[] {
  const { level, playfield, steps, bucketStep, power = "spooky" } = state;
  const preview = new ShotPreview(playfield);
  const angles = range(2 * WIDEST_ANGLE + 1).map((degree) => degree - WIDEST_ANGLE);
  const firstHits = angles.map((angle) => {
    const touched: number[] = [];
    const emit: Emit = (event) => event.type === "touched" && touched.push(event.piece);
    const shot = preview.begin(angle, power, emit);
    while (touched.length === 0 && !shot.isOver && shot.steps < LONGEST_FIRST_FLIGHT) shot.step(emit);
    return level.pieces[touched[0]]?.kind;
  });
  const spansOf = (kind: PieceKind): string => listed(spans(angles.filter((_, index) => firstHits[index] === kind)));
  const { left, right } = bucketAt(level, bucketStep);
  return [
    spansOf("orange") ? `An orange peg is hit first at ${spansOf("orange")}.` : "No shot hits an orange peg first.",
    ...spansOf("green") ? [`A green peg is hit first at ${spansOf("green")}.`] : [],
    `It is step ${steps}. The bucket spans x ${Math.round(left)} to ${Math.round(right)}, ` +
    `and moves ${bucketStep < BUCKET_PERIOD / 2 ? "right" : "left"}.`,
  ];
}

/** Rising whole numbers as "1 to 3", "7". */
function spans(numbers: readonly number[]): string[] {
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return numbers.filter((number, index) => numbers[index - 1] !== number - 1)
    .map((first, span) => first === ends[span] ? `${first}` : `${first} to ${ends[span]}`);
}
