import { counted, grouped } from "../../../base/words.ts";
import type { Goal } from "../rules/level.ts";
import type { PeggleState } from "../rules/state.ts";

interface GoalText {
  /** In lower case, with no full stop. */
  task(amount: number): string;
  missing(shortfall: number, amount: number): string;
  readonly met: string;
}

export const GOAL_TEXTS: Readonly<Record<Goal["type"], GoalText>> = {
  orange: {
    task: () => "clear the orange pegs",
    missing: (pegs) => counted(pegs, "orange peg"),
    met: "No orange peg is left.",
  },
  all: { task: () => "clear every peg", missing: (pegs) => counted(pegs, "peg"), met: "No peg is left." },
  score: {
    task: (points) => `score ${grouped(points)}`,
    missing: (points) => counted(points, "point"),
    met: "The score is reached.",
  },
  styles: {
    task: (shots) => `make ${counted(shots, "style shot")}`,
    missing: (shots) => counted(shots, "style shot"),
    met: "The style shots are made.",
  },
  chain: {
    task: (pegs) => `light ${counted(pegs, "peg")} with one shot`,
    missing: (_shortfall, pegs) => `a shot of ${counted(pegs, "peg")}`,
    met: "The shot is made.",
  },
};

/** "score 200,000". */
export function goalText({ type, amount }: Goal): string {
  return GOAL_TEXTS[type].task(amount);
}

/** "3 orange pegs", "a shot of 20 pegs". */
export function shortfallText({ goal, shortfall }: PeggleState): string {
  return GOAL_TEXTS[goal.type].missing(shortfall, goal.amount);
}
