import { range } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import type { Storage } from "../../../files/storage.ts";
import { type Narrator, type PlainGame, type PlainPlayer, playInLines } from "../../../play/plain_loop.ts";
import type { Move } from "../../../play/rules.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { openFile } from "../../../ui/saving/save_slot.ts";
import { botMove, botToAct, isPersonDealing } from "../bot/bot.ts";
import { readDetails } from "../format/actions.ts";
import { availableBoards } from "../format/board_file.ts";
import { FORMAT, GAME_OR_BOARD, isGame, type MonopolyControls } from "../format/game_format.ts";
import { readLastPlace, readSeat, seatNamed } from "../format/references.ts";
import { timedControls } from "../format/timed_controls.ts";
import { type Action, ACTION_TYPES, type ActionType } from "../rules/action_types.ts";
import { refusal, refusalOfType } from "../rules/actions.ts";
import { money } from "../rules/board.ts";
import type { MonopolyEvent } from "../rules/events.ts";
import { newGame } from "../rules/new_game.ts";
import { actorOf, ANYBODY, type MonopolyState, phaseOf, type PublicState, type Trade } from "../rules/state.ts";
import { describeSquare } from "../text/deed.ts";
import { changeSentences, feeSentences, groupLines } from "../text/groups.ts";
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

const TABLE_HELP = "groups lists who has what. undo takes back your last move, and resign leaves the game.";
const SEAT_HELP = "bot LEVEL hands your seat to a bot, and as NAME person takes it back.";
const WAIT_HELP = "wait NAME stops the game just before that bot's next roll, and go lets it go on.";

export const NO_BOT_LEVELS = 'In a shared game, "bot" alone hands your seat to a bot.';

/** These are not listed among the choices. */
const UNLISTED: readonly ActionType[] = ["undo", "resign", "bot", "person", "wait", "go"];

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
  player: (console, controls) => new MonopolyPlayer(console, timedControls(controls)),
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
  /** The step whose deed has been read out, and the offer, so that a refused word does not repeat them. */
  #introduced: string | undefined;
  #introducedOffer: Trade | undefined;

  constructor(private readonly console: PlainConsole, private readonly controls: MonopolyControls) {
    const state = this.state = controls.state;
    console.say(...fullStanding(state));
    if (state.rules.isOfficial) console.say(this.#outOfTurnHelp());
    if (state.trade) console.say(`${nameOf(state, state.trade.from)} offers ${termsOf(state, state.trade)}.`);
  }

  help(): string[] {
    return [
      ...rulesHelp(this.state).flatMap(({ heading, paragraphs }) => [`${heading}.`, ...paragraphs]),
      WORDS_HELP,
      this.controls.isShared ? TABLE_HELP : `${TABLE_HELP} ${SEAT_HELP}`,
      ...this.state.rules.isOfficial ? [this.#outOfTurnHelp()] : [],
    ];
  }

  #outOfTurnHelp(): string {
    if (this.controls.isShared) return `Out of turn, just type your move, such as: build 39. ${WAIT_HELP}`;
    const { players } = this.state;
    const { name } = players.findLast(({ bot }) => !bot) ?? players[0];
    return `Out of turn, begin with as NAME, such as: as ${name} build 39. ${WAIT_HELP}`;
  }

  status(): string[] {
    return fullStanding(this.state);
  }

  botMove(): Move<Action> | undefined {
    return isPersonDealing(this.state) && !botToAct(this.state) ? undefined : botMove(this.state);
  }

  /** Goes on after the game is over, since `save` and `status` always work. */
  async ask(): Promise<void> {
    const move = await this.#choose(actorOf(this.state));
    const reason = typeof move === "string" ? move : this.controls.act(move.seat, move.action);
    if (reason !== undefined) this.console.say(reason);
    else if (typeof move !== "string" && move.action.type === "wait") this.#confirmWait(move.seat, move.action.before);
  }

  #confirmWait(seat: number, before: number): void {
    const roller = before === ANYBODY ? "the next bot" : nameOf(this.state, before);
    this.console.say(`The game will stop for ${nameOf(this.state, seat)} before ${roller} rolls.`);
  }

  async #choose(seat: number): Promise<Move<Action> | string> {
    const { console, state } = this;
    const choices = choicesOf(state, seat);
    this.#introduce(choices.some(({ value }) => value === "finish"));
    const cash = `Cash: ${money(state, state.players[seat].cash)}.`;
    const question = `${questionOf(state)} ${phaseOf(state) === "over" ? "Type status, save FILE or quit." : cash}`;
    const unlisted = [...UNLISTED, "as" as const, "groups" as const].map((word) => ({
      word,
      label: "",
      takes: "",
      isUnlisted: true,
      value: word,
    }));
    const { value, fields } = await console.choose<ActionType | "as" | "groups">(
      question,
      [...choices, ...unlisted],
      (typed) => this.#explain(seat, typed),
    );
    if (value === "groups") {
      console.say(...groupLines(state));
      return await this.#choose(seat);
    }
    if (value === "as") return await this.#readAs(fields);
    // After `end` or a bid the question is another player's, but the move to take back is still the last one.
    return await this.#read(value === "undo" ? state.undos.at(-1)?.seat ?? seat : seat, value, fields);
  }

  /** `as NAME build 39`. A name of several words needs no quotes. */
  async #readAs(fields: readonly string[]): Promise<Move<Action> | string> {
    const { state } = this;
    const words = range(fields.length).findLast((count) => seatNamed(state, fields.slice(0, count).join(" ")) >= 0) ||
      1;
    const head = [fields.slice(0, words).join(" "), ...fields.slice(words, words + 1)].filter(Boolean);
    const move = readTyped("as", head, (line) => ({
      seat: readSeat(line, "the player")(state),
      type: line.word("the move", ACTION_TYPES.filter((type) => type !== "clock")),
    }));
    if (typeof move === "string") return move;
    const { name, bot } = state.players[move.seat];
    if (bot && move.type !== "person" && move.type !== "bot") {
      return `${name} is played by a bot. To take the seat, type: as ${name} person`;
    }
    return refusalOfType(state, move.seat, move.type) ??
      await this.#read(move.seat, move.type, fields.slice(words + 1));
  }

  async #read(seat: number, type: ActionType, fields: readonly string[]): Promise<Move<Action> | string> {
    const { console, state } = this;
    if (type === "bot" && this.controls.isShared) return NO_BOT_LEVELS;
    const action = type === "trade"
      ? await askTrade(console, state, seat, fields)
      : readTyped(type, fields, (line) => readDetails(state, type, line));
    return typeof action === "string" ? action : { seat, action };
  }

  #introduce(canFinish: boolean): void {
    const { offered, auction, trade, round, turn } = this.state;
    if (trade && trade !== this.#introducedOffer) {
      this.console.say(...groupWarningsOf(this.state, trade));
      if (this.state.rules.isOfficial) {
        this.console.say(...changeSentences(this.state, trade), ...feeSentences(this.state, trade));
      }
    }
    this.#introducedOffer = trade;
    const forSale = auction?.isForBuilding ? undefined : offered ?? auction?.property;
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
    if (type === undefined || type === "clock") return undefined;
    const reason = refusalOfType(state, seat, type);
    if (reason !== undefined || type === "trade") return reason;
    const action = readTyped(type, fields, (line) => readDetails(state, type, line));
    return typeof action === "string" ? action : refusal(state, seat, action);
  }
}
