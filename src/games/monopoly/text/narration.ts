import { counted, listed } from "../../../base/words.ts";
import { type Board, type Card, type DeckName, type Effect, HOTEL, money } from "../rules/board.ts";
import type { Charge, EventType, MonopolyEvent, Objection, Release } from "../rules/events.ts";
import { netWorth } from "../rules/holdings.ts";
import { TRIES_IN_JAIL } from "../rules/movement.ts";
import { BANK, type Bundle, type PublicState, type Trade, type Undo } from "../rules/state.ts";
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
  interest: " in interest on the mortgages",
  debt: ", and the debt is settled",
};

const RELEASES: Readonly<Record<Release, string>> = {
  double: "leaves jail on a double",
  fine: "leaves jail",
  card: "hands in a card and leaves jail",
  served: "leaves jail after the third try",
};

const OBJECTION_WORDS: Readonly<Record<Objection, string>> = {
  price: "What I would give is worth more to me than what I would get.",
  key: "That hands you a whole group, and you offer too little for it.",
  ruin: "It would leave me too little cash for the rents ahead.",
  useless: "There is nothing in it for me.",
  heir: "You cannot pay me, so it will all be mine anyway.",
  barred: "The rules do not allow it as our money stands.",
};

const UNDONE: Readonly<Record<Undo["type"], string>> = {
  build: "the building on",
  sell: "the sale on",
  mortgage: "the mortgage on",
  unmortgage: "the lifting of the mortgage on",
  buy: "the purchase of",
  pass: "the pass on",
  bid: "the bid",
  trade: "the offer",
  pay: "the fine",
  card: "the jail card",
  end: "the end of the turn",
};

const INCOMES = { salary: " in salary", card: "", pot: " from the pot" } as const;

const TELLERS: { readonly [T in EventType]: Teller<T> } = {
  "turn": (_, name, { round }) => `Round ${round}: ${name}'s turn.`,
  "rolled": ({ roll: [first, second], speedFace }, name) => {
    const dice = [first, second, ...speedFace ? [typeof speedFace === "number" ? speedFace : `the ${speedFace}`] : []];
    const alike = first !== second ? "" : first === speedFace ? ", a triple" : ", a double";
    return `${name} rolls ${listed(dice.map(String))}${alike}.`;
  },
  "bonus": (_, name) => `${name} makes the Speed Die's bonus move.`,
  "moved": ({ seat, steps }, name, { board, players }) =>
    `${name} ${steps < 0 ? "goes back to" : "lands on"} ${board.squares[players[seat].at].name}.`,
  "received": ({ amount, reason }, name, state) => `${name} collects ${money(state, amount)}${INCOMES[reason]}.`,
  "paid": ({ to, amount, reason }, name, state) =>
    `${name} pays ${nameOf(state, to)} ${money(state, amount)}${CHARGES[reason]}.`,
  "owes": ({ seat, to, amount }, name, state) =>
    `${name} owes ${nameOf(state, to)} ${money(state, amount)}, and has only ${
      money(state, state.players[seat].cash)
    }.`,
  "rent-free": ({ reason }) => `No rent is due: ${reason === "jailed" ? "the owner is in jail" : "it is mortgaged"}.`,
  "visited": ({ inmates }, name, state) => `${name} is just visiting. ${inmatesSentence(state, inmates)}`,
  "drew": ({ card }, name, { board }) =>
    [`${name} draws a card.`, card.text, effectOf(board, card)].filter(Boolean).join(" "),
  "jailed": ({ reason }, name) => `${name} goes to jail${reason === "doubles" ? " for a third double running" : ""}.`,
  "stayed": ({ failedRolls }, name) => `${name} stays in jail after try ${failedRolls} of ${TRIES_IN_JAIL}.`,
  "freed": ({ reason }, name) => `${name} ${RELEASES[reason]}.`,
  "bought": ({ property, price }, name, state) => `${name} buys ${property.name} for ${money(state, price)}.`,
  "passed": ({ property }, name) => `${name} passes on ${property.name}.`,
  "auction": ({ property }) => `${property.name} goes to auction.`,
  "bid": ({ amount }, name, state) => `${name} bids ${money(state, amount)}.`,
  "shortage": ({ isHotel, amount }, name, state) =>
    `${name} wants a ${isHotel ? "hotel" : "house"}, but the bank has too few for all. Bids begin at ${
      money(state, amount)
    }.`,
  "withdrew": (_, name, { rules }) => `${name} ${rules.isOfficial ? "passes" : "drops out of the auction"}.`,
  "unsold": ({ property }) => `Nobody bids, so ${property.name} stays with the bank.`,
  "built": ({ property, houses, price }, name, state) =>
    `${name} builds a ${houses === HOTEL ? "hotel" : "house"} on ${property.name}` +
    (price === property.group.housePrice ? "." : `, for ${money(state, price)}.`),
  "sold": ({ property, count, amount }, name, state) =>
    count === 1
      ? `${name} sells a building on ${property.name} for ${money(state, amount)}.`
      : `The bank is short of houses, so ${name} sells ${count} at once for ${money(state, amount)}.`,
  "mortgaged": ({ property, amount }, name, state) => `${name} mortgages ${property.name} for ${money(state, amount)}.`,
  "redeemed": ({ property, amount }, name, state) =>
    `${name} lifts the mortgage on ${property.name} for ${money(state, amount)}.`,
  "proposed": ({ trade, isCounter }, name, state) =>
    `${name} ${isCounter ? "counters, and offers" : "offers"} ${nameOf(state, trade.to)} ${termsOf(state, trade)}.`,
  "traded": (_, name) => `${name} accepts the trade.`,
  "declined": (_, name) => `${name} declines.`,
  "objected": ({ objection }, name) => `${name} says: "${OBJECTION_WORDS[objection]}"`,
  "seated": ({ bot }, name) => bot ? `${name} hands the seat to the ${bot} bot.` : `${name} takes the seat back.`,
  "undone": ({ undo: { type, property } }, name) =>
    `${name} takes back ${UNDONE[type]}${property ? ` ${property.name}` : ""}.`,
  "time-up": () => "Time is up. This round is the last, and then the richest wins.",
  "resigned": (_, name) => `${name} resigns.`,
  "bankrupt": ({ creditor, cash }, name, state) => {
    const heir = nameOf(state, creditor);
    const legacy = state.rules.hasDealing || creditor === BANK
      ? `Everything goes to ${heir}.`
      : `${heir} gets ${money(state, cash)}, and the properties go back to the bank.`;
    return `${name} is bankrupt, and out of the game. ${legacy}`;
  },
  "won": ({ seat, isLastLeft }, name, state) =>
    `${name} wins, as the ${isLastLeft ? "last one left" : "richest"}, worth ${money(state, netWorth(state, seat))}!`,
};

export function inmatesSentence(state: PublicState, inmates: readonly number[]): string {
  if (inmates.length === 0) return "Nobody is inside.";
  return `${listed(inmates.map((seat) => nameOf(state, seat)))} ${inmates.length === 1 ? "is" : "are"} inside.`;
}

const EFFECTS: Readonly<Record<Effect, (figures: readonly number[], board: Board) => string>> = {
  "gain": ([amount], board) => `Collect ${money({ board }, amount)}.`,
  "pay": ([amount], board) => `Pay ${money({ board }, amount)}.`,
  "jail": () => "Go to jail.",
  "keep": () => "Keep this card to get out of jail.",
  "nothing": () => "Nothing happens.",
  "advance": ([square], { squares }) => `Advance to ${squares[square].name}.`,
  "back": ([steps]) => `Go back ${counted(steps, "square")}.`,
  "railroad": () => "Advance to the next railroad, at twice the rent.",
  "utility": () => "Advance to the next utility. If it is owned, roll and pay its top rate.",
  "repairs": ([house, hotel], board) =>
    `Pay ${money({ board }, house)} a house and ${money({ board }, hotel)} a hotel.`,
  "pay-each": ([amount], board) => `Pay each player ${money({ board }, amount)}.`,
  "collect-each": ([amount], board) => `Collect ${money({ board }, amount)} from each player.`,
};

export function effectOf(board: Board, { effect, figures }: Card): string {
  return EFFECTS[effect](figures, board);
}

/** A deck goes by the name of its squares. */
export function deckName({ squares }: Board, deck: DeckName): string {
  return squares.find(({ kind }) => kind === deck)?.name ?? deck;
}

export function itemsOf(state: PublicState, { squares, cash, cards }: Bundle): string[] {
  const { board, deeds } = state;
  const items = squares.map((index) => board.squares[index].name + (deeds[index].isMortgaged ? " (mortgaged)" : ""));
  if (cash > 0) items.push(money(state, cash));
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
