import assert from "node:assert/strict";
import * as fc from "fast-check";
import { settingsPath, StoredSettings } from "../../src/cli/stored_settings.ts";
import { SettingsScreen } from "../../src/launcher/settings_screen.ts";
import { keyNamed } from "../../src/terminal/keys.ts";
import type { Screen } from "../../src/ui/screen.ts";
import { KeyMap, withBinding } from "../../src/ui/settings/key_map.ts";
import { type Binding, DEFAULT_SETTINGS, type Settings } from "../../src/ui/settings/settings.ts";
import { drawButtonRow } from "../../src/ui/widgets/button.ts";
import { TextField } from "../../src/ui/widgets/text_field.ts";
import { Driver } from "../support/driver.ts";
import { memoryStorage } from "../support/memory_disk.ts";

/** A page of a game, which notes the keys that its commands are run with. */
function playing(settings: Partial<Settings> = {}) {
  const [driver, ran] = [new Driver(), [] as string[]];
  const run = (key: string) => void ran.push(key);
  driver.app.settings = { ...DEFAULT_SETTINGS, ...settings };
  driver.app.push({ draw() {}, commands: () => [{ keys: ["h"], label: "Outside", run }] });
  driver.app.useKeysOf("peggle");
  driver.app.push({
    draw: (view) => drawButtonRow(view, [{ label: "Hint", key: "h", run: () => {} }]),
    commands: () => [
      { keys: ["right", "left"], keyLabel: "←→", label: "Aim", run },
      { keys: ["h"], label: "Hint", run },
      { keys: ["H"], label: "History", run },
      { keys: ["r"], label: "Roll", run },
      { keys: ["1", "2", "3"], keyLabel: "1-3", label: "Power", run },
    ],
  });
  return { driver, ran };
}

Deno.test("a key is bound from the help, and the bottom line, the buttons and the help show it", () => {
  const { driver, ran } = playing();
  driver.press("?", "b", "z").expect("z does nothing on this screen.").press("h").expect("new key for Hint");
  driver.press("r").expect("Bound to r. Roll has moved to h.", /r +Hint/, /h +Roll/).press("escape");
  assert.match(driver.lines[0], /r Hint/);
  assert.match(driver.lines[23], /r Hint +H History +h Roll/);
  driver.press("r", "h");
  assert.deepEqual(ran, ["h", "r"]);
  driver.press("escape").expect("h Outside");
});

Deno.test("a label that stands for several keys is made anew when one of them is bound", () => {
  const bindings: Binding[] = [{ scope: "everywhere", usual: "2", key: "f2" }, {
    scope: "peggle",
    usual: "left",
    key: "a",
  }];
  playing({ bindings }).driver.expect("a→ Aim", "1 F2 3 Power");
});

Deno.test("with hjkl the letters and the arrows both steer, and what the letters did is still there", () => {
  const { driver, ran } = playing({ keys: "hjkl" });
  driver.expect("hl Aim", "H Hint", "Alt-h History").press("h", "l", "left", "H", "alt+h");
  assert.deepEqual(ran, ["left", "right", "left", "h", "H"]);
});

Deno.test("a capital with no meaning of its own acts as the small letter", () => {
  const { driver, ran } = playing();
  driver.press("R", "H", "Q");
  assert.deepEqual([ran, driver.app.isFinished], [["r", "H"], true]);
});

Deno.test("the help goes on showing the keys as bound while another is being bound", () => {
  playing({ keys: "hjkl" }).driver.press("?", "b").expect("Press the key", /hl +/).expectNo("←→");
});

function typing(settings: Partial<Settings> = {}, longest?: number) {
  const [{ driver }, field] = [playing(settings), new TextField("", longest)];
  const screen: Screen = {
    draw() {},
    commands: () => [],
    handle: (event) => field.handle(event),
    isTyping: () => true,
  };
  driver.app.push(screen);
  return { driver, field, screen };
}

Deno.test("in a text field every key is itself, and no Alt key closes it", () => {
  const { driver, field, screen } = typing({ keys: "hjkl", bindings: [{ scope: "peggle", usual: "left", key: "a" }] });
  driver.type("Hal jam").press("left", "k", "end", "alt+x").type(" two").press("alt+backspace");
  assert.deepEqual([field.text, driver.app.top], ["Hal jakm ", screen]);
});

Deno.test("Backspace takes a flag, a joined emoji or a skin tone whole, and the limit cuts none in half", () => {
  for (const character of ["🇳🇴", "👩‍🚀", "👍🏽", "e\u0301"]) {
    const { driver, field } = typing();
    driver.type(`a${character}${character}`).press("backspace");
    assert.equal(field.text, `a${character}`);
  }
  const { driver, field } = typing({}, 3);
  driver.app.handle({ type: "paste", text: "🇳🇴🇳🇴" });
  assert.equal(field.text, "🇳🇴");
});

Deno.test("whatever is bound, the newest binding holds and every key of a command can still be pressed", () => {
  const keys = ["left", "up", "h", "H", "k", "a", "enter", "escape"];
  const key = fc.constantFrom(...keys);
  const binding = fc.record({ scope: fc.constantFrom("everywhere", "hunt"), usual: key, key });
  fc.assert(
    fc.property(fc.array(binding), fc.constantFrom("arrows", "hjkl"), (bindings, preset) => {
      let settings: Settings = { ...DEFAULT_SETTINGS, keys: preset };
      for (const added of bindings) {
        settings = withBinding(settings, added);
        assert.equal(new KeyMap(settings, added.scope).keyFor(added.usual), added.key);
      }
      const map = new KeyMap(settings, "hunt");
      assert.deepEqual(keys.map((usual) => map.meaningOf(map.keyFor(usual))), keys);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("the settings screen changes each setting at once, binds a key everywhere, and unbinds", () => {
  const driver = new Driver();
  driver.app.push({ draw() {}, commands: () => [] });
  driver.app.push(new SettingsScreen(driver.app));
  driver.expect("auto: truecolor", "Test card").press("left").expect("none, but overruled: truecolor");
  driver.press("down", "down", "right", "down", "right", "down", "right", "b", "s", "f5").press("j");
  driver.expect("Bound: s to F5", "jk Row");
  const changed = { ...DEFAULT_SETTINGS, colour: "none", motion: "less", palette: "red-green", keys: "hjkl" };
  assert.deepEqual(driver.app.settings, { ...changed, bindings: [{ scope: "everywhere", usual: "s", key: "f5" }] });
  driver.press("u", "enter");
  assert.deepEqual(driver.app.settings, changed);
});

const PATH = "/data/settings.sav";

Deno.test("the settings are in XDG_CONFIG_HOME, or else in the home folder", () => {
  const pathWith = (XDG_CONFIG_HOME?: string) => settingsPath((name) => ({ HOME: "/h", XDG_CONFIG_HOME })[name]);
  assert.deepEqual(["/c", "c", undefined].map(pathWith), [
    "/c/quartet/settings.sav",
    "/h/.config/quartet/settings.sav",
    "/h/.config/quartet/settings.sav",
  ]);
});

Deno.test("two copies of the program keep each other's changes", async () => {
  const { storage } = memoryStorage();
  const [first, second] = [new StoredSettings(storage, PATH), new StoredSettings(storage, PATH)];
  await first.change((settings) => withBinding(settings, { scope: "hunt", usual: "#", key: '"' }));
  await second.change((settings) => ({ ...settings, colour: "256" }));
  const bindings = [{ scope: "hunt", usual: "#", key: '"' }];
  assert.deepEqual(new StoredSettings(storage, PATH).atStart, { ...DEFAULT_SETTINGS, colour: "256", bindings });
});

Deno.test("settings that do not load give the defaults and every error, and are never overwritten", async () => {
  const text = "format settings 1\nmotion les\nbind hunt i ctrl+c\nbind hunt i pgup\nbind hunt i b\nbind hunt m b\n";
  const stored = new StoredSettings(memoryStorage({ "settings.sav": text }).storage, PATH);
  assert.equal(stored.atStart, DEFAULT_SETTINGS);
  assert.match(stored.problems.join("\n"), /"less".*\n.*keeps its meaning.*\n.*"pgup".*\n.*already given on line 5/);
  await assert.rejects(stored.change((settings) => settings), /"les"/);
});

Deno.test("a key's name is read in any case, unless no terminal sends that key", () => {
  const names = ["Enter", "CTRL+S", "alt+H", "+", "shift+tab", "F12", "ctrl+m", "shift+a", "f13", ""];
  assert.equal(names.map(keyNamed).join(), "enter,ctrl+s,alt+H,+,shift+tab,f12,,,,");
});

Deno.test("where Shift and an arrow do something, ; locks Shift for the arrows, hjkl and the wheel", () => {
  const { driver, ran } = playing({ keys: "hjkl" });
  driver.press("?").expectNo("Lock Shift").press("escape");
  const run = (key: string) => void ran.push(key);
  driver.app.push({
    draw: (view) => view.onMouse(({ shift }) => run(shift ? "sideways" : "wheel")),
    commands: () => [
      { keys: ["left", "up"], label: "Scroll", run },
      { keys: ["shift+left", "shift+up"], keyLabel: "Shift-arrows", label: "Cursor", run },
    ],
  });
  driver.press("?").expect(/; +Lock Shift/).press("escape", ";").expect("Shift-←↑ Scroll", "hk Cursor", "; Unlock");
  driver.press("left", "k", "shift+up").mouse("wheel-up", { x: 1, y: 1 });
  driver.press(";", "left").mouse("wheel-up", { x: 1, y: 1 });
  assert.deepEqual(ran, ["shift+left", "shift+up", "up", "sideways", "left", "wheel"]);
});
