import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { landFrom } from "../../../../src/games/hunt/format/adventure.ts";
import { BUILT_IN_RULES, RULES_FILE } from "../../../../src/games/hunt/format/rules_file.ts";
import { SETTING_NAMES } from "../../../../src/games/hunt/format/settings.ts";
import { startGame } from "../../../../src/games/hunt/simulation.ts";
import frozen from "../../../frozen/rules-1.sav" with { type: "text" };
import { checkMutations, errorsOf, read, tidiedStably } from "../../../support/file_properties.ts";
import { memoryStorage } from "../../../support/memory_disk.ts";
import { campaign, landOf, picture, playAtRandom } from "../support.ts";

const errors = (...lines: string[]) => errorsOf(RULES_FILE, ["format rules 1", ...lines].join("\n")).join("\n");

Deno.test("the built-in table gives every setting, and is tidy", () => {
  assert.deepEqual(Object.keys(campaign.table.settings).sort(), [...SETTING_NAMES].sort());
  assert.equal(tidiedStably(RULES_FILE, BUILT_IN_RULES.text), BUILT_IN_RULES.text);
});

Deno.test("the frozen table opens whole", () => {
  const { settings, dangers, classes, kinds, species, goods } = read(RULES_FILE, frozen);
  assert.deepEqual([settings.topLevel, settings.healthRecovery, settings.risingHealth], [20, 4.5, 10]);
  assert.deepEqual([dangers.hard, kinds.spirit.dodge], [{ chance: 50, levels: 3, monsters: 200 }, {
    lower: 30,
    upper: 50,
  }]);
  assert.deepEqual([classes[3].name, classes[3].description, classes[3].kit.length], ["bard", "Sings.", 5]);
  assert.equal(species.get("critic")?.moves[0].warning, "sharpens a pen");
  assert.deepEqual(classes[3].kit.map((name) => goods.get(name.toLowerCase())?.price), [80, 15, 60, 5, 8]);
});

Deno.test("a short table in the data folder changes what it names and keeps the rest", () => {
  const { storage } = memoryStorage({
    "worlds/hunt/rules.sav": "format rules 1\nstarting-gold 5000\nweapon Hatchet damage 99",
  });
  const land = landFrom(campaign.world, storage);
  const { gold, heroes } = startGame({ land, party: [land.table.classes[0]], seed: 1 }, 0);
  assert.deepEqual([gold, heroes[0].hands[0].damage, heroes[0].hands[0].price], [5000, 99, 30]);
});

Deno.test("a table under which a battle could last for ever is refused, on the later line", () => {
  assert.match(errors("health-recovery 2.6"), /^test.sav:2: a battle could last for ever: .* less than 2.6,/);
  assert.match(
    errors("health-recovery 1", "minimum-damage 2", "sight 3", "evade-cap 50"),
    /^test.sav:5: a battle could/,
  );
  assert.equal(read(RULES_FILE, "format rules 1\nhealth-recovery 2.5").settings.healthRecovery, 2.5);
});

Deno.test("other nonsense in a table names its line", () => {
  assert.match(errors("class bard health 50 40"), /:2: the upper bound of health is "40"/);
  assert.match(errors("class bard health 50 90"), /:2: "mana" is missing/);
  assert.match(errors("kit warior Smock"), /:2: there is no class "warior". Did you mean "warrior"/);
  assert.match(errors("kit warrior Smok"), /:2: there is no good named "Smok"/);
  assert.match(errors("least-heroes 3", "most-heroes 2"), /:3: least-heroes is 3/);
  assert.match(errors("move Hop Nobody"), /:2: there is no monster named "Nobody"/);
  assert.match(errors("spell Dud least 9 most 2"), /:2: the least is 9/);
});

Deno.test("a damaged table gives errors with lines, or rules that can be played by", () => {
  const arena = landOf(picture("%%%", "%%%"));
  checkMutations(RULES_FILE, frozen, {
    play(table, random) {
      const hunt = startGame({ land: { ...arena, table }, party: table.classes.slice(-2), seed: 1 }, 0);
      range(30).forEach(() => playAtRandom(hunt, random));
    },
  });
});
