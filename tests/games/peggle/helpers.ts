import assert from "node:assert/strict";
import { Random } from "../../../src/base/random.ts";
import { LEVEL_FILE } from "../../../src/games/peggle/files/level_file.ts";
import { MATCH_FILE } from "../../../src/games/peggle/files/match_file.ts";
import { GAME } from "../../../src/games/peggle/game.ts";
import type { GameEvent } from "../../../src/games/peggle/rules/events.ts";
import { Match, type Mode, playersFor } from "../../../src/games/peggle/rules/match.ts";
import type { Power } from "../../../src/games/peggle/rules/shot.ts";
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

export function matchOf(lines: string[], power: Power = "spooky", mode: Mode = "solo"): Match {
  const match = new Match(levelOf(...lines), playersFor(mode), Random.fromSeed(1));
  match.choosePower(power);
  return match;
}

export function savedMatch(...lines: string[]): Match {
  return read(MATCH_FILE, ["format peggle 1", ...lines].join("\n"));
}

/** Steps until something is so, which it must be within a simulated minute. */
export function stepUntil(match: Match, isSo: () => unknown) {
  for (let step = 0; !isSo(); step++) {
    assert.ok(step < 7200, `${isSo} never came true`);
    match.step();
  }
}

/** Fires, unless a ball is in play, and gives all that happens until it has left. */
export function shoot(match: Match, angle = match.angle): GameEvent[] {
  const events: GameEvent[] = [];
  match.listener = (event) => events.push(event);
  match.angle = angle;
  match.fire();
  stepUntil(match, () => !match.shot);
  return events;
}

export function ofType<T extends GameEvent["type"]>(events: GameEvent[], type: T) {
  return events.filter((event): event is Extract<GameEvent, { type: T }> => event.type === type);
}

export function statesOf({ field, level }: Match): string {
  return level.pieces.map((_, piece) => field.stateOf(piece)).join(" ");
}

/** A level on the screen, with the powers still on offer. */
export function opening(lines: string[], options: DriverOptions = {}): Driver {
  return new Driver({ ...options, files: { "l.sav": levelText(...lines), ...options.files } }).open(GAME, {
    file: "l.sav",
  });
}

export function matchOn({ app }: Driver): Match {
  assert.ok(app.top instanceof PlayScreen, "a game is in front");
  return app.top.match;
}
