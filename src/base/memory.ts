import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * Frees what is no longer used, now. Left to itself, V8 lets the texts of several large files pile up first. A runtime
 * that cannot be asked collects in its own time.
 */
export function collectGarbage(): void {
  try {
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
  } catch {
    // Nothing depends on it but the peak of memory.
  }
}
