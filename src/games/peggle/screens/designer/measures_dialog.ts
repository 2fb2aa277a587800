import type { App } from "../../../../ui/app.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { BOARD_SIDE, isPeg, MOST_BEND, MOST_PIECES, type Piece, type Series } from "../../rules/level.ts";
import { Placement } from "../../rules/placement.ts";
import { piecesOf } from "../../rules/series.ts";
import type { DesignTools } from "./design_tools.ts";
import { NO_ROOM, problemOf } from "./level_document.ts";
import { middleOf, type Part, partOf, transformed, turningAbout, wholeSeries } from "./parts.ts";
import { possible } from "./piece_edits.ts";

type Measure = readonly [label: string, value: number, least: number, most: number];

/** Some figures, and the part that they make. */
interface Measures {
  readonly title: string;
  readonly figures: readonly Measure[];
  make(values: readonly number[]): Part;
}

const place = (label: string, value: number): Measure => [label, value, -BOARD_SIDE.most, BOARD_SIDE.most];
const length = (label: string, value: number): Measure => [label, value, 0.1, BOARD_SIDE.most];
const degrees = (label: string, value: number, most = 360): Measure => [label, value, -most, most];

/** The figures of a piece, a ring or a row, to be typed. Any other selection has a place and a turn. */
export function measuresDialog(app: App, tools: DesignTools): FormDialog {
  const old = partOf(tools.design.level, tools.subjects);
  const series = old.pieces.length > 1 ? wholeSeries(old.pieces) : undefined;
  const { title, figures, make } = series
    ? ofSeries(series)
    : old.pieces.length > 1
    ? ofPart(old)
    : ofPiece(old.pieces[0]);
  const fields = figures.map(([, value]) => new TextField(String(value)));
  const typed = (): number[] =>
    fields.map(({ text }) => text.trim() === "" ? NaN : Math.round(Number(text) * 1e4) / 1e4);
  return new FormDialog(app, {
    title,
    verb: "Change",
    rows: () => figures.map(([label], index) => ({ label, controls: [fields[index]] })),
    check(): string | undefined {
      const values = typed();
      const bad = figures.find(([, , least, most], index) => !(values[index] >= least && values[index] <= most));
      if (bad) return `${bad[0]} is a number from ${bad[2]} to ${bad[3]}.`;
      const part = make(values);
      if (part.pieces.length === 0 || !part.pieces.every(canBeLaid)) {
        return "Those measures make no shape that can be laid.";
      }
      const level = tools.design.with(old.pieces, part);
      return new Placement(level, level.pieces).pieces.length < level.pieces.length ? NO_ROOM : problemOf(level);
    },
    submit: () => void tools.edit(() => make(typed())),
  });
}

function canBeLaid(piece: Piece): boolean {
  if (isPeg(piece)) return true;
  const bend = Math.abs(piece.bend ?? 0);
  return piece.width >= 0.1 && (bend === 0 || (bend >= 0.01 && bend <= MOST_BEND)) && possible(piece) !== undefined;
}

function ofPiece(piece: Piece): Measures {
  const where = [place("x", piece.x), place("y", piece.y)];
  if (isPeg(piece)) {
    const make = ([x, y, radius]: readonly number[]): Part => ({ pieces: [{ ...piece, x, y, radius }], groups: [] });
    return { title: "The peg", figures: [...where, length("Radius", piece.radius)], make };
  }
  const { bend = 0, ...bar } = piece;
  const sides = [length("Length", bar.width), length("Thickness", bar.height)];
  return {
    title: "The bar",
    figures: [...where, ...sides, degrees("Angle", bar.angle), degrees("Bend", bend, MOST_BEND)],
    make: ([x, y, width, height, angle, bend]) => (
      { pieces: [{ ...bar, x, y, width, height, angle, ...bend !== 0 && { bend } }], groups: [] }
    ),
  };
}

function ofSeries(series: Series): Measures {
  const head: Measure[] = [["Count", series.count, 1, MOST_PIECES], length("Size of each", series.size)];
  const lay = (changed: Series): Part => ({
    pieces: piecesOf({ ...changed, count: Math.round(changed.count) }),
    groups: [],
  });
  if (series.type === "ring") {
    const { x, y, radius, from, to } = series;
    return {
      title: "The ring",
      figures: [
        ...head,
        place("x", x),
        place("y", y),
        length("Radius", radius),
        degrees("From", from),
        degrees("Through", to - from),
      ],
      make: ([count, size, x, y, radius, from, through]) =>
        lay({ ...series, count, size, x, y, radius, from, to: from + (through || 360) }),
    };
  }
  const { start, end, bend } = series;
  const ends = [place("First x", start.x), place("First y", start.y), place("Last x", end.x), place("Last y", end.y)];
  return {
    title: "The row",
    figures: [...head, ...ends, degrees("Bend", bend, 350)],
    make: ([count, size, x, y, lastX, lastY, bend]) =>
      lay({ ...series, count, size, start: { x, y }, end: { x: lastX, y: lastY }, bend }),
  };
}

function ofPart(part: Part): Measures {
  const middle = middleOf(part);
  return {
    title: "The selection",
    figures: [place("Middle x", middle.x), place("Middle y", middle.y), degrees("Turn by", 0)],
    make: ([x, y, turn]) =>
      transformed(transformed(part, turningAbout(middle, turn)), { x: x - middle.x, y: y - middle.y }),
  };
}
