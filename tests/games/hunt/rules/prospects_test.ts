import assert from "node:assert/strict";
import { Prospects } from "../../../../src/games/hunt/rules/prospects.ts";
import { go, inWorld, onRoad } from "../story_support.ts";
import { picture } from "../support.ts";

/** Whether a party at the west end of two rows, cut by water or by what the lines add, could ever open the chest. */
function reaches(rows: string, ...lines: string[]): boolean {
  const { visited } = new Prospects(inWorld(picture(...rows.split(" ")), "chest Far 5 1", ...lines));
  return [...visited].some(({ name }) => name === "Far");
}

const LOWER_ROW = "==~~~~ ======";
const RIVER = "==~~~~ ===~==";

Deno.test("a door that is always there is a barrier, and one that may be absent is none", () => {
  const past = (door: string) => reaches(LOWER_ROW, "sign Home 1 0", door);
  assert.deepEqual(["door D 3 1 Home", "door D 3 1 Home Barred. if x", "door D 3 1 Home if x"].map(past), [
    false,
    false,
    true,
  ]);
});

Deno.test("a change opens only its own tile, once it may come about, and never an obstacle or a gate", () => {
  const region = "region R 3 1 1 1";
  assert.equal(reaches(RIVER, region, "change R water ice if C", "chest C 1 0"), true);
  assert.equal(reaches(RIVER, region, "change R water ice if x"), false);
  assert.equal(reaches(RIVER, region, "change R wall ice"), false);
  assert.equal(reaches(RIVER, "patch P 3 1 bridge", "obstacle o 3 1"), false);
  assert.equal(reaches(RIVER, region, "change R water ice", "gate G 3 1 tin"), false);
});

Deno.test("a change opens what another has first made of the tile, if that is closed too", () => {
  const after = (first: string) =>
    reaches(RIVER, "region R 3 1 1 1", `change R water ${first} if x`, "change R wall road");
  assert.deepEqual(["wall", "mountain", "ice"].map(after), [true, false, false]);
});

Deno.test("a bridge that touches no ground of the party's leads nowhere", () => {
  assert.equal(reaches("==~~~~ ==~~==", "patch P 3 1 bridge"), false);
});

Deno.test("a line counts only if its speaker can be reached, and a reply only if its topic can come up", () => {
  const gate = "gate G 3 1 tin";
  assert.equal(reaches(LOWER_ROW, gate, "person P 1 0", "say P Here give tin", "reply P Thanks"), true);
  assert.equal(reaches(LOWER_ROW, gate, "person P 4 1", "say P Here give tin"), false);
  assert.equal(reaches(LOWER_ROW, gate, "person P 1 0", "reply P Please topic more give tin"), false);
});

Deno.test("what needs a quest to be under way is possible only if that quest may open", () => {
  const during = (quest: string) => reaches(LOWER_ROW, "bars B 3 1 during Q", "sign S 4 1", quest);
  assert.deepEqual(["quest Q S", "quest Q S if x"].map(during), [true, false]);
});

Deno.test("a game under way keeps its quests as they stand", () => {
  const hunt = onRoad("chest C 1 0", "quest Near C", "obstacle o 3 0", "chest D 5 0", "quest Beyond D");
  go(hunt, "e");
  assert.deepEqual([...new Prospects(hunt).questsDone].map(({ name }) => name), ["Near"]);
});
