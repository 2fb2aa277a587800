import { Random } from "../../../base/random.ts";
import { counted, inQuotes } from "../../../base/words.ts";
import type { SavedKind } from "../../../files/kind.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { readRandom, writeRandom } from "../../../files/random_record.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { BUCKET_PERIOD, WIDEST_ANGLE } from "../rules/machine.ts";
import { Match, type Player, playersFor, STARTING_BALLS } from "../rules/match.ts";
import { POWERS } from "../rules/shot.ts";
import { bounded, COUNT, FieldReader, writeField } from "./field_records.ts";
import { LevelReader, LONGEST_NAME, writeLevel } from "./level_file.ts";

const MOST_PLAYERS = 2;
const BALLS = { least: 0, most: 1_000_000 };

export const MATCH_FILE: SavedKind<Match> = {
  word: "peggle",
  read: readMatch,
  write: writeMatch,
  describe: ({ level, field, player }) =>
    `${inQuotes(level.name)}, ${counted(player.balls, "ball")} and ${counted(field.orangeLeft, "orange peg")} left`,
};

function readMatch(source: Source): Match {
  const [levelReader, fieldReader] = [new LevelReader(source), new FieldReader(source)];
  const players: Player[] = [];
  const settings: Partial<Pick<Match, "power" | "angle" | "clock" | "shotsFired">> = {};
  let random = Random.fromSeed(source.defaults.seed);
  let turn = { seat: 1, line: 0 };
  const once = (read: (line: Line) => void) => (line: Line): void => {
    source.once(line);
    read(line);
  };
  source.readRecords({
    ...levelReader.records,
    ...fieldReader.records,
    player(line: Line): void {
      if (players.length === MOST_PLAYERS) line.fail(`this is one player too many; a game has 1 or ${MOST_PLAYERS}.`);
      players.push(readPlayer(line));
    },
    turn: once((line) => turn = { seat: line.whole("the player's number", { least: 1 }), line: line.number }),
    power: once((line) => settings.power = line.word("the power", POWERS)),
    angle: once((line) => settings.angle = line.decimal("the angle", { least: -WIDEST_ANGLE, most: WIDEST_ANGLE })),
    bucket: once((line) => settings.clock = line.whole("the bucket's step", { least: 0, most: BUCKET_PERIOD - 1 })),
    shots: once((line) => settings.shotsFired = line.whole("the number of shots", COUNT)),
    random: once((line) => random = readRandom(line)),
  });
  const seated = players.length > 0 ? players : playersFor("solo");
  const match = Object.assign(new Match(levelReader.finish(), seated, random), settings);
  if (turn.seat <= seated.length) match.turn = turn.seat - 1;
  else source.error(turn.line, `the turn is "${turn.seat}", but the game has ${counted(seated.length, "player")}.`);
  fieldReader.restore(match);
  if (match.phase === "spent" || match.phase === "choosing") match.passTurnTo(match.turn);
  return match;
}

function readPlayer(line: Line): Player {
  const name = line.name("the player's name", LONGEST_NAME);
  const player = { name, isBot: false, balls: STARTING_BALLS, score: 0 };
  line.labelled({
    balls: () => player.balls = line.whole("the number of balls", BALLS),
    score: () => player.score = line.whole("the score", COUNT),
    bot: () => player.isBot = true,
  });
  return player;
}

function writeMatch(match: Match, out: Writer): void {
  for (const { name, balls, score, isBot } of match.players) {
    const fields = ["balls", bounded(balls, BALLS), "score", bounded(score, COUNT), ...isBot ? ["bot"] : []];
    out.record("player", nameField(name), ...fields);
  }
  if (match.isDuel) out.record("turn", match.turn + 1);
  if (match.power) out.record("power", match.power);
  out.record("angle", match.angle);
  out.record("bucket", match.clock);
  out.record("shots", bounded(match.shotsFired, COUNT));
  writeRandom(match.random, out);
  writeField(match, out);
  writeLevel(match.level, out);
}
