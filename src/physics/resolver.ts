import type { Body } from "./body.ts";

/**
 * Applies the impulse of a collision along the normal, which leads from `other` to `mover`. Below `restingSpeed`
 * nothing rebounds, so that a body can lie still or roll. Tells whether the two were closing at all.
 */
export function resolve(mover: Body, other: Body, normalX: number, normalY: number, restingSpeed: number): boolean {
  const closingSpeed = (other.vx - mover.vx) * normalX + (other.vy - mover.vy) * normalY;
  if (closingSpeed <= 0) return false;
  const restitution = closingSpeed < restingSpeed ? 0 : Math.min(mover.restitution, other.restitution);
  const impulse = (1 + restitution) * closingSpeed / (mover.inverseMass + other.inverseMass);
  mover.vx += impulse * mover.inverseMass * normalX;
  mover.vy += impulse * mover.inverseMass * normalY;
  if (other.isFixed) return true;

  const energyBefore = other.kineticEnergy;
  other.vx -= impulse * other.inverseMass * normalX;
  other.vy -= impulse * other.inverseMass * normalY;
  const handedOver = other.kineticEnergy - energyBefore;
  other.energyAllowed += handedOver;
  mover.energyAllowed -= handedOver * mover.inverseMass / other.inverseMass;
  return true;
}
