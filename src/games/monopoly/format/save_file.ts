import { Random } from "../../../base/random.ts";
import { counted, grouped } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { readRandom, writeRandom } from "../../../files/random_record.ts";
import type { RecordReaders, Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { runToNextQuestion } from "../rules/actions.ts";
import { RULES_NAMES } from "../rules/board.ts";
import { netWorth } from "../rules/holdings.ts";
import { type HouseRules, noHouseRules, RULE_SETS, SWITCH_NAMES } from "../rules/rule_sets.ts";
import {
  type Game,
  LEAST_PLAYERS,
  MOST_CASH,
  MOST_PLAYERS,
  MOST_ROUNDS,
  newGame,
  playersLeft,
  type Roll,
} from "../rules/state.ts";
import { endGame } from "../rules/turns.ts";
import { boardReader, STANDARD_BOARD, writeBoardInSave } from "./board_file.ts";
import { HoldingsReader, writeDeeds, writePlayers } from "./holdings.ts";
import { CASH } from "./limits.ts";
import { balanceKeptCards, memoryReaders, writeMemory } from "./memory.ts";
import { type Deferred, type DeferredReaders, readSeat } from "./references.ts";
import { readRoll, stepReaders, writeSteps } from "./steps.ts";

export const SAVE_FILE: SavedKind<Game> = {
  word: "monopoly",
  read: (source) => new SaveReader(source).read(),
  write: writeSave,
  describe: (game) => `${game.rules.name} rules, ${counted(playersLeft(game), "player")}, round ${game.round}`,
};

const ROUNDS = { least: 1, most: MOST_ROUNDS };
const ROLLS_A_LINE = 100;
const MOST_DICE = 100_000;
/** Far more than any game has, and few enough that keeping them until the end of the file costs nothing. */
const MOST_RECORDS = 10_000;

type Stage = { readonly line: Line; readonly deferred: Deferred }[];

/** Lines may come in any order, so each is read at once and takes effect later, stage by stage. */
class SaveReader {
  readonly #stages: Stage[] = [];
  readonly #houseRules = noHouseRules();
  readonly #dice: Roll[] = [];
  #rules = RULE_SETS.simple;
  #random: Random;
  #isOver = false;

  constructor(private readonly source: Source) {
    this.#random = Random.fromSeed(source.defaults.seed);
  }

  read(): Game {
    const { source } = this;
    const [boards, holdings] = [boardReader(source), new HoldingsReader(source)];
    source.readRecords({
      ...this.#settings(),
      ...this.#stage({
        player: (line) => holdings.readPlayer(line, false),
        out: (line) => holdings.readPlayer(line, true),
      }),
      ...this.#stage({ owns: (line) => holdings.readOwns(line) }),
      ...this.#stage(progressReaders(source)),
      ...this.#stage({ ...stepReaders(source), ...memoryReaders(source) }),
      ...boards.records,
    });
    // A written save ends with its board, so the comments at its foot are the board's.
    const board = boards.isUsed
      ? boards.finish({ foot: source.margins.foot })
      : source.defaults.builtIn(STANDARD_BOARD);
    const setup = { board, rules: this.#rules, houseRules: this.#houseRules, entrants: holdings.entrants };
    const shuffled = newGame(setup, Random.fromSeed(this.#random.state[0]));
    const game = { ...shuffled, random: this.#random, dice: this.#dice };
    const [seating, ...laterStages] = this.#stages;
    this.#run(seating, game);
    this.#seatFirstPlayer(game);
    for (const player of game.players) player.history = [];
    for (const stage of laterStages) this.#run(stage, game);
    holdings.checkBuildings(game);
    return source.hasErrors ? game : this.#resume(game);
  }

  #settings(): RecordReaders {
    const { source } = this;
    return {
      "rules": (line) => {
        source.once(line);
        this.#rules = RULE_SETS[line.word("the set of rules", RULES_NAMES)];
      },
      "house-rule": (line) => readHouseRule(line, this.#houseRules),
      "random": (line) => {
        source.once(line);
        this.#random = readRandom(line);
      },
      "dice": (line) => {
        while (line.hasMore) this.#dice.push(readRoll(line));
        if (this.#dice.length > MOST_DICE) {
          source.stop(line.number, `this is past the limit of ${grouped(MOST_DICE)} rolls.`);
        }
      },
      "ended": () => void (this.#isOver = true),
    };
  }

  #stage(readers: DeferredReaders): RecordReaders {
    const stage: Stage = [];
    this.#stages.push(stage);
    const defer = (read: (line: Line) => Deferred) => (line: Line): void => {
      if (stage.push({ line, deferred: read(line) }) <= MOST_RECORDS) return;
      this.source.stop(line.number, `this is past the limit of ${grouped(MOST_RECORDS)} such lines for a save.`);
    };
    return Object.fromEntries(Object.entries(readers).map(([keyword, read]) => [keyword, defer(read)]));
  }

  #run(stage: Stage, game: Game): void {
    for (const { line, deferred } of stage) this.source.attempt(line, () => deferred(game));
  }

  #seatFirstPlayer(game: Game): void {
    game.turn = game.players.findIndex(({ isOut }) => !isOut);
    if (game.players.length >= LEAST_PLAYERS && game.turn >= 0) return;
    const need = `a game needs ${LEAST_PLAYERS} to ${MOST_PLAYERS}. Add a line such as: player Ada`;
    const message = `this has ${counted(playersLeft(game), "player")}, but ${need}`;
    if (game.turn < 0) this.source.stop(this.source.firstLine, message);
    this.source.error(this.source.firstLine, message);
  }

  #resume(game: Game): Game {
    game.players.forEach(({ history }, seat) => {
      if (history.length === 0) history.push(netWorth(game, seat));
    });
    balanceKeptCards(game);
    if (this.#isOver || playersLeft(game) === 1) endGame(game);
    else runToNextQuestion(game);
    return game;
  }
}

function progressReaders(source: Source): DeferredReaders {
  const setting = (line: Line, key: "round" | "lastDeal" | "pot", value: number): Deferred => {
    source.once(line);
    return (game) => void (game[key] = value);
  };
  return {
    "turn": (line) => {
      source.once(line);
      const seat = readSeat(line, "the player whose turn it is");
      return (game) => void (game.turn = seat(game));
    },
    "round": (line) => setting(line, "round", line.whole("the round", ROUNDS)),
    "last-deal": (line) => setting(line, "lastDeal", line.whole("the round", ROUNDS)),
    "pot": (line) => setting(line, "pot", line.money("the pot", CASH)),
  };
}

/** `pot`, `cash 2000`, `rounds 30` and the like. Saves and plain mode share these words. */
export function readHouseRule(line: Line, houseRules: HouseRules): void {
  do {
    const rule = line.word("the house rule", [...SWITCH_NAMES, "cash", "rounds"]);
    if (rule === "cash") houseRules.startingCash = line.money("the starting cash", { least: 0, most: MOST_CASH });
    else if (rule === "rounds") houseRules.roundLimit = line.whole("the number of rounds", ROUNDS);
    else houseRules[rule] = true;
  } while (line.hasMore);
}

function writeSave(game: Game, out: Writer): void {
  const { startingCash, roundLimit } = game.houseRules;
  out.record("rules", game.rules.name);
  for (const rule of SWITCH_NAMES) if (game.houseRules[rule]) out.record("house-rule", rule);
  if (startingCash !== undefined) out.record("house-rule", "cash", startingCash);
  if (roundLimit !== undefined) out.record("house-rule", "rounds", roundLimit);
  writePlayers(game, out);
  writeDeeds(game, out);
  out.record("turn", nameField(game.players[game.turn].name));
  for (let first = 0; first < game.dice.length; first += ROLLS_A_LINE) {
    out.record("dice", ...game.dice.slice(first, first + ROLLS_A_LINE).flat());
  }
  out.record("round", game.round);
  out.record("last-deal", game.lastDeal);
  if (game.pot > 0) out.record("pot", game.pot);
  if (game.isOver) out.record("ended");
  writeSteps(game, out);
  writeRandom(game.random, out);
  writeMemory(game, out);
  writeBoardInSave(game.board, out);
}
