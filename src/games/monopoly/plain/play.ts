import { Random } from "../../../base/random.ts";
import { dollars } from "../../../base/words.ts";
import type { Storage } from "../../../files/storage.ts";
import { type Narrator, type PlainGame, type PlainPlayer, playInLines } from "../../../play/plain_loop.ts";
import type { Move } from "../../../play/rules.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { openFile } from "../../../ui/saving/save_slot.ts";
import { botMove } from "../bot/bot.ts";
import { readDetails } from "../format/actions.ts";
import { availableBoards } from "../format/board_file.ts";
import { FORMAT, GAME_OR_BOARD, isGame, type MonopolyControls } from "../format/game_format.ts";
import { readLastPlace } from "../format/references.ts";
import { type Action, ACTION_TYPES, refusal, refusalOfType } from "../rules/actions.ts";
import type { MonopolyEvent } from "../rules/events.ts";
import { actorOf, type MonopolyState, newGame, phaseOf, type PublicState } from "../rules/state.ts";
import { describeSquare } from "../text/deed.ts";
import { groupWarningsOf, nameOf, narrate, termsOf } from "../text/narration.ts";
import { questionOf, STALL_NOTICE } from "../text/questions.ts";
import { rulesHelp } from "../text/rules_help.ts";
import { briefStanding, finalPlaces, fullStanding } from "../text/standing.ts";
import { choicesOf } from "./choices.ts";
import { askSetup } from "./setup.ts";
import { askTrade } from "./trade.ts";
import { readTyped } from "./typed.ts";

const WORDS_HELP = "N is an amount or a square's number. deed N shows any square. An offer can be one line, such as: " +
  "trade Bruno give 5 $100 get 39 card";

export const NARRATOR: Narrator<MonopolyState, Action, MonopolyEvent> = {
  overview: fullStanding,
  watcher: (state, say) => ({
    event(event): void {
      if (event.type === "turn") say(briefStanding(state), "");
      say(narrate(state, event), ...event.type === "won" ? finalPlaces(state) : []);
    },
  }),
};

export const PLAIN_GAME: PlainGame<MonopolyState, Action, MonopolyEvent> = {
  format: FORMAT,
  narrator: NARRATOR,
  player: (console, controls) => new MonopolyPlayer(console, controls),
};

export async function playPlain(console: PlainConsole, storage: Storage, file: string | undefined): Promise<void> {
  const opened = file === undefined ? undefined : openFile(storage, file, ...GAME_OR_BOARD);
  const value = opened?.value;
  console.warn(opened?.warnings ?? []);
  if (value && isGame(value)) return await playInLines(console, storage, PLAIN_GAME, value, opened);
  const { boards, warnings } = value ? { boards: [value], warnings: [] } : availableBoards(storage);
  console.warn(warnings);
  console.context = { ...console.context, help: () => ["A few questions set up the game."] };
  const state = newGame(await askSetup(console, boards), Random.fromSeed(storage.freshSeed()));
  await playInLines(console, storage, PLAIN_GAME, state);
}

class MonopolyPlayer implements PlainPlayer<MonopolyState, Action> {
  private readonly state: PublicState;
  #hasToldOfStall = false;
  /** The step whose deed or offer has been read out, so that a refused word does not repeat it. */
  #introduced: string | undefined;

  constructor(private readonly console: PlainConsole, private readonly controls: MonopolyControls) {
    const state = this.state = controls.state;
    console.say(...fullStanding(state));
    if (state.trade) console.say(`${nameOf(state, state.trade.from)} offers ${termsOf(state, state.trade)}.`);
  }

  help(): string[] {
    return [...rulesHelp(this.state).flatMap(({ heading, paragraphs }) => [`${heading}.`, ...paragraphs]), WORDS_HELP];
  }

  status(): string[] {
    return fullStanding(this.state);
  }

  botMove(): Move<Action> | undefined {
    return botMove(this.state);
  }

  /** Goes on after the game is over, since `save` and `status` always work. */
  async ask(): Promise<void> {
    const seat = actorOf(this.state);
    const action = await this.#choose(seat);
    const reason = typeof action === "string" ? action : this.controls.act(seat, action);
    if (reason !== undefined) this.console.say(reason);
  }

  async #choose(seat: number): Promise<Action | string> {
    const { console, state } = this;
    const choices = choicesOf(state, seat);
    this.#introduce(choices.some(({ value }) => value === "finish"));
    const cash = `Cash: ${dollars(state.players[seat].cash)}.`;
    const question = `${questionOf(state)} ${phaseOf(state) === "over" ? "Type status, save FILE or quit." : cash}`;
    const { value: type, fields } = await console.choose(question, choices, (typed) => this.#explain(seat, typed));
    return type === "trade"
      ? await askTrade(console, state, seat, fields)
      : readTyped(type, fields, (line) => readDetails(state, type, line));
  }

  #introduce(canFinish: boolean): void {
    const { offered, auction, trade, round, turn } = this.state;
    if (trade) this.console.say(...groupWarningsOf(this.state, trade));
    const forSale = offered ?? auction?.property;
    const step = forSale && `${round} ${turn} ${forSale.index}`;
    if (forSale && step !== this.#introduced) this.console.say(describeSquare(this.state, forSale));
    this.#introduced = step;
    if (canFinish && !this.#hasToldOfStall) this.console.say(STALL_NOTICE);
    this.#hasToldOfStall ||= canFinish;
  }

  /** Answers `deed N`, and gives the reason why a word of the game is not among the choices. */
  #explain(seat: number, [word, ...fields]: readonly string[]): string | undefined {
    const { state } = this;
    if (word.toLowerCase() === "deed") {
      const square = readTyped(word, fields, (line) => readLastPlace(line, state));
      return typeof square === "string" ? square : describeSquare(state, square);
    }
    const type = ACTION_TYPES.find((each) => each === word.toLowerCase());
    if (type === undefined) return undefined;
    const reason = refusalOfType(state, seat, type);
    if (reason !== undefined || type === "trade") return reason;
    const action = readTyped(type, fields, (line) => readDetails(state, type, line));
    return typeof action === "string" ? action : refusal(state, seat, action);
  }
}
