import assert from "node:assert/strict";
import { dataFolder } from "../../src/cli/context.ts";

const environment = (variables: Record<string, string>) => (name: string) => variables[name];

Deno.test("the data folder is QUARTET_HOME, else in XDG_DATA_HOME, else in the home folder", () => {
  const home = { HOME: "/home/ada" };
  assert.equal(dataFolder(environment({ ...home, XDG_DATA_HOME: "/x", QUARTET_HOME: "/q" })), "/q");
  assert.equal(dataFolder(environment({ ...home, XDG_DATA_HOME: "/x" })), "/x/quartet");
  assert.equal(dataFolder(environment({ ...home, XDG_DATA_HOME: "x" })), "/home/ada/.local/share/quartet");
  assert.equal(dataFolder(environment(home)), "/home/ada/.local/share/quartet");
});
