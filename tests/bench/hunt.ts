import { maxBy, range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import { Tally } from "../../src/base/tally.ts";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { CAMPAIGN, landFrom } from "../../src/games/hunt/format/adventure.ts";
import type { Tactics } from "../../src/games/hunt/bot/tactics.ts";
import { HUNT_FORMAT } from "../../src/games/hunt/format/game_format.ts";
import { GAME } from "../../src/games/hunt/whole_game.ts";
import type { Action } from "../../src/games/hunt/rules/actions.ts";
import type { Emit, HuntEvent } from "../../src/games/hunt/rules/events.ts";
import { HUNT_RULES } from "../../src/games/hunt/rules/hunt_rules.ts";
import type { Land } from "../../src/games/hunt/rules/land.ts";
import type { Skill } from "../../src/games/hunt/rules/rule_table.ts";
import { type Hunt, isWon } from "../../src/games/hunt/rules/state.ts";
import { offeredSkills } from "../../src/games/hunt/rules/training.ts";
import type { Difficulty } from "../../src/games/hunt/rules/words.ts";
import { playByBot, simulate, startGame } from "../../src/games/hunt/simulation.ts";
import { Playthrough } from "../../src/play/playthrough.ts";
import { Recording } from "../../src/play/recording.ts";
import { openReplay } from "../../src/play/start.ts";
import { Driver } from "../support/driver.ts";
import { type Benchmark, medianMilliseconds } from "./harness.ts";
import "../support/world_kinds.ts";

/** For each party and difficulty. A hundred take about twenty minutes in all. */
const GAMES = Number(Deno.env.get("QUARTET_GAMES") ?? 100);
const MIXED = ["warrior", "sorcerer", "paladin"];
const OF_A_CLASS = MIXED.map((name) => [name, name, name]);
const PARTIES = [...MIXED.map((name) => [name]), ["warrior", "sorcerer"], ...OF_A_CLASS, MIXED];

interface Series {
  readonly party: readonly string[];
  readonly tactics?: Tactics;
  readonly difficulty?: Difficulty;
  readonly picksAtRandom?: boolean;
}

export const measure: Benchmark = (report) => {
  const defaults = embeddedDefaults();
  const land = landFrom(defaults.builtIn(CAMPAIGN), defaults);
  const party = land.table.classes;
  const time = medianMilliseconds(() => simulate({ land, party, tactics: "smart", games: 1, seed: 1 }));
  report({ what: "a whole campaign by the bot, three heroes", value: time, unit: "ms", atMost: 1000 });
  const length = lengthOf(startGame({ land, party, seed: 1 }, 0));
  for (const [what, value] of Object.entries(length)) report({ what: `that campaign: ${what}`, value });
  const seek = slowestSeek(startGame({ land, party, seed: 1 }, 0));
  report({ what: "seeking in its replay, slowest of 20", value: seek, unit: "ms", atMost: 200 });
  judgeBalance(land, report);
};

function judgeBalance(land: Land, report: Parameters<Benchmark>[0]): void {
  const used = new Set<Skill>();
  const play = (series: Series) => playSeries(land, series, used);
  const normal = new Map(PARTIES.map((party) => [party, play({ party })]));
  for (const [party, { wins, battles }] of normal) {
    const story = play({ party, tactics: "simple", difficulty: "story" });
    report({ what: `story, simple, ${party.join(" + ")}: % won of ${GAMES}`, value: story.wins, atLeast: 95 });
    report({ what: `normal, smart, ${party.join(" + ")}: % won of ${GAMES}`, value: wins, atLeast: 95 });
    report({ what: `normal, smart, ${party.join(" + ")}: battles, median`, value: battles, atMost: 150 });
  }
  const mixed = normal.get(MIXED)!;
  const simple = play({ party: MIXED, tactics: "simple" });
  report({ what: "normal, smart, three classes: defeats a game", value: mixed.defeats });
  report({
    what: "normal, simple, three classes: defeats a game",
    value: simple.defeats,
    atLeast: Math.max(3, 4 * mixed.defeats),
  });
  const hard = play({ party: MIXED, difficulty: "hard" });
  report({ what: `hard, smart, three classes: % won of ${GAMES}`, value: hard.wins, atLeast: 80 });
  report({ what: "hard, smart, three classes: defeats a game", value: hard.defeats, atLeast: 1, atMost: 6 });
  report({ what: "rounds against the last boss, three classes", value: mixed.lastRounds });
  for (const party of OF_A_CLASS) {
    const value = normal.get(party)!.lastRounds / mixed.lastRounds;
    report({ what: `three of the class ${party[0]}: times those rounds`, value, atLeast: 0.8, atMost: 2 });
  }
  const { wins } = play({ party: MIXED, picksAtRandom: true });
  report({ what: `normal, smart, skills chosen at random: % won of ${GAMES}`, value: wins, atLeast: 85 });
  report({ what: "skills that the smart bot used", value: used.size, atLeast: land.table.skills.size });
}

/** Defeats, and the rounds of the victory over the strongest boss that has to be beaten, are means. */
function playSeries(land: Land, series: Series, used: Set<Skill>) {
  const { tactics = "smart", difficulty, picksAtRandom } = series;
  const party = series.party.flatMap((name) => land.table.classes.filter((each) => each.name === name));
  const lastBoss = maxBy(land.lairs.filter(({ isOptional }) => !isOptional), ({ level }) => level);
  const [battles, defeats, lastRounds] = [new Tally(), new Tally(), new Tally()];
  let wins = 0;
  for (const index of range(GAMES)) {
    const hunt = startGame({ land, party, difficulty, seed: 1 }, index);
    const picker = picksAtRandom ? Random.fromSeed(2, index) : undefined;
    const observe: Emit = (event) => {
      if (event.type === "skill-used" && tactics === "smart") used.add(event.skill);
      if (event.type === "victory" && hunt.battle?.lair === lastBoss) lastRounds.add(hunt.battle!.round);
    };
    playByBot(hunt, tactics, observe, picker ? new RandomLearner(hunt, picker) : undefined);
    if (isWon(hunt)) wins++;
    battles.add(hunt.deeds.battles);
    defeats.add(hunt.deeds.defeats);
  }
  return { wins: 100 * wins / GAMES, battles: battles.median, defeats: defeats.mean, lastRounds: lastRounds.mean };
}

/** Whatever skill the bot chooses, its hero learns one of the offer at random. */
class RandomLearner extends Playthrough<Hunt, Action, HuntEvent> {
  constructor(hunt: Hunt, private readonly random: Random) {
    super(HUNT_RULES, hunt);
  }

  override act(seat: number, action: Action): string | undefined {
    if (action.type !== "train") return super.act(seat, action);
    return super.act(seat, {
      ...action,
      skill: this.random.pick(offeredSkills(this.state, this.state.heroes[seat])).name,
    });
  }
}

/** What a player would have to decide, watch and read. */
function lengthOf(hunt: Hunt): Record<string, number> {
  const game = new Playthrough(HUNT_RULES, hunt);
  const texts = [...hunt.land.intro, ...hunt.land.ending];
  const moves = { "moves in battle": 0, "other moves but steps": 0 };
  game.watch({
    beforeMove({ action }) {
      if (action.type !== "move") moves[hunt.battle ? "moves in battle" : "other moves but steps"]++;
    },
  });
  playByBot(hunt, "smart", (event) => event.type === "story" && texts.push(event.text), game);
  return { ...moves, steps: hunt.deeds.steps, "words of story": [...new Set(texts)].join(" ").split(" ").length };
}

/** The slowest of jumps to twenty points of a whole campaign's replay, each with the frame that shows it. */
function slowestSeek(hunt: Hunt): number {
  const game = new Playthrough(HUNT_RULES, hunt);
  const recording = new Recording(HUNT_FORMAT, game);
  playByBot(hunt, "smart", () => {}, game);
  const driver = new Driver({ files: { "saves/game.sav": recording.text() }, width: 160, height: 48 });
  openReplay(driver.app, GAME.playable!, driver.storage.path("saves", "game.sav"));
  driver.press("space");
  return Math.max(...[...range(10).map(() => "pagedown"), ...range(10).map(() => "pageup")].map((key) => {
    const began = performance.now();
    driver.press(key).app.draw();
    return performance.now() - began;
  }));
}
