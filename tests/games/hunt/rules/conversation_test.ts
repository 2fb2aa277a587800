import assert from "node:assert/strict";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { endingOf } from "../../../../src/games/hunt/rules/journal.ts";
import { isWon } from "../../../../src/games/hunt/rules/state.ts";
import { answer, flee, go, offered, onRoad, reloaded, said, sentences, use, win } from "../story_support.ts";
import { act, only, reasonOf, walk } from "../support.ts";

const MARA = 'person Mara 1 0 "Hello."';

function holdsWith(condition: string, ...lines: string[]): boolean {
  return said(go(onRoad(MARA, `say Mara Yes ${condition}`, ...lines), "e"))[0] === "Yes";
}

Deno.test("the last line whose conditions hold is said, and else the person's own", () => {
  const hunt = onRoad(MARA, "say Mara Again if Mara set twice", "say Mara Third if twice", "say Mara Never if nothing");
  assert.deepEqual([go(hunt, "e"), use(hunt), use(hunt)].flatMap(said), ["Hello.", "Again", "Third"]);
});

Deno.test("if asks for all, unless for none, and either for one", () => {
  const ask = (label: string) => ["flags", "flags a", "flags a B"].map((flags) => holdsWith(`${label} A b`, flags));
  assert.deepEqual([ask("if"), ask("unless"), ask("either")], [[false, false, true], [true, false, false], [
    false,
    true,
    true,
  ]]);
});

Deno.test("gold and level count from exactly the figure", () => {
  assert.deepEqual([holdsWith("purse 100"), holdsWith("purse 101"), holdsWith("rank 1"), holdsWith("rank 2")], [
    true,
    false,
    true,
    false,
  ]);
});

Deno.test("has counts goods, keepsakes, keys and classes, and lacks asks for none", () => {
  const owned = ["keepsake Ring", "carries Ring", "keys tin", 'pack Ada "Honey Cake"', "weapon Club", "hands Ada Club"];
  for (const name of ["Ring", "tin", '"honey cake"', "Club", "warrior"]) {
    assert.deepEqual([`has ${name}`, `has ${name} ${name}`, `lacks ${name}`].map((each) => holdsWith(each, ...owned)), [
      true,
      false,
      false,
    ], name);
  }
  assert.ok(holdsWith("lacks sorcerer") && !holdsWith("has sorcerer"));
});

Deno.test("during holds for an open quest alone, and a name means a quest before a place", () => {
  const quest = ["chest Box 9 0", "quest Box Box"];
  assert.ok(holdsWith("during Box", ...quest));
  assert.ok(!holdsWith("during Box", ...quest, "journal Box done"));
  assert.ok(holdsWith("if Box", ...quest, "journal Box done"));
});

Deno.test("replies are offered by topic, a reply ends the talk unless it has a next, and a step always does", () => {
  const hunt = onRoad(
    MARA,
    "reply Mara Why Because next start",
    "reply Mara Price Ten next fare",
    "reply Mara Fine Good topic fare",
    "reply Mara Psst if secret",
  );
  assert.equal(only("asked", go(hunt, "e")).length, 1);
  assert.deepEqual(offered(hunt), ["Why", "Price"]);
  assert.deepEqual(sentences(answer(hunt, 1)), ["You: Why", "Mara: Because"]);
  assert.equal(reasonOf(() => answer(hunt, 3)), "There is no such reply.");
  assert.equal(only("asked", answer(hunt, 2)).length, 1);
  assert.deepEqual(offered(reloaded(hunt)), ["Fine"]);
  assert.equal(only("asked", answer(hunt, 1)).length, 0);
  assert.equal(reasonOf(() => answer(hunt, 1)), "Nobody waits for a reply.");
  use(hunt);
  go(hunt, "e");
  assert.deepEqual(offered(hunt), []);
});

Deno.test("an action beside the talk leaves the question open, and does not ask it again", () => {
  const hunt = onRoad(MARA, "reply Mara Hi", "weapon Club", "pack Ada Club");
  go(hunt, "e");
  assert.equal(only("asked", act(hunt, { type: "equip", good: "Club" })).length, 0);
  assert.deepEqual(offered(hunt), ["Hi"]);
});

Deno.test("a price is paid with exactly enough, and refused with less", () => {
  const hunt = onRoad(
    MARA,
    'pack Ada "Honey Cake"',
    "reply Mara Dear pay 101",
    "reply Mara Fair pay 100 next start",
    'reply Mara Two take "Honey Cake" "Honey Cake"',
    'reply Mara One take "Honey Cake"',
  );
  go(hunt, "e");
  assert.equal(reasonOf(() => answer(hunt, 1)), "That takes 101 gold, and the party has 100.");
  assert.equal(reasonOf(() => answer(hunt, 3)), "That takes Honey Cake x2, from the party's packs.");
  assert.deepEqual(sentences([...answer(hunt, 2), ...answer(hunt, 4)]), [
    "You: Fair",
    "The party pays 100 gold.",
    "You: One",
    "The party hands over Honey Cake.",
  ]);
  assert.deepEqual([hunt.gold, hunt.heroes[0].pack], [0, []]);
});

Deno.test("a line that the party cannot pay for is not said", () => {
  assert.deepEqual([holdsWith("pay 100"), holdsWith("pay 101")], [true, false]);
});

Deno.test("a gift for nothing is given once, also over a save, and a sale as often as it is paid", () => {
  const goldAfter = (effects: string) => {
    let hunt = onRoad(MARA, `say Mara Here ${effects}`);
    go(hunt, "e");
    use(hunt = reloaded(hunt));
    return hunt.gold;
  };
  assert.deepEqual(["reward 5", "reward 5 happens always", "reward 5 pay 1", "pay 1 happens once"].map(goldAfter), [
    105,
    110,
    108,
    99,
  ]);
});

Deno.test("effects set and clear flags, and give goods, keepsakes, keys and experience", () => {
  const hunt = onRoad(
    MARA,
    "flags old",
    'keepsake Ring "Thin."',
    "gate G 9 0 tin",
    'say Mara Here set New clear old give Ring tin "Honey Cake" experience 3',
  );
  go(hunt, "e");
  const { flags, keepsakes, keys, heroes: [ada] } = reloaded(hunt);
  assert.deepEqual([[...flags], keepsakes, [...keys], ada.pack[0].name, ada.experience], [
    ["new"],
    ["ring"],
    ["tin"],
    "Honey Cake",
    3,
  ]);
});

Deno.test("healing stops at full health, and hurt at one", () => {
  const after = (effect: string) => {
    const hunt = onRoad("hero Ada warrior health 30 mana 0", MARA, `say Mara There ${effect}`);
    go(hunt, "e");
    return [hunt.heroes[0].health, hunt.heroes[0].mana];
  };
  const [{ health, mana }] = onRoad().heroes;
  assert.deepEqual(after("heal 100"), [health, mana]);
  assert.deepEqual(after("heal 10"), [30 + Math.ceil(health / 10), Math.ceil(mana / 10)]);
  assert.deepEqual([after("hurt 10"), after("hurt 100")], [[30 - Math.ceil(health / 10), 0], [1, 0]]);
});

Deno.test("the effects of a fight wait for the victory, also over a save, and a flight leaves it on offer", () => {
  let hunt = onRoad(MARA, "reply Mara Duel fight Gnat Gnat level 3 set beaten");
  go(hunt, "e");
  answer(hunt, 1);
  assert.deepEqual(hunt.battle?.monsters.map(({ name, level }) => `${name} ${level}`), ["Gnat A 3", "Gnat B 3"]);
  flee(hunt);
  assert.deepEqual([hunt.flags.size, hunt.position.x], [0, 0]);
  walk(hunt, "east");
  answer(hunt, 1);
  win(hunt = reloaded(hunt));
  use(hunt);
  assert.deepEqual([[...hunt.flags], offered(hunt)], [["beaten"], []]);
});

Deno.test("go moves the party without setting off the place, and ends the talk", () => {
  const hunt = onRoad(MARA, "chest Box 9 0 5", "reply Mara Ferry go Box next start");
  go(hunt, "e");
  answer(hunt, 1);
  assert.deepEqual([hunt.position, hunt.cameFrom, hunt.gold, hunt.topic], [
    { x: 9, y: 0 },
    { x: 9, y: 0 },
    100,
    undefined,
  ]);
});

Deno.test("with an end, the last boss asks instead of ending the game, and each ending has its paragraphs", () => {
  for (const [number, ending] of [[1, "Dusk"], [2, "Dawn"]] as const) {
    const hunt = onRoad(
      'boss Queen 1 0 Gnat 1 "" "" Beaten.',
      "reply Queen Ring end dusk",
      "reply Queen Wait end dawn",
      "ending Dusk if dusk",
      "ending Dawn if dawn",
      "ending Always",
    );
    assert.equal(only("asked", go(hunt, "e")).length, 1);
    go(hunt, "we");
    assert.ok(!isWon(hunt));
    assert.equal(only("ended", answer(hunt, number)).length, 1);
    assert.deepEqual([isWon(reloaded(hunt)), endingOf(reloaded(hunt))], [true, [ending, "Always"]]);
    use(hunt);
    assert.deepEqual([only("ended", answer(hunt, 3 - number)), endingOf(hunt)], [[], [ending, "Always"]]);
  }
});

Deno.test("an optional boss is not needed to win, and alone makes no ending", () => {
  const hunt = onRoad("boss Queen 1 0 Gnat", "boss Pet 5 0 Gnat role optional");
  assert.equal(only("ended", go(hunt, "e")).length, 1);
  assert.equal(only("ended", go(onRoad("boss Pet 1 0 Gnat role optional"), "e")).length, 0);
});

Deno.test("the replies on offer are legal actions, counted from 1", () => {
  const hunt = onRoad("person P 1 0", "reply P Yes", "reply P No");
  go(hunt, "e");
  const replies = HUNT_RULES.legalActions(hunt, 0).flatMap((action) => action.type === "reply" ? action.number : []);
  assert.deepEqual(replies, [1, 2]);
});

Deno.test("a line that carries the party off ends the conversation, whatever was to come next", () => {
  const hunt = onRoad(
    "person P 1 0",
    "say P Off go Q next more",
    "reply P Wait topic more",
    "person Q 9 0",
    "reply Q Eh topic more",
  );
  go(hunt, "e");
  assert.deepEqual([hunt.position.x, offered(hunt)], [9, []]);
});
