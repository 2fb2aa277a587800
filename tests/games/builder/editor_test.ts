import assert from "node:assert/strict";
import { allKinds } from "../../../src/world/kinds.ts";
import { entityKinds } from "../../../src/world/registry.ts";
import { MONOCHROME } from "../../support/driver.ts";
import { building, cell, savedLines } from "./building.ts";

Deno.test("a quest's goal that is cut and pasted is still its goal", () => {
  const driver = building(["chest chest_1_1 1 1", "quest Dig chest_1_1"]).hover(cell(1, 1)).press("x", "y");
  assert.deepEqual(savedLines(driver.click(cell(7, 3))).sort(), ["chest chest_1_1 7 3", "quest Dig chest_1_1"]);
});

Deno.test("a paste over the edge, or over an entity, says what is gone", () => {
  const driver = building(["size 8 6", "camp Rest 1 1", "chest Hoard 1 2", "vein Rich 4 5"]).press("6");
  driver.drag(cell(1, 1), cell(1, 2)).press("x", "y").click(cell(4, 5));
  driver.expect("Cut off at the edge: the chest Hoard. Replaced: the vein Rich.");
});

Deno.test("a selection is dragged by mouse and by keys, with a preview, and is flipped and turned", () => {
  const driver = building(["camp Rest 1 1"], { look: MONOCHROME }).press("6").drag(cell(1, 1), cell(2, 1));
  driver.mouse("press", cell(2, 1)).mouse("drag", cell(5, 3));
  assert.deepEqual([driver.lines[cell(1, 1).y][5], driver.lines[cell(4, 3).y][17]].map((each) => each === "C"), [
    false,
    true,
  ]);
  assert.deepEqual(savedLines(driver.mouse("release", cell(5, 3))), ["camp Rest 4 3"]);
  assert.deepEqual(savedLines(driver.press("enter", "shift+down", "enter").click("X Flip")), ["camp Rest 5 4"]);
  assert.deepEqual(savedLines(driver.click("> Turn")), ["camp Rest 4 5"]);
});

Deno.test("a stroke that leaves the map paints nothing until it is back", () => {
  for (const width of [80, 82]) {
    const driver = building([], { width }).press("w").mouse("press", cell(13, 0));
    for (const to of [{ x: width - 20, y: 1 }, { x: width - 20, y: 15 }, cell(13, 7)]) driver.mouse("drag", to);
    const rows = savedLines(driver.mouse("release", cell(13, 7))).map((line) => line.split(" ")[3]);
    assert.deepEqual([...new Set(rows)], ["0", "7"]);
  }
});

Deno.test("a region is dragged out over the start, and is edited from anywhere in it", () => {
  const driver = building(["start Home 2 1"]).press("4", "R").drag(cell(2, 1), cell(6, 3)).hover(cell(5, 2));
  assert.deepEqual(savedLines(driver.press("e").type("Moor").press("enter")), [
    "start Home 2 1",
    "region Moor 2 1 5 3",
  ]);
});

Deno.test("a resize can be anchored at the bottom right", () => {
  const driver = building(["size 5 5", "camp c 0 1"]).press("W").type("7").press("down").type("4");
  assert.deepEqual(savedLines(driver.press("down", "left", "tab", "left", "enter")), ["camp c 2 0"]);
});

Deno.test("maps are added, renamed, resized, switched and deleted, and the file follows", () => {
  const driver = building(["size 9 9"]).click("# Maps").press("d").expect("cannot be deleted").press("a").type("Pit");
  driver.click("choose a picture").click("meadow").press("enter").expect("Pit", "15x10").press("C").click(cell(1, 1))
    .press("W").type("20").press("enter");
  driver.press("#", "a").type("PIT").press("enter").expect("already").press("escape", "e").type("Well").press("down");
  const kept = () => savedLines(driver).filter((line) => /^(map|camp)/.test(line));
  driver.type("3").press("enter", "up", "enter").expect("9x9").press("}").expect("Well", "20x10");
  assert.deepEqual(kept(), ["map Well light 3 backdrop meadow", "camp camp_1_1 1 1"]);
  driver.press("#", "d").expect("Well is deleted, with 1 entity").press("escape");
  assert.deepEqual(kept(), []);
});

Deno.test("two doors are joined by keys alone, under names of their own, and Esc leaves one by itself", () => {
  const driver = building(["size 5 5", "map Pit", "size 5 5"]).press("enter", "D", "enter").click("Pit").press("enter");
  driver.press("D", "shift+right", "enter").click("this map").press("escape").expectNo("comes out");
  assert.deepEqual(savedLines(driver).filter((line) => line.startsWith("door")), [
    "door door_0_0 0 0 door_0_0_2",
    "door door_0_0_2 0 0 door_0_0",
    "door door_1_0 1 0",
  ]);
});

Deno.test("why an adventure cannot be won is said with places for lines, and leads there, on any map", () => {
  const driver = building(["size 3 1", "start s 0 0", "door In 1 0 Out", "map Pit", "size 9 1", "door Out 0 0"]);
  for (const [key, x] of [["G", 2], ["K", 4], ["B", 6]] as const) {
    driver.press(...x === 2 ? ["}"] : [], key).click(cell(x, 0));
  }
  driver.press("{", "E").expect("cannot be won", "behind its own", "at 2,0").expectNo("(line");
  driver.press("enter").expect("6,0  grass  boss", "Pit");
});

Deno.test("a renamed boss or monster stays what its name had made it", () => {
  const driver = building(["boss Wisp 0 0", "monster Banshee"]).press("e").type("Will").press("enter", "E", "enter");
  assert.deepEqual(savedLines(driver.type("Wail").press("enter")), [
    "boss Will 0 0 Wisp",
    "monster Wail sprite banshee",
  ]);
});

Deno.test("a keepsake is made from the effect that gives it, and a line is deleted from its owner's form", () => {
  const driver = building(["person Ida 0 0", "say Ida Hello"]).press("e").click("+ effects").type("give").press(
    "enter",
  );
  driver.press("tab", "enter").type("new keep").press("enter").type("Ring").press("enter").click("Hello").click(
    "Delete",
  );
  assert.deepEqual(savedLines(driver.press("enter")).sort(), ["keepsake Ring", "person Ida 0 0 give Ring"]);
});

Deno.test("every kind has a form that offers all of its fields, in the least window", () => {
  const entities = new Set<unknown>(entityKinds());
  for (const kind of allKinds().filter(({ word }) => word !== "map")) {
    const driver = building([`${kind.word} N ${entities.has(kind) ? "0 0" : ""}`], { look: MONOCHROME });
    while (driver.app.screens.length > 2) driver.press("escape");
    driver.press(...entities.has(kind) ? ["e"] : ["E", "end", "enter"]);
    let seen = driver.text + driver.press("up").text + driver.press("up").text;
    for (const group of new Set(kind.fields.flatMap(({ group }) => group ?? []))) {
      seen += driver.click(`+ ${group.toLowerCase()}`).text + driver.press("end").text;
      driver.press("escape");
    }
    assert.deepEqual(kind.fields.map(({ key }) => key).filter((key) => !seen.includes(` ${key} `)), [], kind.word);
  }
});

Deno.test("the story page offers a colony its goal", () => {
  const driver = building().press("E", "a").type("goal").press("enter");
  assert.deepEqual(savedLines(driver.type("Dig").press("enter")), ["goal Dig"]);
});

Deno.test("a long line can be read whole while it is typed", () => {
  const words = "Take the east road, turn at the mill, and ask for the ferryman's youngest daughter.";
  building(["person Ida 0 0"]).press("e", "down").type(words).expect("Take the east road", "youngest");
});

Deno.test("a notice takes the hint's row, and does not stand in the middle of it", () => {
  const driver = building().press("r").click(cell(1, 1)).press("0", "u");
  assert.equal(driver.lines.at(-2)!.trim(), "Undone: brush");
  driver.press("0").expect("Select from the palette");
});

Deno.test("the builder says when a key's new lock has taken its gates along", () => {
  const driver = building(["key K 1 1", "gate G 2 2"]).hover(cell(1, 1)).press("e", "down").type("tin").press("enter");
  assert.deepEqual(savedLines(driver.expect('now asks for "tin"')), ["key K 1 1 tin", "gate G 2 2 tin"]);
});

Deno.test("a problem on a further map says which", () => {
  const lines = ["start s 0 0", "map Pit", "size 9 9", "sign Lost 2 3"];
  building(lines, { width: 160 }).press("enter", "E").expect("cannot reach the sign Lost at 2,3 in Pit.");
});
