import { ARROW_STEPS, intersection, type Point, type Rect, rect } from "../../../../base/geometry.ts";
import { clamp, maxBy, wrapAround } from "../../../../base/numbers.ts";
import { counted } from "../../../../base/words.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { type Camera, cameraToFit, cellsOf, tileUnder } from "../../../../world/painting/camera.ts";
import { FOG } from "../../../../world/painting/fog.ts";
import type { Tile } from "../../../../world/tiles.ts";
import { tileAt } from "../../rules/ground.ts";
import type { Place } from "../../rules/land.ts";
import { isInside, mapOf, type Position, positionOn } from "../../rules/positions.ts";
import type { Hunt } from "../../rules/state.ts";
import type { Presenter } from "../presenter.ts";
import { badgeOf, destinationsOf, legendWord } from "./destinations.ts";
import { Legend } from "./legend.ts";
import { RoutePreview } from "./route_preview.ts";
import { describeSquare, drawBadge, onThisMap, sceneOf } from "./scene.ts";

const LEGEND_WIDTH = 24;
/** The squares that Shift and an arrow move the cursor. */
const FAR = 8;

/** All the land that the party has seen, its legend, and a cursor to choose where to travel. */
export class MapScreen implements Screen {
  readonly #places: Place[];
  readonly #known: Rect;
  readonly #legend: Legend;
  readonly #preview = new RoutePreview();
  #cursor: Position;
  #placeIndex = -1;

  constructor(private readonly presenter: Presenter, private readonly travel: (to: Position) => void) {
    this.#places = onThisMap(presenter.hunt, destinationsOf(presenter.hunt));
    const { area, tiles } = survey(presenter.hunt, this.#places);
    this.#known = area;
    this.#legend = new Legend(presenter.painter, tiles, this.#places.map(legendWord));
    this.#cursor = presenter.hunt.position;
  }

  draw(view: View): void {
    const { hunt, painter } = this.presenter;
    const [left, legend] = view.splitAtColumn(-LEGEND_WIDTH);
    const [map, status] = drawPanel(left, { title: hunt.position.map ?? (hunt.land.title || "Map") }).splitAtRow(-1);
    const camera = this.#cameraFor(map);
    const route = this.#preview.to(hunt, this.#cursor);
    painter.draw(map.fill(FOG), sceneOf(hunt, route), camera);
    this.#nameRegions(map, camera);
    this.#drawBadges(map, camera);
    map.onMouse((event) => {
      const [{ action, button }, square] = [event, positionOn(hunt.position.map, this.#squareUnder(camera, event))];
      if (!isInside(hunt.land, square) || action.startsWith("wheel")) return;
      this.#cursor = square;
      if (action === "release" && button === "left") this.#go();
    });
    const steps = describeRoute(route);
    status.inset(1, 0).line(0, steps, { ink: THEME.muted, align: "right" });
    status.part(1, 0, status.width - steps.length - 3, 1).line(0, describeSquare(hunt, this.#cursor));
    this.#legend.draw(legend);
  }

  commands(): Command[] {
    const keys = Object.keys(ARROW_STEPS);
    const close = (): void => this.presenter.app.close(this);
    return [
      { keys, label: "Cursor", run: (key) => this.#moveCursor(key, 1) },
      { keys: ["tab", "shift+tab"], label: "Next place", run: (key) => this.#nextPlace(key === "tab" ? 1 : -1) },
      { keys: ["enter"], label: "Travel there", run: () => this.#go() },
      {
        keys: keys.map((key) => `shift+${key}`),
        keyLabel: "Shift-arrows",
        label: "Move the cursor far",
        isMinor: true,
        run: (key) => this.#moveCursor(key.slice("shift+".length), FAR),
      },
      ...this.#legend.commands(),
      { keys: ["escape", "m"], label: "Back", run: close },
      ...this.presenter.fileCommands(),
    ];
  }

  #drawBadges(view: View, camera: Camera): void {
    const { hunt } = this.presenter;
    for (const place of this.#places.toReversed()) {
      if (place.type === "sign" && hunt.done.has(place)) continue;
      const { letter, colour } = badgeOf(hunt, place);
      drawBadge(view, camera, place, letter, colour);
    }
    drawBadge(view, camera, this.#cursor, "+", THEME.cyan);
    drawBadge(view, camera, hunt.position, "@", THEME.white);
  }

  /** Each region that has been entered, at the foot of its largest rectangle. */
  #nameRegions(view: View, camera: Camera): void {
    const { hunt } = this.presenter;
    for (const name of hunt.entered) {
      const parts = onThisMap(hunt, hunt.land.regions).filter((region) => region.name === name).map((each) =>
        intersection(each, this.#known)
      );
      const area = maxBy(parts, ({ width, height }) => width * height);
      if (!area) continue;
      const { x, y } = cellsOf(camera, { x: area.x + area.width / 2, y: area.y + area.height - 1 });
      view.text(x - widthOf(name) / 2, Math.min(y, view.height - 1), name, { paper: FOG, bold: true });
    }
  }

  #cameraFor(view: View): Camera {
    const camera = cameraToFit(this.#known, view, view.showsPixels ? 4 : 2, view.cell);
    return { ...camera, x: camera.x + this.#known.x, y: camera.y + this.#known.y };
  }

  /** On a small map one cell covers several squares, and a place among them is the one that is meant. */
  #squareUnder(camera: Camera, cell: Point): Point {
    const isThere = ({ x, y }: Rect): boolean => x === cell.x && y === cell.y;
    return this.#places.find((place) => isThere(cellsOf(camera, place))) ?? tileUnder(camera, cell);
  }

  #moveCursor(key: string, steps: number): void {
    const { x, y, width, height } = this.#known;
    this.#cursor = {
      ...this.#cursor,
      x: clamp(this.#cursor.x + ARROW_STEPS[key].x * steps, x, x + width - 1),
      y: clamp(this.#cursor.y + ARROW_STEPS[key].y * steps, y, y + height - 1),
    };
  }

  #nextPlace(by: number): void {
    if (this.#places.length === 0) return;
    this.#placeIndex = wrapAround(Math.max(this.#placeIndex, by < 0 ? 0 : -1) + by, this.#places.length);
    this.#cursor = this.#places[this.#placeIndex];
  }

  #go(): void {
    this.presenter.app.close(this);
    this.travel(this.#cursor);
  }
}

function describeRoute(route: readonly Point[] | undefined): string {
  if (!route) return "no way known";
  return route.length === 0 ? "here" : counted(route.length, "step");
}

/** The rectangle around all that is known, with a margin to point into, and the tiles that have been seen. */
function survey(hunt: Hunt, places: readonly Place[]): { area: Rect; tiles: Tile[] } {
  const { position } = hunt;
  const { name, width, height, firstSquare } = mapOf(hunt.land, position);
  const seen = hunt.seen.subarray(firstSquare, firstSquare + width * height);
  const tiles = new Set<Tile>();
  let [left, top, right, bottom] = [position.x, position.y, position.x, position.y];
  const include = (x: number, y: number): void => {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  };
  for (let square = seen.indexOf(1); square >= 0; square = seen.indexOf(1, square + 1)) {
    const [x, y] = [square % width, Math.floor(square / width)];
    include(x, y);
    tiles.add(tileAt(hunt, { x, y, map: name }));
  }
  for (const { x, y } of places) include(x, y);
  [left, top] = [Math.max(0, left - 1), Math.max(0, top - 1)];
  const area = rect(left, top, Math.min(width, right + 2) - left, Math.min(height, bottom + 2) - top);
  return { area, tiles: [...tiles] };
}
