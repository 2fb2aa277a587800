import assert from "node:assert/strict";
import { range, sum } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { embeddedDefaults, serialize } from "../../../src/files/parse.ts";
import { botAction } from "../../../src/games/monopoly/bot/bot.ts";
import { BUILT_IN_BOARDS } from "../../../src/games/monopoly/format/board_file.ts";
import { formatRecord, splitLine } from "../../../src/files/fields.ts";
import { Line } from "../../../src/files/line.ts";
import { readMove, writeMove } from "../../../src/games/monopoly/format/actions.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { ACTION_TYPES } from "../../../src/games/monopoly/rules/actions.ts";
import { HOTEL, houseRefund } from "../../../src/games/monopoly/rules/board.ts";
import type { MonopolyEvent } from "../../../src/games/monopoly/rules/events.ts";
import { RULE_SETS } from "../../../src/games/monopoly/rules/rule_sets.ts";
import {
  actorOf,
  BANK,
  type MonopolyState,
  newGame,
  phaseOf,
  seatsLeft,
} from "../../../src/games/monopoly/rules/state.ts";
import { narrate } from "../../../src/games/monopoly/text/narration.ts";
import { read } from "../../support/file_properties.ts";
import { cash, play, playWatched, randomAction } from "./support.ts";

const BOARDS = BUILT_IN_BOARDS.map((board) => embeddedDefaults().builtIn(board));

const NAMES = ["give", "Mary Ann", "39", "#1", '"Q"', "$5", "Zoë", "card"];

/** For 2 to 8 players, on both boards, under both sets of rules and any house rules. */
function randomGame(seed: number): MonopolyState {
  const random = Random.fromSeed(seed);
  const houseRules = {
    "pot": random.chance(0.3),
    "double-go": random.chance(0.3),
    "no-auctions": random.chance(0.2),
    "no-jail-rent": random.chance(0.3),
    startingCash: random.pick([undefined, 300, 3000]),
    roundLimit: random.pick([undefined, undefined, 25]),
  };
  const newPlayers = range(2 + seed % 7).map((seat) => ({ name: NAMES[seat], bot: undefined }));
  const rules = seed % 4 === 0 ? RULE_SETS.simple : RULE_SETS.classic;
  return newGame({ board: BOARDS[seed % 3 === 0 ? 1 : 0], rules, houseRules, newPlayers }, random);
}

/** Some of the moves are a bot's, since random ones alone seldom get as far as hotels. */
function nextAction(game: MonopolyState, random: Random) {
  return random.chance(0.5) ? botAction(game, actorOf(game), "hard") : randomAction(game, random);
}

/** What the bank pays out in an event, or takes in if negative. `houses` are the buildings before the move. */
function fromBank(event: MonopolyEvent, game: MonopolyState, houses: { owner: number; refund: number }[]): number {
  if (event.type === "received" || event.type === "sold" || event.type === "mortgaged") return event.amount;
  if (event.type === "redeemed" || (event.type === "paid" && event.to === BANK)) return -event.amount;
  if (event.type === "bought") return -event.price;
  if (event.type === "built") return -event.property.group.housePrice;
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
  }
}

Deno.test("in random games only the bank makes or takes money, the houses add up, and somebody can always move", () => {
  const seen = new Set<string>();
  for (const seed of range(42)) {
    const [game, random] = [randomGame(seed), Random.fromSeed(seed, 1)];
    let money = sum(cash(game));
    for (let step = 0; step < 900 && !game.isOver; step++) {
      const houses = game.board.properties
        .map(({ index, group }) => ({
          owner: game.deeds[index].owner,
          refund: game.deeds[index].houses * houseRefund(group),
        }));
      playWatched(game, nextAction(game, random), (event) => {
        money += fromBank(event, game, houses);
        seen.add(event.type);
        assert.doesNotMatch(narrate(game, event), /undefined|NaN/);
      });
      assert.equal(sum(cash(game)), money);
      checkHoldings(game);
    }
  }
  assert.equal(seen.size, 27, "every kind of event occurs");
});

Deno.test("a save and load at any step, mid-auction and mid-debt too, changes nothing that follows", () => {
  const phases = new Set<string>();
  for (const seed of range(14)) {
    const [game, random] = [randomGame(seed), Random.fromSeed(seed, 2)];
    let twin = read(SAVE_FILE, serialize(SAVE_FILE, game));
    for (let step = 0; step < 600 && !game.isOver; step++) {
      const twinRandom = random.clone();
      play(game, nextAction(game, random));
      play(twin, nextAction(twin, twinRandom));
      if (
        !game.isOver && !random.chance(/roll|end/.test(phaseOf(game)) ? 0.03 : phaseOf(game) === "debt" ? 0.5 : 0.1)
      ) continue;
      phases.add(phaseOf(game));
      assert.equal(serialize(SAVE_FILE, twin), serialize(SAVE_FILE, game));
      twin = read(SAVE_FILE, serialize(SAVE_FILE, twin));
    }
    assert.equal(serialize(SAVE_FILE, twin), serialize(SAVE_FILE, game));
  }
  assert.deepEqual([...phases].sort(), ["auction", "debt", "end", "offer", "over", "roll", "trade"]);
});

Deno.test("every action is plain data, and reads back from its line as it was", () => {
  const seen = new Set<string>();
  for (const seed of range(14)) {
    const [game, random] = [randomGame(seed), Random.fromSeed(seed, 3)];
    game.round = seed % 2 ? 101 : 1;
    for (let step = 0; step < 500 && !game.isOver; step++) {
      const action = nextAction(game, random);
      const move = { seat: random.pick(seatsLeft(game)), action };
      const text = formatRecord("play", writeMove(game, move));
      const line = new Line(1, splitLine(text, 0, text.length), false);
      assert.deepEqual([readMove(game, line), line.hasMore], [JSON.parse(JSON.stringify(move)), false], text);
      seen.add(action.type);
      play(game, action);
    }
  }
  assert.deepEqual([...seen].sort(), ACTION_TYPES.toSorted());
});
