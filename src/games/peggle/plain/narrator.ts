import { counted, grouped, listed } from "../../../base/words.ts";
import type { Narrator, Say } from "../../../play/plain_loop.ts";
import type { Watcher } from "../../../play/playthrough.ts";
import type { PeggleAction } from "../rules/actions.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { lightsUp } from "../rules/level.ts";
import { FIRST_POWERS, POWERS } from "../rules/powers.ts";
import { PRIZES } from "../rules/prizes.ts";
import { STYLES } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";
import { tallyRows } from "../text/result.ts";
import { countsOf, describeBoard, describePlayers, placeText } from "./board_text.ts";

/** The purple peg has moved on by the time that a shot is told, so hitting it is noted at once. */
type Noted = PeggleEvent | "purple";

export const NARRATOR: Narrator<PeggleState, PeggleAction, PeggleEvent> = {
  overview: (state) => [...state.isOver ? [] : describeBoard(state), ...describePlayers(state)],
  watcher,
};

/** A shot is told as a whole, once the ball has left. */
function watcher(state: PeggleState, say: Say): Watcher<PeggleAction, PeggleEvent> {
  const events: Noted[] = [];
  return {
    event(event: PeggleEvent): void {
      const { name, power } = state.players["seat" in event ? event.seat : state.turn];
      const does = (verb: string): string => `${name} ${verb}${name === "You" ? "" : "s"}`;
      const chosen = power && POWERS[power].name;
      if (event.type === "chose power") say(state.isDuel ? `${does("choose")} ${chosen}.` : `The power is ${chosen}.`);
      else if (event.type === "asked for hint") say(`${does("ask")} for a hint.`);
      else if (event.type === "allowed hints") say(`${does("allow")} hints.`);
      else if (event.type === "fired") say("", `${does("fire")} at ${degrees(event.angle)} degrees.`);
      else if (event.type === "shot ended") say(...describeShot(state, events.splice(0), event.score));
      else if (event.type === "scored" && event.piece === state.playfield.purple) events.push(event, "purple");
      else if (event.type !== "touched") events.push(event);
    },
  };
}

function degrees(angle: number): number {
  return Number(angle.toFixed(2));
}

function times(count: number): string {
  return count === 1 ? "once" : `${count} times`;
}

function describeShot({ level, playfield }: PeggleState, noted: readonly Noted[], score: number): string[] {
  const events = noted.filter((event) => event !== "purple");
  const countOf = (type: PeggleEvent["type"]): number => events.filter((event) => event.type === type).length;
  const piecesOf = (type: "scored" | "removed") =>
    events.flatMap((event) => event.type === type ? [level.pieces[event.piece]] : []);
  const hit = countsOf(piecesOf("scored"));
  const broken = countsOf(piecesOf("removed").filter(({ kind }) => !lightsUp(kind)));
  const [blasts, returns, flips] = [countOf("exploded"), countOf("returned"), countOf("flipped")];
  const freeBalls = countOf("free ball");
  const hasFallen = !events.some((event) => endingOf(event) && event.type !== "coin tossed" && event.type !== "tally");
  return [
    hit.length > 0 ? `The shot clears ${listed(hit)}.` : "The shot clears no peg.",
    noted.includes("purple") && "The purple peg is among them.",
    ...events.map(sentenceFor),
    blasts > 0 && `${counted(blasts, "green peg")} exploded.`,
    returns > 0 && `The ball came back in at the top ${times(returns)}.`,
    flips > 0 && `The flippers went up ${times(flips)}.`,
    broken.length > 0 && `It broke ${listed(broken)}.`,
    `It scores ${grouped(score)}${freeBalls > 0 ? `, and earns ${counted(freeBalls, "free ball")}` : ""}.`,
    hasFallen && `The ball falls out at x ${Math.round(playfield.ball.x)}.`,
    ...events.map(endingOf),
  ].filter((sentence) => typeof sentence === "string");
}

/** Of what happens on the way. */
function sentenceFor(event: PeggleEvent): string | undefined {
  switch (event.type) {
    case "aim improved":
      return `Zen turned the aim from ${degrees(event.from)} to ${degrees(event.to)} degrees.`;
    case "power used":
      return FIRST_POWERS.includes(event.power) || event.power === "wheel"
        ? undefined
        : `${POWERS[event.power].name}! ${POWERS[event.power].about}`;
    case "wheel spun":
      return `The wheel stops at: ${PRIZES[event.prize].name}.`;
    case "style":
      return `${STYLES[event.style].name}! It earns ${grouped(event.points)}.`;
    case "freed":
      return "The ball was squeezed, and came back in at the top.";
    case "fever":
      return "Fever! The floor becomes five bins.";
    default:
      return undefined;
  }
}

/** Of how a ball leaves, and what follows. */
function endingOf(event: PeggleEvent): string | undefined {
  switch (event.type) {
    case "caught":
      return "The ball lands in the bucket, and is given back.";
    case "binned":
      return `The ball lands in a bin worth ${grouped(event.points)}.`;
    case "stuck":
      return event.isLost ? `The ball is stuck for good at ${placeText(event)}, and is taken out.` : undefined;
    case "coin tossed":
      return `A coin is tossed for the ball: ${event.isWon ? "heads, and it is given back" : "tails, and it is gone"}.`;
    case "tally": {
      const rows = tallyRows(event.tally).map(([name, points]) => `${name.toLowerCase()} ${grouped(points)}`);
      return rows.length > 0 ? `The tally: ${rows.join("; ")}.` : undefined;
    }
    default:
      return undefined;
  }
}
