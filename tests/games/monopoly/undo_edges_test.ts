import assert from "node:assert/strict";
import { missingCards } from "../../../src/games/monopoly/rules/decks.ts";
import { MOST_UNDOS } from "../../../src/games/monopoly/rules/undo.ts";
import { cash, classic, offer, official, owns, play, refused } from "./support.ts";

const TWO = "player Ada; player Bob";
const BROWNS = owns("Ada", [1, 3]);

/** Each pair differs in one thing, which makes the undo fit the first and not the second. */
const PAIRS: Record<string, [string, string, string]> = {
  "the cash to repay": ["owns Ada 5 mortgaged; undo Ada mortgage square 5 cost -#; " + TWO, "1500", "1501"],
  "the mortgage": [`${TWO}; owns Ada 5 #; undo Ada mortgage square 5`, "mortgaged", ""],
  "an offer": [`${TWO}; owns Ada 5 mortgaged; undo Ada mortgage square 5; #`, "", "trade Bob Ada give $5 get nothing"],
  "houses in the group": [`${TWO}; ${owns("Ada", [1, 3], "#")}; undo Ada unmortgage square 1`, "", "houses 1"],
  "an auction, for a lifting": [`${TWO}; owns Ada 5; undo Ada unmortgage square 5; #`, "", "auction 6 waiting Ada Bob"],
  "an auction, for a purchase": [
    "player Ada at 5; player Bob; owns Ada 5; undo Ada buy square 5; #",
    "",
    "auction 6 waiting Ada Bob",
  ],
  "the turn": ["player Ada at 5; player Bob; owns Ada 5; undo Ada buy square 5; turn #", "Ada", "Bob"],
  "a debt": ["player Ada at 5; player Bob; owns Ada 5; undo Ada buy square 5; #", "", "debt Ada 1600 to Bob"],
  "an owner": ["player Ada at 5; player Bob; undo Ada pass square 5; #", "", "owns Bob 5"],
  "a bid": ["player Ada at 5; player Bob; undo Ada pass square 5; auction 5 # waiting Ada", "", "bid 1 Bob"],
  "a leading bid": [
    "player Ada cash 150; player Bob; owns Ada 5 mortgaged; undo Ada mortgage square 5 cost -100; auction 6 bid # Ada",
    "50",
    "51",
  ],
  "the lot": [`${TWO}; auction # bid 9 Ada; undo Ada bid auction 5 waiting Ada Bob`, "5", "6"],
  "the whole group": [`${TWO}; owns Ada 1; owns # 3; undo Ada sell square 1 was 1 0`, "Ada", "Bob"],
  "the streets counted": [`${TWO}; ${BROWNS}; undo Ada sell square 1 was 1 #`, "0", "0 0"],
  "a mortgage in the group": [`${TWO}; owns Ada 1; owns Ada 3 #; undo Ada sell square 1 was 1 0`, "", "mortgaged"],
  "the houses left": [`${TWO}; ${BROWNS}; stock # 0; undo Ada sell square 1 was 1 1`, "2", "1"],
  "the hotels left": [
    `${TWO}; ${owns("Ada", [1, 3], "houses 4")}; stock 8 #; undo Ada sell square 1 was 5 4`,
    "1",
    "0",
  ],
  "the failed rolls": ["player Ada at 10; player Bob; undo Ada pay cost 50 was #", "2", "3"],
  "a roll since": ["player Ada at 10; player Bob; undo Ada pay cost 50 was 0; #", "", "step done"],
  "the doubles": [`${TWO}; turn Bob; undo Ada end was #`, "2", "3"],
  "the next player": [`${TWO}; player Cy; turn #; undo Ada end was 0`, "Bob", "Cy"],
  "the first round": ["player Bob; player Ada; round #; undo Ada end was 0", "2", "1"],
};

Deno.test("a move is taken back only while the game stands as that move left it", () => {
  for (const [what, [records, fitting, stale]] of Object.entries(PAIRS)) {
    assert.doesNotThrow(() => play(classic(records.replaceAll("#", fitting)), "as Ada undo"), what);
    assert.doesNotThrow(() => refused(classic(records.replaceAll("#", stale)), "as Ada undo", /no move/), what);
  }
});

Deno.test("only the latest moves are remembered, and only one person's", () => {
  const game = official(`${TWO}; owns Ada 5; owns Bob 15`);
  for (let count = 0; count < MOST_UNDOS; count++) play(game, "mortgage 5", "unmortgage 5");
  assert.equal(game.undos.length, MOST_UNDOS);
  assert.deepEqual(play(game, "as Bob mortgage 15").undos.map(({ seat }) => seat), [1]);
});

Deno.test("a fine that is taken back leaves the pot, which never falls below nothing", () => {
  const potAfter = (pot: number) =>
    play(classic(`player Ada at 10; player Bob; house-rule pot; pot ${pot}; undo Ada pay cost 50 was 0`), "undo").pot;
  assert.deepEqual([60, 40].map(potAfter), [10, 0]);
});

Deno.test("a roll ends the roller's wait and that for a fresh mortgage, but no other", () => {
  const game = official(`${TWO}; player Cy; player Dan; player Robo bot; owns Ada 39 mortgaged; dice 4 6`);
  play(game, offer(1, { squares: [39] }, {}), "accept", "as Ada wait", "as Cy wait", "as Dan wait Robo");
  assert.deepEqual([game.waits.length, cash(game)[1]], [4, 1480]);
  assert.deepEqual(play(game, "roll").waits.map(({ seat }) => seat), [2, 3]);
  assert.deepEqual(play(game, "as Robo person").waits.map(({ seat }) => seat), [2]);
  assert.deepEqual(play(game, "as Cy bot easy").waits, []);
  const named = play(official(`${TWO}; player Robo bot; dice 4 6`), "wait Robo", "roll");
  assert.deepEqual(named.waits, [{ seat: 0, before: 2 }]);
});

Deno.test("only a bid remembers the auction as it was", () => {
  const game = play(classic(`${TWO}; player Cy; owns Ada 5; auction 6 waiting Ada Bob Cy`), "mortgage 5", "bid 5");
  assert.deepEqual(game.undos.map(({ auction }) => auction?.bid), [undefined, 0]);
});

Deno.test("taking back the end of a round takes back its last sample of worth alone", () => {
  const game = classic(`${TWO}; round 3; turn Bob; step done; history Ada 1 2 3; history Bob 4 5 6`);
  assert.deepEqual(play(game, "end", "as Bob undo").players.map(({ history }) => history), [[1, 2, 3], [4, 5, 6]]);
});

Deno.test("a card that is taken back leaves its deck again, unless no deck has lost one for it", () => {
  const missingAfter = (cards: number) => {
    const game = classic(`player Ada at 10 jail cards ${cards}; player Bob`);
    return missingCards(play(game, "card", "undo")).length;
  };
  assert.deepEqual([1, 2, 3].map(missingAfter), [1, 2, 2]);
});
