/** The records that put pieces on a board: one at a time, or a ring or a row of them. */

import type { Point } from "../../../base/geometry.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, type RecordReaders } from "../../../files/records.ts";
import type { Writer } from "../../../files/writer.ts";
import {
  type Bar,
  BOARD_SIDE,
  BRICK_COLOURS,
  BRICK_HEIGHT,
  isBrick,
  isPeg,
  MOST_BEND,
  MOST_PIECES,
  PEG_COLOURS,
  PEG_RADIUS,
  type Piece,
  type Series,
  shapeOf,
  signatureOf,
} from "../rules/level.ts";
import { piecesOf } from "../rules/series.ts";

export type RecordLine = readonly [keyword: string, ...fields: Field[]];

const LENGTH = { least: 0.001, most: 2 * BOARD_SIDE.most };
const ON_BOARD = { about: "counted from the board's top left corner" };
const TURN = { about: "degrees, clockwise", default: 0 };
const BEND = { about: "the degrees through which it curves; positive makes an arch", default: 0 };
const ROUND = { least: -720, most: 720, about: "degrees, clockwise from the top" };
const MOST_ROW_BEND = 350;
/** A curve that is flatter would have its centre too far away to reckon with. */
const LEAST_BEND = 0.01;
const SERIES_ABOUT = "The colours repeat, and `none` leaves a gap. `size` is a peg's radius or a bar's height.";

export function pieceRecords(add: (line: Line, piece: Piece) => void): RecordReaders {
  const addSeries = (line: Line, series: Series): void =>
    piecesOf(series).map((piece) => checked(line, piece)).forEach((piece) => add(line, piece));
  return {
    peg: record("A round peg, placed by its centre. Clearing the orange ones wins the level.", (line) => {
      const peg = { kind: line.word("the colour", PEG_COLOURS), ...readPoint(line), radius: PEG_RADIUS };
      if (isAtFigure(line)) peg.radius = line.decimal("the radius", { ...LENGTH, default: PEG_RADIUS });
      add(line, { ...peg, ...line.flag("in") ? { group: readGroupName(line) } : {} });
    }),
    brick: record("A bar, straight or bent, that lights and scores as a peg does.", (line) => {
      add(line, readBar(line, line.word("the colour", BRICK_COLOURS)));
    }),
    block: record("A rectangle that the ball bounces off, placed by its centre.", (line) => {
      add(line, readBar(line, "block"));
    }),
    wall: record("A block that nothing removes.", (line) => add(line, readBar(line, "wall"))),
    ring: record(`Objects evenly spaced on a circle, or on a part of one. ${SERIES_ABOUT}`, (line) => {
      addSeries(line, readRing(line));
    }),
    row: record(`Objects evenly spaced from one point to another. ${SERIES_ABOUT}`, (line) => {
      addSeries(line, readRow(line));
    }),
  };
}

export function readPoint(line: Line, which = ""): Point {
  return { x: line.decimal(`${which}x`, ON_BOARD), y: line.decimal(`${which}y`, ON_BOARD) };
}

/** Whether a number that may be left out comes next, and not a label. */
function isAtFigure(line: Line): boolean {
  return line.hasMore && !/^(in|bend)$/i.test(line.peek() ?? "");
}

function readGroupName(line: Line): string {
  return line.text("the group", { refers: ["group"] });
}

function readBar(line: Line, kind: Bar["kind"]): Piece {
  const bar = {
    kind,
    ...readPoint(line),
    width: line.decimal("the width", LENGTH),
    height: line.decimal("the height", LENGTH),
    angle: isAtFigure(line) ? line.decimal("the angle", TURN) : 0,
  };
  const bend = line.flag("bend") ? line.decimal("the bend", { ...BEND, least: -MOST_BEND, most: MOST_BEND }) : 0;
  return checked(line, { ...bar, ...bend ? { bend } : {}, ...line.flag("in") ? { group: readGroupName(line) } : {} });
}

function checked(line: Line, piece: Piece): Piece {
  if (isPeg(piece)) return piece;
  const bend = Math.abs(piece.bend ?? 0);
  if (!(piece.width >= LENGTH.least)) line.fail("this leaves no room for so many; lay fewer, or make it longer.");
  if (bend > MOST_BEND) line.fail(`each would be bent through more than ${MOST_BEND} degrees; lay more of them.`);
  if (bend > 0 && bend < LEAST_BEND) line.fail(`a bend of ${bend} degrees is too slight to matter; leave it out.`);
  if (bend > 0 && shapeOf(piece).curve <= piece.height / 2) {
    line.fail(`a bar that is ${piece.height} thick cannot be bent so tightly; make it thinner, or bend it less.`);
  }
  return piece;
}

function readHead(line: Line): Pick<Series, "count" | "of"> {
  return {
    count: line.whole("the count", { least: 1, most: MOST_PIECES }),
    of: line.word("what is laid", ["pegs", "bricks", "blocks", "walls"]),
  };
}

function usualSize(of: Series["of"]): number {
  return of === "pegs" ? PEG_RADIUS : BRICK_HEIGHT;
}

/** Blocks and walls have none. */
export function colourChoicesOf(of: Series["of"]): Series["colours"] {
  return of === "pegs" || of === "bricks" ? [...of === "pegs" ? PEG_COLOURS : BRICK_COLOURS, "none"] : [];
}

/** The colours, and then the labelled parts. */
function readTail(
  line: Line,
  of: Series["of"],
  labels: Readonly<Record<string, () => void>>,
): Pick<Series, "colours" | "size" | "group"> {
  const choices = colourChoicesOf(of);
  const tail: { colours: Series["colours"][number][]; size: number; group?: string } = {
    colours: [],
    size: usualSize(of),
  };
  const readers = {
    ...labels,
    size: () => tail.size = line.decimal("the size", { ...LENGTH, default: usualSize(of) }),
    in: () => tail.group = readGroupName(line),
  };
  while (choices.length > 0 && line.hasMore && !Object.hasOwn(readers, line.peek()?.toLowerCase() ?? "")) {
    tail.colours.push(line.word("the colour", choices, { default: "blue" }));
  }
  line.labelled(readers);
  return tail;
}

function readRing(line: Line): Series {
  const ring = {
    type: "ring" as const,
    ...readHead(line),
    ...readPoint(line),
    radius: line.decimal("the radius", LENGTH),
  };
  const span: { from: number; to?: number } = { from: 0 };
  const tail = readTail(line, ring.of, {
    from: () => span.from = line.decimal("the start", { ...ROUND, default: 0 }),
    to: () => span.to = line.decimal("the end", { ...ROUND, default: "the whole way round" }),
  });
  const { from, to = from + 360 } = span;
  if (span.to !== undefined && (to === from || Math.abs(to - from) > 360)) {
    line.fail(`from ${from} to ${to} is no part of a circle; the two should differ, by at most 360 degrees.`);
  }
  return { ...ring, ...tail, from, to };
}

function readRow(line: Line): Series {
  const row = { ...readHead(line), start: readPoint(line, "the first "), end: readPoint(line, "the last "), bend: 0 };
  const tail = readTail(line, row.of, {
    bend: () => row.bend = line.decimal("the bend", { ...BEND, least: -MOST_ROW_BEND, most: MOST_ROW_BEND }),
  });
  return { type: "row", ...row, ...tail };
}

export function writePieces(pieces: readonly Piece[], out: Writer): void {
  const broken = new Set<Series>();
  for (let index = 0; index < pieces.length;) {
    const { series } = pieces[index];
    const laid = series && !broken.has(series) ? piecesOf(series) : [];
    const isWhole = series && laid.length > 0 &&
      laid.every((piece, at) => index + at < pieces.length && signatureOf(piece) === signatureOf(pieces[index + at]));
    if (series && !isWhole) broken.add(series);
    const [keyword, ...fields] = isWhole ? seriesLine(series) : pieceLine(pieces[index]);
    out.record(keyword, ...fields);
    index += isWhole ? laid.length : 1;
  }
}

function groupFields({ group }: Piece | Series): Field[] {
  return group === undefined ? [] : ["in", nameField(group)];
}

function pieceLine(piece: Piece): RecordLine {
  const [{ x, y }, kind] = [piece, piece.isDealt ? "blue" : piece.kind];
  if (isPeg(piece)) {
    return ["peg", kind, x, y, ...piece.radius === PEG_RADIUS ? [] : [piece.radius], ...groupFields(piece)];
  }
  const { width, height, angle, bend } = piece;
  const fields = [x, y, width, height, ...angle ? [angle] : [], ...bend ? ["bend", bend] : [], ...groupFields(piece)];
  return isBrick(piece) ? ["brick", kind, ...fields] : [kind, ...fields];
}

function seriesLine(series: Series): RecordLine {
  const { type, count, of, size } = series;
  const colours = of === "pegs" || of === "bricks" ? series.colours : [];
  const tail = [...size === usualSize(of) ? [] : ["size", size], ...groupFields(series)];
  if (series.type === "row") {
    const { start, end, bend } = series;
    return [type, count, of, start.x, start.y, end.x, end.y, ...colours, ...bend ? ["bend", bend] : [], ...tail];
  }
  const { x, y, radius, from, to } = series;
  const span = [...from ? ["from", from] : [], ...to === from + 360 ? [] : ["to", to]];
  return [type, count, of, x, y, radius, ...colours, ...span, ...tail];
}
