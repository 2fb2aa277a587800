import assert from "node:assert/strict";
import { Random } from "../../src/base/random.ts";
import { EntityTable } from "../../src/world/entity_table.ts";
import type { Entity } from "../../src/world/schema.ts";
import { entityKey } from "../../src/world/world.ts";

Deno.test("a table holds what a Map would, in the same order, however many come and go", () => {
  const random = Random.fromSeed(3);
  const [table, map] = [new EntityTable(entityKey), new Map<number, Entity>()];
  for (let step = 0; step < 12_000; step++) {
    const kind = { word: "yak", about: "", fields: [], isArea: random.chance(0.2) };
    const [x, y] = [random.pick([0, 1, 255, 256, 1023]), random.pick([0, 1, 2, 1023])];
    const entity: Entity = { kind, name: `n${step}`, x, y, values: {} };
    const key = entityKey(entity);
    assert.equal(table.get(key), map.get(key));
    if (random.chance(0.5)) {
      table.put(entity);
      map.set(key, entity);
    } else {
      table.delete(key);
      map.delete(key);
    }
    assert.equal(table.size, map.size);
    if (step % 100 === 0) assert.deepEqual([...table.values()], [...map.values()]);
  }
  assert.deepEqual(table.where(({ x }) => x > 1), [...map.values()].filter(({ x }) => x > 1));
});
