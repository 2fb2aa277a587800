/** The questions before a game. */

import { counted, grouped } from "../../../base/words.ts";
import { FileError } from "../../../files/problems.ts";
import type { Storage } from "../../../files/storage.ts";
import type { PlainChoice, PlainConsole } from "../../../ui/plain.ts";
import { LONGEST_NAME } from "../format/level_file.ts";
import { allLevels } from "../format/level_library.ts";
import { adventureOf, challengesOf, resultsOn } from "../format/progress.ts";
import { bestScores, scoresWarning } from "../format/scores_file.ts";
import { dealtCounts } from "../rules/deal.ts";
import type { Seat, Strength } from "../rules/player.ts";
import type { Power } from "../rules/power_words.ts";
import { type Progress, type Standing, standingOf } from "../rules/progress.ts";
import { newState, type PeggleState, SEATS } from "../rules/state.ts";
import { goalText } from "../text/goals.ts";
import { MASTERS } from "../text/masters.ts";

interface Setup {
  readonly seats: readonly Seat[];
  /** Left out, any level can be chosen. */
  readonly progressOf?: (storage: Storage) => Progress;
}

const GAMES: readonly PlainChoice<Setup>[] = [
  { word: "play", label: "Clear the orange pegs before the balls run out", value: { seats: SEATS.solo } },
  { word: "duel bot", takes: "[NAME]", label: "Shot by shot, for the higher score", value: against("normal") },
  { word: "duel friend", takes: "[NAME NAME]", label: "Two people take turns", value: { seats: SEATS.friends } },
  { word: "adventure", label: "Win the masters' powers", value: { seats: SEATS.solo, progressOf: adventureOf } },
  { word: "challenges", label: "Levels with other goals", value: { seats: SEATS.solo, progressOf: challengesOf } },
  { word: "duel easy", takes: "[NAME]", label: "Against a bot with a shaky hand", value: against("easy") },
  { word: "duel hard", takes: "[NAME]", label: "Against a bot that never misses", value: against("hard") },
];

function against(strength: Strength): Setup {
  return { seats: SEATS.bot.map((seat) => seat.isBot ? { ...seat, strength } : seat) };
}

export async function setUp(console: PlainConsole, storage: Storage): Promise<PeggleState> {
  const { value: { seats, progressOf }, fields: names } = await console.choose("Peggle. Which game?", GAMES);
  const progress = progressOf?.(storage);
  if (progress) console.say(...scoresWarning(storage), describeProgress(progress));
  const standings = progress?.standings.filter(({ isOpen }) => isOpen) ?? freeLevels(console, storage);
  const { value: level } = await console.choose(
    "Which level?",
    standings.map((each) => ({
      word: each.level.name.toLowerCase(),
      label: describeStanding(each, seats.length > 1),
      value: each.level,
    })),
    (typed) => lockedText(progress, typed.join(" ")),
  );
  if (progressOf === adventureOf && level.power) console.say(...describeMaster(level.power));
  if (progress && level.about) console.say(level.about);
  const named = seats.map((seat, at) => ({ ...seat, name: names[at]?.trim().slice(0, LONGEST_NAME) || seat.name }));
  return newState(level, named, storage.freshSeed());
}

function freeLevels(console: PlainConsole, storage: Storage): Standing[] {
  const [bests, levels] = [bestScores(storage), allLevels(storage)];
  for (const { name, level } of levels) {
    if (level instanceof FileError) console.say(`${name} does not load, and is left out.`, ...level.sentences);
  }
  return levels.flatMap(({ level }) => level instanceof FileError ? [] : [standingOf(resultsOn(level, bests))]);
}

function describeProgress({ standings, score, isHinted }: Progress): string {
  const won = standings.filter(({ isWon }) => isWon).length;
  return `${won} of ${counted(standings.length, "level")} won, for ${grouped(score)}${isHinted ? " with hints" : ""}.`;
}

function lockedText(progress: Progress | undefined, name: string): string | undefined {
  const locked = progress?.standings.find(({ level }) => level.name.toLowerCase() === name.toLowerCase());
  return locked && `${locked.level.name} is locked. Win an earlier level to open it.`;
}

function describeMaster(power: Power): string[] {
  const { name, title, greeting, advice } = MASTERS[power];
  return [`${name}, ${title}: "${greeting}"`, advice];
}

function describeStanding({ level, best, hinted, isWon, isExpert }: Standing, isDuel: boolean): string {
  return [
    level.goal && level.goal.type !== "orange"
      ? goalText(level.goal)
      : counted(dealtCounts(level).orange, "orange peg"),
    !isDuel && level.balls && counted(level.balls, "ball"),
    isWon && (isExpert ? "won as an expert" : "won"),
    best && `best ${grouped(best.score)}`,
    hinted && `with hints ${grouped(hinted.score)}`,
    level.expert && !isExpert && `expert ${grouped(level.expert)}`,
  ].filter(Boolean).join("; ");
}
