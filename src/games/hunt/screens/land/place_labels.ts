import { contains, intersection, type Point, type Rect, rect } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import type { Style } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type Camera, cellsOf } from "../../../../world/painting/camera.ts";
import { marks } from "../../rules/journal.ts";
import type { Place } from "../../rules/land.ts";
import { type Position, stepsBetween } from "../../rules/positions.ts";
import { knownPlaces } from "../../rules/sight.ts";
import type { Hunt } from "../../rules/state.ts";
import { placeKind } from "../../text/events.ts";
import { onThisMap } from "./scene.ts";

/** A small view shows less than the party sees, so places within these steps are pointed out from its edge. */
const NEARBY_STEPS = 14;

/** The squares by which a boss's figure stands taller than its own. */
const BOSS_OVERHANG = 2;

const GOAL_STYLE: Style = { ink: THEME.onColour, paper: THEME.accent };
const PLACE_STYLE: Style = { paper: THEME.panel };

/** Words over the land that name new places and point the way. A click on one travels there. */
export class PlaceLabels {
  /** Cells that no word may cover: the party's, and those of the words so far. */
  readonly #taken: Rect[];

  /** The rows above `top` are covered by a hint. */
  constructor(
    private readonly view: View,
    private readonly camera: Camera,
    private readonly top: number,
    private readonly hunt: Hunt,
    private readonly travel: (to: Position) => void,
  ) {
    const { x, y, width, height } = cellsOf(camera, hunt.position);
    this.#taken = [rect(x, y - 1, width, height + 1)];
  }

  draw(): void {
    const { hunt } = this;
    const goals = onThisMap(hunt, marks(hunt));
    for (const goal of goals) this.#markGoal(goal);
    for (const place of onThisMap(hunt, knownPlaces(hunt))) {
      if (["sign", "bars"].includes(place.type) || hunt.done.has(place) || goals.includes(place)) continue;
      if (this.#isInView(place)) this.#name(place);
      else if (stepsBetween(place, hunt.position) <= NEARBY_STEPS) this.#pointTo(place, placeKind(place), PLACE_STYLE);
    }
  }

  #isInView(place: Place): boolean {
    const { x, y, width, height } = cellsOf(this.camera, place);
    return contains(rect(0, this.top, this.view.width, this.view.height - this.top), x + width / 2, y + height / 2);
  }

  #markGoal(goal: Place): void {
    if (!this.#isInView(goal)) return this.#pointTo(goal, "★", GOAL_STYLE);
    const { x, y, width, height } = cellsOf(this.camera, goal);
    const towers = goal.type === "boss" && this.view.showsPixels ? BOSS_OVERHANG * height : 0;
    this.#put(goal, "★▾", { x: x + width / 2, y: y - towers - 1 }, GOAL_STYLE);
  }

  /** A small sprite says little, so a place has its word under it until the party has been there. */
  #name(place: Place): void {
    // Among letters a word would pass for squares, and hide some.
    if (!this.view.showsPixels) return;
    const { x, y, width, height } = cellsOf(this.camera, place);
    this.#put(place, placeKind(place), { x: x + width / 2, y: y + height }, PLACE_STYLE);
  }

  /** At the edge of the view, where a line from its middle to the place leaves it. */
  #pointTo(place: Place, word: string, style: Style): void {
    const cells = cellsOf(this.camera, place);
    const half = { x: this.view.width / 2, y: this.view.height / 2 };
    const across = (cells.x + cells.width / 2) / half.x - 1;
    const down = (cells.y + cells.height / 2) / half.y - 1;
    const reach = Math.max(1, Math.abs(across), Math.abs(down));
    const at = { x: half.x * (1 + across / reach), y: half.y * (1 + down / reach) };
    this.#put(place, withArrow(word, across, down), at, style);
  }

  #put(place: Place, label: string, middle: Point, style: Style): void {
    const { view } = this;
    const x = clamp(Math.floor(middle.x - label.length / 2), 0, view.width - label.length);
    const area = rect(x, clamp(Math.floor(middle.y), this.top, view.height - 1), label.length, 1);
    if (this.#taken.map((other) => intersection(area, other)).some(({ width, height }) => width * height > 0)) return;
    this.#taken.push(area);
    const tag = view.part(area.x, area.y, area.width, 1);
    tag.text(0, 0, label, style);
    tag.onClick(() => this.travel(place));
  }
}

function withArrow(word: string, across: number, down: number): string {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? `◂${word}` : `${word}▸`;
  return word + (down < 0 ? "▴" : "▾");
}
