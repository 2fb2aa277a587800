import { BRICK_HEIGHT, type BrickColour, isPeg, PEG_RADIUS, type Piece } from "../../rules/level.ts";
import { type Pattern, USUAL_GAP } from "./patterns.ts";

export const TOOLS = ["blue", "orange", "green", "grey", "block", "delete", "brick", "wall", "select"] as const;
export type Tool = typeof TOOLS[number];

/** The chosen tool, and the measures of what each tool adds. */
export class Palette {
  tool: Tool = "blue";
  pattern: Pattern = "one";
  /** Between the pegs of a line, an arc or a circle. */
  gap = USUAL_GAP;
  brickColour: BrickColour = "blue";
  #radius = PEG_RADIUS;
  readonly #bars = {
    block: { width: 12, height: 3, angle: 0 },
    wall: { width: 12, height: 3, angle: 0 },
    brick: { width: 6, height: BRICK_HEIGHT, angle: 0 },
  };

  get isAdding(): boolean {
    return this.tool !== "delete" && this.tool !== "select";
  }

  /** What a tool adds, at no place yet. */
  modelOf(tool: Tool = this.tool): Piece {
    const place = { x: 0, y: 0 };
    if (tool === "brick") return { ...this.#bars.brick, ...place, kind: this.brickColour };
    if (tool === "block" || tool === "wall") return { ...this.#bars[tool], ...place, kind: tool };
    return { kind: tool === "delete" || tool === "select" ? "blue" : tool, ...place, radius: this.#radius };
  }

  reshape(change: (piece: Piece) => Piece): void {
    const [{ tool }, changed] = [this, change(this.modelOf())];
    if (isPeg(changed)) this.#radius = changed.radius;
    else if (tool === "brick" || tool === "block" || tool === "wall") this.#bars[tool] = changed;
  }

  widenGap(steps: number): void {
    this.gap = Math.max(0.3, Math.round(this.gap * 10 + 5 * steps) / 10);
  }
}
