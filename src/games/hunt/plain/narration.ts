import { counted } from "../../../base/words.ts";
import type { Action } from "../rules/actions.ts";
import { isGear } from "../rules/belongings.ts";
import type { HuntEvent } from "../rules/events.ts";
import { stepsBetween } from "../rules/land.ts";
import type { Hunt } from "../rules/state.ts";
import { describeEvent } from "../text/events.ts";

/** Whoever asks for a quick fight wants its outcome, and not each blow read out. */
const BLOW_BY_BLOW: readonly HuntEvent["type"][] = [
  "round-began",
  "hit",
  "evaded",
  "warned",
  "move-used",
  "afflicted",
  "sickened",
  "drained",
  "skipped",
];

/** What an action led to, in sentences. They are read when it is all over, so bearings are from where it ended. */
export function narrate(hunt: Hunt, events: readonly HuntEvent[], action?: Action): string[] {
  const told = action?.type === "quick" ? events.filter(({ type }) => !BLOW_BY_BLOW.includes(type)) : events;
  const steps = events.filter(({ type }) => type === "moved").length;
  const hasJourneyed = (action?.type === "travel" || action?.type === "explore") && steps > 0;
  const wasCutShort = action?.type === "quick" && hunt.battle !== undefined;
  return [
    ...hasJourneyed ? [`You walk ${counted(steps, "square")}.`] : [],
    ...told.flatMap((event) => sentenceOf(hunt, event) ?? []),
    ...wasCutShort ? ["The quick fight stops here, and the choices are yours again."] : [],
  ];
}

function sentenceOf(hunt: Hunt, event: HuntEvent): string | undefined {
  if (event.type === "sighted") {
    return stepsBetween(event.place, hunt.position) > 0 ? describeEvent({ ...event, from: hunt.position }) : undefined;
  }
  const sentence = describeEvent(event);
  if (event.type !== "bought" || !isGear(event.good)) return sentence;
  return `${sentence} Type "equip ${event.good.name.toLowerCase()}" to use it.`;
}
