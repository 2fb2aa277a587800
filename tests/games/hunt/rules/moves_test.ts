import assert from "node:assert/strict";
import { damageOf, defenceOf } from "../../../../src/games/hunt/rules/attributes.ts";
import { act, attack, cast, fight, monsters, only } from "../support.ts";

/** A battle in whose first round the move has been announced. */
function facing(move: string, ...lines: string[]) {
  return fight(
    ...["random 1", "hero Ada paladin level 20", "spells Ada Ice Fire", ...lines],
    ...[`move Trick Dummy ${move} first 9`, "foe D Dummy level 20 intends Trick Ada"],
  );
}

const blowsOn = (events: ReturnType<typeof attack>) => only("hit", events).filter(({ by }) => by?.name === "Trick");

Deno.test("a move is announced before the heroes act, and comes in that round", () => {
  const hunt = fight("hero Ada warrior level 30", "move Trick Dummy smash first 2 every 3", "foe D Dummy");
  const rounds = [1, 2, 3, 4, 5].map(() =>
    act(hunt, { type: "guard" }).flatMap(({ type }) => type === "warned" || type === "move-used" ? type : [])
  );
  assert.deepEqual(rounds, [["warned"], ["move-used"], [], ["warned"], ["move-used"]]);
});

Deno.test("guarding takes most of a smash", () => {
  const [open] = blowsOn(attack(facing("smash power 200")));
  const [guarded] = blowsOn(act(facing("smash power 200"), { type: "guard" }));
  assert.ok(open.damage >= 74 && guarded.damage <= 32);
});

Deno.test("the lesson on warnings waits for a warning that can be answered", () => {
  const lessons = (type: "quick" | "guard") => {
    const hunt = fight("hero Ada warrior level 30", "move Trick Dummy smash", "foe D Dummy");
    return only("lesson", act(hunt, { type })).map(({ lesson }) => lesson).includes("warning");
  };
  assert.deepEqual([lessons("quick"), lessons("guard")], [false, true]);
});

Deno.test("a sweep strikes every hero", () => {
  const hunt = facing("sweep power 50", "hero Bram paladin level 20");
  attack(hunt);
  assert.deepEqual(attack(hunt).flatMap((event) => "by" in event && event.by ? event.target.name : []), [
    "Ada",
    "Bram",
  ]);
});

Deno.test("the right type of spell breaks a move off, unless the monster is under it already", () => {
  const broken = cast(facing("smash counter ice"), "Ice");
  assert.deepEqual([only("move-broken", broken).length, only("hit", broken).length], [1, 1]);
  assert.equal(only("move-used", cast(facing("smash counter ice"), "Fire")).length, 1);
  const chilled = facing("smash counter ice");
  monsters(chilled)[0].conditions.push({ type: "ice", strength: 10, rounds: 2 });
  assert.equal(only("move-used", cast(chilled, "Ice")).length, 1);
});

Deno.test("venom hurts round after round, frost takes a turn and a drain takes mana; a guard stops all three", () => {
  const poisoned = facing("venom power 10");
  assert.deepEqual(only("sickened", [...attack(poisoned), ...attack(poisoned)]).map(({ damage }) => damage), [10, 10]);
  const frozen = facing("freeze power 10");
  assert.equal(only("skipped", attack(frozen)).length, 1);
  assert.equal(frozen.battle?.round, 3);
  assert.equal(only("drained", attack(facing("drain power 10")))[0].amount, 25);
  for (const effect of ["venom", "freeze", "drain"]) {
    const events = act(facing(effect), { type: "guard" });
    assert.deepEqual([blowsOn(events).length, only("afflicted", events), only("drained", events)], [1, [], []]);
  }
});

Deno.test("a shell raises defence and rage raises damage", () => {
  const [shelled, enraged] = [facing("shell power 100"), facing("rage power 100")];
  const { table } = shelled.land;
  const figures = () => [defenceOf(table, monsters(shelled)[0]), damageOf(table, monsters(enraged)[0]).most];
  const before = figures();
  for (const hunt of [shelled, enraged]) attack(hunt);
  assert.deepEqual(figures(), before.map((figure) => 2 * figure));
});

Deno.test("a summons brings the escort, but never a crowd", () => {
  const hunt = fight(
    "hero Ada warrior level 60",
    "monster Dummy dragon escort Wisp",
    "move Call Dummy summon power 50 every 2",
    "foe D Dummy",
  );
  for (let round = 0; round < 8; round++) act(hunt, { type: "guard" });
  assert.deepEqual(monsters(hunt).map(({ name }) => name), ["D", "Wisp A"]);
});
