import { embeddedDefaults } from "../../src/files/parse.ts";
import { adventureOf, CAMPAIGN } from "../../src/games/hunt/adventure.ts";
import type { Tactics } from "../../src/games/hunt/bot/tactics.ts";
import { type Results, simulate } from "../../src/games/hunt/simulation.ts";
import { type Benchmark, medianMilliseconds } from "./harness.ts";

const GAMES = 100;
const PARTIES = [["warrior"], ["sorcerer"], ["paladin"], ["warrior", "sorcerer"]];
const ALL_THREE = ["warrior", "sorcerer", "paladin"];

export const measure: Benchmark = (report) => {
  const defaults = embeddedDefaults();
  const { land } = adventureOf(defaults.builtIn(CAMPAIGN), defaults);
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
  PARTIES.forEach(judge);
  const smart = judge(ALL_THREE).defeats.mean;
  report({ what: "defeats a game, smart", value: smart });
  const { defeats } = play(ALL_THREE, "attack-only", GAMES);
  report({ what: "defeats a game, attack-only", value: defeats.mean, atLeast: Math.max(1, 3 * smart) });
};
