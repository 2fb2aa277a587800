import { listed } from "../../../base/words.ts";
import { nameField } from "../../../files/line.ts";
import type { Controls } from "../../../play/controls.ts";
import type { GameFormat } from "../../../play/game_format.ts";
import type { Action } from "../rules/actions.ts";
import { partyLevel } from "../rules/attributes.ts";
import type { HuntEvent } from "../rules/events.ts";
import { HUNT_RULES } from "../rules/hunt_rules.ts";
import { isLost, isWon } from "../rules/state.ts";
import { readAction, writeAction } from "./actions.ts";
import { enterInHall } from "./fame_file.ts";
import { readHeroName } from "./save_fighters.ts";
import { HUNT_FILE, type SavedHunt } from "./save_file.ts";

export type HuntControls = Controls<SavedHunt, Action, HuntEvent>;

/** A move ends with `hero NAME`, unless that is the hero whose turn it is, or on the land the first. */
export const HUNT_FORMAT: GameFormat<SavedHunt, Action, HuntEvent> = {
  rules: HUNT_RULES,
  saveKind: HUNT_FILE,

  writeMove(hunt, { seat, action }) {
    const [usual] = HUNT_RULES.seatsToAct(hunt);
    return [...writeAction(action), ...seat === usual ? [] : ["hero", nameField(hunt.heroes[seat].name)]];
  },

  readMove(hunt, line) {
    const action = readAction(line);
    const [usual] = HUNT_RULES.seatsToAct(hunt);
    return { seat: line.flag("hero") ? hunt.heroes.indexOf(readHeroName(line, hunt)) : usual, action };
  },

  check: ({ position, gold, heroes, random }) => [
    ...["position", position.x, position.y, "gold", gold],
    ...["health", ...heroes.map(({ health }) => health), "dice", random.state[0]],
  ],

  headline(hunt) {
    const stakes = hunt.difficulty === "normal" ? "" : `, ${hunt.difficulty}`;
    const party = listed(hunt.heroes.map(({ name }) => name));
    const outcome = isLost(hunt) ? "lost by " : isWon(hunt) ? "won by " : "";
    return `${hunt.land.title}: ${outcome}${party}, level ${partyLevel(hunt)}${stakes}`;
  },

  keepResult: enterInHall,
  withoutView: (hunt) => ({ ...hunt, bookmark: undefined }),
  // A party that has won may come back to walk on.
  isWorthKeeping: (hunt) => !isLost(hunt),
};
