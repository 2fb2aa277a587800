import { inQuotes } from "../../../base/words.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import type { Bookmark } from "../format/bookmark.ts";
import { type Action, apply, refusal } from "../rules/actions.ts";
import type { HuntEvent } from "../rules/events.ts";
import type { Hunt } from "../rules/state.ts";
import { allowed, type Choice, explanationOf, findTyped, type Menu } from "./menu.ts";
import { narrate } from "./narration.ts";

/** A game in plain mode: what all its menus share. */
export class MenuContext {
  hasEnded = false;

  constructor(readonly console: PlainConsole, readonly hunt: Hunt, readonly bookmark: Bookmark) {}

  act(action: Action): void {
    if (action.type === "travel") this.bookmark.destination = action.to;
    const events = apply(this.hunt, action);
    for (const event of events) this.#follow(event);
    this.console.say(...narrate(this.hunt, events, action));
  }

  /** Asks once, with the menu or with the list that is open in it, and does what is chosen. */
  async present(menu: Menu): Promise<void> {
    const list = menu.choices.find(({ word }) => word === this.bookmark.list)?.list?.();
    const shown = list ? withWayBack(list) : menu;
    this.console.say("", ...shown.preface ?? []);
    const { value, fields } = await this.console.choose(
      shown.question,
      allowed(shown.choices),
      (typed) => explanationOf(shown, typed.join(" ").toLowerCase()),
    );
    this.bookmark.list = undefined;
    value(fields);
  }

  choiceOf(word: string, label: string, action: Action): Choice {
    return { word: word.toLowerCase(), label, refusal: refusal(this.hunt, action), value: () => this.act(action) };
  }

  /** A choice that opens a list. With words after it, it picks from the list at once. */
  listChoice(heading: Pick<Choice, "word" | "takes" | "label">, list: () => Menu): Choice {
    const pick = (fields: readonly string[]): void => {
      const { choices } = list();
      const isNumber = /^\d+$/.test(fields.join(" "));
      const choice = findTyped(isNumber ? allowed(choices) : choices, fields, ({ word }) => word);
      if (choice) choice.value([]);
      else this.console.say(`${inQuotes(fields.join(" "))} is not on the list, which "${heading.word}" alone gives.`);
    };
    return {
      ...heading,
      list,
      value: (fields) => {
        if (fields.length > 0) pick(fields);
        else this.bookmark.list = heading.word;
      },
    };
  }

  /** A choice that only changes what is talked about. */
  turnTo(word: string, label: string, change: Partial<Bookmark>): Choice {
    return { word: word.toLowerCase(), label, value: () => Object.assign(this.bookmark, change) };
  }

  #follow(event: HuntEvent): void {
    if (event.type === "market-opened") this.bookmark.menu = "market";
    if (event.type === "halted" && ["arrived", "no-way"].includes(event.why)) this.bookmark.destination = undefined;
    if (event.type === "ended") this.hasEnded = true;
  }
}

function withWayBack(list: Menu): Menu {
  return {
    ...list,
    choices: [...list.choices, { word: "back", label: "none of these", value: () => {} }],
    explain: (line) => line === "leave" ? 'Type "back" first.' : undefined,
  };
}
