/** What the next roll may bring, counted over every way in which the dice fall. */
import { range, wrapAround } from "../../../base/numbers.ts";
import { isProperty } from "../rules/board.ts";
import { visitsPerTurn } from "../rules/forecasts.ts";
import { raisableCash, rentOf, transferFee } from "../rules/holdings.ts";
import { ROLLS } from "../rules/movement.ts";
import type { PublicState, Trade } from "../rules/state.ts";
import { creditIn, propertiesIn } from "../rules/trading.ts";

/** Of the 36 rolls, how many have each total. */
const WAYS = range(13).map((total) => ROLLS.filter(([first, second]) => first + second === total).length);

/** A bot takes no step that raises its chance of ruin by more than this. */
const BEARABLE_RISK = 0.15;
/** The rents further round the board count for so many turns. */
const LATER_TURNS = 2;

/** What landing on a square would cost a player now. */
export function chargeAt(state: PublicState, seat: number, index: number): number {
  const square = state.board.squares[index];
  if (!isProperty(square)) return square.tax;
  return state.deeds[index].owner === seat ? 0 : rentOf(state, square);
}

/** The chance that a player's next roll ends on a square. */
export function chanceToReach({ board, players }: PublicState, seat: number, index: number): number {
  const steps = wrapAround(index - players[seat].at, board.squares.length);
  if (steps >= WAYS.length) return 0;
  return (players[seat].isJailed ? Number(steps > 0 && steps % 2 === 0) : WAYS[steps]) / ROLLS.length;
}

/** The chance of meeting, in the next few turns, a charge that is more than `means`, and at most `most`. */
export function chanceToFallShort(state: PublicState, seat: number, means: number, most = Infinity): number {
  const { squares, salary } = state.board;
  const { at } = state.players[seat];
  let chance = 0;
  for (let index = 0; index < squares.length; index++) {
    const charge = chargeAt(state, seat, index) - (index < at ? salary : 0);
    if (charge <= means || charge > most) continue;
    chance += chanceToReach(state, seat, index) + LATER_TURNS * visitsPerTurn(state, index);
  }
  return chance;
}

/** Whether it would risk bankruptcy to change what the player can raise by so much. */
export function isRuinous(state: PublicState, seat: number, change: number): boolean {
  if (change >= 0) return false;
  const means = raisableCash(state, seat);
  if (means + change >= Math.max(highestRent(state, seat), 2 * state.board.salary)) return false;
  return chanceToFallShort(state, seat, means + change, means) > BEARABLE_RISK;
}

/** How a trade changes what its proposer can raise. */
export function changeOfMeans(state: PublicState, { gives, gets }: Trade): number {
  const fee = state.rules.isOfficial ? transferFee(state, propertiesIn(state, gets)) : 0;
  return gets.cash - gives.cash - fee + creditIn(state, gets) - creditIn(state, gives);
}

/** The most that one landing could cost `seat`. Where there are houses, only whole groups are worth a look. */
export function highestRent(state: PublicState, seat: number): number {
  if (!state.rules.hasDealing) return highestBareRent(state, seat);
  const { players, deeds } = state;
  let highest = 0;
  for (let rival = 0; rival < players.length; rival++) {
    const { groups } = players[rival];
    for (let place = 0; rival !== seat && place < groups.length; place++) {
      const { members } = groups[place];
      const { index, rents } = members[members.length - 1];
      highest = Math.max(highest, rents[deeds[index].houses]);
    }
  }
  return highest;
}

function highestBareRent(state: PublicState, seat: number): number {
  let highest = 0;
  for (const property of state.board.properties) {
    if (state.deeds[property.index].owner !== seat) highest = Math.max(highest, rentOf(state, property));
  }
  return highest;
}
