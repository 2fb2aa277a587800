/** What `quartet show` and `quartet simulate peggle` print. */

import { clamp } from "../../base/numbers.ts";
import { Random } from "../../base/random.ts";
import { counted, grouped, listed, percent } from "../../base/words.ts";
import type { Page } from "../../ui/page.ts";
import { THEME } from "../../ui/theme.ts";
import type { BoardRenderer, BoardScene } from "./art/board_renderer.ts";
import { BoardView, levelScene } from "./art/board_view.ts";
import { BRASS } from "./art/palette.ts";
import { playfieldScene } from "./art/playfield_scene.ts";
import { type Openings, percentOfOpenings } from "./bot/openings.ts";
import type { Rating } from "./bot/rating.ts";
import type { Trace } from "./bot/trace.ts";
import { describePiece } from "./format/level_file.ts";
import type { Scores } from "./format/scores_file.ts";
import { dealt, dealtCounts } from "./rules/deal.ts";
import { type Level, nounFor, PIECE_KINDS } from "./rules/level.ts";
import { POWERS } from "./rules/powers.ts";
import type { PeggleState } from "./rules/state.ts";

const MOST_NAMED = 10;

export function showLevel(level: Level, page: Page): void {
  const numbers = dealtCounts(level);
  const kinds = PIECE_KINDS.filter((kind) => kind !== "wall" || numbers.wall > 0);
  const counts = kinds.map((kind) => counted(numbers[kind], nounFor(kind)));
  page.say(`${level.name}, ${level.width} x ${level.height}: ${listed(counts)}.`);
  drawPicture(page, level, levelScene(dealt(level, Random.fromSeed(1))));
  if (level.deal) page.say("That is one deal. The orange and green pegs lie elsewhere in each game.");
}

export function showState({ level, playfield, players, power }: PeggleState, page: Page): void {
  page.say(
    `${level.name}: ${counted(playfield.orangeLeft, "orange peg")} left, ${
      power ? POWERS[power].name : "no power yet"
    }.`,
  );
  drawPicture(page, level, playfieldScene(playfield));
  page.table([["Player", "Balls", "Score"], ...players.map(({ name, balls, score }) => [name, balls, grouped(score)])]);
}

export function showScores({ bests }: Scores, page: Page): void {
  const rows = bests.map((
    { name, score, isWon, isHinted },
  ) => [isHinted ? `${name} (hinted)` : name, grouped(score), isWon ? "yes" : "no"]);
  page.table([["Level", "Best score", "Won"], ...rows]);
}

export function showTrace(angle: number, { level, path, removed, lit, score }: Trace, page: Page): void {
  const still = (renderer: BoardRenderer): void => {
    for (const [, x, y] of path) renderer.dot({ x, y }, 0.4, THEME.white, 0.7, ".");
    level.pieces.forEach((piece, index) => renderer.piece(piece, { isLit: lit.has(index) }));
    renderer.cannon(angle, BRASS, false);
  };
  drawPicture(page, level, { revision: 0, still });
  page.say(
    `${level.name} at ${angle} degrees: ${path[path.length - 1][0].toFixed(2)} s, ${counted(lit.size, "peg")} lit, ` +
      `${counted(removed.length, "object")} removed on the way, ${counted(score, "point")}.`,
  );
}

export function showRatings(results: readonly { rating: Rating; openings: Openings }[], page: Page): void {
  const rows = results.map(({ rating: { level, games, wins, unreached }, openings: { stuck, winning } }) => {
    const [share, shots] = [wins / games, [stuck, winning].map((angles) => `${percentOfOpenings(angles)}%`)];
    return [level.name, games, wins, unreached.length, ...shots, percent(share), page.bar(share, 10)];
  });
  page.table([["Level", "Games", "Wins", "Unreachable", "Stuck", "Winning", "Won", ""], ...rows]);
  page.say("", "Stuck and Winning are the opening shots that need the stuck rule, and those that win at once.");
  for (const { rating: { level, unreached } } of results.filter(({ rating }) => rating.unreached.length > 0)) {
    const named = unreached.slice(0, MOST_NAMED).map(describePiece);
    if (unreached.length > MOST_NAMED) named.push(counted(unreached.length - MOST_NAMED, "other"));
    page.say("", `${level.name}: no shot reached ${listed(named, "or")}.`);
  }
}

/** With a margin for the walls. */
function drawPicture(page: Page, level: Level, scene: BoardScene): void {
  const width = clamp(page.width, 10, 100);
  const height = clamp(Math.ceil((width - 4) * level.height / level.width / 2), 4, 36);
  page.picture(width, height, (view) => new BoardView().draw(view, level, scene));
}
