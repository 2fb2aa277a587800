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
import { isPresent } from "../../rules/ground.ts";
import { postOf } from "../../rules/places/patrol.ts";
import { isInside, type LandMap, mapOf, type Position, positionOn } from "../../rules/positions.ts";
import { isSeen, isSpent } from "../../rules/sight.ts";
import { patrolsInSight } from "../../rules/walking.ts";
import type { Presenter } from "../presenter.ts";
import { FollowingCamera } from "./camera.ts";
import { PlaceLabels } from "./place_labels.ts";
import { RoutePreview } from "./route_preview.ts";
import { onThisMap, sceneOf } from "./scene.ts";

const ZOOMS = { far: 2, middle: 4, close: 8 };
/** The least view in which the close zoom shows enough squares. */
const LARGE_VIEW: Size = { width: 96, height: 38 };
/** With images the usual zoom is the closest of these that shows so many squares. */
const IMAGE_ZOOMS = [4, 3, 2, 1];
const LEAST_SQUARES: Size = { width: 22, height: 18 };
const HINT_ROWS = 3;
/** Of the size that a boss has. */
const PATROL_SIZE = 0.5;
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
  hovered: Position | undefined;
  readonly #preview = new RoutePreview();
  /** By map, so that each is met again as it was left. */
  readonly #cameras = new Map<LandMap, FollowingCamera>();
  #zoomChanges = 0;
  /** The pointer counts only until the party moves, since the land may then slide under it. */
  #pointedAtStep = -1;

  constructor(private readonly presenter: Presenter, private readonly travel: (to: Position) => void) {}

  changeZoom(): void {
    this.#zoomChanges++;
  }

  /** `route` is the journey in progress; without one it lights the way to the pointer. */
  draw(view: View, stride: StepInProgress | undefined, route: readonly Position[] | undefined): void {
    const { hunt, painter } = this.presenter;
    const map = mapOf(hunt.land, hunt.position);
    const following = this.#cameras.get(map) ?? new FollowingCamera();
    this.#cameras.set(map, following);
    const camera = following.cameraFor(hunt.position, stride?.progress ?? 1, map, view, this.#zoomFor(view));
    const squareUnder = (cell?: Point): Position | undefined => {
      const square = cell && positionOn(map.name, tileUnder(camera, cell));
      return square && isInside(hunt.land, square) ? square : undefined;
    };
    this.hovered = this.#pointedAtStep === hunt.deeds.steps && !route ? squareUnder(view.pointer) : undefined;
    const lit = route ?? (this.hovered && this.#preview.to(hunt, this.hovered));
    const size = Math.min(1, sideOf(camera) / FULL_DETAIL);
    const figures = [...this.#bosses(size), ...this.#patrols(size * PATROL_SIZE, stride), this.#party(stride)];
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
    return onThisMap(hunt, hunt.land.lairs).filter((lair) =>
      isSeen(hunt, lair) && !isSpent(hunt, lair) && isPresent(hunt, lair)
    ).map(({ x, y, species }) => ({
      picture: "boss",
      sprite: sprites.monster(species.sprite, species.kind, size),
      x,
      y,
    }));
  }

  /** They glide in step with the party. */
  #patrols(size: number, stride: StepInProgress | undefined): Figure[] {
    const { hunt, sprites } = this.presenter;
    const { steps } = hunt.deeds;
    return patrolsInSight(hunt).map((patrol) => {
      const [from, to, progress] = [
        postOf(patrol, Math.max(0, steps - 1)),
        postOf(patrol, steps),
        stride?.progress ?? 1,
      ];
      const [{ sprite, kind }] = patrol.monsters;
      return {
        picture: "patrol",
        sprite: sprites.monster(sprite, kind, size),
        x: lerp(from.x, to.x, progress),
        y: lerp(from.y, to.y, progress),
        mirrored: postOf(patrol, steps + 1).x > to.x,
      };
    });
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
