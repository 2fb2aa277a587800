import assert from "node:assert/strict";
import { type FamedParty, famedPartyOf, ranked } from "../../../../src/games/hunt/rules/fame.ts";
import { onRoad } from "../story_support.ts";

Deno.test("the hall of fame ranks by victory, difficulty, one life, bosses, defeats and battles, in that order", () => {
  const best = { outcome: "won", difficulty: "hard", hasOneLife: true, bosses: 5, defeats: 0, battles: 1 } as const;
  const flaws: Partial<FamedParty>[] = [
    {},
    { battles: 2 },
    { defeats: 1 },
    { bosses: 4 },
    { hasOneLife: false },
    { difficulty: "normal" },
    { outcome: "lost" },
  ];
  const parties = flaws.map((flaw) => ({ ...famedPartyOf(onRoad(), ""), ...best, ...flaw }));
  assert.deepEqual(ranked(parties.toReversed()), parties);
});
