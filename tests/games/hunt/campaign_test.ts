import assert from "node:assert/strict";
import { CAMPAIGN } from "../../../src/games/hunt/format/adventure.ts";
import { playByBot, simulate, startGame } from "../../../src/games/hunt/simulation.ts";
import { warningsOf } from "../../support/file_properties.ts";
import { campaign, landOf, picture } from "./support.ts";

const land = campaign;
const { classes, species, goods } = land.table;

Deno.test("the campaign loads without a warning, and has five regions, each with a boss of its own tactics", () => {
  assert.deepEqual(warningsOf(CAMPAIGN.kind, CAMPAIGN.text), []);
  assert.ok(land.world.width >= 96 && land.world.height >= 64);
  assert.equal(new Set(land.regions.map(({ name }) => name)).size, 5);
  assert.equal(new Set(land.lairs.map(({ species }) => species.moves.map(({ effect }) => effect).join())).size, 5);
  assert.equal(new Set(land.regions.flatMap((region) => region.species)).size, 20);
  const spells = [...goods.values()].filter(({ type }) => type === "spell").length;
  assert.ok(species.size >= 25 && spells >= 12 && goods.size - spells >= 40);
});

Deno.test("the bot finishes the campaign with each class alone and with all three", () => {
  for (const party of [...classes.map((heroClass) => [heroClass]), classes]) {
    const { wins, battles, rounds } = simulate({ land, party, tactics: "smart", games: 1, seed: 7 });
    assert.equal(wins, 1);
    assert.ok(battles.median >= 40 && battles.median <= 120);
    assert.ok(rounds.median >= 2 && rounds.median <= 6 && rounds.max <= 40);
  }
});

Deno.test("a party that only attacks is defeated far more often", () => {
  const [smart, plain] = (["smart", "attack-only"] as const).map((tactics) =>
    simulate({ land, party: classes, tactics, games: 1, seed: 7 }).defeats.mean
  );
  assert.ok(plain >= 1 && plain >= 3 * smart);
});

Deno.test("the smart bot casts, guards and drinks, and attack-only does none of that", () => {
  const typesOf = (tactics: "smart" | "attack-only") => {
    const types = new Set<string>();
    playByBot(startGame({ land, party: classes, seed: 3 }, 0), tactics, ({ type }) => types.add(type));
    return ["cast", "guarded", "drank", "victory"].filter((type) => types.has(type));
  };
  assert.deepEqual(typesOf("smart"), ["cast", "guarded", "drank", "victory"]);
  assert.deepEqual(typesOf("attack-only"), ["victory"]);
});

Deno.test("the bot gives a game up after 500 battles", () => {
  const hopeless = landOf(picture("==="), "boss b 2 0 Vesper 60");
  const { wins, battles } = simulate({ land: hopeless, party: [classes[0]], tactics: "smart", games: 1, seed: 1 });
  assert.deepEqual([wins, battles.median], [0, 500]);
});
