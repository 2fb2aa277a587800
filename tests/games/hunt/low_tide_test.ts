import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { landFrom } from "../../../src/games/hunt/format/adventure.ts";
import { LOW_TIDE } from "../../../src/games/hunt/format/adventures.ts";
import { IGNORE } from "../../../src/games/hunt/rules/events.ts";
import { isPresent, isShut } from "../../../src/games/hunt/rules/ground.ts";
import { endingOf } from "../../../src/games/hunt/rules/journal.ts";
import type { Place } from "../../../src/games/hunt/rules/land.ts";
import { goodsFound } from "../../../src/games/hunt/rules/loot.ts";
import { DIRECTION_WORDS } from "../../../src/games/hunt/rules/positions.ts";
import { refusal } from "../../../src/games/hunt/rules/action_rules.ts";
import { carryTo } from "../../../src/games/hunt/rules/sight.ts";
import { type Hunt, isWon } from "../../../src/games/hunt/rules/state.ts";
import { playByBot, startGame } from "../../../src/games/hunt/simulation.ts";
import { warningsOf } from "../../support/file_properties.ts";
import { act, walk } from "./support.ts";

const land = landFrom(embeddedDefaults().builtIn(LOW_TIDE), embeddedDefaults());
const HOUSES = ["Lighthouse", "Seamen's Chapel", "The Perseverance", "Customs House", "Oyster Beds"];

const place = (name: string): Place => land.placesByName.get(name.toLowerCase()) ?? assert.fail(name);
const begin = (seed = 1): Hunt => startGame({ land, party: land.table.classes, seed }, 0);

/** Takes one step past the door, and no battle comes of it. */
function enter(hunt: Hunt, house: string): void {
  carryTo(hunt, land.exits.get(place(house)) ?? assert.fail(house), IGNORE);
  hunt.calm = 1;
  walk(hunt, DIRECTION_WORDS.find((direction) => !refusal(hunt, 0, { type: "move", direction })) ?? assert.fail(house));
}

Deno.test("Low Tide loads without a warning, and the bot wins it", () => {
  assert.deepEqual(warningsOf(LOW_TIDE.kind, LOW_TIDE.text), []);
  const hunt = begin();
  assert.equal(playByBot(hunt, "smart", () => {}), undefined);
  assert.ok(hunt.deeds.battles >= 15 && hunt.deeds.battles <= 80, `${hunt.deeds.battles} battles`);
});

Deno.test("any third door shuts the other two and opens the Office, and going in again does not count", () => {
  for (let first = 0; first < HOUSES.length; first++) {
    const [a, b, c, ...rest] = [...HOUSES.slice(first), ...HOUSES.slice(0, first)];
    const hunt = begin();
    const shut = () => [a, b, c, ...rest, "Harbour Office"].filter((name) => isShut(hunt, place(name)));
    walk(hunt, "north");
    for (const house of [a, a, b, a, b]) enter(hunt, house);
    assert.deepEqual(shut(), ["Harbour Office"]);
    enter(hunt, c);
    assert.deepEqual(shut(), rest);
  }
});

Deno.test("the lamp and the guns decide which one Harbourmaster is met", () => {
  const met = [[], ["the lamp"], ["the guns"], ["the lamp", "the guns"]].map((prizes) => {
    const hunt = begin();
    hunt.keepsakes.push(...prizes);
    return land.lairs.filter((lair) => !lair.isOptional && isPresent(hunt, lair)).map(({ species }) => species.name);
  });
  assert.deepEqual(met, [["Harbourmaster"], ["Lit Harbourmaster"], ["Holed Harbourmaster"], ["Ruined Harbourmaster"]]);
});

Deno.test("the bill can be paid instead of fought, but only in full", () => {
  const hunt = begin();
  carryTo(hunt, place("Cashier"), IGNORE);
  act(hunt, { type: "use" });
  hunt.gold = 4999;
  assert.ok(refusal(hunt, 0, { type: "reply", number: 1 }));
  hunt.gold = 5000;
  act(hunt, { type: "reply", number: 1 });
  assert.ok(isWon(hunt));
  assert.match(endingOf(hunt)[0], /PAID/);
});

Deno.test("a chest holds other goods with another seed", () => {
  const chest = place("Not Herring");
  assert.ok(chest.type === "chest");
  const found = [1, 2, 3, 4, 5, 6].map((seed) => goodsFound(begin(seed), chest.goods, 0)[0].name);
  assert.ok(new Set(found).size >= 3, found.join());
});
