import type { Shot } from "../shot.ts";

export function grantReturn(shot: Shot): void {
  shot.returns++;
}
