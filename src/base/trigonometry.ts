/**
 * `Math.sin` and its kin differ between engines in the last digit, and a few bounces make that another game. These use
 * only the operations that IEEE 754 fixes. Angles are in degrees, which fold into an eighth of a turn without rounding.
 */

const RADIANS_A_DEGREE = Math.PI / 180;
/** Of each series. More would change no digit. */
const TERMS = 10;

export function sine(degrees: number): number {
  if (degrees < 0) return 0 - sine(-degrees);
  const angle = withinTurn(degrees);
  if (angle > 180) return 0 - sine(angle - 180);
  const acute = Math.min(angle, 180 - angle);
  return acute > 45 ? series(90 - acute, 0) : acute * RADIANS_A_DEGREE * series(acute, 1);
}

export function cosine(degrees: number): number {
  return sine(90 - withinTurn(Math.abs(degrees)));
}

/** The direction of a point from the x axis toward the y axis, from -180 to 180. */
export function arctangent(y: number, x: number): number {
  if (y < 0) return -arctangent(-y, x);
  if (x < 0) return 180 - arctangent(y, -x);
  if (y > x) return 90 - arctangent(x, y);
  if (y === 0) return 0;
  // The series is quick only for a small angle, so it finds an eighth of this one.
  const tangent = tangentOfHalf(tangentOfHalf(tangentOfHalf(y / x)));
  let total = 0;
  for (let term = TERMS; term >= 0; term--) total = 1 / (2 * term + 1) - tangent * tangent * total;
  return 8 * tangent * total / RADIANS_A_DEGREE;
}

/** Exactly `degrees % 360`, for an angle that is not negative. That operator is slow on fractions. */
function withinTurn(degrees: number): number {
  if (degrees < 360) return degrees;
  const rest = degrees - 360 * Math.floor(degrees / 360);
  return rest >= 0 && degrees < 1e15 ? rest : degrees % 360;
}

/** Taylor's series of cos x with an offset of 0, and of sin x / x with an offset of 1. */
function series(degrees: number, offset: 0 | 1): number {
  const x = degrees * RADIANS_A_DEGREE;
  let total = 1;
  for (let power = 2 * TERMS + offset; power > 1; power -= 2) total = 1 - total * x * x / (power * (power - 1));
  return total;
}

function tangentOfHalf(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}
