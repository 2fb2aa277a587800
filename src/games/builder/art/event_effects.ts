import { range } from "../../../base/numbers.ts";
import type { Colour } from "../../../base/colour.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { type Burst, Particles, sparkAt } from "../../../ui/pixels/particles.ts";
import { type Camera, originOf } from "../../../world/painting/camera.ts";
import type { ColonyEvent } from "../rules/events.ts";

/** Distances are in tiles. */
const BURSTS: Readonly<Record<ColonyEvent["type"], Omit<Burst, "x" | "y"> & { colour: Colour }>> = {
  appeared: { colour: 0xb4faff, count: 4, reach: 0.8 },
  mined: { colour: 0xffffff, count: 5, reach: 0.9, fall: -0.5 },
  delivered: { colour: 0xffd23c, count: 9, reach: 1, fall: -1.8 },
  hatched: { colour: 0xff4b96, count: 8, reach: 1.2 },
  eaten: { colour: 0xff4b96, count: 4, reach: 0.8, fall: -0.4 },
  destroyed: { colour: 0xff7832, count: 26, reach: 3 },
  reopened: { colour: 0xe6a0ff, count: 18, reach: 2.2, fall: -0.6 },
  emerged: { colour: 0xff4b96, count: 8, reach: 1.2 },
  burst: { colour: 0xff4b96, count: 14, reach: 1.4 },
  breached: { colour: 0xebe1c8, count: 22, reach: 2.2 },
  built: { colour: 0xfff0c8, count: 8, reach: 0.9, fall: -0.5 },
  cleared: { colour: 0xebe1c8, count: 8, reach: 0.9 },
};
const SECONDS = 0.7;
const MOST_BURSTS = 60;

/** Decoration for what happens in the colony. It runs on the viewer's clock, whatever the colony's speed. */
export class EventEffects extends Particles<{ readonly canvas: Canvas; readonly camera: Camera }> {
  constructor() {
    super(MOST_BURSTS);
  }

  show({ type, x, y }: ColonyEvent): void {
    const burst = { ...BURSTS[type], x: x + 0.5, y: y + 0.5 };
    this.add(SECONDS, ({ canvas, camera }, age) => {
      const [{ zoom }, origin] = [camera, originOf(camera)];
      for (const spark of range(burst.count)) {
        const at = sparkAt(burst, spark, age);
        canvas.set(Math.floor(at.x * zoom) - origin.x, Math.floor(at.y * zoom) - origin.y, burst.colour, 1 - age ** 3);
      }
    });
  }
}
