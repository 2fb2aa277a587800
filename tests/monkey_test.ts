import assert from "node:assert/strict";
import { Monkey, MONKEY_GAMES } from "./support/monkey.ts";

for (const [name, target] of Object.entries(MONKEY_GAMES)) {
  Deno.test(`random keys, clicks, drags and resizes do not crash ${name}`, () => {
    const monkey = new Monkey(target, 1);
    monkey.play(2000);
    assert.ok(monkey.screens.size >= 4, `it got beyond the first screen: ${[...monkey.screens]}`);
  });
}
