import { dollars } from "../../../base/words.ts";
import { isProperty } from "./board.ts";
import { buy, openAuction, passOffer, placeBid, refuseBid, refuseSpending, withdraw } from "./buying.ts";
import { returnKeptCards } from "./decks.ts";
import { BUILD, type EstateMove, MORTGAGE, SELL, UNMORTGAGE } from "./estate.ts";
import { land } from "./landing.ts";
import { goBankrupt, settleDebts } from "./money.ts";
import { chargeFine, release, roll, walk } from "./movement.ts";
import { isStalled } from "./prospects.ts";
import { actorOf, type Game, type Phase, phaseOf, type Table, type Trade } from "./state.ts";
import { accept, decline, propose, refuseTerms } from "./trading.ts";
import { endGame, endTurn } from "./turns.ts";

const BARE_TYPES = ["roll", "buy", "accept", "pass", "end", "pay", "card", "bankrupt", "finish"] as const;
export const ESTATE_TYPES = ["build", "sell", "mortgage", "unmortgage"] as const;

type BareType = typeof BARE_TYPES[number];
export type EstateType = typeof ESTATE_TYPES[number];

type Details =
  & Record<BareType, unknown>
  & Record<EstateType, { readonly square: number }>
  & { bid: { readonly amount: number }; trade: { readonly trade: Trade } };

export type ActionType = keyof Details;

/** What the player who has to answer does. */
export type Action<T extends ActionType = ActionType> = { [Type in T]: { readonly type: Type } & Details[Type] }[T];

interface Move<T extends ActionType> {
  readonly phases: readonly Phase[];
  /** For a move that only the rules with dealing have: what the others lack. */
  readonly dealing?: string;
  /** The reason in any other phase, in place of what that phase waits for. */
  readonly untimely?: string;
  refuse?(table: Table, action: Action<T>): string | undefined;
  perform(game: Game, action: Action<T>): void;
}

const OWN_TURN: readonly Phase[] = ["roll", "offer", "end"];
const SHORT_OF_CASH: readonly Phase[] = [...OWN_TURN, "auction", "debt"];

const MOVES = alike({
  roll: { phases: ["roll"], perform: roll },
  end: { phases: ["end"], perform: endTurn },
  buy: {
    phases: ["offer"],
    refuse: (table) => table.offered && refuseSpending(table, table.offered.price, table.offered.name),
    perform: (game) => game.offered && buy(game, game.offered, game.turn, game.offered.price),
  },
  pass: {
    phases: ["offer", "auction", "trade"],
    perform(game): void {
      if (game.trade) decline(game, game.trade);
      else if (game.auction) withdraw(game, game.auction);
      else if (game.offered) passOffer(game, game.offered);
    },
  },
  bid: {
    phases: ["auction"],
    dealing: "auctions",
    refuse: (table, { amount }) => table.auction && refuseBid(table, table.auction, amount),
    perform: (game, { amount }) => game.auction && placeBid(game, game.auction, amount),
  },
  pay: {
    phases: ["roll"],
    refuse: (table) =>
      refuseIfFree(table) ??
        (table.rules.hasFine ? refuseSpending(table, table.board.fine, "The fine") : "These rules have no fine."),
    perform(game): void {
      chargeFine(game);
      release(game, "fine");
    },
  },
  card: {
    phases: ["roll"],
    refuse(table): string | undefined {
      const { name, cards } = table.players[table.turn];
      return refuseIfFree(table) ?? (cards === 0 ? `${name} has no jail card.` : undefined);
    },
    perform(game): void {
      game.players[game.turn].cards--;
      returnKeptCards(game);
      release(game, "card");
    },
  },
  build: onProperty(BUILD, "houses", OWN_TURN),
  sell: onProperty(SELL, "houses", SHORT_OF_CASH),
  mortgage: onProperty(MORTGAGE, "mortgages", SHORT_OF_CASH),
  unmortgage: onProperty(UNMORTGAGE, "mortgages", OWN_TURN),
  trade: {
    phases: [...OWN_TURN, "debt", "trade"],
    dealing: "trades",
    refuse(table, { trade }): string | undefined {
      if (trade.from !== actorOf(table)) return "Only the player who has to answer can make an offer.";
      if (table.trade && trade.to !== table.trade.from) return "A counter-offer goes to the player who made the offer.";
      return refuseTerms(table, trade);
    },
    perform: (game, { trade }) => propose(game, trade),
  },
  accept: { phases: ["trade"], dealing: "trades", perform: (game) => game.trade && accept(game, game.trade) },
  bankrupt: { phases: ["debt"], untimely: "is not in debt, and so cannot go bankrupt", perform: goBankrupt },
  finish: {
    phases: ["roll", "end"],
    refuse: (table) => isStalled(table) ? undefined : "This game can still end by itself, so it goes on.",
    perform: endGame,
  },
});

type Moves = { readonly [T in ActionType]: Move<T> };

/** Gives every move the same fields in the same order. The engine looks them up much faster then. */
function alike(moves: Moves): Moves {
  const entries = Object.entries(moves).map(([type, move]) => {
    const { phases, dealing, untimely, refuse, perform } = move;
    return [type, { phases, dealing, untimely, refuse, perform }];
  });
  return Object.fromEntries(entries);
}

function refuseIfFree({ players, turn }: Table): string | undefined {
  return players[turn].isJailed ? undefined : `${players[turn].name} is not in jail.`;
}

function onProperty(move: EstateMove, dealing: string, phases: readonly Phase[]): Move<EstateType> {
  return {
    phases,
    dealing,
    refuse(table, { square: index }): string | undefined {
      const { squares } = table.board;
      const square = squares[index];
      const seat = actorOf(table);
      if (!square) return `There is no square ${index}; they go from 0 to ${squares.length - 1}.`;
      if (!isProperty(square)) return `${square.name} is not a property.`;
      if (table.deeds[index].owner !== seat) return `${table.players[seat].name} does not own ${square.name}.`;
      return move.refuse(table, square, seat);
    },
    perform(game, { square: index }): void {
      const square = game.board.squares[index];
      if (isProperty(square)) move.perform(game, square, actorOf(game));
    },
  };
}

/** What each phase waits for, as the reason why something else cannot be done. */
const AWAITED: Readonly<Record<Phase, (table: Table, name: string) => string>> = {
  roll: ({ doubles }, name) => `${name} has to roll${doubles > 0 ? " again after a double" : " first"}.`,
  offer: ({ offered }, name) => `${name} has to buy ${offered?.name} or pass first.`,
  auction: ({ auction }, name) => `${name} has to bid for ${auction?.property.name} or pass first.`,
  debt: ({ debts }, name) => `${name} owes ${dollars(debts[0].amount)}, and has to raise it or go bankrupt first.`,
  trade: (_, name) => `${name} has to answer the offer first.`,
  end: (_, name) => `${name} has already rolled, and nothing waits for an answer.`,
  over: () => "The game is over.",
};

/** Why no action of this type can be taken now, whatever its details. */
export function refusalOfType(table: Table, type: ActionType): string | undefined {
  return refuseNow(table, MOVES[type]);
}

function refuseNow(
  table: Table,
  { phases, dealing, untimely }: Omit<Move<ActionType>, "refuse" | "perform">,
): string | undefined {
  const phase = phaseOf(table);
  if (dealing !== undefined && !table.rules.hasDealing) return `The ${table.rules.name} rules have no ${dealing}.`;
  for (let place = 0; place < phases.length; place++) if (phases[place] === phase) return undefined;
  const { name } = table.players[actorOf(table)];
  return untimely && phase !== "over" ? `${name} ${untimely}.` : AWAITED[phase](table, name);
}

/** The one place where a move is checked. */
function check<T extends ActionType>(table: Table, move: Move<T>, action: Action<T>): string | undefined {
  return refuseNow(table, move) ?? move.refuse?.(table, action);
}

/** Why a move cannot be made, or nothing if it can. */
export function refusalOf<T extends ActionType>(table: Table, action: Action<T>): string | undefined {
  return check(table, MOVES[action.type], action);
}

/** Makes a move and all that follows by itself. An illegal one changes nothing, and the reason is returned. */
export function apply<T extends ActionType>(game: Game, action: Action<T>): string | undefined {
  const move: Move<T> = MOVES[action.type];
  const refusal = check(game, move, action);
  if (refusal !== undefined) return refusal;
  move.perform(game, action);
  runToNextQuestion(game);
  return undefined;
}

export function runToNextQuestion(game: Game): void {
  if (game.trade) return;
  settleDebts(game);
  if (game.mustMove && game.lastRoll && game.debts.length === 0) {
    game.mustMove = false;
    walk(game, game.lastRoll[0] + game.lastRoll[1]);
    land(game);
    settleDebts(game);
  }
  const lot = game.lots.length > 0 && game.debts.length === 0 && !game.auction ? game.lots.shift() : undefined;
  if (lot) openAuction(game, lot);
}

/** Every legal action but trades, which are too many to list. Of the bids only the lowest is given. */
export function legalActions(table: Table): Action[] {
  const own = table.players[actorOf(table)].properties;
  const candidates: Action[] = [
    { type: "bid", amount: (table.auction?.bid ?? 0) + 1 },
    ...BARE_TYPES.map((type) => ({ type })),
    ...ESTATE_TYPES.flatMap((type) => own.map(({ index }) => ({ type, square: index }))),
  ];
  return candidates.filter((action) => refusalOf(table, action) === undefined);
}
