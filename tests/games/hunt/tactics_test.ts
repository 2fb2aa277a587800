import assert from "node:assert/strict";
import { battleAction, type Tactics } from "../../../src/games/hunt/bot/tactics.ts";
import { simulate } from "../../../src/games/hunt/simulation.ts";
import { arena } from "./rules/arena.ts";
import { landOf, picture } from "./support.ts";

function chosen(tactics: Tactics, ...lines: string[]): string {
  const hunt = arena(...lines);
  return Object.values(battleAction(hunt, hunt.battle!, tactics)).join(" ");
}

Deno.test("simple tactics guard against a blow announced at them, take a remedy under 40%, and else hit hardest", () => {
  const cake = 'pack Ada "Honey Cake"';
  const announced = (at: string) => ["move M Post smash", `foe Post Post intends M ${at}`];
  assert.equal(chosen("simple", ...announced("Ada")), "guard");
  assert.equal(chosen("simple", ...announced("Bo")), "attack Post");
  assert.equal(chosen("simple", cake, "hero Ada even health 399"), "drink Honey Cake");
  assert.equal(chosen("simple", cake, "hero Ada even health 400"), "attack Post");
  assert.equal(chosen("simple", "skill S even strike power 101", "skills Ada S"), "skill S Post");
});

Deno.test("smart tactics raise the fallen, stun a mending boss, and leave thorns to a spell", () => {
  assert.equal(chosen("smart", "skill S even revive", "skills Ada S", "hero Bo even health 0"), "skill S Bo");
  const mending = ["move M Post mend power 30", "foe Post Post boss health 900 intends M Ada"];
  assert.equal(chosen("smart", "skill S even stun mana 1", "skills Ada S", ...mending), "skill S Post");
  const spell = ["spell Zap element ice mana 1 least 40 most 40 effect 0", "spells Ada Zap"];
  assert.equal(chosen("smart", ...spell), "attack Post");
  assert.equal(chosen("smart", ...spell, "phase P Post thorns 200", "foe Post Post phase P"), "cast Zap Post");
});

Deno.test("a simulation says where and why the bot gave up", () => {
  const land = landOf(picture("==~="), "start s 0 0", "region Shore 1 0 3 1", "boss Troll 3 0");
  const { wins, givenUp } = simulate({ land, party: [land.table.classes[0]], tactics: "smart", games: 2, seed: 1 });
  assert.deepEqual([wins, givenUp.map(({ games }) => games)], [0, [2]]);
  assert.match(`${givenUp[0].where}: ${givenUp[0].why}`, /^(Shore|0 0): .*Troll/);
});
