/** The words that files and plain mode use, in the order in which the adventure teaches the powers. */
export const POWER_WORDS = [
  "explosion",
  "spooky",
  "guide",
  "multiball",
  "pyramid",
  "flippers",
  "flower",
  "wheel",
  "fireball",
  "zen",
] as const;
export type Power = typeof POWER_WORDS[number];

/** Those that every player has from the start. */
export const FIRST_POWERS: readonly Power[] = ["explosion", "spooky"];
