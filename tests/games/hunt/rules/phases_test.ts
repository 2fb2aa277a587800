import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { damageOf } from "../../../../src/games/hunt/rules/attributes.ts";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { attackOdds } from "../../../../src/games/hunt/rules/odds.ts";
import { act, attack, campaign, cast, fight, game, monsters, only, picture, reasonOf, walk } from "../support.ts";
import { arena, damages, guardAll } from "./arena.ts";

const SPELL = ["spell Zap element lightning mana 0 least 100 most 100", "spells Ada Zap"];

Deno.test("a phase begins with the round after health is down to it, and none is skipped", () => {
  const phases = ["phase Last Post below 20", "phase Second Post below 50"];
  const begun = (health: number) => {
    const hunt = arena(...phases, `foe Post Post health ${health}`);
    return range(3).map(() => only("phase-began", guardAll(hunt)).map(({ phase }) => phase.name).join());
  };
  assert.deepEqual([501, 500, 1].map(begun), [["", "", ""], ["Second", "", ""], ["Second", "Last", ""]]);
});

Deno.test("a phase's moves count from its start and replace the others, unless it has none", () => {
  const announced = (...lines: string[]) => {
    const hunt = arena(
      "phase Late Post",
      "move Old Post shell first 1 every 2",
      "foe Post Post health 9",
      "battle round 3",
      ...lines,
    );
    return range(4).map(() => only("warned", guardAll(hunt)).map(({ move }) => move.name).join());
  };
  assert.deepEqual(announced("move New Post shell first 2 every 2 phase late"), ["", "New", "", "New"]);
  assert.deepEqual(announced(), ["Old", "", "Old", ""]);
});

Deno.test("a phase changes what weapons, spells and the monster deal, and what it fears", () => {
  const hunt = arena(
    ...SPELL,
    "phase P Post weapons 60 spells 50 damage 150 weakness lightning",
    "foe Post Post phase P",
  );
  assert.deepEqual(damages([...cast(hunt, "Zap"), ...attack(hunt)]), [126, 60, 300]);
});

Deno.test("thorns answer a weapon and a mirror a spell, and neither fells a hero", () => {
  const bristling = (health: number) =>
    arena(...SPELL, `hero Ada even health ${health}`, "phase P Post thorns 30 mirror 10", "foe Post Post phase P");
  const returned = [attack(bristling(99)), cast(bristling(99), "Zap"), attack(bristling(5)), attack(bristling(1))];
  assert.deepEqual(returned.map((events) => only("recoiled", events).map(({ damage }) => damage)), [
    [30],
    [18],
    [4],
    [],
  ]);
});

Deno.test("a pounce goes for the weakest hero past any guard, and a mend heals up to full", () => {
  const hunt = arena("hero Bo even health 700", "move M Post pounce power 150 first 2", "foe Post Post staggered");
  guardAll(hunt);
  assert.deepEqual(only("hit", guardAll(hunt)).map(({ target, damage }) => [target.name, damage]), [["Bo", 300]]);
  const mended = (health: number) =>
    only("healed", guardAll(arena("move M Post mend power 20", `foe Post Post health ${health} intends M Ada`)))[0]
      .health;
  assert.deepEqual([100, 900].map(mended), [300, 1000]);
});

Deno.test("silence stops spells for two turns, and weakening lasts three", () => {
  const after = (effect: string) => {
    const hunt = arena(
      ...SPELL,
      `move M Post ${effect} power 1 first 99`,
      "foe Post Post intends M Ada",
      "monster Post damage 1",
    );
    attack(hunt), attack(hunt);
    return range(4).map(() => {
      const types = hunt.heroes[0].conditions.map(({ type }) => type).join();
      assert.equal(
        HUNT_RULES.refusal(hunt, 0, { type: "cast", spell: "Zap", target: 1 }) !== undefined,
        types === "silent",
      );
      return guardAll(hunt), types;
    });
  };
  assert.deepEqual([after("silence"), after("weaken")], [["silent", "silent", "", ""], ["weak", "weak", "weak", ""]]);
});

Deno.test("each boss of the five bells has two phases after its opening", () => {
  for (const name of ["old mandible", "the drowned ringer", "queen sting", "the white silence", "vesper"]) {
    const { phases, moves } = campaign.table.species.get(name)!;
    assert.deepEqual([phases.length, new Set(moves.map(({ phase }) => phase)).size], [2, 3]);
  }
});

Deno.test("a boss's floor and recovery do not grow with the party, so a weapon still counts", () => {
  const party = [
    "hero Ada warrior level 17",
    "hero Bo sorcerer level 17",
    "hero Cy paladin level 17",
    'hands Ada "Glass Glaive"',
  ];
  const hunt = fight(...party, 'foe Queen "Queen Sting" level 19 boss');
  const [glaive, fist] = hunt.heroes.map((hero) => attackOdds(hunt.land.table, hero, monsters(hunt)[0]).least);
  assert.ok(fist > 0 && glaive >= 2 * fist, `${glaive} against ${fist}`);
  const post = arena(
    "health-recovery 2",
    "boss-health-per-hero 100",
    "kind dragon health 1000 1000 least 1 1 most 1 1 defence 500 500 dodge 0 0",
    "foe Post Post boss",
  );
  assert.deepEqual(damages([...attack(post), ...attack(post)]).slice(0, 2), [40, 40]);
  assert.equal(monsters(post)[0].health, 2000 - 80 + 20);
});

Deno.test("an outnumbered boss deals more for each hero after the first, and a common monster does not", () => {
  const most = (foe: string) => {
    const hunt = arena("boss-damage-per-hero 10", "monster Post outnumbered 15", foe);
    return damageOf(hunt.land.table, monsters(hunt)[0]).most;
  };
  assert.deepEqual([most("foe Post Post boss"), most("foe Post Post")], [250, 200]);
});

Deno.test("the difficulty scales the health and the damage of every monster", () => {
  const figures = ["story", "normal", "hard"].map((difficulty) => {
    const hunt = arena(
      `difficulty ${difficulty}`,
      "story-health 50",
      "story-damage 25",
      "hard-health 130",
      "hard-damage 200",
    );
    return [monsters(hunt)[0].health, damageOf(hunt.land.table, monsters(hunt)[0]).most];
  });
  assert.deepEqual(figures, [[500, 50], [1000, 200], [1300, 400]]);
});

Deno.test("with one life the first defeat is the end, and nothing can be done after it", () => {
  const defeated = (...lines: string[]) => {
    const hunt = arena("hero Ada even health 1", "hero Bo even health 0", "gold 100", ...lines);
    return { hunt, lost: only("lost", guardAll(hunt)).length };
  };
  const [usual, single] = [defeated(), defeated("one-life")];
  assert.deepEqual([usual.lost, HUNT_RULES.isOver(usual.hunt), usual.hunt.gold], [0, false, 50]);
  assert.deepEqual([single.lost, HUNT_RULES.isOver(single.hunt), single.hunt.gold], [1, true, 100]);
  assert.match(reasonOf(() => act(single.hunt, { type: "use" })), /one life/);
});

Deno.test("the bestiary has a monster once it is met, and counts those slain in a victory", () => {
  const hunt = game(
    picture("=="),
    "start s 0 0",
    "boss b 1 0 Wisp 1",
    "hero Ada warrior level 60",
    "met Wisp 2",
    "met Scorpion",
  );
  const counts = () => [...hunt.bestiary].map(([{ name }, slain]) => `${name} ${slain}`);
  walk(hunt, "east");
  assert.deepEqual(counts(), ["Wisp 2", "Scorpion 0"]);
  while (hunt.battle) attack(hunt);
  assert.deepEqual(counts(), ["Wisp 3", "Scorpion 0"]);
  const fresh = game(picture("=="), "start s 0 0", "boss b 1 0 Wisp 1", "hero Ada warrior");
  assert.deepEqual([fresh.bestiary.size, (walk(fresh, "east"), fresh.bestiary.size)], [0, 1]);
});

Deno.test("a phase that begins late counts its rounds from there", () => {
  const hunt = arena(
    "phase Late Post",
    "move M Post shell first 2 every 9 phase Late",
    "foe Post Post health 9",
    "battle round 3",
  );
  assert.deepEqual(range(3).map(() => only("warned", guardAll(hunt)).length), [0, 1, 0]);
});
