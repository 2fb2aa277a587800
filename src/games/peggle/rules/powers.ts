import type { Power } from "./power_words.ts";
import { explode } from "./powers/explosion.ts";
import { bloom } from "./powers/flower.ts";
import { splitBall } from "./powers/multiball.ts";
import { grantReturn } from "./powers/spooky.ts";
import { spinWheel } from "./powers/wheel.ts";
import type { PowerRule } from "./shot.ts";

export { FIRST_POWERS, type Power, POWER_WORDS } from "./power_words.ts";

export const POWERS: Readonly<Record<Power, PowerRule>> = {
  explosion: { name: "Explosion", about: "A green peg blows up all that is near it.", onGreenPeg: explode },
  spooky: { name: "Spooky ball", about: "A green peg brings the ball back in on top.", onGreenPeg: grantReturn },
  guide: { name: "Long guide", about: "For three shots the aim shows the first bounce.", shots: 3 },
  multiball: { name: "Multiball", about: "A green peg turns into a second ball.", onGreenPeg: splitBall },
  pyramid: { name: "Pyramid", about: "A bucket twice as wide, now and for three shots.", shots: 3, beginsAtOnce: true },
  flippers: { name: "Flippers", about: "Two flippers to work, now and for two shots.", shots: 2, beginsAtOnce: true },
  flower: { name: "Flower", about: "A green peg lights a fifth of the orange ones.", onGreenPeg: bloom },
  wheel: { name: "Lucky wheel", about: "A green peg spins the wheel for a prize.", onGreenPeg: spinWheel },
  fireball: { name: "Fireball", about: "The next ball burns through the pegs.", shots: 1 },
  zen: { name: "Zen", about: "The next shot is nudged to a better angle.", shots: 1 },
};
