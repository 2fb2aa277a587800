import { clamp } from "../../base/numbers.ts";
import { Random } from "../../base/random.ts";
import { dollars } from "../../base/words.ts";
import type { Page } from "../../ui/page.ts";
import { type Board, isProperty } from "./rules/board.ts";
import { oddsOf } from "./rules/odds.ts";
import { noHouseRules, RULE_SETS } from "./rules/rule_sets.ts";
import { newGame, type Table } from "./rules/state.ts";
import { drawBoard } from "./screens/board/board.ts";
import { drawShowSkyline } from "./screens/centre/skyline.ts";
import { fullStanding } from "./words/standing.ts";

export function showGame(table: Table, page: Page): void {
  showPicture(table, page);
  page.say(...fullStanding(table));
}

export function showBoard(board: Board, page: Page): void {
  const rules = RULE_SETS.classic;
  showPicture(newGame({ board, rules, houseRules: noHouseRules(), entrants: [] }, Random.fromSeed(0)), page);
  const { landings } = oddsOf(board, rules);
  page.say(`${board.name}, with the odds under the ${rules.name} rules:`);
  page.table([
    ["Square", "Name", "Group", "Price", "Landed on"],
    ...board.squares.map((square) => [
      square.index,
      square.name,
      square.group?.name ?? "",
      isProperty(square) ? dollars(square.price) : "",
      `${(landings[square.index] * 100).toFixed(2)}%`,
    ]),
  ]);
}

function showPicture(table: Table, page: Page): void {
  const width = clamp(page.width, 80, 120);
  page.picture(
    width,
    width < 110 ? 24 : 35,
    (view) => drawBoard(view, table, { drawCentre: (centre) => drawShowSkyline(centre, table.board) }),
  );
}
