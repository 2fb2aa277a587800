import { counted, dollars, listed } from "../../../base/words.ts";
import { type Board, type Card, type DeckName, type Effect, HOTEL } from "../rules/board.ts";
import type { Charge, EventType, MonopolyEvent, Release } from "../rules/events.ts";
import { netWorth } from "../rules/holdings.ts";
import { TRIES_IN_JAIL } from "../rules/movement.ts";
import { BANK, type Bundle, type PublicState, type Trade } from "../rules/state.ts";
import { groupsGiven, type Offer, reversed } from "../rules/trading.ts";

export function nameOf({ players }: PublicState, seat: number): string {
  return seat === BANK ? "the bank" : players[seat].name;
}

/** An event as a sentence. Call it as the event happens, since it may speak of how things stand. */
export function narrate<T extends EventType>(state: PublicState, event: MonopolyEvent<T>): string {
  const tell: Teller<T> = TELLERS[event.type];
  return tell(event, nameOf(state, event.seat), state);
}

type Teller<T extends EventType> = (event: MonopolyEvent<T>, name: string, state: PublicState) => string;

const CHARGES: Readonly<Record<Charge, string>> = {
  rent: " in rent",
  tax: " in tax",
  card: "",
  fine: " as a fine",
  debt: ", and the debt is settled",
};

const RELEASES: Readonly<Record<Release, string>> = {
  double: "leaves jail on a double",
  fine: "leaves jail",
  card: "hands in a card and leaves jail",
  served: "leaves jail after the third try",
};

const INCOMES = { salary: " in salary", card: "", pot: " from the pot" } as const;

const TELLERS: { readonly [T in EventType]: Teller<T> } = {
  "turn": (_, name, { round }) => `Round ${round}: ${name}'s turn.`,
  "rolled": ({ roll: [first, second] }, name) =>
    `${name} rolls ${first} and ${second}${first === second ? ", a double" : ""}.`,
  "moved": ({ seat, steps }, name, { board, players }) =>
    `${name} ${steps < 0 ? "goes back to" : "lands on"} ${board.squares[players[seat].at].name}.`,
  "received": ({ amount, reason }, name) => `${name} collects ${dollars(amount)}${INCOMES[reason]}.`,
  "paid": ({ to, amount, reason }, name, state) =>
    `${name} pays ${nameOf(state, to)} ${dollars(amount)}${CHARGES[reason]}.`,
  "owes": ({ seat, to, amount }, name, state) =>
    `${name} owes ${nameOf(state, to)} ${dollars(amount)}, and has only ${dollars(state.players[seat].cash)}.`,
  "rent-free": ({ reason }) => `No rent is due: ${reason === "jailed" ? "the owner is in jail" : "it is mortgaged"}.`,
  "visited": ({ inmates }, name, state) => `${name} is just visiting. ${inmatesSentence(state, inmates)}`,
  "drew": ({ card }, name, { board }) =>
    [`${name} draws a card.`, card.text, effectOf(board, card)].filter(Boolean).join(" "),
  "jailed": ({ reason }, name) => `${name} goes to jail${reason === "doubles" ? " for a third double running" : ""}.`,
  "stayed": ({ failedRolls }, name) => `${name} stays in jail after try ${failedRolls} of ${TRIES_IN_JAIL}.`,
  "freed": ({ reason }, name) => `${name} ${RELEASES[reason]}.`,
  "bought": ({ property, price }, name) => `${name} buys ${property.name} for ${dollars(price)}.`,
  "passed": ({ property }, name) => `${name} passes on ${property.name}.`,
  "auction": ({ property }) => `${property.name} goes to auction.`,
  "bid": ({ amount }, name) => `${name} bids ${dollars(amount)}.`,
  "withdrew": (_, name) => `${name} drops out of the auction.`,
  "unsold": ({ property }) => `Nobody bids, so ${property.name} stays with the bank.`,
  "built": ({ property, houses }, name) =>
    `${name} builds a ${houses === HOTEL ? "hotel" : "house"} on ${property.name}.`,
  "sold": ({ property, count, amount }, name) =>
    count === 1
      ? `${name} sells a building on ${property.name} for ${dollars(amount)}.`
      : `The bank is short of houses, so ${name} sells ${count} at once for ${dollars(amount)}.`,
  "mortgaged": ({ property, amount }, name) => `${name} mortgages ${property.name} for ${dollars(amount)}.`,
  "redeemed": ({ property, amount }, name) => `${name} lifts the mortgage on ${property.name} for ${dollars(amount)}.`,
  "proposed": ({ trade, isCounter }, name, state) =>
    `${name} ${isCounter ? "counters, and offers" : "offers"} ${nameOf(state, trade.to)} ${termsOf(state, trade)}.`,
  "traded": (_, name) => `${name} accepts the trade.`,
  "declined": (_, name) => `${name} declines.`,
  "bankrupt": ({ creditor, cash }, name, state) => {
    const heir = nameOf(state, creditor);
    const legacy = state.rules.hasDealing || creditor === BANK
      ? `Everything goes to ${heir}.`
      : `${heir} gets ${dollars(cash)}, and the properties go back to the bank.`;
    return `${name} is bankrupt, and out of the game. ${legacy}`;
  },
  "won": ({ seat, isLastLeft }, name, state) =>
    `${name} wins, as the ${isLastLeft ? "last one left" : "richest"}, worth ${dollars(netWorth(state, seat))}!`,
};

export function inmatesSentence(state: PublicState, inmates: readonly number[]): string {
  if (inmates.length === 0) return "Nobody is inside.";
  return `${listed(inmates.map((seat) => nameOf(state, seat)))} ${inmates.length === 1 ? "is" : "are"} inside.`;
}

const EFFECTS: Readonly<Record<Effect, (figures: readonly number[], board: Board) => string>> = {
  "gain": ([amount]) => `Collect ${dollars(amount)}.`,
  "pay": ([amount]) => `Pay ${dollars(amount)}.`,
  "jail": () => "Go to jail.",
  "keep": () => "Keep this card to get out of jail.",
  "nothing": () => "Nothing happens.",
  "advance": ([square], { squares }) => `Advance to ${squares[square].name}.`,
  "back": ([steps]) => `Go back ${counted(steps, "square")}.`,
  "railroad": () => "Advance to the next railroad, at twice the rent.",
  "utility": () => "Advance to the next utility. If it is owned, roll and pay its top rate.",
  "repairs": ([house, hotel]) => `Pay ${dollars(house)} a house and ${dollars(hotel)} a hotel.`,
  "pay-each": ([amount]) => `Pay each player ${dollars(amount)}.`,
  "collect-each": ([amount]) => `Collect ${dollars(amount)} from each player.`,
};

export function effectOf(board: Board, { effect, figures }: Card): string {
  return EFFECTS[effect](figures, board);
}

/** A deck goes by the name of its squares. */
export function deckName({ squares }: Board, deck: DeckName): string {
  return squares.find(({ kind }) => kind === deck)?.name ?? deck;
}

export function itemsOf({ board, deeds }: PublicState, { squares, cash, cards }: Bundle): string[] {
  const items = squares.map((index) => board.squares[index].name + (deeds[index].isMortgaged ? " (mortgaged)" : ""));
  if (cash > 0) items.push(dollars(cash));
  if (cards > 0) items.push(counted(cards, "jail card"));
  return items.length > 0 ? items : ["nothing"];
}

/** "Bruno gets all of orange.": what decides most trades, and is easy to overlook. */
export function groupWarningsOf(state: PublicState, trade: Trade): string[] {
  return [trade, reversed(trade)].flatMap((side) =>
    groupsGiven(state, side).map(({ name }) => `${nameOf(state, side.to)} gets all of ${name}.`)
  );
}

export function termsOf(state: PublicState, { gives, gets }: Offer): string {
  return `${listed(itemsOf(state, gives))} for ${listed(itemsOf(state, gets))}`;
}
