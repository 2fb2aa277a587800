/** What the screen shows of a game, in sentences. */

import type { Point } from "../../../base/geometry.ts";
import { range } from "../../../base/numbers.ts";
import { capitalized, counted, grouped, listed } from "../../../base/words.ts";
import { hasHints } from "../rules/actions.ts";
import type { Emit } from "../rules/events.ts";
import { BUCKET_PERIOD, cannonOf, STEPS_A_SECOND, WIDEST_ANGLE } from "../rules/fixtures.ts";
import { periodOf } from "../rules/groups.ts";
import { type Group, isBrick, nounOf, type Piece, PIECE_KINDS } from "../rules/level.ts";
import type { Player } from "../rules/player.ts";
import { POWER_WORDS, POWERS } from "../rules/powers.ts";
import { multiplierFor } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";
import { Trial } from "../rules/trial.ts";
import { GOAL_TEXTS, goalText, shortfallText } from "../text/goals.ts";
import { endingOf, verdictOf } from "../text/result.ts";

/** More than any built-in level has of one colour. */
const MOST_PLACES = 50;
const LONGEST_FIRST_FLIGHT = 3 * STEPS_A_SECOND;
const ANGLES = range(2 * WIDEST_ANGLE + 1).map((degree) => degree - WIDEST_ANGLE);

/** "3 blue pegs", "2 blue bricks", "1 block". */
export function countsOf(pieces: readonly Piece[]): string[] {
  const sorts = PIECE_KINDS.flatMap((kind) =>
    [false, true].map((bricks) => pieces.filter((piece) => piece.kind === kind && isBrick(piece) === bricks))
  );
  return sorts.filter(({ length }) => length > 0).map((sort) => counted(sort.length, nounOf(sort[0])));
}

export function describeBoard({ level, playfield, goal, isDuel }: PeggleState): string[] {
  const standing = range(level.pieces.length).filter((piece) => playfield.statusOf(piece) === "standing")
    .map((piece) => playfield.pieceAt(piece));
  const cannon = cannonOf(level);
  const placesOf = (kind: Piece["kind"]): string[] => {
    const pegs = standing.filter((piece) => piece.kind === kind).sort((a, b) => a.y - b.y || a.x - b.x);
    const places = pegs.slice(0, MOST_PLACES).map(placeText);
    if (pegs.length > MOST_PLACES) places.push(`${grouped(pegs.length - MOST_PLACES)} more`);
    return pegs.length === 0 ? [] : [`The ${kind} pegs, as x and y from the top left: ${listed(places)}.`];
  };
  return [
    `${level.name} is ${level.width} wide and ${level.height} high, with the cannon at ${cannon.x} ${cannon.y}.`,
    ...goal.type === "orange" ? [] : [`The goal: ${goalText(goal)}.`],
    ...level.power && !isDuel ? [`The power is ${POWERS[level.power].name}. ${POWERS[level.power].about}`] : [],
    `It holds ${listed(countsOf(standing)) || "nothing"}.`,
    ...(level.groups ?? []).flatMap((group) => describeGroup(group, standing)),
    ...placesOf("orange"),
    ...placesOf("green"),
  ];
}

export function placeText({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

function describeGroup(group: Group, standing: readonly Piece[]): string[] {
  const members = listed(countsOf(standing.filter((piece) => piece.group === group.name)));
  const way = group.type !== "turns"
    ? `${group.type} by ${group.stops.slice(0, MOST_PLACES).map(placeText).join(", then ")} and back`
    : group.swing
    ? `swings ${group.swing} degrees to either side about ${placeText(group)}`
    : `turns ${group.seconds > 0 ? "clockwise" : "anticlockwise"} about ${placeText(group)}`;
  return members ? [`A group of ${members} ${way}, once in ${counted(periodOf(group), "step")}.`] : [];
}

/** With the result, once there is one. */
export function describePlayers(state: PeggleState): string[] {
  const { players, playfield: { orangeLeft }, isOver, isDuel, phase, goal, hints } = state;
  const lines = players.map((player) => describePlayer(player, isDuel));
  if (hints > 0) lines.push(`${counted(hints, "hint")} so far${isDuel ? "" : "; a hinted score is kept apart"}.`);
  if (!isOver) {
    const left = goal.type === "orange" ? `${shortfallText(state)} left` : `${shortfallText(state)} to go`;
    const agreed = isDuel && hasHints(state) ? ["Hints are allowed."] : [];
    return [...lines, ...agreed, `${capitalized(left)}; pegs count x${multiplierFor(orangeLeft)}.`];
  }
  const ending = isDuel ? [] : [phase === "cleared" ? GOAL_TEXTS[goal.type].met : endingOf(state)];
  return [...ending, ...lines, verdictOf(state).replace(/[^!]$/, "$&.")];
}

function describePlayer({ name, balls, score, power, charges }: Player, isDuel: boolean): string {
  const charged = POWER_WORDS.flatMap((word) => {
    const shots = charges[word];
    return shots ? [` ${POWERS[word].name} for ${counted(shots, "shot")}.`] : [];
  });
  const own = isDuel && power ? `, with ${POWERS[power].name}` : "";
  return `${name}: ${counted(balls, "ball")}, score ${grouped(score)}${own}.${charged.join("")}`;
}

/** What the aiming guide and the bucket tell a player who sees them. */
export function describeAim(state: PeggleState): string[] {
  const { level, playfield: { purple, floor: { bucket } }, steps, bucketStep, player } = state;
  const [trial, seen] = [new Trial(state), player.charges.guide ? 2 : 1];
  const hits = ANGLES.map((angle) => {
    const touched = new Set<number>();
    let isOffRim = false;
    const emit: Emit = (event) => {
      if (event.type === "touched") touched.add(event.piece);
      isOffRim ||= event.type === "bounced" && event.off !== "side";
    };
    const shot = trial.begin(angle, emit);
    while (touched.size < seen && !isOffRim && !shot.isOver && shot.steps < seen * LONGEST_FIRST_FLIGHT) {
      shot.step(emit);
    }
    return [...touched].map((piece) => piece === purple ? "purple" : level.pieces[piece].kind);
  });
  const told = (start: string, colour: string, rank = 0): string[] => {
    const angles = listed(spans(ANGLES.filter((_, index) => hits[index][rank] === colour)));
    return angles ? [`${start} at ${angles}.`] : [];
  };
  const [orange = "No shot hits an orange peg first."] = told("An orange peg is hit first", "orange");
  return [
    orange,
    ...told("A green peg is hit first", "green"),
    ...purple === undefined ? [] : [`The purple peg is at ${placeText(state.playfield.pieceAt(purple))}.`],
    ...told("It is hit first", "purple"),
    ...seen > 1 ? told("The long guide shows an orange peg after the first bounce", "orange", 1) : [],
    ...bucket
      ? [
        `It is step ${steps}. The bucket spans x ${Math.round(bucket.left)} to ${Math.round(bucket.right)}, ` +
        `and moves ${bucketStep < BUCKET_PERIOD / 2 ? "right" : "left"}.`,
      ]
      : [],
  ];
}

/** Rising whole numbers as "1 to 3", "7". */
function spans(numbers: readonly number[]): string[] {
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return numbers.filter((number, index) => numbers[index - 1] !== number - 1)
    .map((first, span) => first === ends[span] ? `${first}` : `${first} to ${ends[span]}`);
}
