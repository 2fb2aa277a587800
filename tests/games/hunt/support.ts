import assert from "node:assert/strict";
import type { Point } from "../../../src/base/geometry.ts";
import type { Random } from "../../../src/base/random.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { CAMPAIGN, landFrom } from "../../../src/games/hunt/format/adventure.ts";
import { HUNT_FILE } from "../../../src/games/hunt/format/save_file.ts";
import type { Action } from "../../../src/games/hunt/rules/actions.ts";
import type { EventOf, HuntEvent } from "../../../src/games/hunt/rules/events.ts";
import { HUNT_RULES } from "../../../src/games/hunt/rules/hunt_rules.ts";
import { Journey } from "../../../src/games/hunt/rules/journey.ts";
import type { Land } from "../../../src/games/hunt/rules/land.ts";
import type { Direction } from "../../../src/games/hunt/rules/positions.ts";
import { type Good, named } from "../../../src/games/hunt/rules/rule_table.ts";
import type { Hunt } from "../../../src/games/hunt/rules/state.ts";
import { WORLD_FILE } from "../../../src/world/format/world_file.ts";
import { read } from "../../support/file_properties.ts";

export const campaign = landFrom(embeddedDefaults().builtIn(CAMPAIGN), embeddedDefaults());

const LEGEND = ["= road", ". grass", "f forest", "% rocks", "~ water"].map((entry) => `legend ${entry}`);

/** The lines of a world drawn with = road, . grass, f forest, % rocks and ~ water. */
export function picture(...rows: string[]): string {
  return [`size ${rows[0].length} ${rows.length}`, ...LEGEND, ...rows.map((row, y) => `row ${y} "${row}"`)].join("\n");
}

export function landOf(...lines: string[]): Land {
  return landFrom(read(WORLD_FILE, lines.join("\n")), embeddedDefaults());
}

export function saveText(...lines: string[]): string {
  return ["format hunt 1", ...lines].join("\n");
}

/** A game from the lines of a save. */
export function game(...lines: string[]): Hunt {
  return read(HUNT_FILE, saveText(...lines));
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

class Refused extends Error {}

/** By default it is done by the hero whose turn it is, or by the first. It throws if the action is refused. */
export function act(hunt: Hunt, action: Action, seat = hunt.battle?.turn ?? 0): HuntEvent[] {
  const refusal = HUNT_RULES.refusal(hunt, seat, action);
  if (refusal !== undefined) throw new Refused(refusal);
  const events: HuntEvent[] = [];
  HUNT_RULES.apply(hunt, seat, action, (event) => events.push(event));
  return events;
}

export function walk(hunt: Hunt, ...directions: Direction[]): HuntEvent[] {
  return directions.flatMap((direction) => act(hunt, { type: "move", direction }));
}

/** Without a destination it explores. */
export function travel(hunt: Hunt, to?: Point) {
  const journey = new Journey(hunt, to);
  const events: HuntEvent[] = [];
  for (let steps = 0, step; (step = journey.nextStep()); steps++) {
    assert.ok(steps < 5000, "the journey never ends");
    const ofStep = act(hunt, step);
    journey.notice(ofStep);
    events.push(...ofStep);
  }
  return { events, halt: journey.halt! };
}

export function cast(hunt: Hunt, spell: string, target = 1): HuntEvent[] {
  return act(hunt, { type: "cast", spell, target });
}

export function attack(hunt: Hunt, target = 1): HuntEvent[] {
  return act(hunt, { type: "attack", target });
}

export function only<Type extends HuntEvent["type"]>(type: Type, events: readonly HuntEvent[]): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export function reasonOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refused) return error.message;
    throw error;
  }
  assert.fail("it was allowed");
}

/** Each type of action is as likely as another, so that a long shelf of goods does not crowd out the rest. */
export function randomMove(hunt: Hunt, random: Random) {
  const seat = random.pick(HUNT_RULES.seatsToAct(hunt));
  const actions = HUNT_RULES.legalActions(hunt, seat);
  const type = random.pick([...new Set(actions.map((action) => action.type))]);
  return { seat, action: random.pick(actions.filter((action) => action.type === type)) };
}

export function playAtRandom(hunt: Hunt, random: Random): HuntEvent[] {
  const { seat, action } = randomMove(hunt, random);
  return act(hunt, action, seat);
}
