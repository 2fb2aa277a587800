import assert from "node:assert/strict";
import { range } from "../../src/base/numbers.ts";
import { shortened, unstyled, wrapped } from "../../src/ui/text.ts";
import { View } from "../../src/ui/view.ts";
import { choice } from "../../src/ui/widgets/form.ts";
import { FormDialog } from "../../src/ui/widgets/form_dialog.ts";
import { Log } from "../../src/ui/widgets/log.ts";
import { drawPanel } from "../../src/ui/widgets/panel.ts";
import { Picker } from "../../src/ui/widgets/picker.ts";
import { TextField } from "../../src/ui/widgets/text_field.ts";
import { Driver, printed, TRUECOLOUR } from "../support/driver.ts";

const drawn = (width: number, height: number, draw: (view: View) => void) =>
  View.render(width, height, TRUECOLOUR, draw).lines();

function emptyPage() {
  const driver = new Driver();
  driver.app.push({ draw() {}, commands: () => [] });
  return driver;
}

Deno.test("a panel frames its inside, and nothing drawn there leaves it", () => {
  const draw = (view: View) => drawPanel(view, { title: "A long title" }).text(0, 0, "far too long for this");
  assert.deepEqual(drawn(14, 3, draw), [
    "╭─ A long … ─╮",
    "│far too long│",
    "╰────────────╯",
  ]);
  assert.deepEqual([drawn(1, 1, draw).length, drawn(0, 0, draw)], [1, []]);
});

Deno.test("text is wrapped and shortened by the cells that it takes", () => {
  assert.deepEqual(wrapped("one two 世界世界世界", 7).map(unstyled), ["one two", "世界世", "界世界"]);
  assert.equal(unstyled(shortened("世界世界", 6)), "世界…");
});

Deno.test("a log shows its newest lines, and scrolls back", () => {
  const log = new Log();
  range(9).forEach((number) => log.add(`line ${number}`));
  const shown = () => drawn(12, 2, (view) => log.draw(view)).map((line) => line.slice(0, 6));
  assert.deepEqual(shown(), ["line 7", "line 8"]);
  log.commands()[0].run("pageup");
  assert.deepEqual(shown(), ["line 5", "line 6"]);
});

Deno.test("a long list is chosen from by keys and by mouse", () => {
  const driver = emptyPage();
  const chosen: number[] = [];
  const items = range(50).map((number) => ({ label: `item ${number}`, run: () => chosen.push(number) }));
  driver.app.push(new Picker(driver.app, { title: "Pick", items }));
  driver.expectNo("item 49").press("up").expect("▸ item 49").press("enter");
  driver.app.push(new Picker(driver.app, { title: "Pick", items }));
  driver.click("item 7");
  assert.deepEqual(chosen, [49, 7]);
});

Deno.test("in a form, letters and pastes are text, and a wrong value keeps it open", () => {
  const driver = emptyPage();
  const name = new TextField("suggested");
  let [colour, submitted] = ["red", ""];
  driver.app.push(
    new FormDialog(driver.app, {
      title: "Hero",
      verb: "Begin",
      rows: () => [
        { label: "Name", controls: [name] },
        { label: "Colour", controls: [choice(["red", "blue"], colour, (value) => colour = value)] },
      ],
      check: () => name.text === "" ? "Type a name." : undefined,
      submit: () => submitted = `${name.text}, ${colour}`,
    }),
  );
  driver.press("backspace", "enter").expect("Type a name.").type("qs?x").press("backspace");
  driver.app.handle({ type: "paste", text: "\nq\x1b世" });
  driver.press("tab", "right").click("Begin");
  assert.deepEqual([submitted, driver.app.isFinished], ["qs? q世, blue", false]);
});

Deno.test("a table sets figures to the right", () => {
  assert.deepEqual(printed((page) => page.table([["Name", "Wins"], ["Ada", 5], ["Bo", "1,200"]])).split("\n"), [
    "Name   Wins",
    "────  ─────",
    "Ada       5",
    "Bo    1,200",
  ]);
});
