import { explode } from "./powers/explosion.ts";
import { grantReturn } from "./powers/spooky.ts";
import type { PowerRule } from "./shot.ts";

/** By the words that files and plain mode use. */
export const POWERS = {
  explosion: { name: "Explosion", about: "A green peg blows up all that is near it.", onGreenPeg: explode },
  spooky: { name: "Spooky ball", about: "A green peg brings the ball back in on top.", onGreenPeg: grantReturn },
} as const satisfies Record<string, PowerRule>;

export type Power = keyof typeof POWERS;
export const POWER_WORDS = Object.keys(POWERS) as readonly Power[];
