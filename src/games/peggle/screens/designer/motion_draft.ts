import type { Point } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import { choice, type FormRow } from "../../../../ui/widgets/form.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { LONGEST_GROUP_NAME, MOST_STOPS } from "../../format/term_records.ts";
import { GROUP_SECONDS } from "../../rules/groups.ts";
import { BOARD_SIDE, type Group } from "../../rules/level.ts";
import { tenths } from "./piece_edits.ts";

const MOTIONS = ["turns", "swings", "slides", "loops", "still"] as const;
/** Up to here a swing changes by single degrees, and beyond by five. */
const SLIGHT_SWING = 20;

/** How some pieces are to move, while that is being chosen. */
export class MotionDraft {
  #motion: typeof MOTIONS[number];
  #seconds: number;
  #sense: number;
  #swing: number;
  #pivot: TextField;
  #stops: TextField;
  readonly #name: TextField;

  /** A click on the board is measured from `middle`. `others` are the level's other groups. */
  constructor(name: string, private readonly others: readonly Group[], private readonly middle: Point, old?: Group) {
    this.#name = new TextField(name, LONGEST_GROUP_NAME);
    const turning = old?.type === "turns" ? old : undefined;
    this.#motion = turning?.swing ? "swings" : old?.type ?? "turns";
    this.#seconds = Math.abs(old?.seconds ?? 12);
    this.#sense = Math.sign(old?.seconds ?? 1);
    this.#swing = turning?.swing ?? 30;
    this.#pivot = fieldOf([turning ?? middle]);
    this.#stops = fieldOf(old && old.type !== "turns" ? old.stops : []);
  }

  /** Nothing for pieces that stand still, and a sentence while it makes no group. */
  get group(): Group | string | undefined {
    const [type, head] = [this.#motion, { name: this.#name.text.trim(), seconds: this.#sense * this.#seconds }];
    if (type === "still") return undefined;
    if (!head.name || this.others.some(({ name }) => name === head.name)) return "Give it a name of its own.";
    if (type === "slides" || type === "loops") {
      const stops = pointsIn(this.#stops);
      if (stops.length > MOST_STOPS) return `A path has at most ${MOST_STOPS} stops.`;
      return stops.length > 0 ? { ...head, type, stops } : "Click where it should go, or type stops: 20 0, 20 10";
    }
    const [pivot, extra] = pointsIn(this.#pivot);
    if (!pivot || extra) return "The pivot is two numbers, x and y.";
    return { ...head, type: "turns", ...pivot, ...type === "swings" && { swing: this.#swing } };
  }

  get rows(): FormRow[] {
    const motion = this.#motion;
    const kind = { label: "Motion", controls: [choice(MOTIONS, motion, (next) => this.#motion = next)] };
    if (motion === "still") return [kind];
    const slow = (by: number): void => {
      const step = this.#seconds + by > 12 ? 1 : 0.5;
      this.#seconds = clamp(tenths(this.#seconds + by * step), GROUP_SECONDS.least, GROUP_SECONDS.most);
    };
    const sense = choice([1, -1], this.#sense, (next) => this.#sense = next, (sign) => sign > 0 ? "forward" : "back");
    const widen = (by: number): void => {
      this.#swing = clamp(this.#swing + by * (this.#swing + by > SLIGHT_SWING ? 5 : 1), 1, 360);
    };
    const swing = { shown: `${this.#swing}`, step: widen };
    return [
      {
        ...kind,
        about: this.#hasPath
          ? "A click adds a stop. A right click takes it back."
          : "A click on the board sets the pivot.",
      },
      {
        label: "Seconds",
        controls: [{ shown: `${this.#seconds}`, step: slow }],
        about: "Until it is back at its start.",
      },
      ...motion === "slides" ? [] : [{ label: "Way", controls: [sense], about: "Forward is clockwise, or in order." }],
      ...motion === "swings" ? [{ label: "Degrees", controls: [swing], about: "To either side." }] : [],
      this.#hasPath
        ? { label: "Stops", controls: [this.#stops], about: "How far right and down each is: 20 0, 20 10" }
        : { label: "Pivot", controls: [this.#pivot], about: "Its x and y." },
      { label: "Name", controls: [this.#name], about: "What the level's file calls it." },
    ];
  }

  /** Sets the pivot, or adds a stop. */
  point({ x, y }: Point): void {
    const stop = { x: tenths(x - this.middle.x), y: tenths(y - this.middle.y) };
    if (this.#hasPath) this.#stops = fieldOf([...pointsIn(this.#stops), stop]);
    else this.#pivot = fieldOf([{ x: tenths(x), y: tenths(y) }]);
  }

  dropStop(): void {
    this.#stops = fieldOf(pointsIn(this.#stops).slice(0, -1));
  }

  get #hasPath(): boolean {
    return this.#motion === "slides" || this.#motion === "loops";
  }
}

function fieldOf(points: readonly Point[]): TextField {
  return new TextField(points.map(({ x, y }) => `${x} ${y}`).join(", "), 2000);
}

/** None, unless all of the text is pairs of numbers. */
function pointsIn({ text }: TextField): Point[] {
  const numbers = text.split(/[\s,]+/).filter(Boolean).map(Number);
  if (numbers.length % 2 !== 0 || !numbers.every((number) => Math.abs(number) <= BOARD_SIDE.most)) return [];
  return numbers.flatMap((x, at) => at % 2 === 0 ? [{ x, y: numbers[at + 1] }] : []);
}
