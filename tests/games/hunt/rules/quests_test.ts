import assert from "node:assert/strict";
import { doneQuests, marks, openQuests } from "../../../../src/games/hunt/rules/journal.ts";
import { answer, go, inWorld, onRoad, reloaded, ROAD, room, said, sentences, stages, use } from "../story_support.ts";
import { only } from "../support.ts";

const PLACES = ['person Ivo 1 0 "My hat!"', "chest Hat 3 0 0"];

Deno.test("a quest that leads back to a person is done on coming back, and not before", () => {
  const hunt = onRoad(...PLACES, "quest Ask Ivo", 'quest Seek Hat "" Ask', 'quest Return Ivo "" Seek');
  go(hunt, "e");
  assert.deepEqual(stages(hunt), { Ask: "done", Seek: "open" });
  go(hunt, "ee");
  assert.deepEqual([stages(hunt).Return, stages(reloaded(hunt)).Return], ["open", "open"]);
  go(hunt, "ww");
  assert.equal(stages(hunt).Return, "done");
});

Deno.test("an errand opens at its giver, turns back at its goal, and pays with thanks in place of the usual line", () => {
  const hunt = onRoad(...PLACES, "quest Errand Hat Find. from Ivo thanks Mine! reward 7", "say Ivo Warm. if Errand");
  assert.deepEqual(stages(hunt), {});
  assert.deepEqual(sentences(go(hunt, "e")), ["Ivo: My hat!", "New quest: Errand. Find."]);
  assert.equal(sentences(go(hunt, "ee")).at(-1), "Errand: go back to Ivo.");
  assert.deepEqual([marks(hunt).map(({ name }) => name), stages(reloaded(hunt))], [["Ivo"], { Errand: "returning" }]);
  assert.deepEqual([said(go(hunt, "ww")), hunt.gold, said(use(hunt))], [["Mine!"], 107, ["Warm."]]);
});

Deno.test("without thanks, the line that is said knows that the quest is done", () => {
  const hunt = onRoad(...PLACES, "quest Errand Hat from Ivo", "say Ivo Warm. if Errand");
  assert.deepEqual(said(go(hunt, "eeeww")), ["My hat!", "Warm."]);
});

Deno.test("a chest that was opened early counts once its quest opens", () => {
  const hunt = onRoad("chest Hat 1 0", "person Ivo 3 0", "quest Errand Hat if Ivo");
  go(hunt, "e");
  assert.deepEqual([stages(hunt), stages(reloaded(hunt))], [{}, {}]);
  assert.equal(only("quest-done", go(hunt, "ee")).length, 1);
});

Deno.test("a quest waits for what it takes", () => {
  const hunt = onRoad("person Ivo 1 0", 'chest Tin 2 0 0 "Honey Cake"', 'quest Tea Ivo from Ivo take "Honey Cake"');
  go(hunt, "e");
  use(hunt);
  assert.equal(stages(hunt).Tea, "open");
  go(hunt, "ew");
  assert.deepEqual([stages(hunt).Tea, hunt.heroes[0].pack], ["done", []]);
});

Deno.test("a quest that an effect opens waits for it, and one with until counts that and not its goal", () => {
  const hunt = onRoad(
    ...PLACES,
    "quest Oath Hat until sworn",
    "reply Ivo Yes open Oath next start",
    "reply Ivo Swear set sworn",
  );
  go(hunt, "eeeww");
  assert.deepEqual(stages(hunt), {});
  answer(hunt, 1);
  assert.equal(only("quest-opened", answer(hunt, 1)).length, 0);
  assert.equal(stages(hunt).Oath, "open");
  answer(hunt, 2);
  assert.equal(stages(hunt).Oath, "done");
});

Deno.test("a quest lapses when its unless comes true", () => {
  const hunt = onRoad(...PLACES, "quest Sneak Hat unless Ivo reward 9");
  assert.equal(openQuests(hunt).length, 1);
  go(hunt, "eee");
  assert.deepEqual([openQuests(hunt), hunt.gold], [[], 100]);
});

Deno.test("a goal on another map is marked at its door until it is seen, and an unmarked one never", () => {
  const cellar = [room("Cellar light 1", "====="), "door Up 0 0", "chest Hat 4 0"];
  const hunt = inWorld(ROAD, "door Down 1 0 Up", "quest Errand Hat", ...cellar);
  const marked = (steps: string) => (go(hunt, steps), marks(hunt).map(({ name }) => name));
  assert.deepEqual(["", "e", "ee", "e"].map(marked), [["Down"], [], [], ["Hat"]]);
  assert.deepEqual(marks(onRoad(...PLACES, "quest Errand Hat marked no")), []);
});

Deno.test("a typed save with keys, or with a boss done, has those quests done and that boss's key and flags", () => {
  const story = [
    "key Key 2 0 tin",
    "boss Troll 4 0 Gnat 1 gold set free",
    "boss King 8 0 Gnat",
    "quest Find Key",
    'quest Slay Troll "" Find',
    'quest Crown King "" Slay',
  ];
  assert.deepEqual(stages(onRoad(...story, "keys tin")), { Find: "done", Slay: "open" });
  const hunt = onRoad(...story, "done 4 0");
  assert.deepEqual([stages(hunt), [...hunt.keys], [...hunt.flags]], [{ Find: "done", Slay: "done", Crown: "open" }, [
    "gold",
  ], ["free"]]);
});

Deno.test("two quests of one name keep their own stages over a save", () => {
  const hunt = onRoad(...PLACES, "quest Twin Hat", "quest Twin Ivo");
  go(hunt, "e");
  assert.deepEqual(openQuests(reloaded(hunt)).map(({ goal }) => goal.name), ["Hat"]);
});

Deno.test("the log lists the quests that are done, and not those that are open or untold", () => {
  const hunt = onRoad("chest A 1 0", "chest B 5 0", "quest First A", "quest Second B", "quest Third B if x");
  go(hunt, "e");
  assert.deepEqual(doneQuests(hunt).map(({ name }) => name), ["First"]);
});

Deno.test("a mark is on the door toward its goal, and not on one to another map", () => {
  const doors = ["door Wrong 2 0 In", "door Right 4 0 Up", room("Shed", "=="), "door In 0 0"];
  const hunt = onRoad(...doors, room("Cellar", "=="), "door Up 0 0", "chest C 1 0", "quest Q C");
  assert.deepEqual(marks(hunt).map(({ name }) => name), ["Right"]);
});

Deno.test("a typed save takes as told what its done places give for nothing, and a plain quest as done", () => {
  const typed = (...lines: string[]) =>
    onRoad("gate G 8 0 tin", "chest Z 9 0", "quest Later Z if never", ...lines, "done 1 0");
  const flagged = (place: string) => typed(place).flags.has("x");
  assert.deepEqual(["chest C 1 0 set x", "chest C 1 0 set x pay 5", "sign C 1 0 set x"].map(flagged), [
    true,
    false,
    false,
  ]);
  const opened = typed("chest C 1 0 open G Later");
  assert.deepEqual([stages(opened), [...opened.done].map(({ name }) => name)], [{ Later: "open" }, ["C", "G"]]);
  assert.deepEqual(stages(typed("chest C 1 0", "quest Q C if x")), {});
});
