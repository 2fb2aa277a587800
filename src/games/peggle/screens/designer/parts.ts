/** Several pieces as one: moved, turned or mirrored, with their rings, rows and groups kept whole. */

import type { Point } from "../../../../base/geometry.ts";
import { sum, wrapAround } from "../../../../base/numbers.ts";
import { cosine, sine } from "../../../../base/trigonometry.ts";
import { type Group, isPeg, type Level, type Piece, type Series, signatureOf } from "../../rules/level.ts";
import { piecesOf, rounded } from "../../rules/series.ts";
import { pointing, tenths } from "./piece_edits.ts";

/** Some pieces, in the level's order, and the groups that have no other members. */
export interface Part {
  readonly pieces: readonly Piece[];
  readonly groups: readonly Group[];
}

/** Mirrors left and right if it says so, then turns about the origin, and then shifts. */
export interface Transform extends Point {
  readonly degrees?: number;
  readonly isMirror?: boolean;
}

export function partOf({ pieces, groups = [] }: Level, chosen: Iterable<Piece>): Part {
  const members = new Set(chosen);
  const outside = new Set(pieces.filter((piece) => !members.has(piece)).map(({ group }) => group));
  return {
    pieces: pieces.filter((piece) => members.has(piece)),
    groups: groups.filter(({ name }) => !outside.has(name)),
  };
}

/** The pivot of a turning group, the centre of a ring, or else the middle of the pieces. */
export function middleOf({ pieces, groups }: Part): Point {
  const [{ series }, [group]] = [pieces[0], groups];
  if (group?.type === "turns" && pieces.every((piece) => piece.group === group.name)) return { x: group.x, y: group.y };
  if (series?.type === "ring" && wholeSeries(pieces)) return { x: series.x, y: series.y };
  const mean = (axis: "x" | "y"): number => tenths(sum(pieces.map((piece) => piece[axis])) / pieces.length);
  return { x: mean("x"), y: mean("y") };
}

export function turningAbout(pivot: Point, degrees: number): Transform {
  const [cos, sin] = [cosine(degrees), sine(degrees)];
  return { x: pivot.x * (1 - cos) + pivot.y * sin, y: pivot.y * (1 - cos) - pivot.x * sin, degrees };
}

export function transformed({ pieces, groups }: Part, transform: Transform): Part {
  const { degrees = 0, isMirror } = transform;
  const side = isMirror ? -1 : 1;
  const at = (point: Point): Point => placed(point, transform);
  const changeOne = (piece: Piece): Piece => {
    const moved = { ...piece, ...at(piece) };
    return isPeg(piece) || (!degrees && !isMirror) ? moved : pointing(moved, side * piece.angle + degrees);
  };
  const changeSeries = (series: Series): Series => {
    if (series.type === "row") {
      return { ...series, start: at(series.start), end: at(series.end), bend: side * series.bend || 0 };
    }
    const from = rounded(wrapAround(side * series.from + degrees + 180, 360) - 180);
    return { ...series, ...at(series), from, to: endOfArc(from, side * rounded(series.to - series.from)) };
  };
  const changeGroup = (group: Group): Group =>
    group.type === "turns"
      ? { ...group, ...at(group), seconds: side * group.seconds }
      : { ...group, stops: group.stops.map((stop) => placed(stop, { ...transform, x: 0, y: 0 })) };
  return { pieces: changed(pieces, changeOne, changeSeries), groups: groups.map(changeGroup) };
}

/** A whole circle ends just where a file that names no end has it. */
export function endOfArc(from: number, through: number): number {
  return Math.abs(through) === 360 ? from + through : rounded(from + through);
}

/** The pieces in other groups, or in none. */
export function regrouped(pieces: readonly Piece[], nameFor: (old?: string) => string | undefined): Piece[] {
  const change = <T extends Piece | Series>(member: T): T => {
    const copy: T & { group?: string } = { ...member, group: nameFor(member.group) };
    if (copy.group === undefined) delete copy.group;
    return copy;
  };
  return changed(pieces, change, change);
}

/** A copy that can stand beside its original: its groups have new names, and it leaves those that it shares. */
export function copyOf({ pieces, groups }: Part, level: Level): Part {
  const taken = [...level.groups ?? []];
  for (const group of groups) taken.push({ ...group, name: freeGroupName(taken) });
  const copies = taken.slice(taken.length - groups.length);
  return {
    pieces: regrouped(pieces, (old) => copies[groups.findIndex(({ name }) => name === old)]?.name),
    groups: copies,
  };
}

export function freeGroupName(groups: readonly Group[]): string {
  let number = 1;
  while (groups.some(({ name }) => name === `part-${number}`)) number++;
  return `part-${number}`;
}

/** The ring or row that the pieces are, if they are all of one and none has changed. */
export function wholeSeries(pieces: readonly Piece[]): Series | undefined {
  const series = pieces[0]?.series;
  const laid = series ? piecesOf(series) : [];
  const isWhole = laid.length === pieces.length &&
    laid.every((piece, at) => signatureOf(piece) === signatureOf(pieces[at]));
  return isWhole ? series : undefined;
}

/** A whole ring or row is laid afresh, so that it stays one line of the file. */
function changed(pieces: readonly Piece[], one: (piece: Piece) => Piece, whole: (series: Series) => Series): Piece[] {
  const runs: Piece[][] = [];
  pieces.forEach((piece, at) => {
    if (piece.series && piece.series === pieces[at - 1]?.series) runs[runs.length - 1].push(piece);
    else runs.push([piece]);
  });
  return runs.flatMap((run) => {
    const series = wholeSeries(run);
    return series ? piecesOf(whole(series)) : run.map(one);
  });
}

function placed(point: Point, { x, y, degrees = 0, isMirror }: Transform): Point {
  const [across, cos, sin] = [isMirror ? -point.x : point.x, cosine(degrees), sine(degrees)];
  const tidied = (value: number): number => Number(value.toFixed(degrees ? 4 : 10)) || 0;
  return { x: tidied(x + across * cos - point.y * sin), y: tidied(y + across * sin + point.y * cos) };
}
