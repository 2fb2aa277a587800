import { counted, grouped, listed } from "../base/words.ts";
import type { Results, Simulation } from "../games/hunt/simulation.ts";
import { loadWorldGames } from "../launcher/games.ts";
import { print } from "../terminal/stdio.ts";
import type { Page } from "../ui/page.ts";
import { readFile } from "./context.ts";
import { withProgress } from "./progress.ts";
import type { GetContext, Parent } from "./subcommand.ts";
import { listOf, oneOf, wholeNumber } from "../play/option_values.ts";

export function addSimulateHunt(simulate: Parent, getContext: GetContext): void {
  simulate.command("hunt")
    .description("let the bot play Hunt, and report how it fares")
    .argument("[WORLD]", "a world; by default the campaign")
    .option("--games <N>", "how many games to play", wholeNumber("--games", 1, 1_000_000), 20)
    .option("--party <CLASSES>", "the heroes' classes, parted by commas (default: one of each)")
    .option("--tactics <WORD>", "smart or attack-only", oneOf("--tactics", ["smart", "attack-only"]), "smart")
    .option("--json", "report as JSON")
    .action(async (file, { games, party, tactics, json }) => {
      const context = getContext();
      const { storage } = context;
      await loadWorldGames();
      const { adventureOf, CAMPAIGN } = await import("../games/hunt/format/adventure.ts");
      const { simulate } = await import("../games/hunt/simulation.ts");
      const world = file === undefined ? storage.builtIn(CAMPAIGN) : readFile(context, file, CAMPAIGN.kind);
      const { land } = adventureOf(world, storage);
      const simulation = { land, party: readParty(party, land.table), tactics, games, seed: storage.seed };
      const results = withProgress(context, "Hunting", (report) => simulate(simulation, report));
      if (json) print(JSON.stringify(results));
      else printResults(context.page, simulation, results);
    });
}

/** The classes and the party's size are the rule table's, so this option is read after the table. */
function readParty(typed: string | undefined, { classes, settings }: Simulation["land"]["table"]): Simulation["party"] {
  if (typed === undefined) return classes.slice(0, settings.mostHeroes);
  const readName = oneOf("--party", classes.map(({ name }) => name));
  const names = listOf("--party", readName, settings.leastHeroes, settings.mostHeroes)(typed);
  return names.flatMap((name) => classes.filter((heroClass) => heroClass.name === name));
}

function printResults(page: Page, { land, party, tactics }: Simulation, results: Results): void {
  const { games, wins, battles, defeats, rounds } = results;
  page.say(`${land.title}: ${counted(games, "game")} with ${listed(party.map(({ name }) => name))}, ${tactics}.`, "");
  page.table([
    ["Figure", "Value"],
    ["Games won", grouped(wins)],
    ["Battles a game, median", battles.median],
    ["Defeats a game, median", defeats.median],
    ["Defeats a game, mean", defeats.mean.toFixed(2)],
    ["Rounds a battle, median", rounds.median],
    ["Rounds a battle, most", rounds.max],
  ]);
  if (land.lairs.length === 0) page.say("", "This world has no boss, so it has no ending to reach.");
}
