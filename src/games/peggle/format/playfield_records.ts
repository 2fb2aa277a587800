/** The records of a saved game that say what has become of its level's pieces. */

import type { Point } from "../../../base/geometry.ts";
import type { Random } from "../../../base/random.ts";
import type { Line } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import type { Body, Motion } from "../../../physics/body.ts";
import { circle } from "../../../physics/shape.ts";
import { dealt, withColours } from "../rules/deal.ts";
import { type BrickColour, distanceBetween, type Level, lightsUp } from "../rules/level.ts";
import type { Playfield } from "../rules/playfield.ts";
import type { PeggleState } from "../rules/state.ts";
import { describePiece } from "../text/level_faults.ts";
import { motionFields, placeOf, readMotion, readPlace } from "./save_fields.ts";

/** How far below the board a ball can be in the step in which it falls out. */
const DEEPEST_FALL = 200;
/** An overlap that only rounding can have caused. */
const TOLERANCE = 1e-4;

/** A piece is named by the place that its own line gives it, which still holds when other lines are deleted. */
interface Change<To> extends Point {
  readonly line: Line;
  readonly to: To;
}

type Fate = "gone" | "lit" | "purple" | Motion;

export class PlayfieldReader {
  readonly #fates: Change<Fate>[] = [];
  readonly #colours: Change<BrickColour>[] = [];

  readonly records: RecordReaders = {
    gone: record("The object whose own line has this x and y has been removed.", (line) => {
      this.#readFate(line, () => "gone");
    }),
    lit: record("The peg whose own line has this x and y is lit. With no ball in play, it is gone.", (line) => {
      this.#readFate(line, () => "lit");
    }),
    moved: record("Where the grey peg whose own line has this x and y is now, and how fast it moves.", (line) => {
      this.#readFate(line, () => readMotion(line, "the new "));
    }),
    purple: single("The blue peg whose own line has this x and y is purple for this shot.", (line) => {
      this.#fates.push({ ...readPlace(line), line, to: "purple" });
    }),
    dealt: record("The blue peg at this x and y was dealt this colour. With no such line, the seed deals.", (line) => {
      const [to, place] = [line.word("the colour", ["orange", "green"]), readPlace(line)];
      this.source.once(line, `the colour of the peg at ${placeOf(place)}`);
      this.#colours.push({ ...place, line, to });
    }),
  };

  constructor(private readonly source: Source) {}

  deal(level: Level, random: Random): Level {
    if (this.#colours.length === 0) return dealt(level, random);
    const colours = new Map<number, BrickColour>();
    this.#forEach(level, this.#colours, (piece, { line, to }) => {
      if (!level.deal) line.fail('the level deals no pegs; give it a "deal" line, or colour the peg in its own line.');
      if (level.pieces[piece].kind !== "blue") line.fail(`${describePiece(level.pieces[piece])} is not blue.`);
      colours.set(piece, to);
    });
    return withColours(level, colours);
  }

  /** `balls` are those that are in play, with their lines. */
  restore(state: PeggleState, balls: ReadonlyMap<Body, Line>): void {
    const { playfield, level } = state;
    const placed = new Map(balls);
    this.#forEach(level, this.#fates, (piece, change) => {
      applyFate(change, piece, state);
      if (typeof change.to === "object") placed.set(playfield.bodies[piece], change.line);
    });
    for (const [body, line] of placed) this.source.attempt(line, () => checkPlace(body, playfield, placed, line));
  }

  #forEach<To>(level: Level, changes: readonly Change<To>[], apply: (piece: number, change: Change<To>) => void): void {
    const indexes = new Map(level.pieces.map((piece, index) => [placeOf(piece), index]));
    for (const change of changes) {
      this.source.attempt(change.line, (line) => {
        const piece = indexes.get(placeOf(change)) ??
          line.fail(`no peg or block has its centre at ${placeOf(change)}; give the x and y of its own line.`);
        apply(piece, change);
      });
    }
  }

  #readFate(line: Line, read: () => Fate): void {
    const place = readPlace(line);
    this.source.once(line, `what became of the object at ${placeOf(place)}`);
    this.#fates.push({ ...place, line, to: read() });
  }
}

/** Without a ball, the lit pegs have faded. */
function applyFate({ line, to }: Change<Fate>, piece: number, { playfield, shot }: PeggleState): void {
  const original = playfield.level.pieces[piece];
  if (typeof to === "object") {
    if (original.kind !== "grey") line.fail(`${describePiece(original)} cannot move; only a grey peg can.`);
    playfield.place(playfield.bodies[piece], to);
  } else if (to === "purple") {
    if (original.kind !== "blue") line.fail(`${describePiece(original)} cannot be purple; only a blue one can.`);
    playfield.purple = piece;
  } else if (to === "lit") {
    if (!lightsUp(original.kind)) line.fail(`${describePiece(original)} cannot be lit; write "gone" to remove it.`);
    playfield.setStatus(piece, shot ? "lit" : "gone");
    shot?.lit.push(piece);
  } else {
    playfield.setStatus(piece, "gone");
  }
}

function checkPlace(body: Body, playfield: Playfield, placed: ReadonlyMap<Body, Line>, line: Line): void {
  const [{ width, height, pieces }, rank] = [playfield.level, playfield.balls.indexOf(body)];
  const [reach, isBall] = [body.shape.radius - TOLERANCE, rank >= 0];
  const lowest = isBall ? height + DEEPEST_FALL : height - reach;
  const what = `${isBall ? "the ball" : "the grey peg"} at ${placeOf(body)}`;
  if (body.x < reach || body.x > width - reach || body.y < reach || body.y > lowest) {
    line.fail(`${what} does not lie wholly on the board, which reaches from 0 0 to ${width} ${height}.`);
  }
  const earlier = playfield.balls.find((ball, index) => index < rank && distanceBetween(ball, body) < 2 * reach);
  if (earlier) line.fail(`${what} is inside the ball at ${placeOf(earlier)}; put it in a free place.`);
  for (const piece of playfield.piecesOverlapping(circle(reach), body)) {
    if (piece === body.id) continue;
    const otherLine = placed.get(playfield.bodies[piece]);
    // Two grey pegs find each other, and the later line reports it.
    if (!isBall && otherLine && otherLine.number > line.number) continue;
    line.fail(`${what} is inside ${describePiece(pieces[piece])}; put it in a free place.`);
  }
}

export function writePlayfield({ playfield, shot }: PeggleState, out: Writer): void {
  const { level: { pieces }, purple } = playfield;
  for (const piece of shot?.lit ?? []) {
    if (playfield.statusOf(piece) === "lit") out.record("lit", pieces[piece].x, pieces[piece].y);
  }
  pieces.forEach(({ x, y, kind }, piece) => {
    const body = playfield.bodies[piece];
    const hasMoved = kind === "grey" && (body.x !== x || body.y !== y || !body.isResting);
    if (playfield.statusOf(piece) === "gone") out.record("gone", x, y);
    else if (hasMoved) out.record("moved", x, y, ...motionFields(body));
  });
  if (purple !== undefined) out.record("purple", pieces[purple].x, pieces[purple].y);
  for (const { kind, x, y, isDealt } of pieces) if (isDealt) out.record("dealt", kind, x, y);
}
