import type { Abilities } from "./abilities.ts";
import { sendsImages } from "./look_choice.ts";
import { ALT_SENDS_ESCAPE, askMode, PIXEL_MOUSE } from "./questions.ts";

const SGR_MOUSE = 1006;

/** Each mode that the program needs, and whether it is set or reset. */
const MODES: readonly (readonly [mode: number, isSet: boolean])[] = [
  [1049, true], // The alternate screen.
  [25, false], // The cursor.
  [7, false], // Wrapping.
  // Clicks, drags and hovering. A terminal keeps the last of the three that it knows.
  [1000, true],
  [1002, true],
  [1003, true],
  [SGR_MOUSE, true],
  [2004, true], // Bracketed paste.
  [1004, true], // Focus reports.
];

export const ENTER = MODES.map(([mode, isSet]) => `\x1b[?${mode}${isSet ? "h" : "l"}`).join("");

/** The screen is cleared first, since not every terminal has an alternate one to drop. */
export const LEAVE = "\x1b[?2026l\x1b[0m\x1b[H\x1b[2J" +
  MODES.toReversed().map(([mode, isSet]) => `\x1b[?${mode}${isSet ? "l" : "h"}`).join("");

/** The modes that only some terminals have. Each is set once the terminal has answered for it, and reset on leaving. */
export class ExtraModes {
  #set: readonly number[] = [];

  /** What has to be sent for the modes to suit the abilities. */
  update({ look, evidence: { answers, cell } }: Abilities): string {
    const wantsPixels = sendsImages(look.graphics) && cell !== undefined && answers.isPixelMouseOn !== undefined;
    const hadPixels = this.#set.includes(PIXEL_MOUSE);
    const wanted = [
      ...wantsPixels ? [PIXEL_MOUSE] : [],
      ...answers.doesAltSendEscape === false ? [ALT_SENDS_ESCAPE] : [],
    ];
    const changes = this.#change(wanted);
    // The answer marks the very byte from which reports count in the other unit.
    return wantsPixels === hadPixels ? changes : changes + askMode(PIXEL_MOUSE);
  }

  leave(): string {
    return this.#change([]);
  }

  #change(wanted: readonly number[]): string {
    const dropped = this.#set.filter((mode) => !wanted.includes(mode));
    const added = wanted.filter((mode) => !this.#set.includes(mode));
    this.#set = wanted;
    // The pixel mouse takes the place of the SGR form, which does not come back by itself.
    if (dropped.includes(PIXEL_MOUSE)) added.push(SGR_MOUSE);
    return [...dropped.map((mode) => `\x1b[?${mode}l`), ...added.map((mode) => `\x1b[?${mode}h`)].join("");
  }
}
