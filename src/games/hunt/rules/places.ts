/** A visit to a place: what its type does, then its author's effects, its quests and its lines. */

import { bringAbout } from "./consequences.ts";
import { followUp, SILENCE, speechOf } from "./conversation.ts";
import type { Emit, HuntEvent } from "./events.ts";
import type { Place, PlaceOf } from "./land.ts";
import { teach } from "./lessons.ts";
import { PLACE_TRAITS } from "./place_traits.ts";
import { BOSS } from "./places/boss.ts";
import { CHEST } from "./places/chest.ts";
import { DOOR } from "./places/door.ts";
import { SECRET, TRAP, TRIGGER } from "./places/hidden.ts";
import { LEVER } from "./places/lever.ts";
import { PATROL } from "./places/patrol.ts";
import { type PlaceRule, tell } from "./places/place_rule.ts";
import { restore, takeKey } from "./progress.ts";
import { meetAt } from "./quests.ts";
import { costRefusal } from "./requirements.ts";
import { fightFor } from "./set_battles.ts";
import type { Hunt } from "./state.ts";

const PLACE_RULES: { readonly [Type in Place["type"]]: PlaceRule<PlaceOf<Type>> } = {
  start: {},
  sign: {},
  bars: {},
  market: {
    leave(hunt, place, emit): void {
      teach(hunt, "market", emit);
      emit({ type: "market-opened", place });
    },
  },
  camp: {
    conclude({ land, heroes }, place, emit): void {
      for (const hero of heroes) restore(land.table, hero);
      emit({ type: "rested", place });
    },
  },
  key: { conclude: (hunt, { lock }, emit) => takeKey(hunt, lock, emit) },
  gate: { conclude: (_, place, emit) => emit({ type: "gate-opened", place }) },
  chest: CHEST,
  boss: BOSS,
  door: DOOR,
  lever: LEVER,
  trap: TRAP,
  secret: SECRET,
  trigger: TRIGGER,
  patrol: PATROL,
};

export function visit(hunt: Hunt, place: Place, emit: Emit): void {
  const repeats = PLACE_TRAITS[place.type].repeats || (place.type === "trigger" && !place.script.isOnce);
  if (hunt.done.has(place) && !repeats) return converse(hunt, place, emit, () => {});
  ruleOf(place).approach?.(hunt, place, emit);
  if (hunt.battle) hunt.stake = { place };
  else if (!isDue(hunt, place) || !fightFor(hunt, place, undefined, emit)) conclude(hunt, place, emit);
}

/** The part of a visit that comes after any battle. */
export function conclude(hunt: Hunt, place: Place, emit: Emit): void {
  const { position } = hunt;
  const rule = ruleOf(place);
  const isUndone = rule.conclude?.(hunt, place, emit) === "undone";
  converse(hunt, place, emit, (then) => {
    // Bars are done only when an effect opens them for good.
    if (isUndone) hunt.done.delete(place);
    else if (place.type !== "bars") hunt.done.add(place);
    if (isDue(hunt, place)) bringAbout(hunt, place.script, then);
  });
  if (!hunt.battle && hunt.position === position) rule.leave?.(hunt, place, emit);
}

/**
 * A line is chosen before `settle` marks the place, so that it can greet a stranger, and anew if a quest ends here, so
 * that it can know. It is said before what came of the visit is told. A quest's thanks take its place.
 */
function converse(hunt: Hunt, place: Place, emit: Emit, settle: (emit: Emit) => void): void {
  const later: HuntEvent[] = [];
  const { position } = hunt;
  let speech = speechOf(hunt, place);
  settle((event) => later.push(event));
  meetAt(hunt, place, (event) => later.push(event));
  if (later.some(({ type }) => type === "quest-done") || costRefusal(hunt, speech.script)) {
    speech = speechOf(hunt, place);
  }
  if (later.some(({ type }) => type === "story")) speech = SILENCE;
  tell(place, speech.text, emit);
  later.forEach(emit);
  if (hunt.position === position) followUp(hunt, place, speech, emit);
}

function isDue(hunt: Hunt, { script }: Place): boolean {
  return script.does !== undefined && !hunt.told.has(script) && !costRefusal(hunt, script);
}

function ruleOf(place: Place): PlaceRule<Place> {
  return PLACE_RULES[place.type];
}
