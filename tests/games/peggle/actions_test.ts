import assert from "node:assert/strict";
import { type PeggleAction, RULES } from "../../../src/games/peggle/rules/actions.ts";
import { BUCKET_PERIOD } from "../../../src/games/peggle/rules/fixtures.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/powers.ts";
import { playersFor } from "../../../src/games/peggle/rules/state.ts";
import { act, FAR_ORANGE, fire, ofType, savedState, shoot, stateOf, step } from "./helpers.ts";

const POWER: PeggleAction = { type: "power", power: "explosion" };
const HINT: PeggleAction = { type: "hint" };
const firing = (angle: number): PeggleAction => ({ type: "fire", angle });

Deno.test("the legal actions are the powers at first, then the shots and the hint, and none in flight", () => {
  const state = savedState(FAR_ORANGE);
  assert.deepEqual(RULES.legalActions(state, 0), POWER_WORDS.map((power) => ({ type: "power", power })));
  act(state, POWER);
  const actions = RULES.legalActions(state, 0);
  assert.deepEqual([actions.length, actions[0], ...actions.slice(-2)], [182, firing(-90), firing(90), HINT]);
  fire(state);
  assert.deepEqual([RULES.seatsToAct(state), RULES.legalActions(state, 0)], [[], []]);
});

Deno.test("each refusal gives its reason", () => {
  const cases: [string[], number, PeggleAction, RegExp][] = [
    [[], 0, firing(0), /power first/],
    [[], 0, HINT, /power first/],
    [["power spooky"], 0, POWER, /holds for the whole game/],
    [["power spooky"], 0, firing(90.01), /-90 to 90 degrees, not to 90.01/],
    [["power spooky"], 0, firing(-90.01), /not to -90.01/],
    [["power spooky"], 0, firing(NaN), /not to NaN/],
    [["power spooky", "player A", "player B", "turn 2"], 0, firing(0), /other player's turn/],
    [["ball 9 9"], 0, HINT, /still in play/],
    [["power spooky", "player A balls 0"], 0, firing(0), /over/],
  ];
  for (const [lines, seat, action, reason] of cases) {
    assert.match(RULES.refusal(savedState(FAR_ORANGE, ...lines), seat, action) ?? "", reason);
  }
});

Deno.test("the first person chooses the power, even if a bot sits first", () => {
  const chooser = (...players: string[]) => RULES.seatsToAct(savedState(FAR_ORANGE, ...players));
  assert.deepEqual([chooser("player A bot", "player B"), chooser("player A bot"), chooser()], [[1], [0], [0]]);
});

Deno.test("a hint is counted, and changes nothing else", () => {
  const state = stateOf([FAR_ORANGE]);
  assert.deepEqual(act(state, HINT), [{ type: "asked for hint" }]);
  assert.deepEqual([state.hints, state.player.balls, state.phase], [1, 10, "aiming"]);
});

Deno.test("a person fires at the very angle, and a bot up to 1.5 degrees off, by the game's own generator", () => {
  const fired = (player: string, angle: number) => {
    const state = savedState(FAR_ORANGE, "power spooky", "random 123456789 -987654321 55555 777", player);
    const before = state.random.state;
    return { angle: ofType(fire(state, angle), "fired")[0].angle, hasDrawn: `${state.random.state}` !== `${before}` };
  };
  assert.deepEqual(fired("player A", 20), { angle: 20, hasDrawn: false });
  const { angle, hasDrawn } = fired("player A bot", 20);
  assert.ok(hasDrawn && angle !== 20 && Math.abs(angle - 20) < 1.5);
  assert.equal(fired("player A bot", 20).angle, angle);
  assert.ok([-90, 90].every((widest) => Math.abs(fired("player A bot", widest).angle) <= 90));
});

Deno.test("the step count goes on growing when the bucket begins its trip again", () => {
  const state = savedState(FAR_ORANGE, "step 5000", `bucket ${BUCKET_PERIOD - 1}`);
  step(state);
  assert.deepEqual([state.steps, state.bucketStep], [5001, 0]);
});

Deno.test("a free ball is given once, at the peg that earns it", () => {
  const state = savedState("peg blue 61 40", FAR_ORANGE, "player A balls 4", "ball 60 30", "shot pegs 1 points 37400");
  const events = shoot(state);
  assert.equal(state.player.balls, 5 + ofType(events, "caught").length);
});

Deno.test("an explosion at the cannon's mouth earns its free balls too", () => {
  const oranges = [50, 55, 65, 70].flatMap((x) => [`peg orange ${x} 4`, `peg orange ${x} 9`]);
  const state = stateOf(["peg green 60 4", ...oranges, FAR_ORANGE], "explosion");
  assert.equal(ofType(fire(state), "free ball").length, 1);
  assert.equal(state.player.balls, 10);
});

Deno.test("the end of a shot tells whose it was and its score with the bonus; only the clearer is paid for balls", () => {
  const players = ["player A balls 3 score 7", "player B balls 2 score 9", "turn 2"];
  const state = savedState("peg orange 61 40", ...players, "ball 60 30", "shot bonus 5000");
  const events = shoot(state);
  assert.deepEqual(events.at(-1), { type: "shot ended", seat: 1, score: 6000, faded: [0] });
  assert.deepEqual(state.players.map(({ score }) => score), [
    7,
    9 + 6000 + 20_000 + 50_000 + ofType(events, "binned")[0].points,
  ]);
  assert.deepEqual([state.turn, state.isOver], [1, true]);
});

Deno.test("duellists share ten balls", () => {
  assert.deepEqual(playersFor("bot").map(({ balls }) => balls), [5, 5]);
});

Deno.test("a save whose turn is that of a player without balls goes on with the other", () => {
  const state = savedState(FAR_ORANGE, "power spooky", "player A balls 0", "player B balls 1", "turn 1");
  assert.deepEqual([RULES.seatsToAct(state), state.isDuel, stateOf([]).isDuel], [[1], true, false]);
});
