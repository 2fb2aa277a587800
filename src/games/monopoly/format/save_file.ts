import { Random } from "../../../base/random.ts";
import { counted, grouped } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { randomRecord, writeRandom } from "../../../files/random_record.ts";
import { record, type RecordReaders, single, wrapped } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { runToNextQuestion } from "../rules/actions.ts";
import { RULES_NAMES } from "../rules/board.ts";
import { netWorth } from "../rules/holdings.ts";
import { emptyGame } from "../rules/new_game.ts";
import { noHouseRules, RULE_SETS } from "../rules/rule_sets.ts";
import { LEAST_PLAYERS, MOST_PLAYERS } from "../rules/setup.ts";
import { type MonopolyState, playersLeft, type Roll, type SpeedFace } from "../rules/state.ts";
import { endGame } from "../rules/turns.ts";
import { BETWEEN_ROLLS_READERS, writeBetweenRolls } from "./between_rolls.ts";
import { boardReader, STANDARD_BOARD, writeBoardInSave } from "./board_file.ts";
import type { Deferred, DeferredReaders } from "./deferred.ts";
import { balanceKeptCards, historyReaders, writeHistory } from "./history.ts";
import { HoldingsReader, writeDeeds, writePlayers } from "./holdings.ts";
import { HOUSE_RULE_MEANING, readHouseRule, writeHouseRules } from "./house_rules.ts";
import { CASH, MINUTES, ROUNDS } from "./limits.ts";
import { readRoll, readSpeedFace, STEP_READERS, writeSteps } from "./pending_steps.ts";
import { readSeat } from "./references.ts";
import { boardNames } from "./squares.ts";

export const SAVE_FILE: SavedKind<MonopolyState> = {
  word: "monopoly",
  read: (source) => new SaveReader(source).read(),
  write: writeSave,
  describe: (state) => `${state.rules.name} rules, ${counted(playersLeft(state), "player")}, round ${state.round}`,
};

const ROUND = { ...ROUNDS, default: 1 };
const ROLLS_A_LINE = 100;
const MOST_DICE = 100_000;
/** Far more than any game has, and few enough that keeping them until the end of the file costs nothing. */
const MOST_RECORDS = 10_000;

const PLAYER_MEANING = "A player, seated in the order of the lines. `jail` stands only while in jail, and `cards` " +
  "are those kept to get out of it. `lapped` has passed Go, and so throws the Speed Die.";
const OWNS_MEANING = "A property and its owner. `hotel` is the same as 5 houses. Houses and `mortgaged` need the " +
  "classic or the official rules.";
type Stage = { readonly line: Line; readonly deferred: Deferred }[];

/** Lines may come in any order, so each is read at once and takes effect later, stage by stage. */
class SaveReader {
  readonly #stages: Stage[] = [];
  readonly #houseRules = noHouseRules();
  readonly #dice: Roll[] = [];
  readonly #speedDice: SpeedFace[] = [];
  #rules = RULE_SETS.simple;
  #random: Random;
  #isOver = false;

  constructor(private readonly source: Source) {
    this.#random = Random.fromSeed(source.defaults.seed);
  }

  read(): MonopolyState {
    const { source } = this;
    const [boards, holdings] = [boardReader(source), new HoldingsReader(source)];
    source.readRecords({
      ...this.#settings(),
      ...this.#stage({
        player: record(PLAYER_MEANING, (line) => holdings.readPlayer(line, false)),
        out: record(
          "A player who is out, and keeps the seat for the chart.",
          (line) => holdings.readPlayer(line, true),
        ),
      }),
      ...this.#stage({ owns: record(OWNS_MEANING, (line) => holdings.readOwns(line)) }),
      ...this.#stage(PROGRESS_READERS),
      ...this.#stage({ ...STEP_READERS, ...historyReaders(source) }),
      ...this.#stage(BETWEEN_ROLLS_READERS),
      ...boards.records,
    });
    const board = boards.isUsed ? boards.finish() : source.defaults.builtIn(STANDARD_BOARD);
    source.knows(() => boardNames(board));
    const setup = { board, rules: this.#rules, houseRules: this.#houseRules, newPlayers: holdings.newPlayers };
    const shuffled = emptyGame(setup, Random.fromSeed(this.#random.state[0]));
    const state = { ...shuffled, random: this.#random, dice: this.#dice, speedDice: this.#speedDice };
    const [seating, ...laterStages] = this.#stages;
    this.#run(seating, state);
    this.#seatFirstPlayer(state);
    for (const player of state.players) player.history = [];
    for (const stage of laterStages) this.#run(stage, state);
    holdings.checkBuildings(state);
    return source.hasErrors ? state : this.#resume(state);
  }

  #settings(): RecordReaders {
    const { source } = this;
    return {
      "rules": single("The set of rules. `simple` has no houses, mortgages, auctions or trades.", (line) => {
        this.#rules = RULE_SETS[line.word("the set of rules", RULES_NAMES, { default: this.#rules.name })];
      }),
      "house-rule": record(HOUSE_RULE_MEANING, (line) => readHouseRule(line, this.#houseRules)),
      "random": randomRecord((random) => this.#random = random),
      "dice": record("The next rolls, in pairs, before chance takes over. Several lines add up.", (line) => {
        while (line.hasMore) this.#dice.push(readRoll(line));
        if (this.#dice.length > MOST_DICE) {
          source.stop(line.number, `this is past the limit of ${grouped(MOST_DICE)} rolls.`);
        }
      }),
      "speed-dice": single("The next throws of the Speed Die, before chance takes over.", (line) => {
        while (line.hasMore && this.#speedDice.length < MOST_DICE) this.#speedDice.push(readSpeedFace(line));
      }),
      "ended": record("The game is over, and the richest has won.", () => void (this.#isOver = true)),
    };
  }

  #stage(readers: DeferredReaders): RecordReaders {
    const stage: Stage = [];
    this.#stages.push(stage);
    return wrapped(readers, (line, read) => {
      if (stage.push({ line, deferred: read(line) }) <= MOST_RECORDS) return;
      this.source.stop(line.number, `this is past the limit of ${grouped(MOST_RECORDS)} such lines for a save.`);
    });
  }

  #run(stage: Stage, state: MonopolyState): void {
    for (const { line, deferred } of stage) this.source.attempt(line, () => deferred(state));
  }

  #seatFirstPlayer(state: MonopolyState): void {
    state.turn = state.players.findIndex(({ isOut }) => !isOut);
    if (state.players.length >= LEAST_PLAYERS && state.turn >= 0) return;
    const need = `a game needs ${LEAST_PLAYERS} to ${MOST_PLAYERS}. Add a line such as: player Ada`;
    const message = `this has ${counted(playersLeft(state), "player")}, but ${need}`;
    if (state.turn < 0) this.source.stop(this.source.firstLine, message);
    this.source.error(this.source.firstLine, message);
  }

  #resume(state: MonopolyState): MonopolyState {
    state.players.forEach(({ history }, seat) => {
      if (history.length === 0) history.push(netWorth(state, seat));
    });
    balanceKeptCards(state);
    if (this.#isOver || playersLeft(state) === 1) endGame(state);
    else runToNextQuestion(state);
    return state;
  }
}

function setting(key: "round" | "lastDeal" | "pot" | "minutes", value: number): Deferred {
  return (state) => void (state[key] = value);
}

const PROGRESS_READERS: DeferredReaders = {
  "turn": single("Whose turn it is. Without it, the first player's.", (line): Deferred => {
    const seat = readSeat(line, "the player whose turn it is");
    return (state) => void (state.turn = seat(state));
  }),
  "round": single("The round that is being played.", (line) => setting("round", line.whole("the round", ROUND))),
  "last-deal": single(
    "When a property last changed hands. Bots look for trades more often after that.",
    (line) => setting("lastDeal", line.whole("the round", ROUND)),
  ),
  "clock": single(
    "The minutes that a game with a time limit has been played.",
    (line) => setting("minutes", line.whole("the minutes played", { ...MINUTES, least: 0, default: 0 })),
  ),
  "pot": single(
    "What waits on Free Parking.",
    (line) => setting("pot", line.money("the pot", { ...CASH, default: 0 })),
  ),
};

function writeSave(state: MonopolyState, out: Writer): void {
  out.record("rules", state.rules.name);
  writeHouseRules(state.houseRules, out);
  writePlayers(state, out);
  writeDeeds(state, out);
  out.record("turn", nameField(state.players[state.turn].name));
  for (let first = 0; first < state.dice.length; first += ROLLS_A_LINE) {
    out.record("dice", ...state.dice.slice(first, first + ROLLS_A_LINE).flat());
  }
  if (state.speedDice.length > 0) out.record("speed-dice", ...state.speedDice);
  out.record("round", state.round);
  if (state.minutes > 0) out.record("clock", state.minutes);
  out.record("last-deal", state.lastDeal);
  if (state.pot > 0) out.record("pot", state.pot);
  if (state.isOver) out.record("ended");
  writeSteps(state, out);
  writeBetweenRolls(state, out);
  writeRandom(state.random, out);
  writeHistory(state, out);
  writeBoardInSave(state.board, out);
}
