import { listed } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import type { FormRow } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { colourChoicesOf } from "../../format/piece_records.ts";
import { BOARD_SIDE, isPeg, MOST_BEND, MOST_PIECES, type Piece, type Series } from "../../rules/level.ts";
import { piecesOf, rounded } from "../../rules/series.ts";
import type { DesignTools } from "./design_tools.ts";
import { endOfArc, middleOf, type Part, partOf, transformed, turningAbout, wholeSeries } from "./parts.ts";
import { possible } from "./piece_edits.ts";

const LONGEST_COLOURS = 2000;

type Measure = readonly [label: string, value: number, least: number, most: number];

/** Some figures, and the part that they make. */
interface Measures {
  readonly title: string;
  readonly figures: readonly Measure[];
  make(values: readonly number[]): Part;
  readonly colours?: ColoursField;
}

/** The colours that repeat along a ring or a row, as words. */
class ColoursField {
  readonly #field: TextField;
  readonly #choices: Series["colours"];

  constructor({ of, colours }: Series) {
    this.#field = new TextField(colours.join(" "), LONGEST_COLOURS);
    this.#choices = colourChoicesOf(of);
  }

  get rows(): FormRow[] {
    const about = "They repeat, and none leaves a gap: blue orange none";
    return this.#choices.length > 0 ? [{ label: "Colours", controls: [this.#field], about, placeholder: "blue" }] : [];
  }

  get value(): Series["colours"] {
    return this.#words.flatMap((word) => this.#choices.filter((choice) => choice === word));
  }

  get problem(): string | undefined {
    return this.value.length < this.#words.length ? `A colour is ${listed(this.#choices, "or")}.` : undefined;
  }

  get #words(): string[] {
    return this.#field.text.toLowerCase().split(/[\s,]+/).filter(Boolean);
  }
}

const place = (label: string, value: number): Measure => [label, value, -BOARD_SIDE.most, BOARD_SIDE.most];
const length = (label: string, value: number): Measure => [label, value, 0.1, BOARD_SIDE.most];
const degrees = (label: string, value: number, most = 720): Measure => [label, value, -most, most];

/** The figures of a piece, a ring or a row, to be typed. Any other selection has a place and a turn. */
export function measuresDialog(app: App, tools: DesignTools): FormDialog {
  const old = partOf(tools.design.level, tools.subjects);
  const series = old.pieces.length > 1 ? wholeSeries(old.pieces) : undefined;
  const { title, figures, make, colours } = series
    ? ofSeries(series)
    : old.pieces.length > 1
    ? ofPart(old)
    : ofPiece(old.pieces[0]);
  const fields = figures.map(([, value]) => new TextField(String(value)));
  const typed = (): number[] =>
    fields.map(({ text }) => text.trim() === "" || Number.isNaN(Number(text)) ? NaN : rounded(Number(text)));
  return new FormDialog(app, {
    title,
    verb: "Change",
    rows: () => [...figures.map(([label], index) => ({ label, controls: [fields[index]] })), ...colours?.rows ?? []],
    check(): string | undefined {
      const values = typed();
      const bad = figures.find(([, , least, most], index) => !(values[index] >= least && values[index] <= most));
      if (bad) return `${bad[0]} is a number from ${bad[2]} to ${bad[3]}.`;
      if (colours?.problem) return colours.problem;
      const part = make(values);
      if (part.pieces.length === 0 || !part.pieces.every(canBeLaid)) {
        return "Those measures make no shape that can be laid.";
      }
      return tools.design.refusalOf(old.pieces, part);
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
  const colours = new ColoursField(series);
  const lay = (changed: Series): Part => ({
    pieces: piecesOf({ ...changed, count: Math.round(changed.count), colours: colours.value }),
    groups: [],
  });
  if (series.type === "ring") {
    const { x, y, radius, from, to } = series;
    return {
      title: "The ring",
      colours,
      figures: [
        ...head,
        place("x", x),
        place("y", y),
        length("Radius", radius),
        degrees("From", from),
        degrees("Through", rounded(to - from), 360),
      ],
      make: ([count, size, x, y, radius, from, through]) =>
        lay({ ...series, count, size, x, y, radius, from, to: endOfArc(from, through || 360) }),
    };
  }
  const { start, end, bend } = series;
  const ends = [place("First x", start.x), place("First y", start.y), place("Last x", end.x), place("Last y", end.y)];
  return {
    title: "The row",
    colours,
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
