/** The fixed words of Hunt's records. They stand apart from the records so that the rules can use them too. */

export const MONSTER_KINDS = ["dragon", "exoskeleton", "spirit"] as const;
export const ELEMENTS = ["fire", "ice", "lightning"] as const;
export const BOOSTED_ATTRIBUTES = ["strength", "dexterity", "agility"] as const;
export const MOVE_EFFECTS = [
  "smash",
  "sweep",
  "venom",
  "drain",
  "freeze",
  "shell",
  "summon",
  "rage",
  "pounce",
  "weaken",
  "silence",
  "mend",
] as const;
export const SKILL_EFFECTS = [
  "strike",
  "pierce",
  "finish",
  "leech",
  "stun",
  "expose",
  "dispel",
  "blast",
  "heal",
  "revive",
  "cure",
  "refresh",
  "strengthen",
  "ward",
  "cover",
  "taunt",
  "riposte",
] as const;
/** What worn gear can add, or take away. All but the attributes are percentages. */
export const TRAITS = [
  ...BOOSTED_ATTRIBUTES,
  "deals",
  "takes",
  "critical",
  "splash",
  "fury",
  "leech",
  "thorns",
  "recovery",
  "thrift",
  "healing",
  "gold",
] as const;
export const DIFFICULTIES = ["story", "normal", "hard"] as const;

export type MonsterKind = typeof MONSTER_KINDS[number];
export type Element = typeof ELEMENTS[number];
export type BoostedAttribute = typeof BOOSTED_ATTRIBUTES[number];
export type MoveEffect = typeof MOVE_EFFECTS[number];
export type SkillEffect = typeof SKILL_EFFECTS[number];
export type Trait = typeof TRAITS[number];
export type Difficulty = typeof DIFFICULTIES[number];
