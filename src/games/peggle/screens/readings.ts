import { grouped } from "../../../base/words.ts";
import { countOf, type Goal, lightsUp } from "../rules/level.ts";
import type { Power } from "../rules/power_words.ts";
import { POWER_WORDS, POWERS } from "../rules/powers.ts";
import { FREE_BALL_SCORES, freeBallsFor, multiplierFor, MULTIPLIERS } from "../rules/scoring.ts";
import type { PeggleState, Player } from "../rules/state.ts";
import { MASTERS } from "../text/masters.ts";
import type { Presenter } from "./presenter.ts";

/** All that the scoreboard shows, as plain data: while it is the same, so is the picture. */
export interface Readings {
  readonly title: string;
  readonly balls: number;
  readonly score: number;
  readonly isHinted: boolean;
  readonly best?: number;
  readonly expert?: number;
  /** In a duel. */
  readonly rivals?: readonly Rival[];
  readonly shot: Gauge;
  readonly goal: Gauge & { readonly name: string; readonly multiplier: number };
  readonly aim: { readonly label: string; readonly angle: number };
  readonly power: { readonly name?: string; readonly note: string };
  readonly master?: { readonly power: Power; readonly remark: string };
}

export interface Rival {
  readonly name: string;
  readonly balls: number;
  readonly score: number;
  readonly hasTurn: boolean;
}

interface Gauge {
  readonly figure: string;
  readonly share: number;
  readonly label: string;
}

/** What is counted down for each goal. */
const GOAL_NAMES: Readonly<Record<Goal["type"], string>> = {
  orange: "Orange",
  all: "Pegs",
  score: "Need",
  styles: "Styles",
  chain: "Chain",
};

export function readingsOf(presenter: Presenter, best?: number): Readings {
  const { state, state: { level, player, power }, eventEffects: { remark } } = presenter;
  return {
    title: level.name,
    balls: player.balls,
    score: scoreOf(state, player),
    isHinted: state.hints > 0,
    best,
    expert: level.expert,
    rivals: state.isDuel ? rivalsOf(state) : undefined,
    shot: shotOf(state),
    goal: goalOf(state),
    aim: aimOf(presenter),
    power: powerOf(presenter),
    master: power && { power, remark: MASTERS[power][remark] },
  };
}

/** A shot in flight already counts. */
function scoreOf({ shot, player: shooter }: PeggleState, player: Player): number {
  return player.score + (shot && player === shooter ? shot.score.total : 0);
}

function rivalsOf(state: PeggleState): Rival[] {
  return state.players.map((player, seat) => (
    { name: player.name, balls: player.balls, score: scoreOf(state, player), hasTurn: seat === state.turn }
  ));
}

function shotOf({ shot }: PeggleState): Gauge {
  const { ofPegs = 0, points = 0, pegs = 0, times = 1 } = shot?.score ?? {};
  const goal = FREE_BALL_SCORES[freeBallsFor(ofPegs)];
  return {
    figure: pegs ? `${grouped(points * times)} × ${pegs}` : "",
    share: goal ? ofPegs / goal : 1,
    label: goal ? `Free ball ${goal / 1000}K` : "All 3 earned",
  };
}

function goalOf({ playfield, level: { pieces }, goal, shortfall, player }: PeggleState): Readings["goal"] {
  const pegs = goal.type === "all" ? pieces.filter(({ kind }) => lightsUp(kind)).length : countOf(pieces, "orange");
  const multiplier = multiplierFor(playfield.orangeLeft);
  const next = MULTIPLIERS.findLast(({ times }) => times > multiplier);
  return {
    name: GOAL_NAMES[goal.type],
    figure: goal.type === "chain" ? `${player.chain}/${goal.amount}` : grouped(shortfall),
    share: 1 - shortfall / Math.max(1, goal.amount || pegs),
    label: next && goal.type === "orange" ? `×${next.times} with ${next.orangeLeft} left` : "",
    multiplier,
  };
}

function aimOf({ aimAssist: { angle, guide, isThinking }, state }: Presenter): Readings["aim"] {
  if (isThinking) return { label: state.player.isBot ? "Thinking" : "Hint…", angle };
  return { label: guide === "hint" ? "Hint" : "Angle", angle };
}

function powerOf({ state: { power, shot, player }, isFast }: Presenter): Readings["power"] {
  // The wheel can lend another power, and that one matters now.
  const shown = POWER_WORDS.find((word) => player.charges[word]) ?? power;
  const count = shot?.isSpooky ? shot.returns : shown && player.charges[shown];
  return { name: shown && POWERS[shown].name, note: count ? `×${count}` : isFast ? "»»" : "" };
}
