import { beginBattle } from "../battle.ts";
import { lairMonsters } from "../encounters.ts";
import type { Lair } from "../land.ts";
import { takeKey } from "../progress.ts";
import { type PlaceRule, tell } from "./place_rule.ts";

export const BOSS: PlaceRule<Lair> = {
  approach(hunt, lair, emit): void {
    tell(lair, lair.before, emit);
    beginBattle(hunt, lairMonsters(hunt, lair), lair, emit);
  },
  conclude(hunt, lair, emit): void {
    tell(lair, lair.after, emit);
    if (lair.lock) takeKey(hunt, lair.lock, emit);
  },
};
