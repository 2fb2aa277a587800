import { range } from "../../../base/numbers.ts";
import type { Rules } from "../../../play/rules.ts";
import type { Emit, PeggleEvent } from "./events.ts";
import { shaken, WIDEST_ANGLE } from "./fixtures.ts";
import { BOT_TREMORS } from "./player.ts";
import { type Power, POWER_WORDS } from "./powers.ts";
import { ALL_CLEAR_BONUS, SPARE_BALL_BONUS } from "./scoring.ts";
import type { Shot } from "./shot.ts";
import { nextShooter, type PeggleState } from "./state.ts";
import { improvedAngle } from "./zen.ts";

export type PeggleAction =
  | { readonly type: "power"; readonly power: Power }
  | { readonly type: "fire"; readonly angle: number }
  | { readonly type: "hint" }
  /** Both flippers go up and come down again. */
  | { readonly type: "flip" }
  /** A duellist agrees to hints. */
  | { readonly type: "allow" };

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

function seatsToAct({ phase, turn, players, player, shot }: PeggleState): number[] {
  if (phase === "choosing") return [players.findIndex(({ power }) => power === undefined)];
  return phase === "aiming" || (shot?.boosts.has("flippers") && !player.isBot) ? [turn] : [];
}

/** Of the shots, those at whole degrees. */
function legalActions(state: PeggleState, seat: number): PeggleAction[] {
  const actions: PeggleAction[] = [
    ...POWER_WORDS.map((power) => ({ type: "power", power } as const)),
    ...range(2 * WIDEST_ANGLE + 1).map((degree) => ({ type: "fire", angle: degree - WIDEST_ANGLE } as const)),
    { type: "hint" },
    { type: "flip" },
    { type: "allow" },
  ];
  return actions.filter((action) => refusal(state, seat, action) === undefined);
}

function refusal(state: PeggleState, seat: number, action: PeggleAction): string | undefined {
  if (state.isOver) return "The game is over.";
  if (action.type === "flip" && !state.shot?.boosts.has("flippers")) return "No ball is in play with the flippers.";
  if (action.type !== "flip" && state.shot) return "The ball is still in play.";
  if (!seatsToAct(state).includes(seat)) return "It is the other player's turn.";
  const player = state.players[seat];
  if (action.type === "power") return player.power && "The power is chosen, and holds for the whole game.";
  if (!player.power) return "Choose a power first.";
  switch (action.type) {
    case "flip":
      return state.playfield.floor.isFlipping ? "The flippers are still moving." : undefined;
    case "allow":
      return !state.isDuel || player.allowsHints ? "You allow hints already." : undefined;
    case "hint":
      return hasHints(state) ? undefined : "A duel has no hints unless both players allow them.";
    case "fire":
      if (Math.abs(action.angle) <= WIDEST_ANGLE) return undefined;
      return `The cannon turns from -${WIDEST_ANGLE} to ${WIDEST_ANGLE} degrees, not to ${action.angle}.`;
  }
}

/** A bot agrees to whatever its rival wants. */
export function hasHints({ isDuel, players }: PeggleState): boolean {
  return !isDuel || players.every(({ isBot, allowsHints }) => isBot || allowsHints);
}

function apply(state: PeggleState, seat: number, action: PeggleAction, emit: Emit): void {
  switch (action.type) {
    case "power":
      state.players[seat].power = action.power;
      return emit({ type: "chose power", seat });
    case "hint":
      state.hints++;
      return emit({ type: "asked for hint" });
    case "allow":
      state.players[seat].allowsHints = true;
      return emit({ type: "allowed hints", seat });
    case "flip":
      return state.shot?.flip(emit);
    case "fire":
      return fire(state, action.angle, emit);
  }
}

function fire(state: PeggleState, named: number, emit: Emit): void {
  const { isBot, strength, charges } = state.player;
  const aimed = isBot ? shaken(named, BOT_TREMORS[strength], state.random) : named;
  const angle = charges.zen ? improvedAngle(state, aimed) : aimed;
  if (charges.zen) emit({ type: "aim improved", from: aimed, to: angle });
  state.launch(angle, emit);
}

function step(state: PeggleState, emit: Emit): void {
  const { shot } = state;
  if (!shot) return state.playfield.step(emit);
  shot.step(emit);
  if (shot.isOver) endShot(state, shot, emit);
}

function endShot(state: PeggleState, shot: Shot, emit: Emit): void {
  const [{ player, playfield, turn: seat }, { pegs, caught, total: score, bins }] = [state, shot.score];
  if (pegs + caught + bins === 0 && !state.isClassic) {
    const isWon = state.random.chance(0.5);
    if (isWon) player.balls++;
    emit({ type: "coin tossed", isWon });
  }
  const faded = shot.finish();
  player.score += score;
  state.shot = undefined;
  if (state.shortfall === 0) {
    const tally = {
      bins,
      spareBalls: player.balls * SPARE_BALL_BONUS,
      allClear: playfield.pegsLeft === 0 ? ALL_CLEAR_BONUS : 0,
    };
    player.score += tally.bins + tally.spareBalls + tally.allClear;
    emit({ type: "tally", tally });
  } else {
    state.turn = nextShooter(state, seat + 1);
  }
  state.movePurple();
  state.fitFloor();
  emit({ type: "shot ended", seat, score, faded });
}
