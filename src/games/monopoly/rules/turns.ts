import { netWorth } from "./holdings.ts";
import { type Game, MOST_ROUNDS, playersLeft, type Table } from "./state.ts";

/** A player's history holds about this many samples at most, however long the game. */
export const MOST_SAMPLES = 64;

export function endTurn(game: Game): void {
  const { players } = game;
  const previous = game.turn;
  do game.turn = (game.turn + 1) % players.length; while (players[game.turn].isOut);
  game.doubles = 0;
  game.mayRoll = true;
  game.mustMove = false;
  game.offered = undefined;
  if (game.turn <= previous) {
    if (game.round >= (game.houseRules.roundLimit ?? MOST_ROUNDS)) return endGame(game);
    recordWorth(game);
    game.round++;
  }
  game.listener?.({ type: "turn", seat: game.turn });
}

/** Whenever the history is full, every second sample goes, and samples are taken half as often. */
function recordWorth(table: Table): void {
  let stride = 1;
  while (table.round > stride * MOST_SAMPLES) stride *= 2;
  if (table.round % stride !== 0) return;
  for (let seat = 0; seat < table.players.length; seat++) {
    const player = table.players[seat];
    if (player.history.length > MOST_SAMPLES) player.history = player.history.filter((_, index) => index % 2 === 0);
    player.history.push(netWorth(table, seat));
  }
}

export function endGame(game: Game): void {
  game.isOver = true;
  game.turn = ranking(game)[0];
  game.debts = [];
  game.lots = [];
  game.auction = game.offered = game.trade = undefined;
  game.mustMove = false;
  game.listener?.({ type: "won", seat: game.turn, isLastLeft: playersLeft(game) === 1 });
}

/** Every seat, the richest first. Cash breaks a tie; of those who are out, whoever lasted longer comes first. */
export function ranking(table: Table): number[] {
  const standings = table.players.map(({ isOut, cash, history }, seat) => ({
    seat,
    worth: isOut ? -1 : netWorth(table, seat),
    tieBreak: isOut ? history.findLastIndex((worth) => worth > 0) : cash,
  }));
  return standings.sort((a, b) => b.worth - a.worth || b.tieBreak - a.tieBreak).map(({ seat }) => seat);
}
