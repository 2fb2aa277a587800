import type { EntityLook, WorldKinds } from "../../../world/registry.ts";
import { HUNT_ENTITY_KINDS, HUNT_RECORD_KINDS } from "./place_kinds.ts";
import { reachable } from "./reach.ts";
import { ruleFields, ruleLines } from "./rule_fields.ts";
import { standardRules } from "./rules_file.ts";
import { checkStory } from "./story_checks.ts";
import { MAP_FIELDS } from "./story_kinds.ts";
import { builtInItems } from "./table_kinds.ts";
import { checkWinnable } from "./winnable.ts";
import { checkCampaign, itemsOf } from "./world_checks.ts";
import { ruleProblem, worldRuleRecords } from "./world_rules.ts";

const SIGN: EntityLook = { letter: "!", colour: 0xf5dcaa };
const DOOR: EntityLook = { letter: "D", colour: 0xffd7af };

/** What Hunt keeps in a world, for the world's reader, its painter and the builder. */
export const HUNT_KINDS: WorldKinds = {
  heading: "Hunt",
  entities: HUNT_ENTITY_KINDS,
  records: HUNT_RECORD_KINDS,
  verbatim: worldRuleRecords,
  verbatimFields: ruleFields,
  usualVerbatim: () => ruleLines(standardRules()),
  verbatimProblem: ruleProblem,
  mapFields: MAP_FIELDS,
  builtInItems,
  check(world, source): void {
    const items = itemsOf(world);
    checkCampaign(items, source);
    checkStory(world, items, source);
    checkWinnable(world, items, source);
  },
  reach: reachable,
  looks: {
    "start": { letter: "S", colour: 0xffffff },
    "market": { letter: "$", colour: 0xff5f5f },
    "camp": { letter: "C", colour: 0xffa03c },
    "sign": SIGN,
    "stone": SIGN,
    "woman": SIGN,
    "man": SIGN,
    "child": SIGN,
    "elder": SIGN,
    "chest": { letter: "&", colour: 0xffd23c },
    "chest-open": { letter: "c", colour: 0xaf875f },
    "key": { letter: "k", colour: 0xfff064 },
    "gate": { letter: "G", colour: 0xd7d7eb },
    "gate-open": { letter: "/", colour: 0x9696aa },
    "boss": { letter: "X", colour: 0xff4664 },
    "person": { ...SIGN, letter: "I" },
    "door": DOOR,
    "cave": DOOR,
    "stairs-down": { ...DOOR, letter: ">" },
    "stairs-up": { ...DOOR, letter: "<" },
    "bars": { letter: "F", colour: 0xd7d7eb },
    "bars-open": { letter: "/", colour: 0x9696aa },
    "lever": { letter: "L", colour: 0x5fe1c3 },
    "lever-pulled": { letter: "J", colour: 0x5fe1c3 },
    "trap": { letter: "Y", colour: 0xff875f },
    "secret": { letter: "s", colour: 0xe187ff },
    "trigger": { letter: "E", colour: 0xe187ff },
    "patrol": { letter: "Z", colour: 0xff4664 },
    "patch": { letter: "P", colour: 0x87afff },
    "region": { letter: "R", colour: 0x87afff },
    "bell": { letter: "Q", colour: 0xffd23c },
    "warrior": { letter: "@", colour: 0xffffff },
    "sorcerer": { letter: "@", colour: 0xffffff },
    "paladin": { letter: "@", colour: 0xffffff },
  },
};
