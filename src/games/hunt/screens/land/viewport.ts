import type { Point, Size } from "../../../../base/geometry.ts";
import { lerp, wrapAround } from "../../../../base/numbers.ts";
import type { View } from "../../../../ui/view.ts";
import {
  type Camera,
  cellsOf,
  FULL_DETAIL,
  sideOf,
  tilesAcross,
  tileUnder,
} from "../../../../world/painting/camera.ts";
import { FOG } from "../../../../world/painting/fog.ts";
import type { Figure } from "../../../../world/painting/scene.ts";
import { isInside } from "../../rules/land.ts";
import { isSeen } from "../../rules/sight.ts";
import type { Presenter } from "../presenter.ts";
import { FollowingCamera } from "./camera.ts";
import { RoutePreview } from "./route_preview.ts";
import { sceneOf } from "./scene.ts";
import { PlaceLabels } from "./place_labels.ts";

const ZOOMS = { far: 2, middle: 4, close: 8 };
/** The least view in which the close zoom shows enough squares. */
const LARGE_VIEW: Size = { width: 96, height: 38 };
/** With images the usual zoom is the closest of these that shows so many squares. */
const IMAGE_ZOOMS = [4, 3, 2, 1];
const LEAST_SQUARES: Size = { width: 22, height: 18 };
const HINT_ROWS = 3;
const FIGURES = ["warrior", "sorcerer", "paladin"];

/** A step that the party's figure is in the middle of. */
export interface StepInProgress {
  readonly from: Point;
  /** From 0 to 1. */
  progress: number;
}

/** The land around the party. */
export class Viewport {
  /** The square under the pointer when it was last drawn. */
  hovered: Point | undefined;
  readonly #preview = new RoutePreview();
  readonly #camera = new FollowingCamera();
  #zoomChanges = 0;
  /** The pointer counts only until the party moves, since the land may then slide under it. */
  #pointedAtStep = -1;

  constructor(private readonly presenter: Presenter, private readonly travel: (to: Point) => void) {}

  changeZoom(): void {
    this.#zoomChanges++;
  }

  /** `route` is the journey in progress; without one it lights the way to the pointer. */
  draw(view: View, stride: StepInProgress | undefined, route: readonly Point[] | undefined): void {
    const { hunt, painter } = this.presenter;
    const camera = this.#camera.cameraFor(hunt.position, stride?.progress ?? 1, hunt.land, view, this.#zoomFor(view));
    const squareUnder = (cell?: Point): Point | undefined =>
      cell && isInside(hunt.land, tileUnder(camera, cell)) ? tileUnder(camera, cell) : undefined;
    this.hovered = this.#pointedAtStep === hunt.deeds.steps && !route ? squareUnder(view.pointer) : undefined;
    const lit = route ?? (this.hovered && this.#preview.to(hunt, this.hovered));
    const figures = [...this.#bosses(Math.min(1, sideOf(camera) / FULL_DETAIL)), this.#party(stride)];
    painter.draw(view.fill(FOG), { ...sceneOf(hunt, lit), figures }, camera);
    view.onMouse(() => this.#pointedAtStep = hunt.deeds.steps);
    view.onClick((cell) => {
      const square = squareUnder(cell);
      if (square) this.travel(square);
    });
    new PlaceLabels(view, camera, this.#drawHint(view, camera), hunt, this.travel).draw();
  }

  /** At the top, or at the foot if it would hide the party. Returns the rows that it took from the top. */
  #drawHint(view: View, camera: Camera): number {
    const { hunt, hints } = this.presenter;
    if (cellsOf(camera, hunt.position).y > HINT_ROWS) return hints.draw(view);
    hints.draw(view.splitAtRow(-HINT_ROWS)[1]);
    return 0;
  }

  /** Each waits in its own shape, and towers over the party. */
  #bosses(size: number): Figure[] {
    const { hunt, sprites } = this.presenter;
    return hunt.land.lairs.filter((lair) => isSeen(hunt, lair) && !hunt.done.has(lair)).map(({ x, y, species }) => ({
      picture: "boss",
      sprite: sprites.monster(species.sprite, species.kind, size),
      x,
      y,
    }));
  }

  #party(stride: StepInProgress | undefined): Figure {
    const { heroes, position, cameFrom, deeds } = this.presenter.hunt;
    const { from, progress } = stride ?? { from: position, progress: 1 };
    return {
      picture: FIGURES.find((name) => name === heroes[0].heroClass.name) ?? FIGURES[0],
      x: lerp(from.x, position.x, progress),
      y: lerp(from.y, position.y, progress),
      step: deeds.steps,
      mirrored: position.x < cameFrom.x,
    };
  }

  #zoomFor(view: View): number {
    const usual = usualZoom(view);
    const zooms = view.showsImages ? [usual / 2, usual, usual * 2] : Object.values(ZOOMS);
    return zooms[wrapAround(zooms.indexOf(usual) - this.#zoomChanges, zooms.length)];
  }
}

function usualZoom(view: View): number {
  if (!view.showsPixels) return ZOOMS.far;
  const showsEnough = (zoom: number): boolean => {
    const { width, height } = tilesAcross(view, zoom, view.cell);
    return width >= LEAST_SQUARES.width && height >= LEAST_SQUARES.height;
  };
  if (view.showsImages) return IMAGE_ZOOMS.find(showsEnough) ?? 1;
  return view.width >= LARGE_VIEW.width && view.height >= LARGE_VIEW.height ? ZOOMS.close : ZOOMS.middle;
}
