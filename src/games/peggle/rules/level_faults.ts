/** What keeps a level from working, once each of its pieces has a place where it is drawn. */

import { Gap } from "../../../physics/gap.ts";
import { Pose } from "../../../physics/pose.ts";
import { circle, copyOf, type MutableShape, outerRadiusOf, type Shape } from "../../../physics/shape.ts";
import { undealt } from "./deal.ts";
import { BALL_RADIUS, cannonOf, STEPS_A_SECOND } from "./fixtures.ts";
import { FASTEST_PIECE, MOST_MOVING_PIECES, periodOf, topSpeedOf, trackOf } from "./groups.ts";
import { countOf, type Group, type Level, lightsUp, type Piece, shapeOf } from "./level.ts";
import { liesOnBoard } from "./placement.ts";

export type LevelFault =
  | { readonly type: "no such group" | "grey in a group" | "too many moving"; readonly piece: Piece }
  | { readonly type: "too fast"; readonly piece: Piece; readonly speed: number }
  | { readonly type: "leaves the board" | "covers the cannon"; readonly piece: Piece; readonly seconds: number }
  | { readonly type: "runs into"; readonly piece: Piece; readonly other: Piece; readonly seconds: number }
  | { readonly type: "too few to deal" | "too few for the goal"; readonly wanted: number; readonly found: number };

/** A piece is looked at whenever it has moved this far. */
const LOOK_DISTANCE = 0.75;
/** Two groups whose periods differ are followed for at most this long. */
const LONGEST_WATCH = 120 * STEPS_A_SECOND;
/** An overlap that nobody could see. */
const GRAZE = 0.05;

/** A piece, wherever its group has taken it. */
class Probe {
  x: number;
  y: number;
  readonly shape: MutableShape;
  readonly reach: number;
  readonly #drawn: Shape;

  constructor(readonly piece: Piece) {
    this.x = piece.x;
    this.y = piece.y;
    this.#drawn = shapeOf(piece);
    this.shape = copyOf(this.#drawn);
    this.reach = outerRadiusOf(this.shape);
  }

  moveTo(pose: Pose): void {
    const { cos, sin } = this.#drawn;
    this.x = pose.xOf(this.piece.x, this.piece.y);
    this.y = pose.yOf(this.piece.x, this.piece.y);
    this.shape.cos = cos * pose.cos - sin * pose.sin;
    this.shape.sin = sin * pose.cos + cos * pose.sin;
  }

  overlaps({ x, y, reach, shape }: Pick<Probe, "x" | "y" | "reach" | "shape">): boolean {
    const [across, down, apart] = [this.x - x, this.y - y, this.reach + reach];
    return across * across + down * down < apart * apart &&
      new Gap().measure(this.shape, shape, across, down).distance < -GRAZE;
  }
}

interface Party {
  readonly group?: Group;
  readonly probes: readonly Probe[];
  readonly speed: number;
}

export function faultsOf(level: Level): LevelFault[] {
  const faults = [...faultsOfTerms(level), ...faultsOfMembers(level)];
  if (faults.length > 0 || !level.pieces.some(({ kind, group }) => kind === "wall" || group !== undefined)) {
    return faults;
  }
  const [still, ...moving] = [undefined, ...level.groups ?? []].map((group): Party => {
    const pieces = level.pieces.filter((piece) => piece.group === group?.name && piece.kind !== "grey");
    const speed = group ? Math.max(0, ...pieces.map((piece) => topSpeedOf(group, piece))) : 0;
    return { group, probes: pieces.map((piece) => new Probe(piece)), speed };
  });
  const parties = [still, ...moving];
  return parties.flatMap((party, index) => [
    faultOfPlace(party, level),
    ...parties.slice(0, index).map((other) => firstCollision(party, other)),
  ]).filter((fault) => fault !== undefined);
}

function* faultsOfTerms(level: Level): Generator<LevelFault> {
  const { pieces, deal, goal } = undealt(level);
  const [wanted, found] = [deal ? deal.orange + deal.green : 0, countOf(pieces, "blue")];
  if (wanted > found) yield { type: "too few to deal", wanted, found };
  const pegs = pieces.filter(({ kind }) => lightsUp(kind)).length;
  const needed = goal?.type === "chain" ? goal.amount : goal?.amount ? 1 : 0;
  if (needed > pegs) yield { type: "too few for the goal", wanted: needed, found: pegs };
}

function* faultsOfMembers({ pieces, groups = [] }: Level): Generator<LevelFault> {
  const members = pieces.filter(({ group }) => group !== undefined);
  if (members.length > MOST_MOVING_PIECES) yield { type: "too many moving", piece: members[MOST_MOVING_PIECES] };
  for (const piece of members) {
    const group = groups.find(({ name }) => name === piece.group);
    const speed = group ? topSpeedOf(group, piece) : 0;
    if (!group) yield { type: "no such group", piece };
    else if (piece.kind === "grey") yield { type: "grey in a group", piece };
    else if (speed > FASTEST_PIECE) yield { type: "too fast", piece, speed };
  }
}

function faultOfPlace(party: Party, level: Level): LevelFault | undefined {
  const cannon = { ...cannonOf(level), reach: BALL_RADIUS, shape: circle(BALL_RADIUS + GRAZE) };
  for (const seconds of watch([party])) {
    for (const probe of party.probes) {
      const { piece } = probe;
      if (piece.kind === "wall" && probe.overlaps(cannon)) return { type: "covers the cannon", piece, seconds };
      if (!liesOnBoard(probe.shape, probe, level)) return { type: "leaves the board", piece, seconds };
    }
  }
  return undefined;
}

function firstCollision(party: Party, others: Party): LevelFault | undefined {
  for (const seconds of watch([party, others])) {
    for (const probe of party.probes) {
      for (const other of others.probes) {
        if (probe.overlaps(other)) return { type: "runs into", piece: probe.piece, other: other.piece, seconds };
      }
    }
  }
  return undefined;
}

/** Takes the parties through all the ways in which they can stand together, and gives the time of each. */
function* watch(parties: readonly Party[]): Generator<number> {
  const moving = parties.flatMap(({ group, probes }) => group ? [{ probes, group, track: trackOf(group) }] : []);
  const periods = moving.map(({ group }) => periodOf(group));
  const speed = parties.reduce((total, party) => total + party.speed, 0);
  const stride = Math.max(1, Math.floor(LOOK_DISTANCE * STEPS_A_SECOND / speed));
  let end = periods[0] ?? 1;
  while (end < LONGEST_WATCH && periods.some((period) => end % period !== 0)) end += periods[0];
  const pose = new Pose();
  for (let step = 0; step < end; step += stride) {
    for (const { track, probes } of moving) {
      track(step, pose);
      for (const probe of probes) probe.moveTo(pose);
    }
    yield step / STEPS_A_SECOND;
  }
}
