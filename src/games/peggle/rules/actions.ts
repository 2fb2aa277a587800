import { range } from "../../../base/numbers.ts";
import type { Rules } from "../../../play/rules.ts";
import type { Emit, PeggleEvent } from "./events.ts";
import { BUCKET_PERIOD, isOverBucket, launchOf, shaken, WIDEST_ANGLE } from "./fixtures.ts";
import { type Power, POWER_WORDS, POWERS } from "./powers.ts";
import { freeBallsFor, SPARE_BALL_BONUS } from "./scoring.ts";
import { Shot } from "./shot.ts";
import { nextShooter, type PeggleState } from "./state.ts";

export type PeggleAction =
  | { readonly type: "power"; readonly power: Power }
  | { readonly type: "fire"; readonly angle: number }
  | { readonly type: "hint" };

/** The degrees by which a bot in a duel misses the angle that it names. */
export const BOT_TREMOR = 0.5;

export const RULES = {
  seatsToAct,
  legalActions,
  refusal,
  apply,
  step,
  isOver: (state) => state.isOver,
  stepCount: (state) => state.steps,
  isUnderWay: (state) => state.shot !== undefined,
} satisfies Rules<PeggleState, PeggleAction, PeggleEvent>;

/** The power is the choice of the first person, even if a bot shoots first. */
function seatsToAct({ phase, turn, players }: PeggleState): number[] {
  if (phase === "choosing") return [Math.max(0, players.findIndex(({ isBot }) => !isBot))];
  return phase === "aiming" ? [turn] : [];
}

/** Of the shots, those at whole degrees. */
function legalActions(state: PeggleState, seat: number): PeggleAction[] {
  const actions: PeggleAction[] = [
    ...POWER_WORDS.map((power) => ({ type: "power", power } as const)),
    ...range(2 * WIDEST_ANGLE + 1).map((degree) => ({ type: "fire", angle: degree - WIDEST_ANGLE } as const)),
    { type: "hint" },
  ];
  return actions.filter((action) => refusal(state, seat, action) === undefined);
}

function refusal(state: PeggleState, seat: number, action: PeggleAction): string | undefined {
  if (state.isOver) return "The game is over.";
  if (state.shot) return "The ball is still in play.";
  if (!seatsToAct(state).includes(seat)) return "It is the other player's turn.";
  if (action.type === "power") return state.power && "The power is chosen, and holds for the whole game.";
  if (!state.power) return "Choose a power first.";
  if (action.type === "hint" || Math.abs(action.angle) <= WIDEST_ANGLE) return undefined;
  return `The cannon turns from -${WIDEST_ANGLE} to ${WIDEST_ANGLE} degrees, not to ${action.angle}.`;
}

function apply(state: PeggleState, _seat: number, action: PeggleAction, emit: Emit): void {
  if (action.type === "power") {
    state.power = action.power;
    emit({ type: "chose power" });
  } else if (action.type === "hint") {
    state.hints++;
    emit({ type: "asked for hint" });
  } else if (state.power) {
    fire(state, new Shot(state.playfield, POWERS[state.power]), action.angle, emit);
  }
}

function fire(state: PeggleState, shot: Shot, angle: number, emit: Emit): void {
  state.angle = state.player.isBot ? shaken(angle, BOT_TREMOR, state.random) : angle;
  state.player.balls--;
  state.shotsFired++;
  state.shot = shot;
  emit({ type: "fired", angle: state.angle });
  shot.enter(launchOf(state.level, state.angle), emit);
  state.player.balls += freeBallsFor(shot.score);
}

function step(state: PeggleState, emit: Emit): void {
  const { shot } = state;
  state.steps++;
  state.bucketStep = (state.bucketStep + 1) % BUCKET_PERIOD;
  if (!shot) return state.playfield.step();
  const before = shot.score;
  shot.step(emit);
  if (shot.score !== before) state.player.balls += freeBallsFor(shot.score) - freeBallsFor(before);
  if (shot.isOver) endShot(state, shot, emit);
}

function endShot(state: PeggleState, shot: Shot, emit: Emit): void {
  const { player, playfield, turn: seat } = state;
  if (isOverBucket(state.level, state.bucketStep, playfield.ball.x)) {
    player.balls++;
    emit({ type: "caught" });
  }
  const [score, faded] = [shot.score + shot.bonus, shot.finish()];
  player.score += score;
  state.shot = undefined;
  if (playfield.orangeLeft === 0) player.score += player.balls * SPARE_BALL_BONUS;
  else state.turn = nextShooter(state, seat + 1);
  emit({ type: "shot ended", seat, score, faded });
}
