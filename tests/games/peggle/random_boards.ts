import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import type { Random } from "../../../src/base/random.ts";
import { openingOf } from "../../../src/games/peggle/bot/trace.ts";
import type { Emit } from "../../../src/games/peggle/rules/events.ts";
import { BALL_RADIUS, gravityOf, STEPS_A_SECOND } from "../../../src/games/peggle/rules/fixtures.ts";
import {
  type Bar,
  BRICK_COLOURS,
  EMPTY_LEVEL,
  type Group,
  isPeg,
  type Level,
  PEG_COLOURS,
  type Piece,
  type Series,
} from "../../../src/games/peggle/rules/level.ts";
import { faultsOf } from "../../../src/games/peggle/rules/level_faults.ts";
import { Placement } from "../../../src/games/peggle/rules/placement.ts";
import type { Playfield } from "../../../src/games/peggle/rules/playfield.ts";
import type { Power } from "../../../src/games/peggle/rules/powers.ts";
import { piecesOf } from "../../../src/games/peggle/rules/series.ts";
import type { Point } from "../../../src/base/geometry.ts";
import type { Body } from "../../../src/physics/body.ts";

const SIZES = [[120, 90], [120, 90], [120, 90], [30, 40], [400, 60], [60, 500], [1000, 1000]];

/** Pegs of every colour and size, thin and turned blocks, floors from wall to wall, cups, curves and moving groups. */
export function randomLevel(random: Random): Level {
  const [width, height] = random.pick(SIZES);
  const board = new Placement({ width, height });
  const place = () => ({ x: random.between(0, width), y: random.between(0, height) });
  const block = (x: number, y: number, width: number, height: number, angle: number) =>
    board.add({ kind: "block", x, y, width, height, angle });
  const groups = range(random.integer(0, 3)).map((index) => randomGroup(random, `g${index}`, place()));
  for (const group of [...groups, ...range(random.integer(0, 4)).map(() => undefined)]) {
    const centre = group?.type === "turns" ? group : place();
    for (const piece of piecesOf(randomRing(random, centre, group?.name))) board.add(piece);
  }
  for (const _ of range(random.integer(0, 2))) block(width / 2, place().y, width, random.pick([0.01, 1]), 0);
  for (const { x, y } of range(random.integer(0, 5)).map(place)) {
    for (const side of [-1, 1]) block(x + side * 5, y, 12, 0.5, side * -45);
  }
  for (const { x, y } of range(random.integer(0, 20)).map(place)) {
    block(x, y, random.between(2, width / 3), random.pick([0.01, 0.3, 4]), random.between(-90, 90));
  }
  for (const at of range(random.integer(0, width * height > 20_000 ? 600 : 150)).map(place)) {
    board.add({ kind: random.pick(PEG_COLOURS), ...at, radius: random.pick([0.1, 1, 2.2, 2.2, 5]) });
  }
  return workable({ ...EMPTY_LEVEL, width, height, groups, pieces: board.pieces });
}

function randomGroup(random: Random, name: string, centre: Point): Group {
  const seconds = random.pick([2, 4, -4, 8]);
  if (random.chance(0.5)) return { name, seconds, type: "turns", ...centre, ...random.chance(0.3) && { swing: 50 } };
  const stops = range(random.integer(1, 3)).map(() => ({ x: random.between(-15, 15), y: random.between(-15, 15) }));
  return { name, seconds, type: random.pick(["slides", "loops"] as const), stops };
}

function randomRing(random: Random, { x, y }: Point, group: string | undefined): Series {
  const [of, from] = [random.pick(["bricks", "bricks", "walls", "blocks", "pegs"] as const), random.between(0, 360)];
  const [count, radius, size] = [random.integer(2, 9), random.between(3, 22), random.pick([0.1, 1, 3])];
  const to = from + random.pick([360, 180, -120, 60]);
  return { type: "ring", of, count, colours: random.shuffled(BRICK_COLOURS), size, group, x, y, radius, from, to };
}

/** Without what would leave the board or cover the cannon. Pieces may run into each other, which squeezes balls. */
function workable(level: Level): Level {
  const faults = range(level.pieces.length).filter((index) => {
    const piece = level.pieces[index];
    return (piece.group || piece.kind === "wall") && faultsOf({ ...level, pieces: [piece] }).length > 0;
  });
  return { ...level, pieces: level.pieces.filter((_, index) => !faults.includes(index)) };
}

/** As a file must be: with nothing that runs into anything. */
export function soundLevel(random: Random): Level {
  let level = randomLevel(random);
  for (let faults = faultsOf(level); faults.length > 0; faults = faultsOf(level)) {
    const wrong = faults.flatMap((fault) => "other" in fault ? [fault.other] : []);
    level = { ...level, pieces: level.pieces.filter((piece) => !wrong.includes(piece)) };
  }
  return level;
}

/** The distance from a point to a piece, worked out without the engine. */
function distanceTo(piece: Piece, point: Point): number {
  if (isPeg(piece)) return Math.hypot(point.x - piece.x, point.y - piece.y) - piece.radius;
  let [pastEnd, across] = inFrameOf(piece, point);
  pastEnd = Math.abs(pastEnd) - piece.width / 2;
  if (piece.bend && pastEnd > 0) {
    const curve = curveOf(piece);
    [pastEnd, across] = [
      (curve + across) * Math.sin(pastEnd / curve),
      (curve + across) * Math.cos(pastEnd / curve) - curve,
    ];
  }
  return Math.hypot(Math.max(0, pastEnd), Math.max(0, Math.abs(across) - piece.height / 2));
}

function curveOf({ width, bend = 0 }: Bar) {
  return width / Math.abs(bend * Math.PI / 180);
}

/** How far a point is along a bar's middle line, and how far off it. */
function inFrameOf(bar: Bar, { x, y }: Point) {
  const [cos, sin, dx, dy] = [
    Math.cos(bar.angle * Math.PI / 180),
    Math.sin(bar.angle * Math.PI / 180),
    x - bar.x,
    y - bar.y,
  ];
  const [along, across] = [dx * cos + dy * sin, dy * cos - dx * sin];
  if (!bar.bend) return [along, across];
  const [curve, up] = [curveOf(bar), curveOf(bar) - across * Math.sign(bar.bend)];
  return [curve * Math.atan2(along, up), Math.hypot(along, up) - curve];
}

/** Whether the ball's centre has crossed the middle of a piece, which stood as `before` and now stands as `after`. */
function crosses(before: Piece, after: Piece, from: Point, to: Point): boolean {
  if (!isPeg(before) && !isPeg(after)) {
    const [[a, b], [c, d]] = [inFrameOf(before, from), inFrameOf(after, to)];
    return b * d < 0 && Math.abs(c - a) < after.width && Math.abs(a + (c - a) * b / (b - d)) < after.width / 2;
  }
  const [fromX, fromY] = [from.x - before.x, from.y - before.y];
  const [x, y] = [to.x - after.x - fromX, to.y - after.y - fromY];
  const share = -(fromX * x + fromY * y) / (x * x + y * y);
  return share > 0 && share < 1 && isPeg(after) && Math.hypot(fromX + x * share, fromY + y * share) < after.radius;
}

/** Fires one shot and checks every step of it against the laws of the game. Gives its seconds. */
export function checkShot(level: Level, angle: number, power: Power): number {
  const state = openingOf(level, 1, power);
  const { playfield } = state;
  const energyOf = (ball: Body) => ball.kineticEnergy - gravityOf(level) * ball.y;
  let hasReentered = false;
  const emit: Emit = ({ type }) => void (hasReentered ||= type === "returned" || type === "freed");
  const shot = Object.assign(state.launch(angle, emit), { flipsItself: true });
  let near: number[] = [];
  while (!shot.isOver) {
    const before = new Map(playfield.balls.map((ball) => [ball, { x: ball.x, y: ball.y, energy: energyOf(ball) }]));
    hasReentered = false;
    shot.step(emit);
    assert.ok(shot.steps <= 60 * STEPS_A_SECOND, "the shot ends within a minute");
    const isMoved = playfield.touches.some(({ other }) => other.carrier || !other.isFixed);
    if (shot.steps % 8 === 1 || isMoved || hasReentered || before.size !== playfield.balls.length) {
      near = piecesNear(playfield, 8);
    }
    for (const ball of playfield.balls) {
      const from = hasReentered ? undefined : before.get(ball);
      const isPushed = playfield.touches.some((touch) =>
        touch.other === ball || (touch.ball === ball && (touch.other.carrier || !touch.other.isFixed))
      );
      if (from && !isPushed && energyOf(ball) > from.energy + 1e-6) assert.fail(`energy grew at step ${shot.steps}`);
      assert.ok(Math.min(ball.x, level.width - ball.x, ball.y) >= BALL_RADIUS - 1e-6, "the ball is within the walls");
      checkPieces(playfield, near, ball, from);
    }
  }
  return shot.steps / STEPS_A_SECOND;
}

/** Those that a ball could reach within some steps. Looking at all of them at every step would take minutes. */
function piecesNear(playfield: Playfield, steps: number): number[] {
  const { balls, bodies, level } = playfield;
  const reachOf = (ball: Body) =>
    BALL_RADIUS +
    (steps + 1) * (Math.hypot(ball.vx, ball.vy) + gravityOf(level) * steps / STEPS_A_SECOND) / STEPS_A_SECOND;
  const reaches = balls.map(reachOf);
  return range(bodies.length).filter((index) => {
    const { reachX, reachY, isAwake, carrier } = bodies[index];
    const [{ x, y }, drift] = carrier ? [playfield.pieceAt(index), steps] : [bodies[index], 0];
    return isAwake ||
      balls.some((ball, at) =>
        Math.abs(ball.x - x) <= reachX + drift + reaches[at] &&
        Math.abs(ball.y - y) <= reachY + drift + reaches[at]
      );
  });
}

function checkPieces(playfield: Playfield, pieces: number[], ball: Body, from: Point | undefined) {
  const { width, height } = playfield.level;
  for (const index of pieces) {
    const { x, y, shape, isInWorld, isFixed } = playfield.bodies[index];
    if (!isInWorld) continue;
    if (!isFixed) assert.ok(Math.min(x, y, width - x, height - y) >= shape.radius - 1e-6, "grey stays on");
    const piece = playfield.pieceAt(index);
    const distance = distanceTo(piece, ball);
    if (distance < BALL_RADIUS - 1e-6) assert.fail(`the ball is ${distance} from ${JSON.stringify(piece)}`);
    if (!from || !isFixed || distance > BALL_RADIUS + Math.hypot(ball.x - from.x, ball.y - from.y)) continue;
    if (crosses(playfield.pieceAt(index, -1), piece, from, ball)) {
      assert.fail(`from ${from.x} ${from.y} to ${ball.x} ${ball.y} the ball passes through ${JSON.stringify(piece)}`);
    }
  }
}
