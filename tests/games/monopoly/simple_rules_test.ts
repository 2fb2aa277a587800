import assert from "node:assert/strict";
import { BANK, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { BOARD, cash, eventsOf, offer, owns, play, refused, simple, stack } from "./support.ts";

const TWO = "player Ada; player Bob";

Deno.test("the standard board has its 40 squares in their places", () => {
  const at = (kind: string) => BOARD.squares.filter((square) => square.kind === kind).map(({ index }) => index);
  assert.deepEqual(["go", "jail", "parking", "go-to-jail", "tax", "chance", "chest", "railroad", "utility"].map(at), [
    [0],
    [10],
    [20],
    [30],
    [4, 38],
    [7, 22, 36],
    [2, 17, 33],
    [5, 15, 25, 35],
    [12, 28],
  ]);
  const colours = BOARD.groups.filter(({ kind }) => kind === "street");
  assert.deepEqual(colours.map(({ members }) => members.map(({ price }) => price).join()), [
    "60,60",
    "100,100,120",
    "140,140,160",
    "180,180,200",
    "220,220,240",
    "260,260,280",
    "300,300,320",
    "350,400",
  ]);
  assert.deepEqual(colours.map(({ housePrice }) => housePrice), [50, 50, 100, 100, 150, 150, 200, 200]);
});

Deno.test("each player starts on Go with $500", () => {
  assert.deepEqual(simple(TWO).players.map(({ at, cash }) => [at, cash]), [[0, 500], [0, 500]]);
});

Deno.test("passing or landing on Go pays $200", () => {
  assert.deepEqual(cash(play(simple("player Ada at 37; player Bob; dice 1 2"), "roll")), [700, 500]);
  assert.deepEqual(cash(play(simple("player Ada at 39; player Bob; dice 5 6"), "roll")), [700, 500]);
});

Deno.test("square 39 is reached, and pays no salary", () => {
  const game = play(simple("player Ada at 36; player Bob; dice 1 2"), "roll");
  assert.deepEqual([game.players[0].at, game.offered?.name, cash(game)], [39, "Boardwalk", [500, 500]]);
});

Deno.test("a double earns another roll, and any other roll does not", () => {
  const game = play(simple(`${TWO}; dice 5 5 4 6`), "roll");
  refused(game, "end", /roll again after a double/);
  refused(play(game, "roll"), "roll", /already rolled/);
  assert.equal(play(game, "end").turn, 1);
});

Deno.test("the third double running leads straight to jail and ends the turn", () => {
  const game = play(simple(`${TWO}; dice 5 5 5 5 2 2`), "roll", "roll", "roll");
  assert.deepEqual([game.players[0].at, game.players[0].isJailed, game.turn, game.doubles], [10, true, 1, 0]);
});

Deno.test("Go To Jail pays no salary, and a double that leads there earns no roll", () => {
  const game = play(simple("player Ada at 26; player Bob; dice 2 2"), "roll");
  assert.deepEqual([game.players[0].at, game.players[0].isJailed, game.turn, cash(game)], [10, true, 1, [500, 500]]);
});

Deno.test("a free property is bought or passed, and the purchase is announced", () => {
  const game = play(simple(`${TWO}; dice 2 3 2 4`), "roll");
  refused(game, "end", /buy Reading Railroad or pass/);
  const events = eventsOf(game, "buy", "end", "roll", "pass");
  assert.deepEqual([game.deeds[5].owner, game.deeds[6].owner, cash(game), phaseOf(game)], [0, BANK, [300, 500], "end"]);
  assert.deepEqual(events[0], { type: "bought", seat: 0, property: game.board.squares[5], price: 200 });
});

Deno.test("buying needs enough cash, and exactly enough will do", () => {
  refused(
    play(simple("player Ada cash 199; player Bob; dice 2 3"), "roll"),
    "buy",
    /costs \$200, and Ada has only \$199/,
  );
  assert.deepEqual(cash(play(simple("player Ada cash 200; player Bob; dice 2 3"), "roll", "buy")), [0, 500]);
});

Deno.test("rent is $100 and a tenth of the price, doubled for a whole group, and multiplied for railroads", () => {
  const rent = (squares: number[]) =>
    play(simple(`player Ada at ${squares[0] - 3}; player Bob cash 0; ${owns("Bob", squares)}; dice 1 2`), "roll")
      .players[1].cash;
  assert.deepEqual([[39], [39, 37], [9, 8], [12], [12, 28]].map(rent), [140, 280, 112, 115, 230]);
  assert.deepEqual([[5], [5, 15], [5, 15, 25], [5, 15, 25, 35]].map(rent), [120, 240, 360, 480]);
});

Deno.test("one's own property is free, and taxes go to the bank", () => {
  assert.deepEqual(cash(play(simple(`${TWO}; owns Ada 3; dice 1 2`), "roll")), [500, 500]);
  assert.deepEqual(cash(play(simple("player Ada; player Bob at 35; dice 1 3 1 2"), "roll", "end", "roll")), [300, 400]);
});

Deno.test("a card gives money, takes money, sends to jail, is kept, or does nothing", () => {
  const game = () => simple(`${TWO}; dice 3 4`);
  const effects = new Set([...game().decks.chance, ...game().decks.chest].map(({ effect }) => effect));
  assert.deepEqual([...effects].sort(), ["gain", "jail", "keep", "nothing", "pay"]);
  assert.deepEqual(cash(play(stack(game(), "chance", "gain", 50), "roll")), [550, 500]);
  assert.deepEqual(cash(play(stack(game(), "chance", "pay", 15), "roll")), [485, 500]);
  assert.deepEqual(cash(play(stack(game(), "chance", "nothing"), "roll")), [500, 500]);
  assert.equal(play(stack(game(), "chance", "jail"), "roll").players[0].isJailed, true);
  assert.equal(play(stack(game(), "chance", "keep"), "roll").players[0].cards, 1);
});

Deno.test("landing on Jail is a visit, which shows who is inside", () => {
  const game = simple("player Ada; player Bob jail; player Cy at 10; dice 4 6");
  assert.deepEqual(eventsOf(game, "roll").at(-1), { type: "visited", seat: 0, inmates: [1] });
  assert.equal(game.players[0].isJailed, false);
});

Deno.test("a double frees from jail, moves by that roll and earns no other", () => {
  const game = play(simple("player Ada jail 0; player Bob; dice 5 5"), "roll");
  assert.deepEqual([game.players[0].at, game.players[0].isJailed, phaseOf(game)], [20, false, "end"]);
});

Deno.test("the third failure frees at no cost, so there is no fourth turn in jail", () => {
  const game = simple("player Ada jail 0; player Bob; dice 1 2 4 6 1 2 4 6 4 6");
  play(game, "roll", "end", "roll", "end", "roll", "end", "roll", "end");
  assert.deepEqual([game.players[0].at, game.players[0].failedRolls], [10, 2]);
  play(game, "roll");
  assert.deepEqual([game.players[0].at, game.players[0].isJailed, cash(game), phaseOf(game)], [
    20,
    false,
    [500, 500],
    "end",
  ]);
});

Deno.test("a kept card frees at once, and goes back under its deck", () => {
  const game = simple("player Ada jail 1 cards 1; player Bob");
  const before = game.decks.chance.length;
  play(game, "card");
  assert.deepEqual([game.players[0].isJailed, game.players[0].cards, phaseOf(game)], [false, 0, "roll"]);
  assert.deepEqual([game.decks.chance.length, game.decks.chance.at(-1)?.effect], [before + 1, "keep"]);
  refused(game, "card", /not in jail/);
});

Deno.test("a player who cannot pay is out: the creditor gets the cash, and the properties are for sale again", () => {
  const game = simple("player Ada cash 30; player Bob; player Cy; owns Bob 3; owns Ada 5; dice 1 2 2 3");
  play(game, "roll");
  assert.deepEqual([game.players[0].isOut, cash(game), game.deeds[5].owner, game.turn], [true, [0, 530, 500], BANK, 1]);
  assert.equal(play(game, "roll").offered?.index, 5);
});

Deno.test("a player who is out on a double is out once, rolls no more, and play passes to the next", () => {
  const game = simple("player Ada; player Bob cash 10; player Cy; player Di; turn Bob; dice 2 2 4 6 4 6 4 6");
  const events = eventsOf(game, "roll", "roll", "end", "roll", "end", "roll", "end");
  const seatsOf = (wanted: string) => events.filter(({ type }) => type === wanted).map(({ seat }) => seat);
  assert.deepEqual([seatsOf("turn"), seatsOf("bankrupt")], [[2, 3, 0, 2], [1]]);
});

Deno.test("the last one left wins, and nothing more can be done", () => {
  const game = play(simple("player Ada cash 199; player Bob; dice 1 3"), "roll");
  assert.deepEqual([game.isOver, game.turn], [true, 1]);
  refused(game, "roll", /The game is over/);
});

Deno.test("the simple rules have no houses, mortgages, auctions, trades or fine", () => {
  const game = simple(`player Ada jail; player Bob; ${owns("Ada", [1, 3])}`);
  refused(game, "build 1", /no houses/);
  refused(game, "mortgage 1", /no mortgages/);
  refused(game, "bid 10", /no auctions/);
  refused(game, offer(1, { cash: 1 }, {}), /no trades/);
  refused(game, "pay", /no fine/);
  refused(game, "bankrupt", /not in debt/);
});
