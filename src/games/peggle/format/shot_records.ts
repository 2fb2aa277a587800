/** The records of a saved game that hold the shot in play: its balls, and what it has earned. */

import type { Point } from "../../../base/geometry.ts";
import type { Field } from "../../../files/fields.ts";
import type { Line } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Writer } from "../../../files/writer.ts";
import type { Body, Motion } from "../../../physics/body.ts";
import { Flight } from "../rules/flight.ts";
import { FLIP_STEPS } from "../rules/floor.ts";
import { type Power, POWER_WORDS, POWERS } from "../rules/powers.ts";
import { MOST_BALLS } from "../rules/powers/multiball.ts";
import type { PeggleState } from "../rules/state.ts";
import type { StuckDetector } from "../rules/stuck_detector.ts";
import { bounded, motionFields, readMotion, readPlace } from "./save_fields.ts";

/** Those that work for some shots. */
export const LASTING_POWERS = POWER_WORDS.filter((power) => POWERS[power].shots);

const SHOT_COUNT = { least: 0, most: 10_000_000 };
const SHOT_FIGURES = {
  steps: "how long it has lasted, in 120ths of a second",
  pegs: "how many it has lit",
  points: "the sum of those pegs",
  bonus: "for style shots and from the wheel",
  returns: "those that a spooky ball has left",
  oranges: "the orange pegs that a ball has hit",
  bins: "the points from the bins of a fever",
  caught: "the balls that have landed in the bucket",
};
type ShotLabel = keyof typeof SHOT_FIGURES;
const SHOT_LABELS = Object.keys(SHOT_FIGURES) as ShotLabel[];
const ALWAYS_WRITTEN = 5;
const WATCH_FIGURES = {
  x: "the x that it stays near",
  y: "the y that it stays near",
  nearSince: "the step since which it has",
  depth: "the lowest y reached",
  progressAt: "the step of its last progress",
};
const WATCH_FIELDS = Object.keys(WATCH_FIGURES) as (keyof typeof WATCH_FIGURES)[];

type History = Partial<Pick<Flight, "lastPeg" | "lastSide" | "isOffRim" | "bricks" | "lastBrickAt">>;

export class ShotReader {
  readonly #balls: { readonly line: Line; readonly motion: Motion; readonly history: History }[] = [];
  readonly #watches: Partial<StuckDetector>[] = [];
  readonly #figures: Partial<Record<ShotLabel | "times", number>> = {};
  readonly #boosts: Power[] = [];
  #lastPeg: Point | undefined;
  #sinceFlip = FLIP_STEPS;

  readonly records: RecordReaders = {
    ball: record(
      "A ball in play. It must be on the board and inside nothing. For style shots, `last` is the peg that it lit " +
        "last, `side` where it left a side, `rim` that it comes from the bucket's rim, and `slide` its run of bricks.",
      (line) => {
        if (this.#balls.length === MOST_BALLS) line.fail(`this is one ball too many; ${MOST_BALLS} can be in play.`);
        this.#balls.push({ line, ...readBall(line) });
      },
    ),
    shot: single(
      "The shot so far. `last` is the peg that its first ball lit last, `triple` the wheel's prize, and a power's " +
        "word says that it works in this shot.",
      (line) => this.#readShot(line),
    ),
    watch: record(
      "How the game notices a stuck ball, in the order of the balls. Without it, that starts afresh.",
      (line) => {
        if (this.#watches.length === MOST_BALLS) line.fail(`this is one too many; ${MOST_BALLS} balls can be in play.`);
        this.#watches.push(Object.fromEntries(WATCH_FIELDS.map((name) => [name, line.decimal(WATCH_FIGURES[name])])));
      },
    ),
    flipped: single("The flippers are on their way.", (line) => {
      this.#sinceFlip = line.whole("the steps since they set off", { least: 0, most: FLIP_STEPS });
    }),
  };

  /** Gives the line of each ball. */
  restore(state: PeggleState): Map<Body, Line> {
    const { playfield } = state;
    playfield.floor.flippedAt = state.steps - this.#sinceFlip;
    if (this.#balls.length === 0) return new Map();
    for (const player of state.players) player.power ??= "explosion";
    const [shot, { steps = 0, returns = 0, ...earned }] = [state.beginShot(), this.#figures];
    Object.assign(shot, { steps, returns });
    Object.assign(shot.score, earned);
    for (const power of this.#boosts) shot.boosts.add(power);
    return new Map(this.#balls.map(({ line, motion, history }, index) => {
      const flight = new Flight(playfield.addBall(motion));
      flight.begin(steps);
      Object.assign(flight, index === 0 ? { lastPeg: this.#lastPeg } : {}, history);
      Object.assign(flight.stuckDetector, this.#watches[index]);
      shot.flights.push(flight);
      return [flight.ball, line];
    }));
  }

  #readShot(line: Line): void {
    const counts = SHOT_LABELS.map((label) => [label, () => {
      this.#figures[label] = line.whole(`the ${label}`, { ...SHOT_COUNT, about: SHOT_FIGURES[label], default: 0 });
    }]);
    line.labelled({
      ...Object.fromEntries(counts),
      last: () => this.#lastPeg = readPlace(line),
      triple: () => this.#figures.times = 3,
      ...Object.fromEntries(LASTING_POWERS.map((power) => [power, () => this.#boosts.push(power)])),
    });
  }
}

function readBall(line: Line): { motion: Motion; history: History } {
  const history: History = {};
  const readers = {
    last: () => history.lastPeg = readPlace(line),
    side: () => history.lastSide = readPlace(line),
    rim: () => history.isOffRim = true,
    slide(): void {
      history.bricks = line.whole("the number of bricks", SHOT_COUNT);
      history.lastBrickAt = line.whole("the shot's step at the last one", SHOT_COUNT);
    },
  };
  const motion = readMotion(line, "", Object.keys(readers));
  line.labelled(readers);
  return { motion, history };
}

function placeFields(label: string, place: Point | undefined): Field[] {
  return place ? [label, place.x, place.y] : [];
}

export function writeShot({ shot, playfield: { floor }, steps }: PeggleState, out: Writer): void {
  if (floor.isFlipping) out.record("flipped", steps - floor.flippedAt);
  if (!shot) return;
  shot.flights.forEach(({ ball, lastPeg, lastSide, isOffRim, bricks, lastBrickAt }, index) => {
    const places = [...placeFields("last", index > 0 ? lastPeg : undefined), ...placeFields("side", lastSide)];
    const slide = bricks > 0 ? ["slide", bounded(bricks, SHOT_COUNT), bounded(lastBrickAt, SHOT_COUNT)] : [];
    out.record("ball", ...motionFields(ball), ...places, ...isOffRim ? ["rim"] : [], ...slide);
  });
  const figures = { ...shot.score, steps: shot.steps, returns: shot.returns };
  out.record(
    "shot",
    ...SHOT_LABELS.filter((label, index) => index < ALWAYS_WRITTEN || figures[label] > 0)
      .flatMap((label) => [label, bounded(figures[label], SHOT_COUNT)]),
    ...placeFields("last", shot.flights[0]?.lastPeg),
    ...figures.times > 1 ? ["triple"] : [],
    ...LASTING_POWERS.filter((power) => shot.boosts.has(power)),
  );
  for (const { stuckDetector } of shot.flights) out.record("watch", ...WATCH_FIELDS.map((name) => stuckDetector[name]));
}
