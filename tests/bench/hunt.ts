import { embeddedDefaults } from "../../src/files/parse.ts";
import { adventureOf, CAMPAIGN } from "../../src/games/hunt/format/adventure.ts";
import { Bot } from "../../src/games/hunt/bot/bot.ts";
import type { Tactics } from "../../src/games/hunt/bot/tactics.ts";
import { apply } from "../../src/games/hunt/rules/actions.ts";
import { type Hunt, isWon } from "../../src/games/hunt/rules/state.ts";
import { type Results, simulate, startGame } from "../../src/games/hunt/simulation.ts";
import { type Benchmark, medianMilliseconds } from "./harness.ts";
import "../support/world_kinds.ts";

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
  const length = lengthOf(startGame({ land, party: land.table.classes, seed: 1 }, 0));
  for (const [what, value] of Object.entries(length)) report({ what: `that campaign: ${what}`, value });
  PARTIES.forEach(judge);
  const smart = judge(ALL_THREE).defeats.mean;
  report({ what: "defeats a game, smart", value: smart });
  const { defeats } = play(ALL_THREE, "attack-only", GAMES);
  report({ what: "defeats a game, attack-only", value: defeats.mean, atLeast: Math.max(1, 3 * smart) });
};

/** What a player would have to decide, watch and read. */
function lengthOf(hunt: Hunt): Record<string, number> {
  const bot = new Bot(hunt, "smart");
  const texts = [...hunt.land.intro, ...hunt.land.ending];
  const decisions = { "decisions in battle": 0, "other decisions": 0 };
  for (let action; !isWon(hunt) && (action = bot.next());) {
    decisions[hunt.battle ? "decisions in battle" : "other decisions"]++;
    for (const event of apply(hunt, action)) if (event.type === "story") texts.push(event.text);
  }
  return { ...decisions, steps: hunt.deeds.steps, "words of story": [...new Set(texts)].join(" ").split(" ").length };
}
