import { building, cell, GAIA } from "./building.ts";

/** The file of an adventure that is made from nothing, by keys and clicks alone. */
export function madeAdventure(): string {
  const driver = building();
  const field = (text: string) => driver.type(text).press("down");

  driver.click("A Art").click("new tile").type("Moss").press("enter").expect("8x8", "In place");
  driver.press(")", ")", "5", "enter", "]", "2").drag({ x: 10, y: 3 }, { x: 38, y: 17 }).click("Esc Done");
  driver.click("Monsters").click("new monster").type("Mud Imp").press("enter", "4");
  driver.drag({ x: 16, y: 8 }, { x: 32, y: 18 }).press("C").type("123456").press("enter", "1");
  driver.click({ x: 18, y: 10 }).press("escape", "escape").expect("placing moss");

  driver.press("4").drag(cell(0, 0), cell(9, 4)).press("h").drag(cell(1, 0), cell(3, 0)).press("1");
  for (const [key, x] of [["@", 0], ["M", 2], ["C", 4], ["I", 6]] as const) driver.press(key).click(cell(x, 2));

  driver.press("D").click(cell(9, 2)).click("A new map").type("Cave").click("rocks  ").click("moss").press("enter");
  driver.expect("where the door comes out").click(cell(1, 1)).expect("lead to each other");
  driver.press("$").click(cell(12, 2)).press("e").type("Nest").press("enter");
  driver.press("B").click(cell(12, 7)).press("e", "down", "tab", "enter").click("Mud Imp").press("enter", "{");

  driver.hover(cell(6, 2)).press("e");
  field("Mara");
  field("An imp took my ring.").press("enter").click("woman").click("+ an errand");
  field("The lost ring").press("tab", "enter").type("nest").press("enter", "down");
  field("Search the cave.").press("down", "down");
  field("You found it!").press("down", "down").type("50").press("enter").expect("The lost ring (reward 50)");
  driver.click("+ a reply").type("Where did it go?").press("down").type("East, underground.").press("enter");
  driver.click("+ a line").type("It never shone so.").click("+ conditions").press("enter", "tab", "enter");
  driver.type("lost").press("enter", "enter", "enter");

  driver.click("E Story").expect("No problems").press("s");
  return driver.disk.text(GAIA)!;
}
