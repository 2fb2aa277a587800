import assert from "node:assert/strict";
import { GAME } from "../../../../src/games/hunt/whole_game.ts";
import { offeredSkills } from "../../../../src/games/hunt/rules/training.ts";
import { playPlainly } from "../../../support/driver.ts";
import { memoryStorage } from "../../../support/memory_disk.ts";
import { DUMMIES, game, picture, saveText } from "../support.ts";

const BATTLE = [DUMMIES, "position 1 0", "battle from 0 0", "foe Dummy Dummy"];

async function play(lines: readonly string[], ...typed: string[]): Promise<string> {
  const files = { "saves/game.sav": saveText(picture("=.="), "seed 5", ...lines) };
  return (await playPlainly(GAME, typed, { files, file: memoryStorage().storage.path("saves", "game.sav") })).output;
}

Deno.test("a skill waits for the word skills, which asks each hero in turn", async () => {
  const party = ["hero Ada warrior level 2", "hero Bram sorcerer level 2"];
  const hunt = game(picture("="), "seed 5", ...party);
  const [[, ada], [bram]] = hunt.heroes.map((hero) => offeredSkills(hunt, hero));
  assert.doesNotMatch(await play(party, "look"), /Which skill/);
  const output = await play(party, "skills", "2", bram.name);
  assert.match(output, new RegExp(`Ada learns ${ada.name}[^]*does Bram learn[^]*Bram learns ${bram.name}.\n\nYou are`));
});

Deno.test("in a battle no spell folds away, and skills and gifts come after the older choices", async () => {
  const party = ["hero Bram sorcerer level 30", "hero Ada warrior health 9", "spells Bram Ember Sunfall"];
  const lines = [...party, "skills Bram Mend", 'pack Bram "Honey Cake"', ...BATTLE];
  assert.match(
    await play(lines),
    /2\. cast ember.*\n +3\. cast sunfall[^]*\d\. look.*\n +\d\. skill mend \[HERO\].*\n +\d+\. give/,
  );
  assert.match(await play(lines, "skill mend"), /Ada regains 27 health/);
  assert.match(await play(lines, "skill mend bram"), /Mend can be used on Ada\./);
  assert.match(await play(lines, "give cake to ada"), /Bram gives Honey Cake to Ada\.\nAda takes/);
});

Deno.test("on the land a skill heals", async () => {
  assert.match(
    await play(["hero Ada warrior health 9", "hero Bram sorcerer", "skills Bram Mend"], "skill mend"),
    /Ada regains 27/,
  );
});

Deno.test("a part of a name will do for a good, a spell or a skill, and a refused one says why", async () => {
  const lines = [
    "hero Ada warrior level 9",
    'pack Ada "Owl Draught" "Hare Draught" "Marsh Balm"',
    'spells Ada "Marsh Fire"',
  ];
  assert.match(
    await play(lines, "i", "drink hare", "drink owl", "drink balm"),
    /drinks Hare[^]*one potion at a time[^]*no need of Marsh Balm/,
  );
  assert.match(await play([...lines, ...BATTLE], "cast marsh dummy"), /Ada casts Marsh Fire/);
  assert.match(await play(lines, "i", "drink ox"), /"drink ox" is not a choice now/);
});

Deno.test("a guard is advised only where it helps", async () => {
  const advice = async (move: string, ...lines: string[]) =>
    /Coming this round: .*/.exec(
      await play([
        "hero Ada warrior level 9",
        ...lines,
        ...BATTLE.slice(0, -1),
        `move M Dummy ${move}`,
        "foe Dummy Dummy intends M Ada",
      ]),
    )![0].endsWith("Guard.");
  assert.equal(await advice("drain power 55"), false);
  assert.equal(await advice("drain power 55", "spells Ada Fire"), true);
  assert.equal(await advice("venom power 55"), true);
  assert.equal(await advice("venom power 55", 'charm Ada "Snakestone Charm"'), false);
  assert.equal(await advice("smash power 150"), true);
  assert.equal(await advice("pounce power 300"), false);
});

Deno.test("the bestiary is told, and a party with one life ends at its defeat", async () => {
  assert.match(await play(["hero Ada warrior", "met Wisp 4"], "bestiary"), /has met 1 of[^]*Wisp, 4 slain\. Spirit/);
  const doomed = ["hero Ada warrior health 1", "one-life", ...BATTLE];
  assert.match(await play(doomed, ...Array(9).fill("guard")), /nobody rises[^]*Here lies Ada[^]*The end\.\n?$/);
});
