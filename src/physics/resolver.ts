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

/** Nearer to the very top of a round thing, as the sine of the angle, a body is tipped off. */
const TOP = 0.03;

/** Nothing balances on a round thing or on a corner: it is sent aside by its own radius in a second. */
export function tipOff(mover: Body, { shape, vx }: Body, normalX: number, normalY: number): void {
  const isFlat = shape.isBox && shape.radius === 0 && shape.curve === 0 && Math.abs(shape.cos * shape.sin) < 2 * TOP;
  if (normalY > 0 || Math.abs(normalX) >= TOP || isFlat || Math.abs(mover.vx - vx) >= mover.outerRadius) return;
  mover.vx = vx + (Math.sign(normalX) || Math.sign(mover.vx) || 1) * mover.outerRadius;
}

/**
 * A body that slides along a hollow curve would meet it again at once. So it is turned, at the same speed, onto a chord
 * that takes it about a step. Tells whether it was.
 */
export function followCurve(mover: Body, normalX: number, normalY: number, radius: number, seconds: number): boolean {
  const speed = Math.sqrt(2 * mover.kineticEnergy);
  const inward = mover.vx * normalX + mover.vy * normalY;
  const needed = speed * Math.min(0.5, speed * seconds / (2 * radius));
  if (Math.abs(inward) >= needed) return false;
  const share = Math.sqrt((speed * speed - needed * needed) / (speed * speed - inward * inward));
  mover.vx = (mover.vx - inward * normalX) * share + needed * normalX;
  mover.vy = (mover.vy - inward * normalY) * share + needed * normalY;
  return true;
}
