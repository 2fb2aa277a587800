import { Random } from "../../../base/random.ts";
import { dollars } from "../../../base/words.ts";
import type { Storage } from "../../../files/storage.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { type Origin, SaveSlot } from "../../../ui/saving/save_slot.ts";
import { botAction, botToAct } from "../bot/bot.ts";
import { readDetails } from "../format/actions.ts";
import { readLastPlace } from "../format/references.ts";
import { SAVE_FILE } from "../format/save_file.ts";
import { availableBoards, isGame, openGameOrBoard } from "../format/open_file.ts";
import { type Action, ACTION_TYPES, type ActionType, apply, refusal, refusalOfType } from "../rules/actions.ts";
import { isProperty, type Square } from "../rules/board.ts";
import type { MonopolyEvent } from "../rules/events.ts";
import { netWorth } from "../rules/holdings.ts";
import { actorOf, BANK, type MonopolyState, newGame, phaseOf } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { costFacts, type Fact, landingFact, oddsFacts, placeNote, rentFacts } from "../text/deed.ts";
import { groupWarningsOf, nameOf, narrate, termsOf } from "../text/narration.ts";
import { questionOf, STALL_NOTICE } from "../text/questions.ts";
import { rulesHelp } from "../text/rules_help.ts";
import { briefStanding, fullStanding } from "../text/standing.ts";
import { choicesOf } from "./choices.ts";
import { askSetup } from "./setup.ts";
import { askTrade } from "./trade.ts";
import { readTyped } from "./typed.ts";

const WORDS_HELP = "N is an amount or a square's number. deed N shows any square. An offer can be one line, such as: " +
  "trade Bruno give 5 $100 get 39 card";

export async function playPlain(console: PlainConsole, storage: Storage, file: string | undefined): Promise<void> {
  const opened = file === undefined ? undefined : openGameOrBoard(storage, file);
  if (opened && isGame(opened.value)) {
    console.warn(opened.warnings);
    return await new PlainGame(console, storage, opened.value, opened).play();
  }
  const { boards, warnings } = opened && !isGame(opened.value)
    ? { ...opened, boards: [opened.value] }
    : availableBoards(storage);
  console.warn(warnings);
  console.context = { ...console.context, help: () => ["A few questions set up the game."] };
  const state = newGame(await askSetup(console, boards), Random.fromSeed(storage.freshSeed()));
  await new PlainGame(console, storage, state, {}).play();
}

class PlainGame {
  #hasToldOfStall = false;
  /** The step whose deed or offer has been read out, so that a refused word does not repeat it. */
  #introduced: string | undefined;

  constructor(
    private readonly console: PlainConsole,
    storage: Storage,
    private readonly state: MonopolyState,
    origin: Origin,
  ) {
    console.context = {
      help:
        () => [...rulesHelp(state).flatMap(({ heading, paragraphs }) => [`${heading}.`, ...paragraphs]), WORDS_HELP],
      status: () => fullStanding(state),
      slot: new SaveSlot(
        storage,
        { kind: SAVE_FILE, current: () => state, isWorthKeeping: () => !state.isOver },
        origin,
      ),
    };
  }

  /** Goes on after the game is over, since `save` and `status` always work. */
  async play(): Promise<never> {
    const { console, state } = this;
    console.say(...fullStanding(state));
    if (state.trade) console.say(`${nameOf(state, state.trade.from)} offers ${termsOf(state, state.trade)}.`);
    for (;;) {
      const level = botToAct(state);
      const seat = actorOf(state);
      const action = level ? botAction(state, seat, level) : await this.#ask();
      const reason = typeof action === "string" ? action : refusal(state, seat, action);
      if (reason !== undefined && level) throw new Error(`A bot's move was refused: ${reason}`);
      if (reason !== undefined) console.say(reason);
      else if (typeof action !== "string") apply(state, seat, action, (event) => this.#tell(event));
    }
  }

  #tell(event: MonopolyEvent): void {
    const { console, state } = this;
    if (event.type === "turn") console.say(briefStanding(state), "");
    console.say(narrate(state, event));
    if (event.type !== "won") return;
    ranking(state).forEach((seat, place) => {
      const { name, isOut } = state.players[seat];
      console.say(`Place ${place + 1}: ${name}, ${isOut ? "bankrupt" : `worth ${dollars(netWorth(state, seat))}`}.`);
    });
  }

  async #ask(): Promise<Action | string> {
    const { console, state } = this;
    const choices = choicesOf(state, actorOf(state));
    this.#introduce(choices.some(({ value }) => value === "finish"));
    const cash = `Cash: ${dollars(state.players[actorOf(state)].cash)}.`;
    const question = `${questionOf(state)} ${phaseOf(state) === "over" ? "Type status, save FILE or quit." : cash}`;
    const { value: type, fields } = await console.choose<ActionType>(
      question,
      choices,
      (typed) => this.#explain(typed),
    );
    return type === "trade"
      ? await askTrade(console, state, actorOf(state), fields)
      : readTyped(type, fields, (line) => readDetails(state, type, line));
  }

  #introduce(canFinish: boolean): void {
    const { offered, auction, trade, round, turn } = this.state;
    if (trade) this.console.say(...groupWarningsOf(this.state, trade));
    const forSale = offered ?? auction?.property;
    const step = forSale && `${round} ${turn} ${forSale.index}`;
    if (forSale && step !== this.#introduced) this.console.say(this.#describe(forSale));
    this.#introduced = step;
    if (canFinish && !this.#hasToldOfStall) this.console.say(STALL_NOTICE);
    this.#hasToldOfStall ||= canFinish;
  }

  /** Answers `deed N`, and gives the reason why a word of the game is not among the choices. */
  #explain([word, ...fields]: readonly string[]): string | undefined {
    const { state } = this;
    if (word.toLowerCase() === "deed") {
      const square = readTyped(word, fields, (line) => readLastPlace(line, state));
      return typeof square === "string" ? square : this.#describe(square);
    }
    const type = ACTION_TYPES.find((each) => each === word.toLowerCase());
    if (type === undefined) return undefined;
    const reason = refusalOfType(state, actorOf(state), type);
    if (reason !== undefined || type === "trade") return reason;
    const action = readTyped(type, fields, (line) => readDetails(state, type, line));
    return typeof action === "string" ? action : refusal(state, actorOf(state), action);
  }

  #describe(square: Square): string {
    const { state } = this;
    const told = (facts: readonly Fact[]): string => facts.map(({ label, value }) => `${label} ${value}.`).join(" ");
    const title = `${square.name}, square ${square.index}`;
    if (!isProperty(square)) return `${title}. ${placeNote(state, square)} ${told([landingFact(state, square)])}`;
    const { owner } = state.deeds[square.index];
    const facts = [...rentFacts(state, square), ...costFacts(state, square), ...oddsFacts(state, square)];
    const status = owner === BANK ? "for sale" : `owned by ${nameOf(state, owner)}`;
    return `Deed: ${title}, ${square.group.name} group, ${status}. Price ${dollars(square.price)}. ${told(facts)}`;
  }
}
