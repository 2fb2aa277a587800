import assert from "node:assert/strict";
import { type CommonOptions, dataFolder, lookOf } from "../../src/cli/context.ts";

const environment = (variables: Record<string, string>) => (name: string) => variables[name];

Deno.test("the data folder is QUARTET_HOME, else in XDG_DATA_HOME, else in the home folder", () => {
  const home = { HOME: "/home/ada" };
  assert.equal(dataFolder(environment({ ...home, XDG_DATA_HOME: "/x", QUARTET_HOME: "/q" })), "/q");
  assert.equal(dataFolder(environment({ ...home, XDG_DATA_HOME: "/x" })), "/x/quartet");
  assert.equal(dataFolder(environment({ ...home, XDG_DATA_HOME: "x" })), "/home/ada/.local/share/quartet");
  assert.equal(dataFolder(environment(home)), "/home/ada/.local/share/quartet");
});

Deno.test("colours follow --color, then NO_COLOR, COLORTERM and TERM; a pipe gets none", () => {
  const colours = (variables: Record<string, string>, options: CommonOptions = {}, isTerminal = true) =>
    lookOf(options, isTerminal, environment(variables)).colours;
  assert.equal(colours({ NO_COLOR: "1", COLORTERM: "truecolor" }), "none");
  assert.equal(colours({ NO_COLOR: "1" }, { color: "256" }), "256");
  assert.equal(colours({ COLORTERM: "24bit", TERM: "xterm" }), "truecolor");
  assert.equal(colours({ TERM: "tmux-256color" }), "256");
  assert.equal(colours({ TERM: "linux" }), "16");
  assert.equal(colours({ COLORTERM: "truecolor" }, {}, false), "none");
  assert.equal(colours({}, { color: "truecolor", plain: true }), "none");
});

Deno.test("a locale that names another character set than UTF-8 gets ASCII", () => {
  const locales = ["en_US.ISO-8859-1", "de_DE.utf8@euro", "C.UTF-8", "C"];
  assert.deepEqual(locales.map((LANG) => lookOf({}, true, environment({ LANG })).ascii), [true, false, false, false]);
});
