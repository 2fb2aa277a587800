import assert from "node:assert/strict";
import { range, sum } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { formatRecord, splitLine } from "../../../src/files/fields.ts";
import { Line } from "../../../src/files/line.ts";
import { embeddedDefaults, serialize } from "../../../src/files/parse.ts";
import { botAction } from "../../../src/games/monopoly/bot/bot.ts";
import { readMove, writeMove } from "../../../src/games/monopoly/format/actions.ts";
import { BUILT_IN_BOARDS } from "../../../src/games/monopoly/format/board_file.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { type Action, ACTION_TYPES } from "../../../src/games/monopoly/rules/action_types.ts";
import { refusal, RULES } from "../../../src/games/monopoly/rules/actions.ts";
import { HOTEL, houseRefund, RULES_NAMES } from "../../../src/games/monopoly/rules/board.ts";
import type { MonopolyEvent } from "../../../src/games/monopoly/rules/events.ts";
import { transfer } from "../../../src/games/monopoly/rules/holdings.ts";
import { newGame } from "../../../src/games/monopoly/rules/new_game.ts";
import { noHouseRules, RULE_SETS, SWITCH_NAMES } from "../../../src/games/monopoly/rules/rule_sets.ts";
import { BOT_LEVELS } from "../../../src/games/monopoly/rules/setup.ts";
import {
  actorOf,
  ANYBODY,
  BANK,
  type MonopolyState,
  phaseOf,
  seatsLeft,
} from "../../../src/games/monopoly/rules/state.ts";
import { ANY_TIME } from "../../../src/games/monopoly/rules/timing.ts";
import { narrate } from "../../../src/games/monopoly/text/narration.ts";
import { Playthrough } from "../../../src/play/playthrough.ts";
import type { Move } from "../../../src/play/rules.ts";
import { read } from "../../support/file_properties.ts";
import { cash, playWatched, randomAction } from "./support.ts";

const BOARDS = BUILT_IN_BOARDS.map((board) => embeddedDefaults().builtIn(board));

const NAMES = ["give", "Mary Ann", "39", "#1", '"Q"', "$5", "Zoë", "card"];

/** The seed's low bits are the house rules. It is for 2 to 8 players, on both boards, and often well under way. */
function randomGame(seed: number, rules = RULE_SETS[RULES_NAMES[seed % 3]]): MonopolyState {
  const random = Random.fromSeed(seed);
  const houseRules = noHouseRules();
  SWITCH_NAMES.forEach((name, bit) => houseRules[name] = (seed >> bit & 1) === 1);
  houseRules.startingCash = random.pick([undefined, 300, 3000]);
  houseRules.roundLimit = random.pick([undefined, undefined, 6]);
  houseRules.timeLimit = random.pick([undefined, 3]);
  const newPlayers = range(2 + seed % 7).map((seat) => ({ name: NAMES[seat], bot: undefined }));
  const board = { ...random.pick(BOARDS), houses: random.pick([3, 9, 32]), hotels: random.pick([1, 12]) };
  const game = newGame({ board, rules, houseRules, newPlayers }, random);
  for (const { members } of board.groups.filter(() => seed % 5 > 0 && random.chance(0.7))) {
    const owner = random.pick(seatsLeft(game));
    for (const member of members) transfer(game, member, owner);
  }
  for (const player of game.players) player.at = random.integer(0, board.squares.length - 1);
  return game;
}

/** By anybody, and perhaps illegal. Many are a bot's, since random moves alone seldom get as far as hotels. */
function anyMove(game: MonopolyState, random: Random): Move<Action> {
  const [actor, seat] = [actorOf(game), random.pick(seatsLeft(game))];
  if (random.chance(0.5)) return { seat: actor, action: botAction(game, actor, random.pick(BOT_LEVELS)) };
  if (random.chance(0.6)) return { seat: actor, action: randomAction(game, random) };
  if (random.chance(0.6)) return { seat, action: randomAction(game, random, seat) };
  const action = random.pick<Action>([
    { type: "wait", before: random.pick([ANYBODY, game.turn]) },
    { type: "bot", level: "easy" },
    { type: "person" },
    { type: "clock", minutes: game.minutes + 1 },
    { type: random.chance(0.2) ? "resign" : "undo" },
    { type: random.pick(["build", "sell", "move"] as const), square: random.pick(game.board.properties).index },
  ]);
  return { seat, action };
}

function legalMove(game: MonopolyState, random: Random): Move<Action> {
  for (;;) {
    const move = anyMove(game, random);
    if (refusal(game, move.seat, move.action) === undefined) return move;
  }
}

/** What the bank pays out in an event, or takes in if negative. `houses` are the buildings before the move. */
function fromBank(event: MonopolyEvent, game: MonopolyState, houses: { owner: number; refund: number }[]): number {
  if (event.type === "received" || event.type === "sold" || event.type === "mortgaged") return event.amount;
  if (event.type === "redeemed" || (event.type === "paid" && event.to === BANK)) return -event.amount;
  if (event.type === "bought" || event.type === "built") return -event.price;
  if (event.type === "undone") return event.undo.cost;
  if (event.type !== "bankrupt") return 0;
  assert.equal(game.players[event.seat].cash, 0);
  const refund = sum(houses.filter(({ owner }) => owner === event.seat).map(({ refund }) => refund));
  return refund - (event.creditor === BANK ? event.cash : 0);
}

function checkHoldings({ board, deeds, players, stock }: MonopolyState) {
  const hotels = deeds.filter(({ houses }) => houses === HOTEL).length;
  const houses = sum(deeds.map(({ houses }) => houses % HOTEL));
  assert.ok(stock.houses >= 0 && stock.hotels >= 0);
  assert.ok(houses + stock.houses === board.houses && hotels + stock.hotels === board.hotels);
  players.forEach(({ cash, isOut, properties, assets, credit, mortgages }, seat) => {
    const owned = board.properties.filter(({ index }) => deeds[index].owner === seat);
    assert.ok(Number.isInteger(cash) && cash >= 0 && !(isOut && owned.length > 0));
    assert.ok(owned.length === properties.length && owned.every((property, place) => property === properties[place]));
    const loans = owned.filter(({ index }) => deeds[index].isMortgaged);
    const cost = sum(owned.map(({ index, price, group }) => price + deeds[index].houses * group.housePrice));
    const borrowed = sum(loans.map(({ price }) => price / 2));
    assert.ok(mortgages === loans.length && assets === cost - borrowed && credit === cost / 2 - borrowed);
  });
  for (const { members } of board.groups) {
    const built = members.map(({ index }) => deeds[index].houses);
    assert.ok(Math.max(...built) - Math.min(...built) <= 1);
    for (const { owner, owned } of members.map(({ index }) => deeds[index])) {
      assert.equal(owned, members.filter(({ index }) => owner !== BANK && deeds[index].owner === owner).length);
    }
  }
}

Deno.test("under every mix of house rules only the bank makes or takes money, the houses add up, and somebody can move", () => {
  const seen = new Set<string>();
  for (const seed of range(3 << SWITCH_NAMES.length)) {
    const [game, random] = [randomGame(seed), Random.fromSeed(seed, 1)];
    let total = sum(cash(game));
    for (let step = 0; step < (seed % 25 === 1 ? 600 : 50) && !game.isOver; step++) {
      const houses = game.board.properties
        .map(({ index, group }) => ({
          owner: game.deeds[index].owner,
          refund: game.deeds[index].houses * houseRefund(group),
        }));
      playWatched(game, legalMove(game, random), (event) => {
        total += fromBank(event, game, houses);
        seen.add(event.type);
        assert.doesNotMatch(narrate(game, event), /undefined|NaN|Infinity/);
      });
      assert.equal(sum(cash(game)), total);
      if (step % 5 === 0) checkHoldings(game);
    }
  }
  assert.equal(seen.size, 34, "every kind of event occurs");
});

Deno.test("a refused move changes nothing, a bot's move is never refused, and a move that is taken back leaves no trace", () => {
  const undone = new Set<string>();
  const withoutUndos = (game: MonopolyState) => serialize(SAVE_FILE, { ...game, undos: [], lastDeal: 1 });
  for (const seed of range(14)) {
    const [game, random] = [randomGame(seed * 17, RULE_SETS.official), Random.fromSeed(seed, 4)];
    for (let step = 0; step < 200 && !game.isOver; step++) {
      const before = withoutUndos(game);
      assert.equal(refusal(game, actorOf(game), botAction(game, actorOf(game), "expert")), undefined);
      const { seat, action } = anyMove(game, random);
      const isRefused = new Playthrough(RULES, game).act(seat, action) !== undefined;
      const isUndone = !isRefused && game.undos.at(-1)?.type === action.type && random.chance(0.3);
      if (isUndone) playWatched(game, { seat, action: { type: "undo" } }, () => undone.add(action.type));
      if (isRefused || isUndone) assert.equal(withoutUndos(game), before);
    }
  }
  assert.ok(undone.size >= 9, [...undone].join());
});

Deno.test("a save and load at any step, mid-auction and mid-debt too, changes nothing that follows", () => {
  const phases = new Map<string, number>();
  for (const seed of range(40)) {
    const [game, random] = [randomGame(seed * 29, seed % 4 ? RULE_SETS.official : undefined), Random.fromSeed(seed, 2)];
    let twin = read(SAVE_FILE, serialize(SAVE_FILE, game));
    for (let step = 0; step < 300 && !game.isOver; step++) {
      const twinRandom = random.clone();
      playWatched(game, legalMove(game, random));
      playWatched(twin, legalMove(twin, twinRandom));
      const times = phases.get(phaseOf(game)) ?? 0;
      if (!random.chance(times < 15 ? 0.7 : 0.02)) continue;
      phases.set(phaseOf(game), times + 1);
      assert.equal(serialize(SAVE_FILE, twin), serialize(SAVE_FILE, game));
      twin = read(SAVE_FILE, serialize(SAVE_FILE, twin));
    }
    assert.equal(serialize(SAVE_FILE, twin), serialize(SAVE_FILE, game));
  }
  assert.deepEqual([...phases.keys()].sort(), [...ANY_TIME, "over"].sort());
});

Deno.test("every action is plain data, and reads back from its line as it was", () => {
  const seen = new Set<string>();
  for (const seed of range(30)) {
    const [game, random] = [randomGame(seed * 29, RULE_SETS.official), Random.fromSeed(seed, 3)];
    game.round = seed % 2 ? 101 : 1;
    for (let step = 0; step < 300 && !game.isOver; step++) {
      const move = legalMove(game, random);
      const text = formatRecord("play", writeMove(game, move));
      const line = new Line(1, splitLine(text, 0, text.length), false);
      assert.deepEqual([readMove(game, line), line.hasMore], [JSON.parse(JSON.stringify(move)), false], text);
      seen.add(move.action.type);
      playWatched(game, move);
    }
  }
  assert.deepEqual([...seen].sort(), ACTION_TYPES.toSorted());
});
