/** The records of a saved game that say what has become of its level: the ball, and the pieces that have changed. */

import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import type { Line } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import type { Body, Motion } from "../../../physics/body.ts";
import { circle } from "../../../physics/shape.ts";
import type { Playfield } from "../rules/playfield.ts";
import { POWERS } from "../rules/powers.ts";
import { PEG_POINTS } from "../rules/scoring.ts";
import { Shot } from "../rules/shot.ts";
import type { PeggleState } from "../rules/state.ts";
import type { StuckDetector } from "../rules/stuck_detector.ts";
import { describePiece } from "./level_file.ts";

export const COUNT = { least: 0, most: 1e15 };
const SHOT_COUNT = { least: 0, most: 10_000_000 };
const SPEED = { least: -10_000, most: 10_000, about: "units a second", default: 0 };
/** How far below the board a ball can be in the step in which it falls out. */
const DEEPEST_FALL = 200;
/** An overlap that only rounding can have caused. */
const TOLERANCE = 1e-4;
const SHOT_FIGURES = {
  steps: "how long it has lasted, in 120ths of a second",
  pegs: "how many it has lit",
  points: "the sum of those pegs",
  bonus: "for long shots",
  returns: "those that a spooky ball has left",
};
const SHOT_LABELS = Object.keys(SHOT_FIGURES) as (keyof typeof SHOT_FIGURES)[];
const WATCH_FIGURES = {
  x: "the x that it stays near",
  y: "the y that it stays near",
  nearSince: "the step since which it has",
  depth: "the lowest y reached",
  progressAt: "the step of its last progress",
};
const WATCH_FIELDS = Object.keys(WATCH_FIGURES) as (keyof typeof WATCH_FIGURES)[];

/** Play may carry a figure that was typed at its limit past it, and what is saved must load. */
export function bounded(value: number, { least, most }: { readonly least: number; readonly most: number }): number {
  return clamp(value, least, most);
}

/** A piece is named by the place that its own line gives it, which still holds when other lines are deleted. */
interface Change extends Point {
  readonly line: Line;
  readonly to: "gone" | "lit" | Motion;
}

export class PlayfieldReader {
  readonly #changes: Change[] = [];
  #ball: { readonly line: Line; readonly motion: Motion } | undefined;
  readonly #shot: Partial<Pick<Shot, typeof SHOT_LABELS[number] | "lastPeg">> = {};
  readonly #watch: Partial<StuckDetector> = {};

  readonly records: RecordReaders = {
    gone: record("The object whose own line has this x and y has been removed.", (line) => {
      this.#readChange(line, () => "gone");
    }),
    lit: record("The peg whose own line has this x and y is lit. With no ball in play, it is gone.", (line) => {
      this.#readChange(line, () => "lit");
    }),
    moved: record("Where the grey peg whose own line has this x and y is now, and how fast it moves.", (line) => {
      this.#readChange(line, () => readMotion(line, "the new "));
    }),
    ball: single("The ball in play. It must be on the board and inside nothing.", (line) => {
      this.#ball = { line, motion: readMotion(line) };
    }),
    shot: single("The shot so far. `last` is the peg that was lit last.", (line) => {
      const counts = SHOT_LABELS.map((label) => [label, () => {
        this.#shot[label] = line.whole(`the ${label}`, { ...SHOT_COUNT, about: SHOT_FIGURES[label], default: 0 });
      }]);
      line.labelled({ ...Object.fromEntries(counts), last: () => this.#shot.lastPeg = readPoint(line) });
    }),
    watch: single("How the game notices a stuck ball. Without it, that starts afresh.", (line) => {
      for (const name of WATCH_FIELDS) this.#watch[name] = line.decimal(WATCH_FIGURES[name]);
    }),
  };

  constructor(private readonly source: Source) {}

  /** Without a ball, the lit pegs have faded. */
  restore(state: PeggleState): void {
    const { playfield } = state;
    if (this.#ball) state.shot = Object.assign(new Shot(playfield, POWERS[state.power ??= "explosion"]), this.#shot);
    const { shot } = state;
    const indexes = new Map(playfield.level.pieces.map((piece, index) => [placeOf(piece), index]));
    const placed = new Map<Body, Line>();
    for (const change of this.#changes) {
      this.source.attempt(change.line, (line) => {
        const piece = indexes.get(placeOf(change)) ??
          line.fail(`no peg or block has its centre at ${placeOf(change)}; give the x and y of its own line.`);
        applyChange(change, piece, playfield, shot);
        if (typeof change.to === "object") placed.set(playfield.bodies[piece], line);
      });
    }
    if (shot && this.#ball) {
      playfield.place(playfield.ball, this.#ball.motion);
      placed.set(playfield.ball, this.#ball.line);
      shot.stuckDetector.restart(playfield.ball, shot.steps);
      Object.assign(shot.stuckDetector, this.#watch);
    }
    for (const [body, line] of placed) this.source.attempt(line, () => checkPlace(body, playfield, placed, line));
  }

  #readChange(line: Line, read: (line: Line) => Change["to"]): void {
    const place = readPoint(line);
    this.source.once(line, `what became of the object at ${placeOf(place)}`);
    this.#changes.push({ ...place, line, to: read(line) });
  }
}

function applyChange({ line, to }: Change, piece: number, playfield: Playfield, shot: Shot | undefined): void {
  const original = playfield.level.pieces[piece];
  if (typeof to === "object") {
    if (original.kind !== "grey") line.fail(`${describePiece(original)} cannot move; only a grey peg can.`);
    playfield.place(playfield.bodies[piece], to);
  } else if (to === "lit") {
    if (!PEG_POINTS[original.kind]) line.fail(`${describePiece(original)} cannot be lit; write "gone" to remove it.`);
    playfield.setStatus(piece, shot ? "lit" : "gone");
    shot?.lit.push(piece);
  } else {
    playfield.setStatus(piece, "gone");
  }
}

function checkPlace(body: Body, playfield: Playfield, placed: ReadonlyMap<Body, Line>, line: Line): void {
  const { width, height, pieces } = playfield.level;
  const reach = body.shape.radius - TOLERANCE;
  const lowest = body === playfield.ball ? height + DEEPEST_FALL : height - reach;
  const what = `${body === playfield.ball ? "the ball" : "the grey peg"} at ${placeOf(body)}`;
  if (body.x < reach || body.x > width - reach || body.y < reach || body.y > lowest) {
    line.fail(`${what} does not lie wholly on the board, which reaches from 0 0 to ${width} ${height}.`);
  }
  for (const piece of playfield.piecesOverlapping(circle(reach), body)) {
    if (piece === body.id) continue;
    const otherLine = placed.get(playfield.bodies[piece]);
    // Two grey pegs find each other, and the later line reports it.
    if (body !== playfield.ball && otherLine && otherLine.number > line.number) continue;
    line.fail(`${what} is inside ${describePiece(pieces[piece])}; put it in a free place.`);
  }
}

function placeOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

function readPoint(line: Line, which = ""): Point {
  return { x: line.decimal(`${which}x`), y: line.decimal(`${which}y`) };
}

function readMotion(line: Line, which = ""): Motion {
  const place = readPoint(line, which);
  if (!line.hasMore) return { ...place, vx: 0, vy: 0 };
  return { ...place, vx: line.decimal("the speed across", SPEED), vy: line.decimal("the speed down", SPEED) };
}

function motionFields({ x, y, vx, vy }: Motion): number[] {
  return vx === 0 && vy === 0 ? [x, y] : [x, y, bounded(vx, SPEED), bounded(vy, SPEED)];
}

export function writePlayfield({ playfield, shot }: PeggleState, out: Writer): void {
  const { pieces } = playfield.level;
  if (shot) {
    const last = shot.lastPeg ? ["last", shot.lastPeg.x, shot.lastPeg.y] : [];
    out.record("ball", ...motionFields(playfield.ball));
    out.record("shot", ...SHOT_LABELS.flatMap((label) => [label, bounded(shot[label], SHOT_COUNT)]), ...last);
    out.record("watch", ...WATCH_FIELDS.map((name) => shot.stuckDetector[name]));
    for (const piece of shot.lit) {
      if (playfield.statusOf(piece) === "lit") out.record("lit", pieces[piece].x, pieces[piece].y);
    }
  }
  pieces.forEach(({ x, y }, piece) => {
    const body = playfield.bodies[piece];
    if (playfield.statusOf(piece) === "gone") out.record("gone", x, y);
    else if (body.x !== x || body.y !== y || !body.isResting) out.record("moved", x, y, ...motionFields(body));
  });
}
