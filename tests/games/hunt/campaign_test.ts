import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { CAMPAIGN, landFrom } from "../../../src/games/hunt/format/adventure.ts";
import { HUNT_FILE } from "../../../src/games/hunt/format/save_file.ts";
import { offeredReplies, speechOf } from "../../../src/games/hunt/rules/conversation.ts";
import { tileAt } from "../../../src/games/hunt/rules/ground.ts";
import { doneQuests, endingOf } from "../../../src/games/hunt/rules/journal.ts";
import { placeAt } from "../../../src/games/hunt/rules/land.ts";
import { Prospects } from "../../../src/games/hunt/rules/prospects.ts";
import { type Hunt, isWon } from "../../../src/games/hunt/rules/state.ts";
import { playByBot, simulate, startGame } from "../../../src/games/hunt/simulation.ts";
import firstRelease from "../../frozen/hunt-greenhollow-1.sav" with { type: "text" };
import { read, warningsOf } from "../../support/file_properties.ts";
import { act, campaign, game, landOf, picture } from "./support.ts";

const land = campaign;
const { classes, species, goods } = land.table;

function place(name: string, { placesByName } = land) {
  return placesByName.get(name.toLowerCase()) ?? assert.fail(name);
}

function after(bosses: string[], ...lines: string[]): Hunt {
  return game("hero Ada warrior", ...bosses.map((name) => place(name)).map(({ x, y }) => `done ${x} ${y}`), ...lines);
}

function answer(hunt: Hunt, words: string): void {
  act(hunt, { type: "reply", number: offeredReplies(hunt).findIndex((reply) => reply.words.includes(words)) + 1 });
}

Deno.test("the campaign loads without a warning, and every boss has phases and tactics of its own", () => {
  assert.deepEqual(warningsOf(CAMPAIGN.kind, CAMPAIGN.text), []);
  assert.equal(land.regions.filter(({ map }) => map === undefined).length, 5);
  assert.equal(land.lairs.filter(({ isOptional }) => isOptional).length, 3);
  assert.equal(new Set(land.lairs.map(({ species }) => species.moves.map(({ effect }) => effect).join())).size, 8);
  assert.ok(land.lairs.every(({ species }) => species.phases.length >= 2));
  const spells = [...goods.values()].filter(({ type }) => type === "spell").length;
  assert.ok(species.size >= 25 && spells >= 12 && goods.size - spells >= 40);
});

Deno.test("the open land has the tiles and places of the first release", () => {
  const old = read(HUNT_FILE, firstRelease).land;
  for (const { name, type, x, y } of old.places.values()) {
    const now = placeAt(land, { x, y });
    assert.deepEqual([now?.name, now?.type], [name, type]);
  }
  const rowsOf = (text: string) => text.match(/^row .*/gm)?.slice(0, 76);
  assert.deepEqual(rowsOf(CAMPAIGN.text), rowsOf(firstRelease));
});

Deno.test("no bell can be reached without its region's dungeon", () => {
  const bosses = {
    "The Humming Oak": "Old Mandible",
    "Jetty Steps": "The Drowned Ringer",
    "Glassworks Stair": "Queen Sting",
    "Echo Caves": "The White Silence",
    "Foundry Gate": "Vesper",
  };
  for (const [door, boss] of Object.entries(bosses)) {
    const text = CAMPAIGN.text.replace(new RegExp(`^door "${door}".*`, "m"), "");
    const shut = landFrom(read(CAMPAIGN.kind, text), embeddedDefaults());
    const { visited } = new Prospects(startGame({ land: shut, party: classes, seed: 1 }, 0));
    assert.equal(shut.lairs.find((lair) => !lair.isOptional && !visited.has(lair))?.name, boss);
  }
});

Deno.test("the bot finishes the campaign and ten side quests, and casts, guards and drinks on the way", () => {
  const hunt = startGame({ land, party: classes, seed: 7 }, 0);
  const types = new Set<string>();
  assert.equal(playByBot(hunt, "smart", ({ type }) => types.add(type)), undefined);
  assert.ok(hunt.deeds.battles >= 60 && hunt.deeds.battles <= 170, `${hunt.deeds.battles} battles`);
  assert.ok(doneQuests(hunt).filter(({ giver }) => giver).length >= 10);
  assert.deepEqual(["cast", "guarded", "drank"].filter((type) => !types.has(type)), []);
});

Deno.test("the widow asks for help only until she has had it", () => {
  const wordsIn = (hunt: Hunt) => speechOf(hunt, place("Widow Tolley", hunt.land)).text;
  assert.match(wordsIn(after([])), /Nobody can make him stop/);
  const hunt = after(["The Drowned Ringer"], "position 66 45");
  assert.match(wordsIn(hunt), /It has stopped/);
  act(hunt, { type: "use" });
  answer(hunt, "Oh, good");
  assert.match(wordsIn(hunt), /I don't need anything/);
});

Deno.test("Greenhollow's oaks go through the seasons as the bells come back", () => {
  const bells = ["Old Mandible", "Queen Sting", "The White Silence"];
  const oaks = [0, 1, 2, 3].map((count) => tileAt(after(bells.slice(0, count)), { x: 1, y: 40 }).word);
  assert.deepEqual(oaks, ["tree", "orchard", "russet", "hoar"]);
});

Deno.test("beating Vesper leaves a choice, and each answer has its own ending", () => {
  const [rung, waited] = [["Ring the bell"], ["We will wait", "Then they will wait"]].map((answers) => {
    const hunt = after(["Vesper"], "position 17 16");
    act(hunt, { type: "use" });
    assert.ok(!isWon(hunt));
    for (const words of answers) answer(hunt, words);
    assert.ok(isWon(hunt));
    return endingOf(hunt);
  });
  assert.match(rung[0], /The Evening Bell rings/);
  assert.match(waited[0], /You put down the rope/);
  assert.deepEqual(rung.filter((text) => waited.includes(text)), []);
});

Deno.test("the bot gives a game up after 500 battles", () => {
  const hopeless = landOf(picture("==="), "boss b 2 0 Vesper 60");
  const { wins, battles } = simulate({ land: hopeless, party: [classes[0]], tactics: "smart", games: 1, seed: 1 });
  assert.deepEqual([wins, battles.median], [0, 500]);
});
