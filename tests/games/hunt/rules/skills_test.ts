import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { serialize } from "../../../../src/files/parse.ts";
import { HUNT_FILE } from "../../../../src/games/hunt/format/save_file.ts";
import type { Target } from "../../../../src/games/hunt/rules/actions.ts";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { gainExperience } from "../../../../src/games/hunt/rules/progress.ts";
import { conditionOf, type Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { offeredSkills } from "../../../../src/games/hunt/rules/training.ts";
import { read } from "../../../support/file_properties.ts";
import { act, attack, campaign, game, monsters, only, picture, reasonOf } from "../support.ts";
import { arena, damages, guardAll } from "./arena.ts";

/** Ada knows the skill S, and stands with Bo against a Post. */
const knowing = (skill: string, ...lines: string[]) => arena(`skill S even ${skill}`, "skills Ada S", ...lines);
const use = (hunt: Hunt, target?: Target) => act(hunt, { type: "skill", skill: "S", target });
const dealt = (skill: string, ...lines: string[]) => damages(use(knowing(skill, ...lines), 1))[0];

Deno.test("a blow deals its power, of an attack or of the spell bonus, and costs its mana", () => {
  assert.deepEqual(["strike", "pierce", "blast", "finish"].map((effect) => dealt(`${effect} power 150`)), [
    150,
    180,
    120,
    150,
  ]);
  assert.equal(dealt("strike power 100 element fire"), 140);
  const hunt = knowing("strike mana 100");
  use(hunt, "post");
  assert.equal(hunt.heroes[0].mana, 0);
  assert.match(reasonOf(() => use(knowing("strike mana 101"), 1)), /costs 101 mana, and Ada has 100/);
});

Deno.test("a finishing blow doubles at a third of health, and a piercing one cannot miss", () => {
  assert.deepEqual([333, 334].map((health) => dealt("finish power 100", `foe Post Post health ${health}`)), [200, 100]);
  const dodgy = ["monster Post dodge 2000", "kind dragon health 1000 1000 least 1 1 most 1 1 defence 0 0 dodge 90 90"];
  for (const seed of range(12)) assert.ok(dealt("pierce", ...dodgy, `random ${seed + 1} 2 3 4`) > 0);
});

Deno.test("a skill for all strikes every standing monster, and needs no target", () => {
  const hunt = knowing("strike power 50 hits all", "foe A Post", "foe B Post health 0", "foe C Post");
  assert.deepEqual(only("hit", use(hunt)).map(({ target }) => target.name), ["A", "C"]);
  assert.match(reasonOf(() => use(knowing("strike", "foe A Post", "foe B Post health 0"), "B")), /can be used on A\./);
});

Deno.test("a stun takes one turn and any move, and does not work again for three more rounds", () => {
  const hunt = knowing("stun mana 0 power 1", "move M Post smash first 99", "foe Post Post intends M Ada");
  assert.equal(only("move-broken", use(hunt, 1)).length, 1);
  const skips = range(5).map((round) => only("skipped", [...round > 0 ? use(hunt, 1) : [], ...guardAll(hunt)]).length);
  assert.deepEqual(skips, [1, 0, 0, 0, 1]);
});

Deno.test("leech heals, expose adds to later hits, and dispel strips shell and rage", () => {
  const leech = knowing("leech power 100", "hero Ada even health 100");
  use(leech, 1);
  assert.equal(leech.heroes[0].health, 140);
  const exposed = knowing("expose");
  use(exposed, 1);
  assert.deepEqual(damages(attack(exposed)).slice(0, 1), [130]);
  const raging = knowing("dispel", "foe Post Post rage 50 shell 100 3 fire 10 3");
  use(raging, 1);
  assert.deepEqual([monsters(raging)[0].rage, monsters(raging)[0].conditions.map(({ type }) => type)], [0, ["fire"]]);
  assert.deepEqual(only("dispelled", use(knowing("dispel"), 1)), []);
});

Deno.test("healing stops at full health, passes the fallen by, and is refused where nobody needs it", () => {
  const healthAfter = (health: number) => {
    const hunt = knowing("heal power 30 hits all", "hero Ada even health 999", `hero Bo even health ${health}`);
    use(hunt);
    return hunt.heroes.map((hero) => hero.health);
  };
  assert.deepEqual([healthAfter(1), healthAfter(800)], [[1000, 301], [1000, 1000]]);
  assert.match(reasonOf(() => use(knowing("heal", "hero Bo even health 0"), "Bo")), /Nobody has need of S/);
});

Deno.test("a revived hero acts in the same round, and only the fallen can be revived", () => {
  const hunt = knowing("revive power 40", "hero Bo even health 0");
  assert.match(reasonOf(() => use(hunt, "Ada")), /can be used on Bo/);
  use(hunt, 2);
  assert.deepEqual([hunt.heroes[1].health, hunt.battle?.turn], [400, 1]);
});

Deno.test("a cure ends every ailment and no boon, and a refresh gives mana up to the full", () => {
  const hunt = knowing("cure", "hero Bo even venom 5 3 frozen 100 2 weak 40 3 silent 100 2 strong 10 3");
  use(hunt, "Bo");
  assert.deepEqual(hunt.heroes[1].conditions.map(({ type }) => type), ["strong"]);
  for (const [before, after] of [[10, 45], [90, 100]]) {
    const tired = knowing("refresh power 35", `hero Bo even mana ${before}`);
    use(tired, "Bo");
    assert.equal(tired.heroes[1].mana, after);
  }
});

Deno.test("strengthening lasts its rounds, and a second takes the place of the first", () => {
  const hunt = knowing("strengthen power 50 rounds 2", "hero Bo even strong 10 9");
  use(hunt, "Bo");
  const bosBlows = range(3).map((round) => (round > 0 && act(hunt, { type: "guard" }), damages(attack(hunt))[0]));
  assert.deepEqual(bosBlows, [150, 150, 100]);
});

Deno.test("a taunt and a cover take every single blow and lessen it, but not a sweep", () => {
  const struck = (hunt: Hunt) =>
    only("hit", attack(hunt)).slice(1).map(({ target, damage }) => `${target.name} ${damage}`);
  const pack = range(5).map((index) => `foe P${index} Post`);
  for (const [skill, target] of [["taunt power 25", undefined], ["cover power 25", "Bo"]] as const) {
    const hunt = knowing(skill, ...pack);
    use(hunt, target);
    assert.deepEqual(struck(hunt), Array(5).fill("Ada 150"));
    const swept = knowing(skill, "move M Post sweep power 100 first 99", "foe Post Post intends M Bo");
    use(swept, target);
    assert.deepEqual(struck(swept), ["Ada 150", "Bo 200"]);
  }
  assert.match(reasonOf(() => use(knowing("cover"), "Ada")), /can be used on Bo/);
});

Deno.test("a ward lessens blows down to the floor, and a riposte that fells the last monster wins the battle", () => {
  const sweep = ["move M Post sweep power 100 first 99", "foe Post Post health 160 intends M Bo"];
  const warded = knowing("ward power 500 hits all", ...sweep);
  use(warded);
  assert.deepEqual(damages(attack(warded)), [100, 40, 40]);
  const ready = knowing("riposte power 60", ...sweep);
  use(ready);
  const events = attack(ready);
  assert.deepEqual([damages(events), only("victory", events).length], [[100, 200], 1]);
});

Deno.test("no skill is used in silence, unknown, or after round 100", () => {
  assert.match(reasonOf(() => use(knowing("strike", "hero Ada even silent 100 1"), 1)), /silenced/);
  assert.match(reasonOf(() => use(arena("skill S even strike"), 1)), /does not know S/);
  assert.match(reasonOf(() => use(knowing("strike", "battle round 101"), 1)), /After 100 rounds/);
  assert.equal(dealt("strike power 100", "battle round 100"), 100);
});

Deno.test("a battle with skills at work and a phase is saved whole", () => {
  const hunt = knowing("cover", "phase Late Post", "foe Post Post phase Late since 4 wary 100 2", "battle round 5");
  use(hunt, "Bo");
  const again = read(HUNT_FILE, serialize(HUNT_FILE, hunt));
  assert.equal(conditionOf(again.heroes[0], "cover")?.ally, 1);
  assert.deepEqual([again.battle, again.heroes, again.seed], [hunt.battle, hunt.heroes, hunt.seed]);
});

const atPeace = (...lines: string[]) => game(picture("=="), ...lines);
const namesOffered = (hunt: Hunt, seat = 0) => offeredSkills(hunt, hunt.heroes[seat]).map(({ name }) => name);

Deno.test("each class has ten skills or more, and a hero chooses one of three at level 2 and every fourth after", () => {
  const { classes, skills } = campaign.table;
  for (const { name } of classes) {
    assert.ok([...skills.values()].filter(({ className }) => className === name).length >= 10);
  }
  const chosenBy = (level: number) => {
    const hunt = atPeace(`hero Ada warrior level ${level}`, "hero Bo paladin");
    for (let offered; (offered = namesOffered(hunt)).length > 0;) {
      assert.equal(offered.length, 3);
      act(hunt, { type: "train", skill: offered[0] });
    }
    return hunt.heroes[0].skills.length;
  };
  assert.deepEqual([1, 2, 5, 6, 30].map(chosenBy), [0, 1, 1, 2, 8]);
});

Deno.test("offers differ by seed and by seat, and not by waiting; only an offered skill is learned", () => {
  const offers = (seed: number, level: number, seat = 0) =>
    namesOffered(atPeace(`seed ${seed}`, `hero Ada warrior level ${level}`, `hero Bo warrior level ${level}`), seat)
      .join();
  assert.ok(new Set(range(10).map((seed) => offers(seed, 2))).size > 5);
  assert.ok(range(4).some((seed) => offers(seed, 2) !== offers(seed, 2, 1)));
  for (const seed of range(5)) assert.equal(offers(seed, 40), offers(seed, 2));
  assert.match(
    reasonOf(() => act(atPeace("hero Ada warrior level 2"), { type: "train", skill: "Mend" })),
    /not offered Mend/,
  );
  assert.ok(HUNT_RULES.legalActions(atPeace("hero Ada warrior level 2"), 0).some(({ type }) => type === "train"));
});

Deno.test("a lone hero is offered nothing that needs an ally, and no skill before its level", () => {
  const lines = ["class monk health 9 9 mana 9 9 strength 9 9 dexterity 9 9 agility 9 9", "hero Ada monk level 5"];
  const skills = [
    "skill A monk cover",
    "skill B monk revive",
    "skill C monk heal level 5",
    "skill D monk heal level 6",
  ];
  assert.deepEqual(namesOffered(atPeace(...lines, ...skills)), ["C"]);
  assert.deepEqual(namesOffered(atPeace(...lines, ...skills, "hero Bo monk")).sort(), ["A", "B", "C"]);
});

Deno.test("an offer is announced at the level that brings it, and not again while it waits", () => {
  const hunt = atPeace("hero Ada warrior");
  const announcements = [100, 120].map((experience) => {
    let count = 0;
    gainExperience(hunt, hunt.heroes[0], experience, (event) => event.type === "skill-offered" && count++);
    return count;
  });
  assert.deepEqual([announcements, hunt.heroes[0].level], [[1, 0], 3]);
});

Deno.test("outside a battle a skill heals for its mana, and no other can be used", () => {
  const hunt = atPeace("hero Ada sorcerer health 10", "skills Ada Mend Embolden Dazzle");
  assert.deepEqual(HUNT_RULES.legalActions(hunt, 0).filter(({ type }) => type === "skill"), [{
    type: "skill",
    skill: "Mend",
    target: "Ada",
  }]);
  assert.match(reasonOf(() => act(hunt, { type: "skill", skill: "Embolden", target: "Ada" })), /only in a battle/);
  act(hunt, { type: "skill", skill: "Mend", target: "Ada" });
  assert.deepEqual([hunt.heroes[0].health, hunt.heroes[0].mana], [33, 46]);
});

Deno.test("a finishing blow doubles at exactly a third", () => {
  const lines = ["kind dragon health 900 900 least 1 1 most 1 1 defence 20 20 dodge 0 0", "foe Post Post health 300"];
  assert.equal(dealt("finish power 100", ...lines), 200);
});

Deno.test("a healer's gear adds to a healing skill, and nobody with full mana needs refreshing", () => {
  const hunt = knowing("heal power 20", "trinket T healing 50", "charm Ada T", "hero Bo even health 100");
  assert.equal(only("healed", use(hunt, "Bo"))[0].amount, 300);
  assert.match(reasonOf(() => use(knowing("refresh mana 0"), "Bo")), /Nobody has need/);
});

Deno.test("a stun does nothing to a monster that it fells or that is staggered, and a dispel needs only rage or a shell", () => {
  const count = (type: "stunned" | "dispelled", skill: string, foe: string) =>
    only(type, use(knowing(skill, `foe A Post ${foe}`, "foe B Post"), 1)).length;
  assert.deepEqual(["", "health 1", "staggered"].map((foe) => count("stunned", "stun", foe)), [1, 0, 0]);
  assert.deepEqual(["rage 50", "shell 50 3"].map((foe) => count("dispelled", "dispel", foe)), [1, 1]);
});

Deno.test("a skill that misses has no further effect", () => {
  const dodgy = ["monster Post dodge 2000", "kind dragon health 1000 1000 least 1 1 most 1 1 defence 0 0 dodge 90 90"];
  const tries = range(20).map((seed) => use({ ...knowing("stun", ...dodgy), random: Random.fromSeed(seed) }, 1));
  for (const events of tries) assert.equal(only("stunned", events).length, only("hit", events).length);
  assert.ok(tries.some((events) => only("evaded", events).length > 0));
});

Deno.test("only a hero who covers an ally is said to, and not one who taunts or is struck anyway", () => {
  const covered = (skill: string, target?: string) => {
    const hunt = knowing(skill, "move M Post smash first 99", "foe Post Post intends M Bo");
    return only("covered", [...use(hunt, target), ...guardAll(hunt)]).length;
  };
  assert.deepEqual([covered("cover", "Bo"), covered("taunt"), covered("strike", "Post")], [1, 0, 0]);
});

Deno.test("a skill for all is one legal action, without a target", () => {
  const hunt = knowing("strike hits all", "foe A Post", "foe B Post");
  assert.deepEqual(HUNT_RULES.legalActions(hunt, 0).filter(({ type }) => type === "skill"), [{
    type: "skill",
    skill: "S",
  }]);
});

Deno.test("a choice that was put off offers the skills of its own level first, and says when there is none to make", () => {
  const skills = ["A", "B", "C", "Late", "Later"].map((name) => `skill ${name} even strike level ${name.length * 2}`);
  for (const seed of range(6)) {
    const hunt = arena(...skills, "hero Ada even level 10", `seed ${seed}`);
    assert.deepEqual(namesOffered(hunt).sort(), ["A", "B", "C"]);
  }
  assert.match(
    reasonOf(() => act(atPeace("hero Ada warrior"), { type: "train", skill: "Shield Bash" })),
    /no skill to choose/,
  );
});
