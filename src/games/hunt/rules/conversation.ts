/** What places say, and what the party replies. Nothing holds the party there: any step ends a conversation. */

import { bringAbout } from "./consequences.ts";
import type { Emit } from "./events.ts";
import { type Place, placeAt } from "./land.ts";
import { tell } from "./places/place_rule.ts";
import { stepsBetween } from "./positions.ts";
import { costRefusal, isOffered } from "./requirements.ts";
import { FIRST_TOPIC, NO_SCRIPT, type Reply, type Speech } from "./script.ts";
import { fightFor } from "./set_battles.ts";
import type { Hunt } from "./state.ts";

/** Nothing is said, but the replies are offered. */
export const SILENCE: Speech = { text: "", next: FIRST_TOPIC, script: NO_SCRIPT };

/** The last whose conditions hold, or else a sign's own text. */
export function speechOf(hunt: Hunt, place: Place): Speech {
  const speeches = hunt.land.conversations.get(place)?.speeches;
  return speeches?.findLast(({ script }) => isOffered(hunt, script) && !costRefusal(hunt, script)) ??
    (place.type === "sign" ? { ...SILENCE, text: place.text } : SILENCE);
}

function repliesAt(hunt: Hunt, place: Place, topic: string): Reply[] {
  const replies = hunt.land.conversations.get(place)?.replies ?? [];
  return replies.filter((reply) => reply.topic === topic && isOffered(hunt, reply.script));
}

/** What the party may say now, or could if it had the price. */
export function offeredReplies(hunt: Hunt): Reply[] {
  const place = hunt.topic === undefined ? undefined : placeAt(hunt.land, hunt.position);
  return place ? repliesAt(hunt, place, hunt.topic ?? "") : [];
}

/** `number` counts the offered replies from 1. */
export function replyRefusal(hunt: Hunt, number: number): string | undefined {
  const replies = offeredReplies(hunt);
  if (replies.length === 0) return "Nobody waits for a reply.";
  return replies[number - 1] ? costRefusal(hunt, replies[number - 1].script) : "There is no such reply.";
}

export function reply(hunt: Hunt, number: number, emit: Emit): void {
  const [chosen, place] = [offeredReplies(hunt)[number - 1], placeAt(hunt.land, hunt.position)];
  emit({ type: "replied", words: chosen.words });
  if (!place) return;
  tell(place, chosen.text, emit);
  followUp(hunt, place, chosen, emit);
}

/** What comes of a speech that has been told. */
export function followUp(hunt: Hunt, place: Place, speech: Speech, emit: Emit): void {
  hunt.topic = undefined;
  if (!fightFor(hunt, place, speech, emit)) finishSpeech(hunt, place, speech, emit);
}

export function finishSpeech(hunt: Hunt, place: Place, { script, next }: Speech, emit: Emit): void {
  bringAbout(hunt, script, emit);
  hunt.topic = next !== "" && stepsBetween(place, hunt.position) === 0 ? next : undefined;
}
