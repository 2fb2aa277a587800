import { counted, grouped } from "../base/words.ts";
import type { FrameCounts } from "../terminal/loop.ts";
import { printErrors } from "../terminal/stdio.ts";

const SAMPLE_MS = 100;

/** What `--stats` prints on leaving. It goes to standard error, so that JSON on standard output stays whole. */
export class Stats {
  frames: FrameCounts | undefined;
  #peakBytes = 0;

  constructor() {
    Deno.unrefTimer(Number(setInterval(() => this.sampleMemory(), SAMPLE_MS)));
    globalThis.addEventListener("unload", () => printErrors(this.#lines()));
  }

  sampleMemory(): void {
    // The kernel's own high-water mark is exact, but the older runtime of a binary cannot ask for it.
    const highWater = (globalThis.process?.resourceUsage().maxRSS ?? 0) * 1024;
    this.#peakBytes = Math.max(this.#peakBytes, highWater, Deno.memoryUsage().rss);
  }

  #lines(): string[] {
    this.sampleMemory();
    const { frames = 0, bytes = 0, milliseconds = 0 } = this.frames ?? {};
    const each = `, ${(milliseconds / frames).toFixed(2)} ms and ${grouped(bytes / frames)} bytes a frame`;
    return [
      `Time: ${(performance.now() / 1000).toFixed(2)} s`,
      `Frames: ${counted(frames, "frame")}${frames > 0 ? each : ""}`,
      `Peak memory: ${grouped(this.#peakBytes / 1e6)} MB`,
    ];
  }
}
