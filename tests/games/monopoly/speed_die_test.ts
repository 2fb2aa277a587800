import assert from "node:assert/strict";
import { legalActions } from "../../../src/games/monopoly/rules/actions.ts";
import { type MonopolyState, phaseOf } from "../../../src/games/monopoly/rules/state.ts";
import { BOARD, cash, eventsOf, official, owns, play, refused, simple } from "./support.ts";

function lapped(records: string, at = 10): MonopolyState {
  return official(`house-rule speed-die; player Ada cash 900 at ${at} lapped; player Bob; ${records}`);
}

Deno.test("the Speed Die brings $1,000 more, and is thrown only after reaching Go, and never in jail", () => {
  const game = official(
    "house-rule speed-die; player Ada at 34; player Bob jail lapped; dice 3 3 4 5 1 2; speed-dice 1",
  );
  assert.deepEqual(cash(game), [2500, 2500]);
  assert.deepEqual([play(game, "roll").players[0].at, play(game, "roll").players[0].at], [0, 10]);
  assert.equal(play(game, "end", "roll").speedFace, undefined);
  assert.equal(play(official("player Ada at 34; player Bob; dice 3 3"), "roll").players[0].hasLapped, false);
  assert.equal(
    play(official("house-rule speed-die; player Ada at 33; player Bob; dice 3 3"), "roll").players[0].hasLapped,
    false,
  );
  assert.deepEqual(cash(simple("house-rule speed-die; player Ada; player Bob")), [500, 500]);
});

Deno.test("its pips count for the move and for a utility, but not for a double", () => {
  const game = play(lapped("owns Bob 28; dice 2 3; speed-dice 3", 20), "roll");
  assert.deepEqual([game.players[0].at, cash(game)[0], phaseOf(game)], [28, 868, "end"]);
  assert.equal(phaseOf(play(lapped("dice 4 4; speed-dice 2"), "roll")), "roll");
});

Deno.test("the bus goes by either die or by both", () => {
  const game = play(lapped("dice 5 1; speed-dice bus"), "roll");
  assert.deepEqual(legalActions(game, 0), [11, 15, 16].map((square) => ({ type: "move", square })));
  refused(game, "move 14", /do not lead/);
  assert.equal(play(game, "move 15").offered?.index, 15);
});

Deno.test("a triple goes anywhere, past Go for the salary, with no further roll and no jail for a third double", () => {
  const game = play(lapped("step doubles 2; dice 2 2; speed-dice 2", 20), "roll");
  refused(game, "move 20", /do not lead/);
  play(game, "move 10");
  assert.deepEqual([cash(game)[0], game.players[0].isJailed, phaseOf(game)], [1100, false, "end"]);
});

Deno.test("the bonus move follows the square's business, to the next property for sale, or else to the next rent", () => {
  const game = play(lapped("owns Bob 14; dice 1 2; speed-dice bonus"), "roll");
  assert.equal(game.players[0].at, 13);
  assert.equal(play(game, "buy").offered?.index, 15);
  assert.deepEqual([phaseOf(play(game, "buy")), game.players[0].at], ["end", 15]);
  const rest = BOARD.properties.map(({ index }) => index).filter((index) => index !== 21 && index !== 23);
  const sold = (owner: string) =>
    `${owns("Ada", rest)}; owns Bob 21 mortgaged; owns ${owner} 23; dice 4 6; speed-dice bonus`;
  assert.deepEqual(["Bob", "Ada"].map((owner) => play(lapped(sold(owner)), "roll").players[0].at), [23, 20]);
  assert.equal(play(lapped("dice 4 6; speed-dice bonus", 20), "roll").players[0].at, 10);
});

Deno.test("the bonus move leaves a property that nobody would buy for the next one", () => {
  const game = play(lapped("house-rule no-auctions; dice 1 2; speed-dice bonus"), "roll", "pass");
  assert.equal(game.offered?.index, 14);
});

Deno.test("a roll tells the Speed Die's face only when it was thrown", () => {
  const [fast, plain] = [lapped("dice 1 2; speed-dice bus"), official("player Ada; player Bob; dice 1 2")];
  assert.deepEqual(eventsOf(fast, "roll")[0], { type: "rolled", seat: 0, roll: [1, 2], speedFace: "bus" });
  assert.deepEqual(eventsOf(plain, "roll")[0], { type: "rolled", seat: 0, roll: [1, 2] });
});
