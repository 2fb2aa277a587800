import assert from "node:assert/strict";
import { applyUnwatched, legalActions, refusal, RULES } from "../../../src/games/monopoly/rules/actions.ts";
import { money } from "../../../src/games/monopoly/rules/board.ts";
import { netWorth, raisableCash, sortedProperties } from "../../../src/games/monopoly/rules/holdings.ts";
import { refuseName } from "../../../src/games/monopoly/rules/player_names.ts";
import { BANK, MOST_CASH, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { cash, classic, eventsOf, owns, play, propertyAt, refused, simple, stack } from "./support.ts";

const TWO = "player Ada; player Bob";
const THREE = `${TWO}; player Cy`;

function typesOf(events: { type: string }[]): string {
  return events.map(({ type }) => type).join(" ");
}

Deno.test("exactly enough cash builds, lifts a mortgage, pays the fine and bids", () => {
  const ada = (amount: number, rest: string) => classic(`player Ada cash ${amount} ${rest}; player Bob`);
  assert.equal(cash(play(ada(50, `; ${owns("Ada", [1, 3])}`), "build 1"))[0], 0);
  assert.equal(cash(play(ada(193, "; owns Ada 37 mortgaged"), "unmortgage 37"))[0], 0);
  refused(ada(192, "; owns Ada 37 mortgaged"), "unmortgage 37", /costs \$193, and Ada has only \$192/);
  assert.equal(cash(play(ada(50, "jail"), "pay"))[0], 0);
  assert.equal(cash(play(ada(7, "; auction 39 waiting Ada Bob"), "bid 7", "pass"))[0], 0);
});

Deno.test("a charge of all one's cash is paid at once, and one dollar more is a debt", () => {
  const taxed = (amount: number) => eventsOf(classic(`player Ada cash ${amount}; player Bob; dice 1 3`), "roll").at(-1);
  assert.deepEqual(taxed(200), { type: "paid", seat: 0, to: BANK, amount: 200, reason: "tax" });
  assert.deepEqual(taxed(199), { type: "owes", seat: 0, to: BANK, amount: 200 });
});

Deno.test("a debt is settled by raising exactly the sum", () => {
  const raised = (amount: number) =>
    play(classic(`player Ada cash ${amount}; player Bob; owns Ada 5; dice 1 3`), "roll", "mortgage 5");
  assert.deepEqual([phaseOf(raised(100)), cash(raised(100))[0], phaseOf(raised(99))], ["end", 0, "debt"]);
});

Deno.test("the pot adds up what is paid to the bank, and an empty one is not announced", () => {
  assert.equal(play(classic(`house-rule pot; pot 30; ${TWO}; dice 1 3`), "roll").pot, 230);
  const parked = (pot: number) =>
    typesOf(eventsOf(classic(`house-rule pot; pot ${pot}; player Ada at 17; player Bob; dice 1 2`), "roll"));
  assert.deepEqual([parked(0), parked(1)], ["rolled moved", "rolled moved received"]);
});

Deno.test("cash and the pot stop at the limit of a save", () => {
  const game = classic(`house-rule pot; pot ${MOST_CASH}; player Ada cash ${MOST_CASH} at 39; player Bob; dice 2 3`);
  assert.deepEqual([cash(play(game, "roll"))[0], game.pot], [MOST_CASH - 200, MOST_CASH]);
});

Deno.test("repairs cost nothing without buildings, and nothing is said to be paid", () => {
  const game = stack(classic(`${TWO}; owns Ada 1; dice 3 4`), "chance", "repairs");
  assert.equal(typesOf(eventsOf(game, "roll")), "rolled moved drew");
});

Deno.test("no rent is due for the reason that is told", () => {
  const landed = (records: string) => eventsOf(classic(`player Ada; ${records}; dice 2 3`), "roll").at(-1);
  const free = { type: "rent-free", seat: 0, property: propertyAt(classic(TWO), 5) };
  assert.deepEqual(landed("player Bob; owns Bob 5 mortgaged"), { ...free, reason: "mortgaged" });
  assert.deepEqual(landed("house-rule no-jail-rent; player Bob jail; owns Bob 5"), { ...free, reason: "jailed" });
  assert.equal(landed("house-rule no-jail-rent; player Bob; owns Bob 5")?.type, "paid");
});

Deno.test("a bankrupt's debts and claims go, and those of others stay", () => {
  const game = classic(
    `player Ada cash 1; player Bob cash 2; player Cy cash 3; player Di; turn Di; ` +
      "debt Ada 50 to Di; debt Bob 50 to Ada; debt Cy 50 to Di; debt Ada 50 to Cy",
  );
  assert.deepEqual([play(game, "bankrupt").debts, game.turn], [[{ from: 2, to: 3, amount: 50 }], 3]);
});

Deno.test("a bankrupt's kept card goes to the creditor, or else back to its deck", () => {
  const after = (creditor: string) => {
    const game = classic(`player Ada cash 0 cards 1; player Bob cards 1; player Cy; debt Ada 5 ${creditor}`);
    const { players, decks } = play(game, "bankrupt");
    return [players.map(({ cards }) => cards), decks.chance.length + decks.chest.length];
  };
  assert.deepEqual([after("to Bob"), after("")], [[[0, 2, 0], 30], [[0, 1, 0], 31]]);
});

Deno.test("the bank's next auction waits for the one in hand and for any debt", () => {
  const game = play(classic(`${THREE}; auction 39 1 3`), "bid 1");
  assert.deepEqual([game.auction?.property.index, game.lots.length], [39, 2]);
  const owing = classic(
    "player Ada cash 0; player Bob cash 0; player Cy; owns Ada 5; debt Ada 200; debt Bob 9; player Di",
  );
  assert.deepEqual([play(owing, "bankrupt").auction, play(owing, "bankrupt").auction?.property.index], [undefined, 5]);
});

Deno.test("the last house and the last hotel can be built, and a sale that takes the last houses goes no further", () => {
  const brown = (stock: string, houses: number) =>
    classic(`${TWO}; stock ${stock}; ${owns("Ada", [1, 3], `houses ${houses}`)}`);
  assert.deepEqual(play(brown("7 0", 3), "build 1").stock, { houses: 0, hotels: 0 });
  assert.deepEqual(play(brown("8 1", 4), "build 1").stock, { houses: 4, hotels: 0 });
  const sold = play(brown("4 2", 5), "sell 1");
  assert.deepEqual([sold.deeds[1].houses, sold.deeds[3].houses, cash(sold)[0]], [4, 5, 1525]);
  refused(brown("4 2", 0), "sell 1", /no house to sell/);
});

Deno.test("a refusal to build names a hotel only after four houses, and the last street among equals", () => {
  const poor = (houses: number) => classic(`player Ada cash 0; player Bob; ${owns("Ada", [1, 3], `houses ${houses}`)}`);
  refused(poor(3), "build 1", /^A house costs/);
  refused(poor(4), "build 1", /^A hotel costs/);
  refused(classic(`${TWO}; owns Ada 6 houses 1; ${owns("Ada", [8, 9])}`), "build 6", /Connecticut Avenue first/);
  refused(
    classic(`${TWO}; ${owns("Ada", [6, 8], "houses 2")}; owns Ada 9 houses 1`),
    "sell 9",
    /Oriental Avenue first/,
  );
  refused(classic(TWO), "mortgage 40", /they go from 0 to 39\./);
  refused(classic(TWO), "mortgage 10", /not a property/);
});

Deno.test("what a player can raise is the cash, half of each building and each free mortgage, and is less than the worth", () => {
  const game = classic(`player Ada cash 7; player Bob; ${owns("Ada", [1, 3], "houses 2")}; owns Ada 5 mortgaged`);
  assert.equal(raisableCash(game, 0), 7 + 4 * 25 + 2 * 30);
  assert.equal(netWorth(game, 0), 7 + 4 * 50 + 2 * 60 + 100);
});

Deno.test("a player's properties are laid out by group, the streets first", () => {
  const game = classic(`${TWO}; ${owns("Ada", [39, 25, 12, 5, 1])}; owns Bob 3`);
  assert.deepEqual(sortedProperties(game, 0).map(({ index }) => index), [1, 39, 5, 25, 12]);
});

Deno.test("only the seat that is asked may act, and none once the game is over", () => {
  const game = classic(`${THREE}; auction 39 bid 40 Ada waiting Cy Bob`);
  assert.deepEqual([RULES.seatsToAct(game), legalActions(game, 2)], [[2], [{ type: "bid", amount: 41 }, {
    type: "pass",
  }]]);
  assert.deepEqual([legalActions(game, 0), refusal(game, 1, { type: "pass" })], [[], "The game is waiting for Cy."]);
  const over = simple(`${TWO}; ended`);
  assert.deepEqual([RULES.seatsToAct(over), refusal(over, 1, { type: "bankrupt" })], [[], "The game is over."]);
  refused(classic(TWO), "end", /^Ada has to roll first/);
  refused(classic("player Ada jail; player Bob"), "card", /no jail card/);
});

Deno.test("a name has 1 to 60 characters, and differs from the others in more than its case", () => {
  assert.equal(refuseName("é".repeat(60), ["Ada"]), undefined);
  assert.match(refuseName("é".repeat(61), []) ?? "", /at most 60/);
  assert.match(refuseName("", []) ?? "", /needs a name/);
  assert.match(refuseName("ADA", ["Bob", "Ada"]) ?? "", /Two players/);
});

Deno.test("only an amount below nothing has a minus", () => {
  assert.deepEqual([-1, 0].map((amount) => money(classic(TWO), amount)), ["-$1", "$0"]);
});

Deno.test("a player's list of deeds and count of mortgages follow a sale from the middle of the list", () => {
  const game = classic(`${TWO}; ${owns("Ada", [1, 5, 9, 12])}; ${owns("Bob", [3, 39])}`);
  play(game, "mortgage 1", "mortgage 9", "trade Bob give 9", "accept");
  const held = game.players.map(({ properties, mortgages }) => [properties.map(({ index }) => index), mortgages]);
  assert.deepEqual(held, [[[1, 5, 12], 1], [[3, 9, 39], 1]]);
});

Deno.test("a game that nobody watches refuses the same moves", () => {
  const game = classic(`${TWO}; dice 4 6`);
  const reasons = ([[1, "roll"], [0, "end"], [0, "roll"], [0, "roll"], [0, "end"]] as const)
    .map(([seat, type]) => applyUnwatched(game, seat, { type }));
  assert.deepEqual(reasons, [
    "The game is waiting for Ada.",
    "Ada has to roll first.",
    undefined,
    "Ada has already rolled, and nothing waits for an answer.",
    undefined,
  ]);
  assert.deepEqual([game.players[0].at, game.turn], [10, 1]);
});
