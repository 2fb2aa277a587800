import { counted, grouped } from "../../../base/words.ts";
import { SPARE_BALL_BONUS, type Tally } from "../rules/scoring.ts";
import type { PeggleState, Player } from "../rules/state.ts";
import { GOAL_TEXTS, shortfallText } from "./goals.ts";

/** The higher score first. */
export function ranked({ players }: PeggleState): Player[] {
  return players.toSorted((a, b) => b.score - a.score);
}

/** Of a game that is over. */
export function verdictOf(state: PeggleState): string {
  if (!state.isDuel) return state.phase === "cleared" ? "You won!" : "You lost";
  const [first, second] = ranked(state);
  return first.score === second.score ? "A draw" : `${first.name} won the duel`;
}

/** How a game for one has ended. */
export function endingOf(state: PeggleState): string {
  const { phase, player: { balls, score } } = state;
  if (phase !== "cleared") return `Out of ${balls > 0 ? "pegs" : "balls"}, with ${shortfallText(state)} to go.`;
  const spare = `${counted(balls, "spare ball")} at ${grouped(SPARE_BALL_BONUS)}`;
  return balls > 0 && score > 0 ? `with ${spare}` : GOAL_TEXTS[state.goal.type].met;
}

/** The parts that earned anything, each with its name. */
export function tallyRows({ bins, spareBalls, allClear }: Tally): [name: string, points: number][] {
  const rows: [string, number][] = [
    ["Fever bins", bins],
    [counted(spareBalls / SPARE_BALL_BONUS, "spare ball"), spareBalls],
    ["Every peg cleared", allClear],
  ];
  return rows.filter(([, points]) => points > 0);
}

export function headlineOf(state: PeggleState): string {
  const { level, isOver, isDuel, phase, shotsFired } = state;
  const scores = ranked(state).map(({ score }) => grouped(score)).join(" to ");
  const outcome = isDuel ? verdictOf(state) : phase === "cleared" ? "won" : "lost";
  return `${level.name.slice(0, 60)}: ${isOver ? outcome : counted(shotsFired, "shot")}, ${scores}${
    isDuel ? "" : " points"
  }`;
}
