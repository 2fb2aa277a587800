import type { Colour } from "../../../base/colour.ts";
import { THEME } from "../../../ui/theme.ts";
import type { ConditionType } from "../rules/state.ts";
import type { Good, Skill } from "../rules/rule_table.ts";
import { isBlow } from "../rules/skills.ts";

export const CONDITION_COLOURS: Readonly<Record<ConditionType, Colour>> = {
  fire: THEME.orange,
  ice: THEME.cyan,
  lightning: THEME.accent,
  shell: THEME.muted,
  venom: THEME.green,
  frozen: THEME.cyan,
  weak: THEME.violet,
  silent: THEME.violet,
  guard: THEME.blue,
  strong: THEME.orange,
  ward: THEME.blue,
  cover: THEME.blue,
  taunt: THEME.accent,
  riposte: THEME.accent,
  exposed: THEME.red,
  wary: THEME.muted,
};

export function healthColour(share: number): Colour {
  if (share > 0.5) return THEME.green;
  return share > 0.25 ? THEME.accent : THEME.red;
}

export function goodColour(good: Good): Colour {
  if (good.type === "spell") return CONDITION_COLOURS[good.element];
  return {
    weapon: THEME.text,
    armour: THEME.blue,
    trinket: THEME.accent,
    potion: THEME.violet,
    remedy: THEME.green,
  }[good.type];
}

/** A blow is warm, or of its element, and help is cool. */
export function skillColour(skill: Skill): Colour {
  if (skill.element) return CONDITION_COLOURS[skill.element];
  if (isBlow(skill)) return THEME.red;
  return ["heal", "revive", "cure"].includes(skill.effect) ? THEME.green : THEME.blue;
}
