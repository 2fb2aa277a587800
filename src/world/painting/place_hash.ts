/** A number from 0 to 65535 that looks random and is always the same for one place. */
export function placeHash(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1);
  return Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) >>> 16;
}
