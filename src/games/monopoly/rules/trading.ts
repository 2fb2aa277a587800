import { sum } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import { type Group, money, mortgageValue, type Property } from "./board.ts";
import type { Emit, Objection } from "./events.ts";
import { housesOn, raisableCash, transfer, transferFee } from "./holdings.ts";
import { chargeTransferFee, credit } from "./money.ts";
import type { Bundle, MonopolyState, PublicState, RefusedTrade, Trade } from "./state.ts";

export const NOTHING: Bundle = { squares: [], cash: 0, cards: 0 };

/** A trade as an action names it: whoever takes the action is the one who offers. */
export type Offer = Omit<Trade, "from">;

/** The oldest refusals are forgotten past this many, so that a save stays small. */
export const MOST_REFUSALS = 200;

export function isEmpty({ squares, cash, cards }: Bundle): boolean {
  return squares.length === 0 && cash === 0 && cards === 0;
}

/** The same terms as the other side would put them. */
export function reversed({ from, to, gives, gets }: Trade): Trade {
  return { from: to, to: from, gives: gets, gets: gives };
}

export function offerOf({ to, gives, gets }: Offer): Offer & { readonly type: "trade" } {
  return { type: "trade", to, gives, gets };
}

/** Of a bundle that has no refusal, and so names only properties. */
export function propertiesIn({ board }: PublicState, { squares }: Bundle): Property[] {
  // Once optimised, `map` makes another kind of array, and all the code that reads this one would be compiled again.
  const properties: Property[] = [];
  for (let place = 0; place < squares.length; place++) properties.push(board.squares[squares[place]] as Property);
  return properties;
}

export function refuseOffer(state: PublicState, from: number, { to, gives, gets }: Offer): string | undefined {
  if (state.trade && to !== state.trade.from) return "A counter-offer goes to the player who made the offer.";
  if (from === to || state.players[to]?.isOut !== false) {
    return "A trade needs another player who is still in the game.";
  }
  if (isEmpty(gives) && isEmpty(gets)) return "The offer is empty.";
  return refuseBundle(state, from, gives) ?? refuseBundle(state, to, gets);
}

/** Why a well-formed trade cannot be made as the two sides' money stands. */
export function refuseTerms(state: PublicState, trade: Trade): string | undefined {
  if (!state.rules.isOfficial && state.debts.length === 0) return undefined;
  return refuseSide(state, trade) ?? refuseSide(state, reversed(trade));
}

function refuseSide(state: PublicState, { from: seat, gives, gets }: Trade): string | undefined {
  const { name, cash } = state.players[seat];
  const fee = state.rules.isOfficial ? transferFee(state, propertiesIn(state, gets)) : 0;
  const income = gets.cash - gives.cash - fee;
  if (cash + income < 0) return `${name} could not pay the ${money(state, fee)} of interest on the mortgages.`;
  if (state.debts.length === 0) return undefined;
  let owed = 0;
  for (const { from, amount } of state.debts) if (from === seat) owed += amount;
  const raisable = raisableCash(state, seat) + income + creditIn(state, gets) - creditIn(state, gives);
  if (raisable >= owed || income + worthOf(state, gets) >= worthOf(state, gives)) return undefined;
  return `${name} is in debt, so a trade has to raise enough to pay, or leave the creditor no worse off.`;
}

/** What mortgaging a bundle's properties would raise. */
export function creditIn(state: PublicState, bundle: Bundle): number {
  let loans = 0;
  for (const index of bundle.squares) {
    if (!state.deeds[index].isMortgaged) loans += mortgageValue(state.board.squares[index] as Property);
  }
  return loans;
}

/** Its properties at their prices less the mortgages, and its cards at the fine. Without its cash. */
function worthOf(state: PublicState, bundle: Bundle): number {
  const equity = sum(propertiesIn(state, bundle).map((each) => each.price - mortgageValue(each)));
  return equity + creditIn(state, bundle) + bundle.cards * state.board.fine;
}

function refuseBundle(state: PublicState, seat: number, { squares, cash, cards }: Bundle): string | undefined {
  const player = state.players[seat];
  if (!Number.isInteger(cash) || !Number.isInteger(cards) || cash < 0 || cards < 0) {
    return "Cash and cards are traded in whole amounts.";
  }
  if (cash > player.cash) return `${player.name} has only ${money(state, player.cash)}.`;
  if (cards > player.cards) return `${player.name} has ${counted(player.cards, "jail card")}.`;
  for (const [place, index] of squares.entries()) {
    const { name, group } = state.board.squares[index] ?? {};
    if (!group) return `Square ${index} is not a property.`;
    if (state.deeds[index].owner !== seat) return `${player.name} does not own ${name}.`;
    if (squares.indexOf(index) < place) return `${name} is named twice.`;
    if (housesOn(state, group) > 0) return `${name} cannot be traded while its group has buildings.`;
  }
  return undefined;
}

/** The groups of streets that the receiver of the offer's `gives` would come to own whole. */
export function groupsGiven(state: PublicState, { to, gives, gets }: Offer): Group[] {
  const endsWithReceiver = ({ index }: Property): boolean =>
    gives.squares.includes(index) || (state.deeds[index].owner === to && !gets.squares.includes(index));
  const touched = new Set(propertiesIn(state, gives).map(({ group }) => group));
  return [...touched].filter(({ kind, members }) => kind === "street" && members.every(endsWithReceiver));
}

/** While another offer waits, this one counters it. */
export function propose(state: MonopolyState, trade: Trade, emit: Emit): void {
  const countered = state.trade;
  if (countered) remember(state, countered);
  state.trade = trade;
  emit?.({ type: "proposed", seat: trade.from, trade, isCounter: countered !== undefined });
}

export function accept(state: MonopolyState, trade: Trade, emit: Emit): void {
  state.trade = undefined;
  handOver(state, trade);
  handOver(state, reversed(trade));
  emit?.({ type: "traded", seat: trade.to, trade });
  if (!state.rules.isOfficial) return;
  chargeTransferFee(state, trade.to, propertiesIn(state, trade.gives), emit);
  chargeTransferFee(state, trade.from, propertiesIn(state, trade.gets), emit);
}

function handOver(state: MonopolyState, { from, to, gives }: Trade): void {
  const { players } = state;
  players[from].cash -= gives.cash;
  credit(players[to], gives.cash);
  players[from].cards -= gives.cards;
  players[to].cards += gives.cards;
  for (const property of propertiesIn(state, gives)) transfer(state, property, to);
}

export function decline(state: MonopolyState, trade: Trade, objection: Objection | undefined, emit: Emit): void {
  state.trade = undefined;
  remember(state, trade);
  emit?.({ type: "declined", seat: trade.to });
  if (objection) emit?.({ type: "objected", seat: trade.to, objection });
}

/** Of the refused offers over the same properties, the most generous is kept. */
function remember(state: MonopolyState, trade: Trade): void {
  const earlier = lastRefusal(state, trade);
  const best = earlier && netCash(earlier.trade) > netCash(trade) ? earlier.trade : trade;
  const others = state.refused.filter((refusal) => refusal !== earlier);
  state.refused = [...others, { trade: best, round: state.round }].slice(-MOST_REFUSALS);
}

/** The cash that the proposer pays, less the cash asked for. */
export function netCash({ gives, gets }: Trade): number {
  return gives.cash - gets.cash;
}

/** The refusal of an offer between the same players over the same properties, whatever its cash. */
export function lastRefusal({ refused }: PublicState, { from, to, gives, gets }: Trade): RefusedTrade | undefined {
  return refused.find(({ trade }) =>
    trade.from === from && trade.to === to && hasSameSquares(trade.gets, gets) && hasSameSquares(trade.gives, gives)
  );
}

function hasSameSquares({ squares: a }: Bundle, { squares: b }: Bundle): boolean {
  return a.length === b.length && a.every((index) => b.includes(index));
}
