import type { Backdrop } from "../rules/level.ts";
import type { Power } from "../rules/power_words.ts";

/** Where each master is at home. */
export const HOMES: Readonly<Record<Power, Backdrop>> = {
  explosion: { sky: [0x1a0a14, 0x6a2418], scenery: ["stars", "mountains", "volcano"] },
  spooky: { sky: [0x0a0820, 0x33245e], scenery: ["stars", "moon", "clouds", "castle", "graves"] },
  guide: { sky: [0x0c1636, 0x6a3a5a], scenery: ["stars", "sun", "clouds", "sea", "lighthouse"] },
  multiball: { sky: [0x0a3a58, 0x04142e], scenery: ["rays", "bubbles", "weeds", "coral"] },
  pyramid: { sky: [0x1c1240, 0x7a3c3a], scenery: ["stars", "sun", "pyramids", "dunes"] },
  flippers: { sky: [0x040c24, 0x14405c], scenery: ["stars", "aurora", "mountains", "ice", "snow"] },
  flower: { sky: [0x14305a, 0x3a6660], scenery: ["clouds", "hills", "meadow"] },
  wheel: { sky: [0x140a30, 0x5a1c50], scenery: ["stars", "fair"] },
  fireball: { sky: [0x05040f, 0x1c1440], scenery: ["stars", "nebula", "planet"] },
  zen: { sky: [0x0c2028, 0x38584c], scenery: ["moon", "mountains", "bamboo"] },
};
