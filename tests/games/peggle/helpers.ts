import assert from "node:assert/strict";
import { openingOf, traceShot } from "../../../src/games/peggle/bot/trace.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/format/level_file.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { type PeggleAction, RULES } from "../../../src/games/peggle/rules/actions.ts";
import type { PeggleEvent } from "../../../src/games/peggle/rules/events.ts";
import type { Level } from "../../../src/games/peggle/rules/level.ts";
import type { Power } from "../../../src/games/peggle/rules/powers.ts";
import { type Mode, newState, type PeggleState, SEATS } from "../../../src/games/peggle/rules/state.ts";
import { PlayScreen } from "../../../src/games/peggle/screens/play_screen.ts";
import { Driver, type DriverOptions } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";

/** An orange peg too far into the corner for any ball, so that the game goes on. */
export const FAR_ORANGE = "peg orange 0.2 0.2 0.1";

export function levelText(...lines: string[]): string {
  return ["format level 1", ...lines, ""].join("\n");
}

export function levelOf(...lines: string[]) {
  return read(LEVEL_FILE, levelText(...lines));
}

export function stateOf(lines: string[], power: Power = "spooky", mode: Mode = "solo"): PeggleState {
  return newState(levelOf(...lines), SEATS[mode].map((seat) => ({ ...seat, power })), 1);
}

export function traceOn(level: Level, angle: number, power?: Power) {
  return traceShot(openingOf(level, 1, power), angle);
}

export function savedState(...lines: string[]): PeggleState {
  return read(SAVE_FILE, ["format peggle 1", ...lines].join("\n"));
}

/** Makes the move for whoever is to act, unless it is refused, and gives its events. */
export function act(state: PeggleState, action: PeggleAction): PeggleEvent[] {
  const events: PeggleEvent[] = [];
  const [seat] = RULES.seatsToAct(state);
  if (!RULES.refusal(state, seat, action)) RULES.apply(state, seat, action, (event) => events.push(event));
  return events;
}

export function fire(state: PeggleState, angle = state.angle): PeggleEvent[] {
  return act(state, { type: "fire", angle });
}

export function step(state: PeggleState): PeggleEvent[] {
  const events: PeggleEvent[] = [];
  RULES.step(state, (event) => events.push(event));
  return events;
}

/** Steps until something is so, which it must be within a simulated minute. */
export function stepUntil(state: PeggleState, isSo: () => unknown): PeggleEvent[] {
  const events: PeggleEvent[] = [];
  for (let steps = 0; !isSo(); steps++) {
    if (steps === 7200) assert.fail(`${isSo} never came true`);
    events.push(...step(state));
  }
  return events;
}

/** Fires, unless a ball is in play, and gives all that happens until it has left. */
export function shoot(state: PeggleState, angle = state.angle): PeggleEvent[] {
  return [...fire(state, angle), ...stepUntil(state, () => !state.shot)];
}

export function ofType<T extends PeggleEvent["type"]>(events: PeggleEvent[], type: T) {
  return events.filter((event): event is Extract<PeggleEvent, { type: T }> => event.type === type);
}

export function statusesOf({ playfield, level }: PeggleState): string {
  return level.pieces.map((_, piece) => playfield.statusOf(piece)).join(" ");
}

/** A level on the screen, with the powers still on offer. */
export function opening(lines: string[], options: DriverOptions = {}): Driver {
  return new Driver({ ...options, files: { "l.sav": levelText(...lines), ...options.files } }).open(GAME, {
    file: "l.sav",
  });
}

export function stateOn({ app }: Driver): PeggleState {
  assert.ok(app.top instanceof PlayScreen, "a game is in front");
  return app.top.state;
}

/** The lines of a file, without comments and quotes. */
export function recordsOf(text: string): string[] {
  return text.replace(/\s*#.*|"/g, "").split("\n").filter(Boolean);
}
