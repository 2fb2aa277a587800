import { grouped } from "../../../base/words.ts";
import type { GameFormat } from "../../../play/game_format.ts";
import { COLONY_RULES, type ColonyAction } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { clock } from "../text/clock.ts";
import { COLONY_FILE } from "./save_file.ts";

export const COLONY_FORMAT: GameFormat<Colony, ColonyAction, ColonyEvent> = {
  rules: COLONY_RULES,
  saveKind: COLONY_FILE,
  writeMove: (_colony, { action }) => action,
  readMove: (_colony, line) => line.fail("a colony runs by itself, so its replay has no moves."),
  check: ({ counts }) => Object.entries(counts).flat(),
  headline: ({ delivered, time }) => `A colony: ${grouped(delivered)} ore by ${clock(time)}`,
  isContinuous: true,
  // With no moves there is nothing to lose: its world or its save gives the same run again.
  isWorthKeeping: () => false,
};
