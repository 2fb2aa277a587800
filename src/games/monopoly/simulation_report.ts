import { counted, grouped } from "../../base/words.ts";
import type { Page } from "../../ui/page.ts";
import { LONGEST_BOT_GAME } from "./bots/bot.ts";
import type { Outcome, Simulation } from "./simulation.ts";

const BAR_WIDTH = 30;

export function printOutcome({ board, rules, bots }: Simulation, outcome: Outcome, page: Page): void {
  const { games, finished, rounds, rolls, seconds, wins, landings } = outcome;
  const percent = (count: number): string => `${(count / games * 100).toFixed(1)}%`;
  page.say(
    `${counted(games, "game")} on ${board.name} under the ${rules.name} rules: ${
      grouped(rolls)
    } rolls in ${seconds} s.`,
    `${grouped(finished)} (${percent(finished)}) ended with one player left within ${
      grouped(LONGEST_BOT_GAME)
    } rounds.`,
    `Rounds: median ${rounds.median}, most ${rounds.max}.`,
    "",
  );
  page.table([
    ["Bot", "Wins", "Share", ""],
    ...bots.map((
      level,
      bot,
    ) => [`${bot + 1} ${level}`, wins[bot], percent(wins[bot]), page.bar(wins[bot] / games, BAR_WIDTH)]),
  ]);
  page.say("");
  const most = Math.max(...landings);
  page.table([
    ["Square", "Name", "Rolls ended", ""],
    ...board.squares.map((
      { index, name },
    ) => [index, name, `${landings[index].toFixed(2)}%`, page.bar(landings[index] / most, BAR_WIDTH)]),
  ]);
}
