import assert from "node:assert/strict";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { landFrom } from "../../../src/games/hunt/format/adventure.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { registeredKinds } from "../../../src/world/registry.ts";
import type { Driver } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { building, savedLines } from "./building.ts";

const tableOf = (lines: string[]) =>
  landFrom(read(WORLD_FILE, ["start s 0 0", ...lines].join("\n")), embeddedDefaults()).table;
const adding = (driver: Driver, rule: string) =>
  driver.press("a").type("rule").press("enter").type(rule).press("enter");

Deno.test("a setting is added and changed in a form, which refuses what the game would", () => {
  const driver = adding(building().press("E"), "starting-gold");
  driver.type("-1").press("enter").expect("from 0").press("ctrl+u", "enter").expect("needs its starting-gold");
  driver.type("1,000").press("enter").expect("starting-gold 1,000");
  assert.equal(tableOf(savedLines(driver)).settings.startingGold, 1000);
  adding(driver, "starting-gold").type("7").press("enter");
  adding(driver, "health-recovery").type("99").press("enter").expect("could last for ever").press("escape");
  assert.deepEqual(savedLines(driver), ["starting-gold 7"]);
  assert.deepEqual(savedLines(driver.press("u", "u")), []);
});

Deno.test("a class is made from a built-in one, and a new name takes its kit along", () => {
  const driver = adding(building().press("E"), "class warrior");
  driver.type("bard").press("tab").type("999").press("enter").expect("upper bound of health");
  driver.press("ctrl+u").type("33").press("enter");
  adding(driver, "class warrior").type("Bard").press("enter").expect('"bard"').expectNo("line ").press("escape");
  adding(driver, "kit warrior").press("tab", "enter").type("bard").press("enter", "enter");
  driver.press("up", "enter").type("skald").press("enter");
  const [{ kit }, , , own] = tableOf(savedLines(driver)).classes;
  assert.deepEqual([own.name, own.growth.health.lower, own.kit], ["skald", 33, kit]);
});

Deno.test("the built-in rules, as the builder offers them, change nothing", () => {
  const world = read(WORLD_FILE, "start s 0 0");
  world.records = registeredKinds().flatMap(({ usualVerbatim }) => usualVerbatim?.() ?? []);
  assert.ok(world.records.length > 40);
  assert.deepEqual(landFrom(world, embeddedDefaults()).table, tableOf([]));
});
