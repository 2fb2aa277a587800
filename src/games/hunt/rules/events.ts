import type { LandEvent } from "./land_events.ts";
import type { BattleEvent, PartyEvent } from "./party_events.ts";

/**
 * What happened, in order. Heroes and monsters are the live objects, which by now hold their state after the whole
 * action; `health` in an event is what was left at that moment, so that a screen can replay it.
 */
export type HuntEvent = LandEvent | PartyEvent | BattleEvent;

export type Emit = (event: HuntEvent) => void;

export const IGNORE: Emit = () => {};

export type EventOf<Type extends HuntEvent["type"]> = Extract<HuntEvent, { readonly type: Type }>;
