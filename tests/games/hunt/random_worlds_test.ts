/** Small worlds with every kind of place, condition and effect, put together at random. */

import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { serialize } from "../../../src/files/parse.ts";
import { Bot } from "../../../src/games/hunt/bot/bot.ts";
import { HUNT_FILE } from "../../../src/games/hunt/format/save_file.ts";
import { HUNT_RULES } from "../../../src/games/hunt/rules/hunt_rules.ts";
import { Prospects } from "../../../src/games/hunt/rules/prospects.ts";
import { routeTo } from "../../../src/games/hunt/rules/route.ts";
import { isWon } from "../../../src/games/hunt/rules/state.ts";
import { inWorld, reloaded, room } from "./story_support.ts";
import { act, picture, randomMove } from "./support.ts";

const WORLDS = 30;
const MOVES = 100;
const [WIDTH, HEIGHT, PLACES_A_MAP] = [5, 3, 6];
const NAMES = range(2 * PLACES_A_MAP).map((index) => `P${index}`);

function randomWorld(random: Random): string[] {
  const place = () => random.pick(NAMES);
  const flag = () => random.pick(["a", "b"]);
  const fact = () => random.pick([flag(), place(), "Q0"]);
  const some = (share: number, parts: string[]) => parts.filter(() => random.chance(share)).join(" ");
  const conditions = () =>
    some(0.1, [`if ${fact()}`, `unless ${fact()}`, `either ${fact()} ${fact()}`, "has Ring", "during Q1"]);
  const effects = () =>
    some(0.13, [
      `set ${flag()}`,
      `clear ${fact()}`,
      "give Ring",
      "take Ring",
      "pay 30",
      `open ${place()}`,
      `go ${place()}`,
      "hurt 50",
    ]);
  const script = () => `${conditions()} ${effects()}`;
  const full = () => `${script()} ${some(0.15, ["fight Gnat", "happens always"])}`;
  const topic = () => random.pick(["start", "more"]);
  const kinds: Record<string, () => string> = {
    person: () => `Hi ${script()}`,
    chest: () => `5 ${script()}`,
    key: () => `tin ${script()}`,
    gate: () => `tin ${script()}`,
    door: () => `${place()} ${some(0.5, ["Shut"])} ${script().replace(/go \w+/, "")}`,
    bars: () => `if ${fact()}`,
    lever: full,
    trap: full,
    secret: full,
    trigger: () => `Boo width 2 ${full()}`,
    patrol: () => `Gnat across ${random.integer(-2, 2)} ${script()}`,
  };
  const rows = () => range(HEIGHT).map(() => range(WIDTH).map(() => random.pick([..."===~"])).join(""));
  const entities = (names: string[], last: string) => {
    const squares = random.shuffled(range(WIDTH * HEIGHT)).map((square) =>
      `${square % WIDTH} ${Math.floor(square / WIDTH)}`
    );
    const lines = names.map((name, index) => {
      const kind = index === 0 ? "door" : random.pick(Object.keys(kinds));
      return `${kind} ${name} ${squares[index]} ${kinds[kind]()}`;
    });
    return [
      ...lines,
      `patch T ${squares.at(-2)} ${random.pick(["water", "road"])} 2 2 if ${fact()}`,
      last.replace("@", squares.at(-1)!),
    ];
  };
  return [
    picture(...rows()),
    ...entities(NAMES.slice(0, PLACES_A_MAP), "start Home @"),
    room("Cave light 1", ...rows()),
    ...entities(NAMES.slice(PLACES_A_MAP), "boss Queen @ Gnat"),
    "keepsake Ring",
    ...range(2).map((index) => `quest Q${index} ${place()} ${some(0.4, [`from ${place()}`])} ${script()}`),
    ...range(4).map((index) => `say ${place()} Line${index} next ${topic()} ${full()}`),
    ...range(6).map((index) => `reply ${place()} Reply${index} topic ${topic()} next ${topic()} ${full()}`),
  ];
}

const worlds = range(WORLDS).map((seed) => ({
  seed,
  lines: randomWorld(Random.fromSeed(seed)),
}));

Deno.test("in a random world no action loops, the start can always be regained, and a save loses nothing", () => {
  let shutIn = 0;
  for (const { seed, lines } of worlds) {
    const [random, hunt] = [Random.fromSeed(seed), inWorld(...lines)];
    for (const count of range(MOVES)) {
      const { seat, action } = randomMove(hunt, random);
      const loaded = count % 25 === 24 ? reloaded(hunt) : undefined;
      assert.ok(act(hunt, action, seat).length < 200);
      if (loaded) act(loaded, action, seat);
      if (loaded) assert.equal(serialize(HUNT_FILE, loaded), serialize(HUNT_FILE, hunt), `world ${seed}`);
      if (hunt.battle || routeTo(hunt, hunt.land.start, true)) continue;
      shutIn++;
      assert.equal(HUNT_RULES.refusal(hunt, 0, { type: "withdraw" }), undefined, `world ${seed}`);
    }
  }
  assert.ok(shutIn > 0);
});

Deno.test("a random world that random play wins is never called unwinnable, and the bot wins it too", () => {
  const lost: string[] = [];
  let won = 0;
  for (const { seed, lines } of worlds) {
    const [random, hunt, bots] = [Random.fromSeed(seed), inWorld(...lines), inWorld(...lines)];
    const { canWin } = new Prospects(hunt);
    for (let count = 0; count < 3 * MOVES && !isWon(hunt); count++) act(hunt, randomMove(hunt, random).action);
    const bot = new Bot(bots, "smart");
    for (let move, moves = 0; (move = bot.next()); moves++) {
      assert.ok(moves < 20_000, `world ${seed}`);
      bot.notice(act(bots, move.action, move.seat));
    }
    if (isWon(hunt) || isWon(bots)) assert.ok(canWin, `world ${seed}`);
    if (isWon(hunt)) won++;
    if (isWon(hunt) && !isWon(bots)) lost.push(`${seed}: ${bot.reason}`);
  }
  assert.deepEqual(lost, [], `of ${won}`);
  assert.ok(won >= 5);
});
