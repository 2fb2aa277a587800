import assert from "node:assert/strict";
import { Failure } from "../../src/base/failure.ts";
import type { Screen } from "../../src/ui/screen.ts";
import { Dialog } from "../../src/ui/widgets/dialog.ts";
import { Driver } from "../support/driver.ts";

function page(name: string, more: Partial<Screen> = {}): Screen {
  return { draw: (view) => view.line(0, name), commands: () => [], ...more };
}

function showing(...screens: Screen[]) {
  const driver = new Driver();
  screens.forEach((screen) => driver.app.push(screen));
  return driver;
}

Deno.test("the bottom line shows the keys that matter, and a click on one, there or in the help, runs it", () => {
  let jumps = 0;
  const commands = () => [
    { keys: ["j"], label: "Jump", run: () => jumps++ },
    { keys: ["x"], label: "Rare", isMinor: true, run() {} },
  ];
  const driver = showing(page("first"), page("second", { commands }));
  assert.match(driver.lines[23], /^ j Jump +Esc Back {2}\? Help {2}q Quit$/);
  driver.press("j").click("Jump");
  assert.equal(jumps, 2);
  driver.click("Help").click("Jump").expectNo("Ctrl-C");
  assert.equal(jumps, 3);
});

Deno.test("? shows every key and the rules, Esc goes back and q leaves", () => {
  const commands = () => [{ keys: ["x"], label: "Rare", isMinor: true, run() {} }];
  const help = () => [{ heading: "Rules", paragraphs: ["Be kind."] }];
  const driver = showing(page("first"), page("second", { commands, help }));
  driver.press("?").expect(/x +Rare/, "Be kind.").press("escape").expect("second").expectNo("Be kind.");
  driver.press("escape").expect("first").press("escape").expect("first");
  assert.equal(driver.app.isFinished, false);
  assert.equal(driver.press("q").app.isFinished, true);
});

Deno.test("q returns to a screen that catches leaving", () => {
  const driver = showing(page("editor", { catchesLeaving: true }), page("game"), page("shop"));
  assert.equal(driver.press("q").expect("editor").app.isFinished, false);
});

Deno.test("pasted text is never a command", () => {
  const driver = showing(page("first"));
  driver.app.handle({ type: "paste", text: "q" });
  assert.equal(driver.app.isFinished, false);
});

Deno.test("a small window says what it needs, stands still, and goes on unharmed when it grows", () => {
  let ticks = 0;
  const driver = showing(page("first"), page("game", { isMoving: () => true, tick: () => ticks++ }));
  driver.resize(60, 20).expect("needs 80x24", "60x20").wait(1).press("escape");
  assert.deepEqual(driver.resize(1, 1).click({ x: 5, y: 5 }).lines.length, 1);
  assert.deepEqual(driver.resize(0, 0).click({ x: 0, y: 0 }).lines, []);
  assert.equal(ticks, 0);
  driver.resize(80, 24).expect("game");
  assert.ok(driver.app.isMoving);
});

Deno.test("a popup keeps keys and clicks from the page below it", () => {
  const heard: string[] = [];
  const driver = showing(page("", {
    draw: (view) => view.onClick(() => heard.push("click")),
    commands: () => [{ keys: ["j"], label: "Jump", run: () => heard.push("key") }],
  }));
  const buttons = [{ label: "Yes", run: () => heard.push("yes") }, { label: "No" }];
  driver.app.push(new Dialog(driver.app, { title: "Sure?", body: ["Well?"], buttons }));
  driver.press("j").click({ x: 1, y: 1 }).click("Yes").expectNo("Sure?").press("j");
  assert.deepEqual(heard, ["yes", "key"]);
});

Deno.test("a popup's edge through wide characters blanks both halves", () => {
  for (const shift of [0, 1]) {
    const driver = showing(page("", { draw: (view) => view.text(shift, 10, "世".repeat(39)) }));
    driver.app.push(new Dialog(driver.app, { title: "Note", body: ["Hello"] }));
    const { x } = driver.find("╭");
    assert.match(driver.lines[10], new RegExp(`^ {${shift}}世{${(x - shift) >> 1}} {${(x - shift) % 2}}│.*│ ?世+$`));
  }
});

Deno.test("a failure in a command becomes a dialog, and the screen stays", () => {
  const run = () => {
    throw new Failure(["a.sav:3: no such square."]);
  };
  showing(page("game", { commands: () => [{ keys: ["l"], label: "Load", run }] }))
    .press("l").expect("a.sav:3: no such square.").press("enter").expect("game").expectNo("a.sav");
});
