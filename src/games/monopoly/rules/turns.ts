import type { Emit } from "./events.ts";
import { netWorth } from "./holdings.ts";
import { isTimeUp } from "./seats.ts";
import { type MonopolyState, MOST_ROUNDS, playersLeft, type PublicState } from "./state.ts";

/** A player's history holds about this many samples at most, however long the game. */
export const MOST_SAMPLES = 64;

export function endTurn(state: MonopolyState, emit: Emit): void {
  const { players } = state;
  const previous = state.turn;
  do state.turn = (state.turn + 1) % players.length; while (players[state.turn].isOut);
  state.doubles = 0;
  state.mayRoll = true;
  state.mustMove = state.hasBonusMove = false;
  state.offered = state.choice = undefined;
  if (state.turn <= previous) {
    if (state.round >= (state.houseRules.roundLimit ?? MOST_ROUNDS) || isTimeUp(state)) return endGame(state, emit);
    recordWorth(state);
    state.round++;
  }
  emit?.({ type: "turn", seat: state.turn });
}

/** Whenever the history is full, every second sample goes, and samples are taken half as often. */
function recordWorth(state: PublicState): void {
  if (!isSampled(state.round)) return;
  for (let seat = 0; seat < state.players.length; seat++) {
    const player = state.players[seat];
    if (player.history.length > MOST_SAMPLES) player.history = player.history.filter((_, index) => index % 2 === 0);
    player.history.push(netWorth(state, seat));
  }
}

function isSampled(round: number): boolean {
  let stride = 1;
  while (round > stride * MOST_SAMPLES) stride *= 2;
  return round % stride === 0;
}

/** Takes back the end of a turn. */
export function reopenTurn(state: PublicState, seat: number, doubles: number): void {
  if (state.turn <= seat && isSampled(--state.round)) {
    for (const player of state.players) {
      player.history = player.history.slice(0, Math.max(1, player.history.length - 1));
    }
  }
  Object.assign(state, { turn: seat, doubles, mayRoll: false });
}

export function endGame(state: MonopolyState, emit?: Emit): void {
  state.isOver = true;
  state.turn = ranking(state)[0];
  state.debts = [];
  state.lots = [];
  state.auction =
    state.offered =
    state.trade =
    state.choice =
      undefined;
  state.interestPaid = state.waits = state.undos = [];
  state.mustMove = state.hasBonusMove = false;
  emit?.({ type: "won", seat: state.turn, isLastLeft: playersLeft(state) === 1 });
}

/** Every seat, the richest first. Cash breaks a tie; of those who are out, whoever lasted longer comes first. */
export function ranking(state: PublicState): number[] {
  const standings = state.players.map(({ isOut, cash, history }, seat) => ({
    seat,
    worth: isOut ? -1 : netWorth(state, seat),
    tieBreak: isOut ? history.findLastIndex((worth) => worth > 0) : cash,
  }));
  return standings.sort((a, b) => b.worth - a.worth || b.tieBreak - a.tieBreak).map(({ seat }) => seat);
}
