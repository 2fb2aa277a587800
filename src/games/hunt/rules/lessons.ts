import type { Emit } from "./events.ts";
import type { Hunt, Lesson } from "./state.ts";

/** Each lesson comes once, at the first moment that it is of use. */
export function teach(hunt: Hunt, lesson: Lesson, emit: Emit): void {
  if (hunt.taught.has(lesson)) return;
  hunt.taught.add(lesson);
  emit({ type: "lesson", lesson });
}

/** Called only when a hero has a choice to make, so that a quick fight does not use the lesson up. */
export function teachWarning(hunt: Hunt, emit: Emit): void {
  if (hunt.battle?.monsters.some(({ intent }) => intent)) teach(hunt, "warning", emit);
}
