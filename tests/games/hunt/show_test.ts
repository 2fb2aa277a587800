import assert from "node:assert/strict";
import { SHOWN_KINDS } from "../../../src/games/hunt/show.ts";
import save from "../../frozen/hunt-1.sav" with { type: "text" };
import rules from "../../frozen/rules-1.sav" with { type: "text" };
import { printed } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";

const [ofSave, ofRules] = [save, rules].map((text, index) => () => {
  const { kind, show } = SHOWN_KINDS[index];
  return printed((page) => show(read(kind, text), page, memoryStorage().storage));
});

Deno.test("the summary of a save tells the party, the battle, the quests and the record", () => {
  assert.match(
    ofSave(),
    /345 gold and the tin key[^]*Ada, level 5 warrior[^]*Stamp on Ada[^]*Quest: Evict[^]*Monsters slain +6/,
  );
});

Deno.test("the summary of a rule table lists its classes, monsters and goods", () => {
  assert.match(ofRules(), /bard +40 to 200[^]*Critic +spirit[^]*Lute +weapon +1 +80 +damage \+3/);
});
