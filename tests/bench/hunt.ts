import { range } from "../../src/base/numbers.ts";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { CAMPAIGN, landFrom } from "../../src/games/hunt/format/adventure.ts";
import type { Tactics } from "../../src/games/hunt/bot/tactics.ts";
import { HUNT_FORMAT } from "../../src/games/hunt/format/game_format.ts";
import { GAME } from "../../src/games/hunt/game.ts";
import { HUNT_RULES } from "../../src/games/hunt/rules/hunt_rules.ts";
import type { Hunt } from "../../src/games/hunt/rules/state.ts";
import { playByBot, type Results, simulate, startGame } from "../../src/games/hunt/simulation.ts";
import { Playthrough } from "../../src/play/playthrough.ts";
import { Recording } from "../../src/play/recording.ts";
import { openReplay } from "../../src/play/start.ts";
import { Driver } from "../support/driver.ts";
import { type Benchmark, medianMilliseconds } from "./harness.ts";
import "../support/world_kinds.ts";

const GAMES = 100;
const PARTIES = [["warrior"], ["sorcerer"], ["paladin"], ["warrior", "sorcerer"]];
const ALL_THREE = ["warrior", "sorcerer", "paladin"];

export const measure: Benchmark = (report) => {
  const defaults = embeddedDefaults();
  const land = landFrom(defaults.builtIn(CAMPAIGN), defaults);
  const play = (names: readonly string[], tactics: Tactics, games: number): Results =>
    simulate({ land, party: land.table.classes.filter(({ name }) => names.includes(name)), tactics, games, seed: 1 });
  const judge = (names: readonly string[]): Results => {
    const results = play(names, "smart", GAMES);
    const party = names.join(" + ");
    report({ what: `${party}: games won of ${GAMES}`, value: results.wins, atLeast: 95 });
    report({ what: `${party}: battles, median`, value: results.battles.median, atLeast: 40, atMost: 120 });
    report({ what: `${party}: rounds, median`, value: results.rounds.median, atLeast: 2, atMost: 6 });
    report({ what: `${party}: rounds, most`, value: results.rounds.max, atMost: 40 });
    return results;
  };

  const time = medianMilliseconds(() => play(ALL_THREE, "smart", 1));
  report({ what: "a whole campaign by the bot, three heroes", value: time, unit: "ms", atMost: 1000 });
  const length = lengthOf(startGame({ land, party: land.table.classes, seed: 1 }, 0));
  for (const [what, value] of Object.entries(length)) report({ what: `that campaign: ${what}`, value });
  const seek = slowestSeek(startGame({ land, party: land.table.classes, seed: 1 }, 0));
  report({ what: "seeking in its replay, slowest of 20", value: seek, unit: "ms", atMost: 200 });
  PARTIES.forEach(judge);
  const smart = judge(ALL_THREE).defeats.mean;
  report({ what: "defeats a game, smart", value: smart });
  const { defeats } = play(ALL_THREE, "attack-only", GAMES);
  report({ what: "defeats a game, attack-only", value: defeats.mean, atLeast: Math.max(1, 3 * smart) });
};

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
