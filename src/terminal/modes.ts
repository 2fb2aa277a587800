/** Each mode that the program needs, and whether it is set or reset. */
const MODES: readonly (readonly [mode: number, isSet: boolean])[] = [
  [1049, true], // The alternate screen.
  [25, false], // The cursor.
  [7, false], // Wrapping.
  // Clicks, drags and hovering. A terminal keeps the last of the three that it knows.
  [1000, true],
  [1002, true],
  [1003, true],
  [1006, true], // Mouse reports in SGR form.
  [2004, true], // Bracketed paste.
  [1004, true], // Focus reports.
];

export const ENTER = MODES.map(([mode, isSet]) => `\x1b[?${mode}${isSet ? "h" : "l"}`).join("");

/** The screen is cleared first, since not every terminal has an alternate one to drop. */
export const LEAVE = "\x1b[?2026l\x1b[0m\x1b[H\x1b[2J" +
  MODES.toReversed().map(([mode, isSet]) => `\x1b[?${mode}${isSet ? "l" : "h"}`).join("");
