import type { Point } from "../../../base/geometry.ts";
import { inQuotes } from "../../../base/words.ts";
import type { PlainChoice, PlainConsole } from "../../../ui/plain.ts";
import { type Action, apply } from "../rules/actions.ts";
import { isGear } from "../rules/belongings.ts";
import type { HuntEvent } from "../rules/events.ts";
import type { Hunt } from "../rules/state.ts";
import { describeEvent } from "../wording/events.ts";

/** What a choice does, given whatever was typed after its word. */
export type Choice = PlainChoice<(fields: readonly string[]) => void | Promise<void>>;

/** A game in plain mode: what all its menus share. */
export class PlainSession {
  /** The menu that is open, outside a battle. */
  menu: "land" | "market" | "inventory" = "land";
  /** The index of the hero whom the market and the inventory are about. */
  hero = 0;
  hasEnded = false;
  /** Where the last journey was going, until the party gets there. */
  destination: Point | undefined;

  constructor(readonly console: PlainConsole, readonly hunt: Hunt) {}

  act(action: Action): void {
    if (action.type === "travel") this.destination = action.to;
    this.tell(apply(this.hunt, action));
  }

  tell(events: readonly HuntEvent[]): void {
    for (const event of events) {
      if (event.type === "market-opened") this.menu = "market";
      if (event.type === "halted" && ["arrived", "no-way"].includes(event.why)) this.destination = undefined;
      if (event.type === "ended") this.hasEnded = true;
      const sentence = describeEvent(event);
      if (sentence) this.console.say(sentence);
      if (event.type === "bought" && isGear(event.good)) this.console.say("It is in the pack until it is equipped.");
    }
  }

  choiceOf(word: string, label: string, action: Action): Choice {
    return { word: word.toLowerCase(), label, value: () => this.act(action) };
  }

  /** `explain` gives the reason why a line that names no choice is not allowed. */
  async offer(
    question: string,
    choices: readonly Choice[],
    explain?: (line: string) => string | undefined,
  ): Promise<void> {
    const picked = await this.console.choose(question, choices, (fields) => explain?.(fields.join(" ").toLowerCase()));
    await picked.value(picked.fields);
  }

  /** The item that was typed by its number, its name or part of its name. It says so if there is none. */
  findTyped<T extends { readonly name: string }>(
    items: readonly T[],
    fields: readonly string[],
    what: string,
  ): T | undefined {
    const typed = fields.join(" ").toLowerCase();
    const tests = [
      (name: string) => name === typed,
      (name: string) => name.endsWith(` ${typed}`),
      (name: string) => name.includes(typed),
    ];
    const matches = tests.flatMap((test) => items.filter(({ name }) => test(name.toLowerCase())));
    const found: T | undefined = /^\d+$/.test(typed) ? items[Number(typed) - 1] : matches[0];
    if (!found) this.console.say(`${inQuotes(fields.join(" "))} is no ${what}.`);
    return found;
  }
}
