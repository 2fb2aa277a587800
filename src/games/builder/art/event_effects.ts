import { range } from "../../../base/numbers.ts";
import type { Colour } from "../../../terminal/colour.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { type Camera, originOf } from "../../../world/painting/camera.ts";
import type { ColonyEvent } from "../rules/events.ts";

interface Burst {
  readonly colour: Colour;
  readonly count: number;
  /** How far the sparks fly, and how far they all rise, in tiles. */
  readonly radius: number;
  readonly rise: number;
}

const BURSTS: Readonly<Record<ColonyEvent["type"], Burst>> = {
  appeared: { colour: 0xb4faff, count: 4, radius: 0.8, rise: 0 },
  mined: { colour: 0xffffff, count: 5, radius: 0.9, rise: 0.5 },
  delivered: { colour: 0xffd23c, count: 9, radius: 1, rise: 1.8 },
  hatched: { colour: 0xff4b96, count: 8, radius: 1.2, rise: 0 },
  eaten: { colour: 0xff4b96, count: 4, radius: 0.8, rise: 0.4 },
  destroyed: { colour: 0xff7832, count: 26, radius: 3, rise: 0 },
  reopened: { colour: 0xe6a0ff, count: 18, radius: 2.2, rise: 0.6 },
};
const SECONDS = 0.7;
const MOST_BURSTS = 60;

/** Decoration for what happens in the colony. It runs on the viewer's clock, whatever the colony's speed. */
export class EventEffects {
  #flying: { readonly event: ColonyEvent; age: number }[] = [];

  add(event: ColonyEvent): void {
    if (this.#flying.length < MOST_BURSTS) this.#flying.push({ event, age: 0 });
  }

  tick(seconds: number): void {
    for (const burst of this.#flying) burst.age += seconds / SECONDS;
    this.#flying = this.#flying.filter(({ age }) => age < 1);
  }

  paint(canvas: Canvas, camera: Camera): void {
    const origin = originOf(camera);
    for (const { event, age } of this.#flying) {
      const { colour, count, radius, rise } = BURSTS[event.type];
      const distance = radius * Math.sqrt(age);
      for (const spark of range(count)) {
        const angle = 2 * Math.PI * spark / count + event.x + event.y;
        const x = event.x + 0.5 + Math.cos(angle) * distance;
        const y = event.y + 0.5 + Math.sin(angle) * distance - rise * age;
        canvas.set(
          Math.floor(x * camera.zoom) - origin.x,
          Math.floor(y * camera.zoom) - origin.y,
          colour,
          1 - age ** 3,
        );
      }
    }
  }
}
