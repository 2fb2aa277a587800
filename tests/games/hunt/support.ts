import assert from "node:assert/strict";
import type { Random } from "../../../src/base/random.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { adventureOf, CAMPAIGN } from "../../../src/games/hunt/format/adventure.ts";
import { HUNT_FILE } from "../../../src/games/hunt/format/save_file.ts";
import { type Action, apply } from "../../../src/games/hunt/rules/actions.ts";
import type { EventOf, HuntEvent } from "../../../src/games/hunt/rules/events.ts";
import type { Direction, Land } from "../../../src/games/hunt/rules/land.ts";
import { legalActions } from "../../../src/games/hunt/rules/legal_actions.ts";
import type { Hunt } from "../../../src/games/hunt/rules/state.ts";
import { type Good, named } from "../../../src/games/hunt/rules/rule_table.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { read } from "../../support/file_properties.ts";

export const campaign = adventureOf(embeddedDefaults().builtIn(CAMPAIGN), embeddedDefaults());

const LEGEND = ["= road", ". grass", "f forest", "% rocks", "~ water"].map((entry) => `legend ${entry}`);

/** The lines of a world drawn with = road, . grass, f forest, % rocks and ~ water. */
export function picture(...rows: string[]): string {
  return [`size ${rows[0].length} ${rows.length}`, ...LEGEND, ...rows.map((row, y) => `row ${y} "${row}"`)].join("\n");
}

export function landOf(...lines: string[]): Land {
  return adventureOf(read(WORLD_FILE, lines.join("\n")), embeddedDefaults()).land;
}

export function saveText(...lines: string[]): string {
  return ["format hunt 1", ...lines].join("\n");
}

/** A game from the lines of a save. */
export function game(...lines: string[]): Hunt {
  return read(HUNT_FILE, saveText(...lines)).hunt;
}

/** A monster that never dodges and has no moves, and spells and weapons with round figures. */
export const DUMMIES = [
  "monster Dummy dragon level 0 health 2000 dodge 0",
  "spell Fire element fire mana 1 least 50 most 60 effect 50 rounds 3",
  "spell Blaze element fire mana 1 least 50 most 60 effect 90 rounds 9",
  "spell Ice element ice mana 1 least 50 most 60 effect 50 rounds 3",
  "spell Bolt element lightning mana 1 least 50 most 60 effect 50 rounds 3",
].join("\n");

/** A battle on the second square of a short road. */
export function fight(...lines: string[]): Hunt {
  return game(picture("=.="), DUMMIES, "position 1 0", "battle from 0 0", ...lines);
}

export function good<Type extends Good["type"]>(hunt: Hunt, type: Type, name: string): Extract<Good, { type: Type }> {
  const found = named(hunt.land.table.goods, name);
  assert.equal(found?.type, type);
  return found as Extract<Good, { type: Type }>;
}

export function monsters({ battle }: Hunt) {
  return battle?.monsters ?? assert.fail("there is no battle");
}

export function walk(hunt: Hunt, ...directions: Direction[]): HuntEvent[] {
  return directions.flatMap((direction) => apply(hunt, { type: "move", direction }));
}

export function cast(hunt: Hunt, spell: string, target = 0): HuntEvent[] {
  return apply(hunt, { type: "cast", spell: good(hunt, "spell", spell), target });
}

export function attack(hunt: Hunt, target = 0): HuntEvent[] {
  return apply(hunt, { type: "attack", target });
}

export function only<Type extends HuntEvent["type"]>(type: Type, events: readonly HuntEvent[]): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export function reasonOf(events: readonly HuntEvent[]): string {
  assert.equal(events.length, 1);
  return only("refused", events)[0].reason;
}

/** Each type of action is as likely as another, so that a long shelf of goods does not crowd out the rest. */
export function randomAction(hunt: Hunt, random: Random): Action {
  const actions = legalActions(hunt);
  const type = random.pick([...new Set(actions.map((action) => action.type))]);
  return random.pick(actions.filter((action) => action.type === type));
}
