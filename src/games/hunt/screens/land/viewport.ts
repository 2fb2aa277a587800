import { contains, intersection, type Point, rect, type Size } from "../../../../base/geometry.ts";
import { clamp } from "../../../../base/numbers.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type Camera, cellsOf, tilesAcross, tileUnder } from "../../../../world/painting/camera.ts";
import { FOG } from "../../../../world/painting/fog.ts";
import type { Figure } from "../../../../world/painting/scene.ts";
import { type Direction, isInside, squareOf } from "../../rules/land.ts";
import { openQuests } from "../../rules/progress.ts";
import { routeTo } from "../../rules/route.ts";
import { isSeen } from "../../rules/sight.ts";
import type { Hunt } from "../../rules/state.ts";
import type { Session } from "../session.ts";
import { sceneOf } from "./scenery.ts";

export const ARROWS: Readonly<Record<string, Direction>> = { left: "west", up: "north", right: "east", down: "south" };

const ZOOMS = [2, 4, 8];

/** The way to the square under the pointer. It is kept, since the pointer rests far longer than a frame. */
export class RoutePreview {
  #question = "";
  #route: Point[] | undefined;

  to(hunt: Hunt, goal: Point): Point[] | undefined {
    const question = [squareOf(hunt.land, hunt.position), squareOf(hunt.land, goal), hunt.deeds.steps].join();
    if (question !== this.#question) [this.#question, this.#route] = [question, routeTo(hunt, goal)];
    return this.#route;
  }
}

/** The land around the party. */
export class Viewport {
  /** The square under the pointer when it was last drawn. */
  hovered: Point | undefined;
  readonly #preview = new RoutePreview();
  #zoomSteps = 0;
  /** The pointer counts only until the party moves, since the land then slides under it. */
  #pointedAtStep = -1;

  constructor(private readonly session: Session, private readonly travel: (to: Point) => void) {}

  changeZoom(): void {
    this.#zoomSteps++;
  }

  /** `route` is the journey in progress; without one it lights the way to the pointer. */
  draw(view: View, party: Figure, route: readonly Point[] | undefined): void {
    const { hunt, painter } = this.session;
    const camera = cameraOn(party, hunt.land, view, this.#zoomFor(view));
    const squareUnder = (cell?: Point): Point | undefined =>
      cell && isInside(hunt.land, tileUnder(camera, cell)) ? tileUnder(camera, cell) : undefined;
    this.hovered = this.#pointedAtStep === hunt.deeds.steps && !route ? squareUnder(view.pointer) : undefined;
    const lit = route ?? (this.hovered && this.#preview.to(hunt, this.hovered));
    painter.draw(view.fill(FOG), { ...sceneOf(hunt, lit), figures: [party] }, camera);
    view.onMouse(() => this.#pointedAtStep = hunt.deeds.steps);
    view.onClick((cell) => {
      const square = squareUnder(cell);
      if (square) this.travel(square);
    });
    this.#nameNewPlaces(view, camera);
    const top = this.session.hints.draw(view);
    for (const { goal } of openQuests(hunt)) this.#drawGoal(view, camera, goal, top);
  }

  #zoomFor({ width, height, showsPixels }: View): number {
    const usual = !showsPixels ? 0 : width >= 80 && height >= 32 ? 2 : 1;
    return ZOOMS[(usual + ZOOMS.length - this.#zoomSteps % ZOOMS.length) % ZOOMS.length];
  }

  /** A small sprite says little, so a place has its word under it until the party has been there. */
  #nameNewPlaces(view: View, camera: Camera): void {
    const { hunt } = this.session;
    const party = cellsOf(camera, hunt.position);
    for (const place of hunt.land.places.values()) {
      if (place.type === "start" || place.type === "sign" || hunt.done.has(place) || !isSeen(hunt, place)) continue;
      const { x, y, width, height } = cellsOf(camera, place);
      const label = rect(Math.floor(x + (width - place.type.length) / 2), y + height, place.type.length, 1);
      const covered = intersection(label, rect(party.x, party.y - 1, party.width, party.height + 1));
      if (covered.width * covered.height > 0) continue;
      const tag = view.part(label.x, label.y, label.width, 1);
      tag.text(0, 0, place.type, { paper: THEME.panel });
      tag.onClick(() => this.travel(place));
    }
  }

  /** A star above a quest's goal, or at the edge of the view that lies toward it, but not above row `top`. */
  #drawGoal(view: View, camera: Camera, goal: Point, top: number): void {
    const cells = cellsOf(camera, goal);
    const [x, y] = [cells.x + cells.width / 2 - view.width / 2, cells.y - 1 - view.height / 2];
    const shrink = Math.max(1, Math.abs(x) / (view.width / 2), Math.abs(y) / (view.height / 2));
    const isInSight = contains(rect(0, 0, view.width, view.height), cells.x, cells.y);
    const arrow = Math.abs(x) / view.width > Math.abs(y) / view.height ? (x < 0 ? "◂" : "▸") : y < 0 ? "▴" : "▾";
    const label = isInSight ? "★▾" : arrow === "◂" ? "◂★" : `★${arrow}`;
    const left = clamp(view.width / 2 + x / shrink - 1, 0, view.width - 2);
    const badge = view.part(left, clamp(view.height / 2 + y / shrink, top, view.height - 1), 2, 1);
    badge.text(0, 0, label, { ink: THEME.onColour, paper: THEME.accent });
    badge.onClick(() => this.travel(goal));
  }
}

/** Keeps a point in the middle, but never looks past the world's edge. A small world is centred. */
export function cameraOn(point: Point, world: Size, view: Size, zoom: number): Camera {
  const across = tilesAcross(view, zoom);
  const corner = (middle: number, shown: number, whole: number): number =>
    shown >= whole ? (whole - shown) / 2 : clamp(middle + 0.5 - shown / 2, 0, whole - shown);
  const toWholeRow = (y: number): number => Math.round(y * zoom / 2) * 2 / zoom;
  return {
    x: corner(point.x, across.width, world.width),
    y: toWholeRow(corner(point.y, across.height, world.height)),
    zoom,
  };
}
