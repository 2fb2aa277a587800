import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import type { Random } from "../../../src/base/random.ts";
import type { Emit } from "../../../src/games/peggle/rules/events.ts";
import { BALL_RADIUS, gravityOf, launchOf, STEPS_A_SECOND } from "../../../src/games/peggle/rules/fixtures.ts";
import { type Bar, EMPTY_LEVEL, type Level, PEG_COLOURS, type Piece } from "../../../src/games/peggle/rules/level.ts";
import { Placement } from "../../../src/games/peggle/rules/placement.ts";
import { Playfield } from "../../../src/games/peggle/rules/playfield.ts";
import { type Power, POWERS } from "../../../src/games/peggle/rules/powers.ts";
import { Shot } from "../../../src/games/peggle/rules/shot.ts";
import type { Body } from "../../../src/physics/body.ts";

const SIZES = [[120, 90], [120, 90], [120, 90], [30, 40], [400, 60], [60, 500], [1000, 1000]];

/** Pegs of every colour and size, thin and turned blocks, floors from wall to wall, and cups. */
export function randomLevel(random: Random): Level {
  const [width, height] = random.pick(SIZES);
  const board = new Placement({ width, height });
  const place = () => ({ x: random.between(0, width), y: random.between(0, height) });
  const block = (x: number, y: number, width: number, height: number, angle: number) =>
    board.add({ kind: "block", x, y, width, height, angle });
  for (const _ of range(random.integer(0, 3))) block(width / 2, place().y, width, random.pick([0.01, 1]), 0);
  for (const { x, y } of range(random.integer(0, 5)).map(place)) {
    for (const side of [-1, 1]) block(x + side * 5, y, 12, 0.5, side * -45);
  }
  for (const { x, y } of range(random.integer(0, 20)).map(place)) {
    block(x, y, random.between(2, width / 3), random.pick([0.01, 0.3, 4]), random.between(-90, 90));
  }
  for (const at of range(random.integer(0, width * height > 20_000 ? 600 : 150)).map(place)) {
    board.add({ kind: random.pick(PEG_COLOURS), ...at, radius: random.pick([0.1, 1, 2.2, 2.2, 5]) });
  }
  return { ...EMPTY_LEVEL, width, height, pieces: board.pieces };
}

/** The distance from a point to a piece, worked out without the engine. */
function distanceTo(piece: Piece, dx: number, dy: number): number {
  if ("radius" in piece) return Math.sqrt(dx * dx + dy * dy) - piece.radius;
  const [along, across] = inFrameOf(piece, dx, dy);
  return Math.hypot(Math.max(0, Math.abs(along) - piece.width / 2), Math.max(0, Math.abs(across) - piece.height / 2));
}

function inFrameOf({ angle }: Bar, dx: number, dy: number) {
  const [cos, sin] = [Math.cos(angle * Math.PI / 180), Math.sin(angle * Math.PI / 180)];
  return [dx * cos + dy * sin, dy * cos - dx * sin];
}

/** Whether the line between two places of the ball's centre, both seen from the piece, crosses the piece's middle. */
function crosses(piece: Piece, fromX: number, fromY: number, toX: number, toY: number): boolean {
  if ("width" in piece) {
    const [[a, b], [c, d]] = [inFrameOf(piece, fromX, fromY), inFrameOf(piece, toX, toY)];
    return b * d < 0 && Math.abs(a + (c - a) * b / (b - d)) < piece.width / 2;
  }
  const [x, y] = [toX - fromX, toY - fromY];
  const share = -(fromX * x + fromY * y) / (x * x + y * y);
  return share > 0 && share < 1 && Math.hypot(fromX + x * share, fromY + y * share) < piece.radius;
}

/** Fires one shot and checks every step of it against the laws of the game. Gives its seconds. */
export function checkShot(level: Level, angle: number, power: Power): number {
  const playfield = new Playfield(level);
  const { ball } = playfield;
  const energy = () => ball.kineticEnergy - gravityOf(level) * ball.y;
  let isExempt = false;
  const shot = new Shot(playfield, POWERS[power]);
  const emit: Emit = (event) => {
    isExempt ||= event.type === "returned" || (event.type === "touched" && level.pieces[event.piece].kind === "grey");
  };
  shot.enter(launchOf(level, angle), emit);
  let near: Body[] = [];
  while (!shot.isOver) {
    const [{ x, y }, before] = [ball, energy()];
    isExempt = false;
    shot.step(emit);
    assert.ok(shot.steps <= 60 * STEPS_A_SECOND, "the shot ends within a minute");
    if (!isExempt && energy() > before + 1e-6) assert.fail(`energy grew by ${energy() - before} at step ${shot.steps}`);
    assert.ok(Math.min(ball.x, level.width - ball.x, ball.y) >= BALL_RADIUS - 1e-6, "the ball is within the walls");
    if (shot.steps % 8 === 1 || y > level.height) near = bodiesNear(playfield, 8);
    checkPieces(playfield, near, y > level.height ? ball : { x, y });
  }
  return shot.steps / STEPS_A_SECOND;
}

/** Those that the ball could reach within some steps. Looking at all of them at every step would take minutes. */
function bodiesNear({ ball, bodies, level }: Playfield, steps: number): Body[] {
  const speed = Math.hypot(ball.vx, ball.vy) + gravityOf(level) * steps / STEPS_A_SECOND;
  const reach = BALL_RADIUS + (steps + 1) * speed / STEPS_A_SECOND;
  return bodies.filter(({ x, y, shape, isAwake }) =>
    isAwake || (Math.abs(ball.x - x) <= shape.reachX + reach && Math.abs(ball.y - y) <= shape.reachY + reach)
  );
}

function checkPieces({ ball, level }: Playfield, bodies: Body[], from: { x: number; y: number }) {
  for (const { id, x, y, shape, isInWorld, isFixed } of bodies) {
    if (!isFixed) assert.ok(Math.min(x, y, level.width - x, level.height - y) >= shape.radius - 1e-6, "grey stays on");
    if (!isInWorld) continue;
    const piece = level.pieces[id];
    assert.ok(distanceTo(piece, ball.x - x, ball.y - y) >= BALL_RADIUS - 1e-6, "the ball is inside nothing");
    assert.ok(!isFixed || !crosses(piece, from.x - x, from.y - y, ball.x - x, ball.y - y), "it passes through nothing");
  }
}
