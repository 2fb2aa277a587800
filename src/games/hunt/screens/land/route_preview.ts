import type { Point } from "../../../../base/geometry.ts";
import { squareOf } from "../../rules/land.ts";
import { routeTo } from "../../rules/route.ts";
import type { Hunt } from "../../rules/state.ts";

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
