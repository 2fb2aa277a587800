import type { Page } from "../../ui/page.ts";
import type { ShownKind } from "../game.ts";
import { FAME_FILE } from "./format/fame_file.ts";
import { RULES_FILE, type RuleSet } from "./format/rules_file.ts";
import { HUNT_FILE, type SavedHunt } from "./format/save_file.ts";
import { type FamedParty, ranked } from "./rules/fame.ts";
import { HERO_ATTRIBUTES } from "./rules/rule_table.ts";
import { describeSkill } from "./text/abilities.ts";
import { describeFamed } from "./text/fame.ts";
import { questLines, statusLines } from "./text/reports.ts";
import { describeGood, recordOf } from "./text/phrases.ts";

export const SHOWN_KINDS: readonly ShownKind<unknown>[] = [
  { kind: HUNT_FILE, show: showSave },
  { kind: RULES_FILE, show: showRules },
  { kind: FAME_FILE, show: showFame },
];

function showSave(hunt: SavedHunt, page: Page): void {
  page.say(hunt.land.title, "", ...statusLines(hunt), "", ...questLines(hunt), "");
  page.table([["Record", ""], ...recordOf(hunt)]);
}

function showRules({ classes, species, goods, skills, settings }: RuleSet, page: Page): void {
  page.say(`Attributes at level 1 and at level ${settings.topLevel}:`, "");
  page.table([
    ["Class", ...HERO_ATTRIBUTES],
    ...classes.map(({ name, growth }) => [
      name,
      ...HERO_ATTRIBUTES.map((each) => `${growth[each].lower} to ${growth[each].upper}`),
    ]),
  ]);
  page.say("");
  page.table([
    ["Monster", "kind", "from level", "weak to", "moves"],
    ...[...species.values()].map(({ name, kind, level, weakness = "", moves }) => [
      name,
      kind,
      level || "-",
      weakness,
      moves.map((move) => move.name).join(", "),
    ]),
  ]);
  page.say("");
  page.table([
    ["Good", "type", "level", "price", "effect"],
    ...[...goods.values()].map((good) => [good.name, good.type, good.level, good.price, describeGood(good)]),
  ]);
  page.say("");
  page.table([
    ["Skill", "class", "level", "mana", "effect"],
    ...[...skills.values()].map((
      skill,
    ) => [skill.name, skill.className, skill.level, skill.mana, describeSkill(skill)]),
  ]);
}

function showFame(parties: readonly FamedParty[], page: Page): void {
  page.say(...ranked(parties).map((party, index) => `${index + 1}. ${describeFamed(party)}`));
}
