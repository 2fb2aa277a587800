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
import { addCharges, newPlayer, type Player, STARTING_BALLS, STRENGTHS } from "../rules/player.ts";
import { type Power, POWER_WORDS } from "../rules/powers.ts";
import { nextShooter, PeggleState, playersFor } from "../rules/state.ts";
import { LEVEL_FILE, LevelReader, LONGEST_NAME, writeLevel } from "./level_file.ts";
import { PlayfieldReader, writePlayfield } from "./playfield_records.ts";
import { bounded, COUNT } from "./save_fields.ts";
import { LASTING_POWERS, ShotReader, writeShot } from "./shot_records.ts";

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
  const shotReader = new ShotReader();
  const settings: Partial<Pick<PeggleState, "angle" | "shotsFired" | "hints">> = {};
  const clock = { steps: 0, bucketStep: 0 };
  const powers: { shared?: Power; fixed?: Power } = {};
  let random = Random.fromSeed(source.defaults.seed);
  let turn = { seat: 1, line: 0 };
  source.readRecords({
    ...levelReader.records,
    ...playfieldReader.records,
    ...shotReader.records,
    player: record(
      "A player; two make a duel. The computer shoots for a `bot`, and `hints` allows them in a duel.",
      (line) => {
        if (players.length === MOST_PLAYERS) line.fail(`this is one player too many; a game has 1 or ${MOST_PLAYERS}.`);
        players.push(readPlayer(line));
      },
    ),
    turn: single("Whose shot it is, counted in the order of the players' lines.", (line) => {
      turn = { seat: line.whole("the player's number", { least: 1, default: 1 }), line: line.number };
    }),
    power: single(
      "What a green peg does for a player who has no `power`. It is `fixed` if it is the level's own.",
      (line) => {
        const power = line.word("the power", POWER_WORDS, { default: "the game asks" });
        powers[line.flag("fixed") ? "fixed" : "shared"] = power;
      },
    ),
    angle: single("Where the cannon points, in degrees from straight down; positive is to the right.", (line) => {
      settings.angle = line.decimal("the angle", { least: -WIDEST_ANGLE, most: WIDEST_ANGLE, default: 0 });
    }),
    bucket: single("How far the bucket is on its way, from the left wall to the right one and back.", (line) => {
      clock.bucketStep = line.whole("the bucket's step", { least: 0, most: BUCKET_PERIOD - 1, default: 0 });
    }),
    shots: single("How many shots have been fired.", (line) => {
      settings.shotsFired = line.whole("the number of shots", { ...COUNT, default: 0 });
    }),
    hints: single("How many hints have been asked for.", (line) => {
      settings.hints = line.whole("the number of hints", { ...COUNT, default: 0 });
    }),
    step: single("How long the game has lasted, in 120ths of a second.", (line) => {
      clock.steps = line.whole("the step", { ...COUNT, default: 0 });
    }),
    random: randomRecord((read) => random = read),
  });
  const level = playfieldReader.deal({ ...levelReader.finish(), ...powers.fixed && { power: powers.fixed } }, random);
  const seated = players.length > 0 ? players : playersFor("solo", level);
  for (const player of seated) {
    player.power ??= powers.shared ?? (seated.length === 1 ? powers.fixed : undefined);
    if (player.isBot) player.power ??= random.clone().pick(POWER_WORDS);
  }
  const state = Object.assign(new PeggleState(level, seated, random), settings);
  state.playfield.steps = clock.steps;
  state.playfield.floor.bucketStep = clock.bucketStep;
  if (turn.seat <= seated.length) state.turn = turn.seat - 1;
  else source.error(turn.line, `the turn is "${turn.seat}", but the game has ${counted(seated.length, "player")}.`);
  playfieldReader.restore(state, shotReader.restore(state));
  if (state.phase === "out of balls" || state.phase === "choosing") state.turn = nextShooter(state, state.turn);
  state.fitFloor();
  return state;
}

function readPlayer(line: Line): Player {
  const name = line.name("the player's name", LONGEST_NAME, { defines: "player" });
  const player: { -readonly [Key in keyof Player]: Player[Key] } = newPlayer({ name, isBot: false }, STARTING_BALLS);
  const charges = LASTING_POWERS.map((power) => [power, () => {
    addCharges(player, power, line.whole("the shots for which it will work", { ...BALLS, default: 0 }));
  }]);
  line.labelled({
    balls: () => player.balls = line.whole("the number of balls", { ...BALLS, default: STARTING_BALLS }),
    score: () => player.score = line.whole("the score", { ...COUNT, default: 0 }),
    bot: () => player.isBot = true,
    strength: () => player.strength = line.word("the bot's strength", STRENGTHS, { default: "normal" }),
    power: () => player.power = line.word("the power", POWER_WORDS, { default: "that of the `power` line" }),
    hints: () => player.allowsHints = true,
    styles: () => player.styles = line.whole("the number of style shots", { ...COUNT, default: 0 }),
    chain: () => player.chain = line.whole("the most pegs in one shot", { ...COUNT, default: 0 }),
    ...Object.fromEntries(charges),
  });
  return player;
}

/** `usual` is the power that goes without saying. */
function writePlayer(player: Player, usual: Power | undefined, out: Writer): void {
  const { name, balls, score, isBot, strength, power, allowsHints, styles, chain, charges } = player;
  const counts = [
    ...Object.entries({ styles, chain }),
    ...LASTING_POWERS.map((word) => [word, charges[word] ?? 0] as const),
  ];
  out.record(
    "player",
    nameField(name),
    ...["balls", bounded(balls, BALLS), "score", bounded(score, COUNT)],
    ...isBot ? ["bot"] : [],
    ...strength === "normal" ? [] : ["strength", strength],
    ...power && power !== usual ? ["power", power] : [],
    ...allowsHints ? ["hints"] : [],
    ...counts.flatMap(([label, count]) => count > 0 ? [label, bounded(count, BALLS)] : []),
  );
}

function writeState(state: PeggleState, out: Writer): void {
  const { players, level: { power: fixed }, isDuel } = state;
  const shared = !fixed && players.every(({ power }) => power === state.power) ? state.power : undefined;
  for (const player of players) writePlayer(player, shared ?? (isDuel ? undefined : fixed), out);
  if (isDuel) out.record("turn", state.turn + 1);
  if (fixed) out.record("power", fixed, "fixed");
  if (shared) out.record("power", shared);
  out.record("angle", state.angle);
  out.record("bucket", state.bucketStep);
  out.record("shots", bounded(state.shotsFired, COUNT));
  if (state.hints > 0) out.record("hints", bounded(state.hints, COUNT));
  if (state.steps > 0) out.record("step", bounded(state.steps, COUNT));
  writeRandom(state.random, out);
  writeShot(state, out);
  writePlayfield(state, out);
  writeLevel({ ...state.level, power: undefined }, out);
}
