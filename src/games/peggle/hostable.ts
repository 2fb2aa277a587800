import { noStorage } from "../../files/no_disk.ts";
import type { Hostable } from "../../play/hostable.ts";
import { aim, HANDS, runToEnd } from "./bot/aim.ts";
import { BUILT_IN_LEVELS } from "./format/built_in_levels.ts";
import { LEVEL_FILE } from "./format/level_file.ts";
import { NARRATOR } from "./plain/narrator.ts";
import { PeggleLines } from "./plain/player.ts";
import type { PeggleAction } from "./rules/actions.ts";
import type { PeggleEvent } from "./rules/events.ts";
import { STEPS_A_SECOND } from "./rules/fixtures.ts";
import type { Level } from "./rules/level.ts";
import { newState, type PeggleState } from "./rules/state.ts";
import { Trial } from "./rules/trial.ts";
import { PLAYABLE } from "./screens/play_screen.ts";

/** Everybody waits while the host's bot thinks. */
const LONGEST_SEARCH_MS = 80;

export const HOSTABLE: Hostable<PeggleState, PeggleAction, PeggleEvent> = {
  playable: PLAYABLE,
  plain: {
    format: PLAYABLE.format,
    narrator: NARRATOR,
    player: (console, controls) => new PeggleLines(console, noStorage(), controls),
  },
  contentKind: LEVEL_FILE,
  newGame: (level, storage) =>
    newState(level as Level | undefined ?? storage.builtIn(BUILT_IN_LEVELS[0]), "friends", storage.freshSeed()),
  seats: ({ players }) => players,
  botAction: (state, seat) => botAction(state as PeggleState, seat),
  stepsASecond: STEPS_A_SECOND,
};

function botAction(state: PeggleState, seat: number): PeggleAction | undefined {
  if (state.phase === "choosing") return { type: "power", power: "explosion" };
  if (state.phase !== "aiming") return undefined;
  const end = performance.now() + LONGEST_SEARCH_MS;
  const options = { hand: HANDS[state.players[seat].strength], isOutOfTime: () => performance.now() > end };
  return { type: "fire", angle: runToEnd(aim(state, new Trial(state), options)) };
}
