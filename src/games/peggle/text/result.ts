import { counted, grouped } from "../../../base/words.ts";
import { SPARE_BALL_BONUS } from "../rules/scoring.ts";
import type { PeggleState, Player } from "../rules/state.ts";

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
export function endingOf({ phase, player: { balls, score }, playfield }: PeggleState): string {
  if (phase !== "cleared") return `Out of balls, with ${counted(playfield.orangeLeft, "orange peg")} to go.`;
  const spare = `${counted(balls, "spare ball")} at ${grouped(SPARE_BALL_BONUS)}`;
  return balls > 0 && score > 0 ? `with ${spare}` : "No orange peg is left.";
}

export function headlineOf(state: PeggleState): string {
  const { level, isOver, isDuel, phase, shotsFired } = state;
  const scores = ranked(state).map(({ score }) => grouped(score)).join(" to ");
  const outcome = isDuel ? verdictOf(state) : phase === "cleared" ? "won" : "lost";
  return `${level.name.slice(0, 60)}: ${isOver ? outcome : counted(shotsFired, "shot")}, ${scores}${
    isDuel ? "" : " points"
  }`;
}
