import { Random } from "../../../base/random.ts";
import { dollars } from "../../../base/words.ts";
import type { Storage } from "../../../files/storage.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { type Origin, SaveSlot } from "../../../ui/saving/save_slot.ts";
import { botAction, botToAct } from "../bots/bot.ts";
import { SAVE_FILE } from "../format/save_file.ts";
import { availableBoards, isGame, openGameOrBoard } from "../opening.ts";
import { type Action, type ActionType, apply, refusalOf, refusalOfType } from "../rules/actions.ts";
import { isProperty, type Square } from "../rules/board.ts";
import type { GameEvent } from "../rules/events.ts";
import { netWorth } from "../rules/holdings.ts";
import { actorOf, BANK, type Game, newGame, phaseOf } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";
import { costFacts, type Fact, landingFact, oddsFacts, placeNote, rentFacts } from "../words/deed.ts";
import { nameOf, narrate, stakesOf, termsOf } from "../words/narration.ts";
import { questionOf, STALL_NOTICE } from "../words/questions.ts";
import { ruleBook } from "../words/rule_book.ts";
import { briefStanding, fullStanding } from "../words/standing.ts";
import { actionTypeOf, choicesOf, typedAction } from "./choices.ts";
import { askSetup } from "./setup.ts";
import { askTrade } from "./trade.ts";
import { typedSquare } from "./typed.ts";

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
  const game = newGame(await askSetup(console, boards), Random.fromSeed(storage.freshSeed()));
  await new PlainGame(console, storage, game, {}).play();
}

class PlainGame {
  #hasToldOfStall = false;
  /** The step whose deed or offer has been read out, so that a refused word does not repeat it. */
  #introduced: string | undefined;

  constructor(private readonly console: PlainConsole, storage: Storage, private readonly game: Game, origin: Origin) {
    console.context = {
      help: () => [...ruleBook(game).flatMap(({ heading, paragraphs }) => [`${heading}.`, ...paragraphs]), WORDS_HELP],
      status: () => fullStanding(game),
      slot: new SaveSlot(storage, { kind: SAVE_FILE, current: () => game, isWorthKeeping: () => !game.isOver }, origin),
    };
    game.listener = (event) => this.#tell(event);
  }

  /** Goes on after the game is over, since `save` and `status` always work. */
  async play(): Promise<never> {
    const { console, game } = this;
    console.say(...fullStanding(game));
    if (game.trade) console.say(`${nameOf(game, game.trade.from)} offers ${termsOf(game, game.trade)}.`);
    for (;;) {
      const level = botToAct(game);
      const action = level ? botAction(game, level) : await this.#ask();
      const refusal = typeof action === "string" ? action : apply(game, action);
      if (refusal !== undefined && level) throw new Error(`A bot's move was refused: ${refusal}`);
      if (refusal !== undefined) console.say(refusal);
    }
  }

  #tell(event: GameEvent): void {
    const { console, game } = this;
    if (event.type === "turn") console.say(briefStanding(game), "");
    console.say(narrate(game, event));
    if (event.type !== "won") return;
    ranking(game).forEach((seat, place) => {
      const { name, isOut } = game.players[seat];
      console.say(`Place ${place + 1}: ${name}, ${isOut ? "bankrupt" : `worth ${dollars(netWorth(game, seat))}`}.`);
    });
  }

  async #ask(): Promise<Action | string> {
    const { console, game } = this;
    const choices = choicesOf(game);
    this.#introduce(choices.some(({ value }) => value === "finish"));
    const cash = `Cash: ${dollars(game.players[actorOf(game)].cash)}.`;
    const question = `${questionOf(game)} ${phaseOf(game) === "over" ? "Type status, save FILE or quit." : cash}`;
    const { value: type, fields } = await console.choose<ActionType>(
      question,
      choices,
      (typed) => this.#explain(typed),
    );
    return type === "trade" ? await askTrade(console, game, fields) : typedAction(game, type, fields);
  }

  #introduce(canFinish: boolean): void {
    const { offered, auction, trade, round, turn } = this.game;
    if (trade) this.console.say(...stakesOf(this.game, trade));
    const forSale = offered ?? auction?.property;
    const step = forSale && `${round} ${turn} ${forSale.index}`;
    if (forSale && step !== this.#introduced) this.console.say(this.#describe(forSale));
    this.#introduced = step;
    if (canFinish && !this.#hasToldOfStall) this.console.say(STALL_NOTICE);
    this.#hasToldOfStall ||= canFinish;
  }

  /** Answers `deed N`, and gives the reason why a word of the game is not among the choices. */
  #explain([word, ...fields]: readonly string[]): string | undefined {
    const { game } = this;
    if (word.toLowerCase() === "deed") {
      const square = typedSquare(game, word, fields);
      return typeof square === "string" ? square : this.#describe(square);
    }
    const type = actionTypeOf(word);
    if (type === undefined) return undefined;
    const refusal = refusalOfType(game, type);
    if (refusal !== undefined || type === "trade") return refusal;
    const action = typedAction(game, type, fields);
    return typeof action === "string" ? action : refusalOf(game, action);
  }

  #describe(square: Square): string {
    const { game } = this;
    const told = (facts: readonly Fact[]): string => facts.map(({ label, value }) => `${label} ${value}.`).join(" ");
    const title = `${square.name}, square ${square.index}`;
    if (!isProperty(square)) return `${title}. ${placeNote(game, square)} ${told([landingFact(game, square)])}`;
    const { owner } = game.deeds[square.index];
    const facts = [...rentFacts(game, square), ...costFacts(game, square), ...oddsFacts(game, square)];
    const state = owner === BANK ? "for sale" : `owned by ${nameOf(game, owner)}`;
    return `Deed: ${title}, ${square.group.name} group, ${state}. Price ${dollars(square.price)}. ${told(facts)}`;
  }
}
