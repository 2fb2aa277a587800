import { counted, grouped, listed } from "../../../base/words.ts";
import type { Narrator, Say } from "../../../play/plain_loop.ts";
import type { Watcher } from "../../../play/playthrough.ts";
import type { PeggleAction } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { POWERS } from "../rules/powers.ts";
import { LONG_SHOT_BONUS } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";
import { countsOf, describeBoard, describePlayers } from "./board_text.ts";

export const NARRATOR: Narrator<PeggleState, PeggleAction, PeggleEvent> = {
  overview: (state) => [...state.isOver ? [] : describeBoard(state), ...describePlayers(state)],
  watcher,
};

/** A shot is told as a whole, once the ball has left. */
function watcher(state: PeggleState, say: Say): Watcher<PeggleAction, PeggleEvent> {
  const events: PeggleEvent[] = [];
  return {
    event(event: PeggleEvent): void {
      const { name } = state.player;
      const does = (verb: string): string => `${name} ${verb}${name === "You" ? "" : "s"}`;
      if (event.type === "chose power") say(`The power is ${state.power && POWERS[state.power].name}.`);
      else if (event.type === "asked for hint") say(`${does("ask")} for a hint.`);
      else if (event.type === "fired") say("", `${does("fire")} at ${Number(event.angle.toFixed(2))} degrees.`);
      else if (event.type === "shot ended") say(...describeShot(state, events.splice(0), event.score));
      else if (event.type !== "touched") events.push(event);
    },
  };
}

function describeShot({ level, playfield }: PeggleState, events: readonly PeggleEvent[], score: number): string[] {
  const countOf = (type: PeggleEvent["type"]): number => events.filter((event) => event.type === type).length;
  const piecesOf = (type: "scored" | "removed") =>
    events.flatMap((event) => event.type === type ? [level.pieces[event.piece]] : []);
  const hit = countsOf(piecesOf("scored"));
  const broken = countsOf(piecesOf("removed").filter(({ kind }) => kind === "block" || kind === "grey"));
  const [blasts, returns] = [countOf("exploded"), countOf("returned")];
  const [longShots, freeBalls] = [countOf("long shot"), countOf("free ball")];
  return [
    hit.length > 0 ? `The shot clears ${listed(hit)}.` : "The shot clears no peg.",
    blasts > 0 && `${counted(blasts, "green peg")} exploded.`,
    returns > 0 && `The ball came back in at the top ${returns === 1 ? "once" : `${returns} times`}.`,
    broken.length > 0 && `It broke ${listed(broken)}.`,
    longShots > 0 && `${counted(longShots, "long shot")} earned ${grouped(longShots * LONG_SHOT_BONUS)}.`,
    `It scores ${grouped(score)}${freeBalls > 0 ? `, and earns ${counted(freeBalls, "free ball")}` : ""}.`,
    countOf("caught") > 0
      ? "The ball lands in the bucket, and is given back."
      : `The ball falls out at x ${Math.round(playfield.ball.x)}.`,
  ].filter((sentence) => sentence !== false);
}
