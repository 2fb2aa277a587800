import type { Body } from "../../../../physics/body.ts";
import type { Emit } from "../events.ts";
import { POWER_WORDS } from "../power_words.ts";
import { type Prize, PRIZE_POINTS, PRIZE_WORDS } from "../prizes.ts";
import type { Shot } from "../shot.ts";

const OTHER_POWERS = POWER_WORDS.filter((power) => power !== "wheel");

export function spinWheel(shot: Shot, piece: number, ball: Body, emit: Emit): void {
  const { score, setting: { random } } = shot;
  const gifts: Record<Prize, () => unknown> = {
    ball: () => score.giveFreeBall(emit),
    triple: () => score.triple(emit),
    points: () => score.bonus += PRIZE_POINTS,
    power: () => shot.usePower(random.pick(OTHER_POWERS), piece, ball, emit),
  };
  const prize = random.pick(PRIZE_WORDS.filter((prize) => prize !== "triple" || score.times === 1));
  emit({ type: "wheel spun", prize, piece });
  gifts[prize]();
}
