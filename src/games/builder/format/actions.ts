import { grouped } from "../../../base/words.ts";
import type { GameFormat } from "../../../play/game_format.ts";
import { ACTION_TYPES, COLONY_RULES, type ColonyAction, PLAYER } from "../rules/actions.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony } from "../rules/state.ts";
import { outcomeOf, scoreOf } from "../rules/outcome.ts";
import { clock } from "../text/clock.ts";
import { COLONY_FILE } from "./save_file.ts";

export const COLONY_FORMAT: GameFormat<Colony, ColonyAction, ColonyEvent> = {
  rules: COLONY_RULES,
  saveKind: COLONY_FILE,
  writeMove: (_colony, { action: { type, x, y } }) => [type, x, y],
  readMove({ terms, world }, line) {
    if (!terms) line.fail("a colony without a goal runs by itself, so its replay has no moves.");
    const type = line.word("the move", ACTION_TYPES);
    const x = line.whole("x", { least: 0, most: world.width - 1 });
    return { seat: PLAYER, action: { type, x, y: line.whole("y", { least: 0, most: world.height - 1 }) } };
  },
  check: ({ counts, terms, store }) => [...Object.entries(counts).flat(), ...terms ? ["store", store] : []],
  headline(colony) {
    const [{ terms, delivered, time }, outcome] = [colony, outcomeOf(colony)];
    if (terms && outcome) return `${terms.title}: ${outcome} with ${grouped(scoreOf(colony, terms).total)} points`;
    return `${terms?.title ?? "A colony"}: ${grouped(delivered)} ore by ${clock(time)}`;
  },
  isContinuous: true,
  // Without a goal there are no moves to lose: its world or its save gives the same run again.
  isWorthKeeping: (colony) => colony.terms !== undefined && outcomeOf(colony) === undefined,
};
