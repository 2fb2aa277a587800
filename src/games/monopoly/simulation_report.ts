import { counted, grouped, percent } from "../../base/words.ts";
import type { Page } from "../../ui/page.ts";
import { LONGEST_BOT_GAME } from "./bots/bot.ts";
import type { Outcome, Simulation } from "./simulation.ts";

const BAR_WIDTH = 30;

export function printOutcome({ board, rules, bots }: Simulation, outcome: Outcome, page: Page): void {
  const { games, finished, rounds, rolls, seconds, wins, landings } = outcome;
  const shareOf = (count: number): string => percent(count / games, 1);
  const played = `${counted(games, "game")} on ${board.name} under the ${rules.name} rules`;
  const limit = counted(LONGEST_BOT_GAME, "round");
  page.say(
    `${played}: ${counted(rolls, "roll")} in ${seconds} s.`,
    `${grouped(finished)} (${shareOf(finished)}) ended with one player left within ${limit}.`,
    `Rounds: median ${rounds.median}, most ${rounds.max}.`,
    "",
  );
  const botRows = wins.map((
    won,
    bot,
  ) => [`${bot + 1} ${bots[bot]}`, won, shareOf(won), page.bar(won / games, BAR_WIDTH)]);
  page.table([["Bot", "Wins", "Share", ""], ...botRows]);
  page.say("");
  const most = Math.max(...landings);
  const squareRows = landings.map((share, index) => {
    return [index, board.squares[index].name, percent(share / 100, 2), page.bar(share / most, BAR_WIDTH)];
  });
  page.table([["Square", "Name", "Rolls ended", ""], ...squareRows]);
}
