import { type Position, squareOf } from "../../rules/positions.ts";
import { routeTo } from "../../rules/route.ts";
import type { Hunt } from "../../rules/state.ts";

/** The way to the square under the pointer. It is kept, since the pointer rests far longer than a frame. */
export class RoutePreview {
  #question = "";
  #route: Position[] | undefined;

  to(hunt: Hunt, goal: Position): Position[] | undefined {
    const question = [squareOf(hunt.land, hunt.position), squareOf(hunt.land, goal), hunt.deeds.steps].join();
    if (question !== this.#question) [this.#question, this.#route] = [question, routeTo(hunt, goal)];
    return this.#route;
  }
}
