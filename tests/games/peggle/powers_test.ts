import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { SAVE_FILE } from "../../../src/games/peggle/format/save_file.ts";
import { RULES } from "../../../src/games/peggle/rules/actions.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/powers.ts";
import { Trial } from "../../../src/games/peggle/rules/trial.ts";
import { improvedAngle } from "../../../src/games/peggle/rules/zen.ts";
import { serialize } from "../../../src/files/parse.ts";
import { roundTrip } from "../../support/file_properties.ts";
import { act, FAR_ORANGE, fire, ofType, savedState, shoot, stateOf, statusesOf, step, stepUntil } from "./helpers.ts";

/** A ball is about to hit the first piece, which is green. */
const onGreen = (power: string, ...lines: string[]) =>
  savedState("peg green 61 40", FAR_ORANGE, `power ${power}`, "ball 60 35 0 20", ...lines);
const untilHit = (state: ReturnType<typeof onGreen>) => stepUntil(state, () => state.shot?.score.pegs);

Deno.test("a lasting power works for just its shots, and only two of them begin at once", () => {
  const lasting = { guide: [0, 3], pyramid: [1, 3], flippers: [1, 2], fireball: [0, 1], zen: [0, 1] } as const;
  for (const power of POWER_WORDS.filter((power) => power in lasting) as (keyof typeof lasting)[]) {
    const state = onGreen(power);
    untilHit(state);
    const works = range(5).map(() => {
      fire(state, 0);
      const isOn = state.shot?.boosts.has(power);
      shoot(state);
      return Number(isOn);
    });
    const [atOnce, shots] = lasting[power];
    assert.deepEqual(works, [atOnce, ...range(4).map((shot) => Number(shot < shots))], power);
  }
});

Deno.test("the pyramid doubles the bucket at once, and between shots while it lasts, for its own player only", () => {
  const state = onGreen("pyramid", "player A", "player B");
  const mouth = () =>
    Math.round((state.playfield.floor.bucket?.right ?? 0) - (state.playfield.floor.bucket?.left ?? 0));
  const mouths = [mouth(), (untilHit(state), mouth()), (shoot(state), mouth()), (shoot(state), mouth())];
  assert.deepEqual(mouths, [20, 40, 20, 40]);
  const caught = (shot: string) => ofType(shoot(savedState(FAR_ORANGE, "ball 30 80 0 50", shot)), "caught").length;
  assert.deepEqual([caught("shot"), caught("shot pyramid")], [0, 1]);
});

Deno.test("multiball turns the green peg into a ball that goes the other way, and the shot waits for both", () => {
  const state = onGreen("multiball");
  untilHit(state);
  const [first, second] = state.playfield.balls;
  assert.ok(first.vx < 0 && second.vx > 0 && second.vy < 0);
  assert.deepEqual([second.x, second.y, statusesOf(state)], [61, 40, "gone standing"]);
  stepUntil(state, () => state.playfield.balls.length === 1);
  assert.equal(state.phase, "flying");
  assert.equal(ofType(shoot(state), "shot ended").length, 1);
});

Deno.test("each ball that lands in the bucket is given back, and there are never more than eight", () => {
  const two = savedState(FAR_ORANGE, "player A balls 1", "ball 6 88 0 50", "ball 12 85 0 50");
  shoot(two);
  assert.equal(two.player.balls, 3);
  const ballsAfter = (others: number) => {
    const state = onGreen("multiball", ...range(others).map((ball) => `ball ${5 + 4 * ball} 10`));
    untilHit(state);
    return state.playfield.balls.length;
  };
  assert.deepEqual([6, 7].map(ballsAfter), [8, 8]);
});

Deno.test("the flower lights the nearest fifth of the orange pegs, rounded up", () => {
  const litOf = (oranges: number) => {
    const state = onGreen("flower", ...range(oranges - 1).map((peg) => `peg orange ${115 - 5 * peg} 50`));
    return ofType(untilHit(state), "scored").map(({ piece }) => state.level.pieces[piece].x);
  };
  assert.deepEqual([5, 6, 11].map(litOf), [[100, 61], [95, 100, 61], [70, 75, 80, 61]]);
});

Deno.test("the wheel gives a ball, a triple score, points or another power", () => {
  const seen = new Set<string>();
  for (const seed of range(60)) {
    const state = onGreen("wheel", `random ${Random.fromSeed(seed).state.join(" ")}`);
    const events = untilHit(state);
    const [[{ prize }], powers] = [
      ofType(events, "wheel spun"),
      ofType(events, "power used").map(({ power }) => power),
    ];
    seen.add(prize).add(powers[1]);
    if (powers[1] === "flower") continue;
    const total = { ball: 100, triple: 300, points: 10_100, power: 100 }[prize];
    assert.deepEqual([state.player.balls, state.shot?.score.total], [prize === "ball" ? 11 : 10, total], prize);
    assert.equal(powers.length, prize === "power" ? 2 : 1);
  }
  assert.ok(["ball", "triple", "points", "power"].every((prize) => seen.has(prize)) && !seen.has("wheel"));
});

Deno.test("a score is tripled only once, and tripling earns its free balls", () => {
  const prizes = (shot: string) =>
    range(20).map((seed) => untilHit(onGreen("wheel", shot, `random ${Random.fromSeed(seed).state.join(" ")}`)))
      .filter((events) => ofType(events, "wheel spun")[0].prize === "triple");
  assert.equal(prizes("shot triple").length, 0);
  const state = savedState(FAR_ORANGE, "ball 9 9", "shot pegs 1 points 9000");
  state.shot?.score.triple(() => {});
  assert.equal(state.player.balls, 11);
});

Deno.test("a fireball burns straight through pegs and bricks, and bounces off a block", () => {
  const pieces = ["peg blue 61 20", "brick orange 60 35 20 3", "peg blue 66 45", "block 60 60 30 2 10", FAR_ORANGE];
  const state = savedState(...pieces, "player A fireball 1", "power fireball");
  fire(state, 0);
  stepUntil(state, () => state.playfield.ball.vy < 0);
  assert.equal(statusesOf(state), "gone gone standing standing standing");
  assert.ok(state.playfield.ball.y > 55 && state.shot?.score.pegs === 2);
});

Deno.test("zen turns the cannon by up to four degrees to a better shot, and leaves one that it cannot better", () => {
  const fired = (angle: number) => {
    const state = savedState("peg orange 70 40 1", "player A zen 1", "power zen", "bucket 540");
    const events = shoot(state, angle);
    return [ofType(events, "aim improved")[0].to - angle, state.phase] as const;
  };
  const [nudge, phase] = fired(12);
  assert.ok(nudge > 0 && nudge <= 4 && phase === "cleared", `${nudge}`);
  assert.deepEqual(fired(-10), [0, "aiming"]);
});

const ON_FLIPPER = [FAR_ORANGE, "ball 14 70 0 10", "shot flippers"];

Deno.test("a ball rolls down a flipper, and a flip in time sends it far up", () => {
  const highest = (flips: boolean) => {
    const state = savedState(...ON_FLIPPER);
    stepUntil(state, () => state.shot?.isFlipDue);
    if (flips) assert.deepEqual(act(state, { type: "flip" }), [{ type: "flipped" }]);
    let top = Infinity;
    stepUntil(state, () => (top = Math.min(top, state.playfield.ball.y), !state.shot));
    return top;
  };
  assert.ok(highest(false) > 68 && highest(true) < 30);
});

Deno.test("a flip needs the flippers, the shooter, and 36 steps since the last", () => {
  const [state, flip] = [savedState(...ON_FLIPPER, "player A", "player B"), { type: "flip" } as const];
  assert.match(
    RULES.refusal(savedState(FAR_ORANGE, "ball 9 9"), 0, flip) ?? "",
    /No ball is in play with the flippers/,
  );
  assert.match(RULES.refusal(state, 1, flip) ?? "", /other player's/);
  act(state, flip);
  stepUntil(state, () => RULES.legalActions(state, 0).length > 0);
  assert.deepEqual([state.steps, RULES.legalActions(state, 0)], [36, [flip]]);
});

Deno.test("the flippers are mirrored, and swing from 25 degrees down to 25 up", () => {
  const tips = (age: number) =>
    savedState(...ON_FLIPPER, `flipped ${age}`).playfield.floor.flippers
      .flatMap(({ from, to }) => [to.x.toFixed(1), (to.y - from.y).toFixed(1)]).join(" ");
  assert.deepEqual([36, 9, 18].map(tips), ["23.6 11.0 96.4 11.0", "26.0 0.0 94.0 0.0", "23.6 -11.0 96.4 -11.0"]);
});

Deno.test("a bot's flippers work by themselves, and a person's do not", () => {
  const flips = (player: string) => ofType(shoot(savedState(...ON_FLIPPER, player)), "flipped").length > 0;
  assert.deepEqual([flips("player A bot"), flips("player A")], [true, false]);
});

Deno.test("with each power, a game that is saved and loaded at every 40th step goes on the same", () => {
  const level = [
    "group g turns 6 60 45",
    "ring 8 bricks 60 45 12 green none orange in g",
    "row 9 pegs 8 66 112 66 green blue",
    FAR_ORANGE,
  ];
  for (const power of POWER_WORDS) {
    const state = stateOf(level, power);
    let copy = roundTrip(SAVE_FILE, state);
    while (state.shotsFired < 3 || state.shot) {
      if (state.steps % 40 === 0) copy = roundTrip(SAVE_FILE, copy);
      for (const each of [state, copy]) {
        act(each, each.shot?.isFlipDue ? { type: "flip" } : { type: "fire", angle: 17 * each.shotsFired - 9 });
        step(each);
      }
    }
    assert.equal(serialize(SAVE_FILE, copy), serialize(SAVE_FILE, state), power);
    assert.ok(state.playfield.standing("green").length < 8, power);
  }
});

Deno.test("a trial uses up no charge of the game, and can be made for a later step", () => {
  const state = savedState("group g slides 4 40 0", "peg orange 21 40 in g", "player A fireball 1", "power fireball");
  const [trial, before] = [new Trial(state), serialize(SAVE_FILE, state)];
  const wins = [0, 200].map((atStep) => {
    for (const shot = trial.begin(0, () => {}, atStep); !shot.isOver;) shot.step(() => {});
    return trial.state.shortfall === 0;
  });
  assert.deepEqual([wins, serialize(SAVE_FILE, state)], [[false, true], before]);
});

Deno.test("a second ball is thrown up and to the other side, at 15 units a second or as fast as the first", () => {
  const thrown = (vx: number, vy: number) => {
    const { shot, playfield } = savedState("peg green 61 40", FAR_ORANGE, `ball 20 20 ${vx} ${vy}`);
    shot?.usePower("multiball", 0, playfield.ball, () => {});
    return [playfield.balls[1].vx, playfield.balls[1].vy];
  };
  assert.deepEqual([thrown(0, 9), thrown(-1, -9), thrown(40, -30)], [[-15, -15], [15, -15], [-40, -30]]);
});

Deno.test("a fireball burns what is within one unit of its next step", () => {
  const after = (y: number) => {
    const state = savedState(`peg blue 60 ${y} 2`, FAR_ORANGE, "ball 60 40 0 120", "shot fireball");
    step(state);
    return state.playfield.statusOf(0);
  };
  assert.deepEqual([45.4, 45.6].map(after), ["gone", "standing"]);
});

Deno.test("zen tries quarters of a degree, and prefers an orange peg, a catch or a better bin to nothing", () => {
  const improved = (...lines: string[]) => {
    const state = savedState("power zen", ...lines);
    const angle = improvedAngle(state, 0);
    return { angle, events: shoot(state, angle) };
  };
  const nearMiss = (x: number, colour: string) => `peg ${colour} ${x} 40 1`;
  assert.deepEqual([62.6, 57.4].map((x) => improved(nearMiss(x, "orange"), FAR_ORANGE, "wall 60 60 120 2").angle), [
    0.25,
    -0.25,
  ]);
  assert.ok(improved(nearMiss(62.6, "blue"), "peg orange 57 25 1", FAR_ORANGE, "wall 60 60 120 2").angle < 0);
  const { angle, events } = improved(FAR_ORANGE, "bucket 122");
  assert.deepEqual([angle < 0, ofType(events, "caught").length], [true, 1]);
  assert.equal(ofType(improved("peg orange 60 20").events, "binned")[0].points, 100_000);
});

Deno.test("zen looks less far ahead among very many grey pegs", () => {
  const nudgeAmong = (greyPegs: number) => {
    const rows = range(greyPegs / 500).map((row) => `row 500 pegs 1 ${70 + row} 119 ${70 + row} grey size 0.1`);
    return improvedAngle(savedState(...rows, "peg orange 62.6 40 1", FAR_ORANGE), 0);
  };
  assert.deepEqual([nudgeAmong(0) > 0, nudgeAmong(3000)], [true, 0]);
});

Deno.test("zen turns the cannon by the whole four degrees to either side, if that is what it takes", () => {
  const nudgeFor = (x: number) => improvedAngle(savedState(`peg orange ${x} 40 1`, FAR_ORANGE), 0);
  assert.deepEqual([64.58, 55.42].map(nudgeFor), [4, -4]);
});
