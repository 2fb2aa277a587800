import { Random } from "../../../base/random.ts";
import { counted, inQuotes } from "../../../base/words.ts";
import type { FileKind, SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { randomRecord, writeRandom } from "../../../files/random_record.ts";
import { record, single } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { BUCKET_PERIOD, WIDEST_ANGLE } from "../rules/fixtures.ts";
import type { Level } from "../rules/level.ts";
import { POWER_WORDS } from "../rules/powers.ts";
import { nextShooter, PeggleState, type Player, playersFor, STARTING_BALLS } from "../rules/state.ts";
import { LEVEL_FILE, LevelReader, LONGEST_NAME, writeLevel } from "./level_file.ts";
import { bounded, COUNT, PlayfieldReader, writePlayfield } from "./playfield_records.ts";

const MOST_PLAYERS = 2;
const BALLS = { least: 0, most: 1_000_000 };

export const SAVE_FILE: SavedKind<PeggleState> = {
  word: "peggle",
  read: readState,
  write: writeState,
  describe: ({ level, playfield, player }) =>
    `${inQuotes(level.name)}, ${counted(player.balls, "ball")} and ${counted(playfield.orangeLeft, "orange peg")} left`,
};

export const PLAYABLE_KINDS: readonly FileKind<Level | PeggleState>[] = [SAVE_FILE, LEVEL_FILE];

function readState(source: Source): PeggleState {
  const [levelReader, playfieldReader] = [new LevelReader(source), new PlayfieldReader(source)];
  const players: Player[] = [];
  const settings: Partial<Pick<PeggleState, "power" | "angle" | "bucketStep" | "steps" | "shotsFired" | "hints">> = {};
  let random = Random.fromSeed(source.defaults.seed);
  let fixedPower: Pick<Level, "power"> = {};
  let turn = { seat: 1, line: 0 };
  source.readRecords({
    ...levelReader.records,
    ...playfieldReader.records,
    player: record("A player; two make a duel. The computer shoots for a `bot`.", (line) => {
      if (players.length === MOST_PLAYERS) line.fail(`this is one player too many; a game has 1 or ${MOST_PLAYERS}.`);
      players.push(readPlayer(line));
    }),
    turn: single("Whose shot it is, counted in the order of the players' lines.", (line) => {
      turn = { seat: line.whole("the player's number", { least: 1, default: 1 }), line: line.number };
    }),
    power: single("What a green peg does. It is `fixed` if it is the level's own.", (line) => {
      settings.power = line.word("the power", POWER_WORDS, { default: "the game asks" });
      if (line.flag("fixed")) fixedPower = { power: settings.power };
    }),
    angle: single("Where the cannon points, in degrees from straight down; positive is to the right.", (line) => {
      settings.angle = line.decimal("the angle", { least: -WIDEST_ANGLE, most: WIDEST_ANGLE, default: 0 });
    }),
    bucket: single("How far the bucket is on its way, from the left wall to the right one and back.", (line) => {
      settings.bucketStep = line.whole("the bucket's step", { least: 0, most: BUCKET_PERIOD - 1, default: 0 });
    }),
    shots: single("How many shots have been fired.", (line) => {
      settings.shotsFired = line.whole("the number of shots", { ...COUNT, default: 0 });
    }),
    hints: single("How many hints have been asked for.", (line) => {
      settings.hints = line.whole("the number of hints", { ...COUNT, default: 0 });
    }),
    step: single("How long the game has lasted, in 120ths of a second.", (line) => {
      settings.steps = line.whole("the step", { ...COUNT, default: 0 });
    }),
    random: randomRecord((read) => random = read),
  });
  const seated = players.length > 0 ? players : playersFor("solo");
  const state = Object.assign(new PeggleState({ ...levelReader.finish(), ...fixedPower }, seated, random), settings);
  if (turn.seat <= seated.length) state.turn = turn.seat - 1;
  else source.error(turn.line, `the turn is "${turn.seat}", but the game has ${counted(seated.length, "player")}.`);
  playfieldReader.restore(state);
  if (state.phase === "out of balls" || state.phase === "choosing") state.turn = nextShooter(state, state.turn);
  return state;
}

function readPlayer(line: Line): Player {
  const name = line.name("the player's name", LONGEST_NAME, { defines: "player" });
  const player = { name, isBot: false, balls: STARTING_BALLS, score: 0 };
  line.labelled({
    balls: () => player.balls = line.whole("the number of balls", { ...BALLS, default: STARTING_BALLS }),
    score: () => player.score = line.whole("the score", { ...COUNT, default: 0 }),
    bot: () => player.isBot = true,
  });
  return player;
}

function writeState(state: PeggleState, out: Writer): void {
  for (const { name, balls, score, isBot } of state.players) {
    const fields = ["balls", bounded(balls, BALLS), "score", bounded(score, COUNT), ...isBot ? ["bot"] : []];
    out.record("player", nameField(name), ...fields);
  }
  if (state.isDuel) out.record("turn", state.turn + 1);
  if (state.power) out.record("power", state.power, ...state.power === state.level.power ? ["fixed"] : []);
  out.record("angle", state.angle);
  out.record("bucket", state.bucketStep);
  out.record("shots", bounded(state.shotsFired, COUNT));
  if (state.hints > 0) out.record("hints", bounded(state.hints, COUNT));
  if (state.steps > 0) out.record("step", bounded(state.steps, COUNT));
  writeRandom(state.random, out);
  writePlayfield(state, out);
  writeLevel({ ...state.level, power: undefined }, out);
}
