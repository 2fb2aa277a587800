import { inQuotes } from "../../../base/words.ts";
import { afterEachMove } from "../../../play/playthrough.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { QuickFight } from "../bot/quick_fight.ts";
import type { Bookmark } from "../format/bookmark.ts";
import type { HuntControls } from "../format/game_format.ts";
import { refusal } from "../rules/action_rules.ts";
import type { Action } from "../rules/actions.ts";
import type { HuntEvent } from "../rules/events.ts";
import { Journey, type Manner } from "../rules/journey.ts";
import { isInside, type Position } from "../rules/positions.ts";
import type { Hunt } from "../rules/state.ts";
import { allowed, type Choice, explanationOf, findTyped, type Menu, partlyNamed } from "./menu.ts";
import type { Narration } from "./narration.ts";

/** A game in plain mode: what all its menus share. */
export class MenuContext {
  readonly hunt: Readonly<Hunt>;
  readonly bookmark: Bookmark;
  readonly quickFight: QuickFight;
  hasEnded = false;

  constructor(
    readonly console: PlainConsole,
    private readonly controls: HuntControls,
    private readonly narration: Narration,
  ) {
    this.hunt = controls.state;
    this.quickFight = new QuickFight(controls);
    this.bookmark = { menu: "land", hero: 0, ...controls.state.bookmark };
    if (!controls.mayAct(this.bookmark.hero)) this.bookmark.hero = this.ownSeats[0] ?? 0;
    controls.watch(afterEachMove((events, { seat }) => this.#follow(events, seat)));
  }

  /** Of the hero whom the menu is about. */
  get seat(): number {
    return this.hunt.battle?.turn ?? (this.bookmark.menu === "land" ? this.ownSeats[0] ?? 0 : this.bookmark.hero);
  }

  /** Of the heroes who are played here. */
  get ownSeats(): number[] {
    return [...this.hunt.heroes.keys()].filter((seat) => this.controls.mayAct(seat));
  }

  refusal(action: Action): string | undefined {
    return refusal(this.hunt, this.seat, action);
  }

  act(action: Action, seat = this.seat): void {
    const reason = this.quickFight.act(seat, action);
    if (reason !== undefined) this.console.say(reason);
  }

  /** Without a destination it explores. */
  travel(to?: Position, manner?: Manner): void {
    const { hunt, controls, bookmark } = this;
    if (to) bookmark.destination = isInside(hunt.land, to) ? to : undefined;
    if (to && !bookmark.destination) return this.console.say("That is outside the world.");
    const journey = new Journey(hunt, to, manner);
    const stopWatching = controls.watch(afterEachMove((events) => journey.notice(events)));
    this.narration.tellAsOne(() => {
      for (let step; (step = journey.nextStep());) this.act(step);
      return journey.halt;
    });
    stopWatching();
    if (journey.halt?.why === "arrived" || journey.halt?.why === "no-way") bookmark.destination = undefined;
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
      (typed) => partlyNamed([...shown.choices, ...shown.unlisted?.() ?? []], typed),
    );
    this.bookmark.list = undefined;
    value(fields);
  }

  choiceOf(word: string, label: string, action: Action): Choice {
    return { word: word.toLowerCase(), label, refusal: this.refusal(action), value: () => this.act(action) };
  }

  journeyChoice(word: string, label: string, to?: Position, manner?: Manner): Choice {
    return { word: word.toLowerCase(), label, value: () => this.travel(to, manner) };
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

  #follow(events: readonly HuntEvent[], mover: number): void {
    const hasHappened = (type: HuntEvent["type"]): boolean => events.some((event) => event.type === type);
    if (hasHappened("market-opened") && this.controls.mayAct(mover)) this.bookmark.menu = "market";
    if (hasHappened("ended")) this.hasEnded = true;
  }
}

function withWayBack(list: Menu): Menu {
  return {
    ...list,
    choices: [...list.choices, { word: "back", label: "none of these", value: () => {} }],
    explain: (line) => line === "leave" ? 'Type "back" first.' : undefined,
  };
}
