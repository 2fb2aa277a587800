/** The fixed words of Hunt's records. They stand apart from the records so that the rules can use them too. */

export const MONSTER_KINDS = ["dragon", "exoskeleton", "spirit"] as const;
export const ELEMENTS = ["fire", "ice", "lightning"] as const;
export const BOOSTED_ATTRIBUTES = ["strength", "dexterity", "agility"] as const;
export const MOVE_EFFECTS = ["smash", "sweep", "venom", "drain", "freeze", "shell", "summon", "rage"] as const;

export type MonsterKind = typeof MONSTER_KINDS[number];
export type Element = typeof ELEMENTS[number];
export type BoostedAttribute = typeof BOOSTED_ATTRIBUTES[number];
export type MoveEffect = typeof MOVE_EFFECTS[number];
