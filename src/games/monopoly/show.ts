import { clamp } from "../../base/numbers.ts";
import { Random } from "../../base/random.ts";
import { percent } from "../../base/words.ts";
import type { Defaults } from "../../files/kind.ts";
import type { Page } from "../../ui/page.ts";
import type { View } from "../../ui/view.ts";
import { drawBoard } from "./art/board.ts";
import { Pictures } from "./art/pictures.ts";
import { drawShowSkyline } from "./art/skyline.ts";
import { type Board, isProperty, money } from "./rules/board.ts";
import { emptyGame } from "./rules/new_game.ts";
import { oddsOf } from "./rules/odds.ts";
import { noHouseRules, RULE_SETS } from "./rules/rule_sets.ts";
import type { PublicState } from "./rules/state.ts";
import { fullStanding } from "./text/standing.ts";

export function showGame(state: PublicState, page: Page, defaults: Defaults): void {
  showPicture(state, page, defaults);
  page.say(...fullStanding(state));
}

export function showBoard(board: Board, page: Page, defaults: Defaults): void {
  const rules = RULE_SETS.classic;
  const empty = emptyGame({ board, rules, houseRules: noHouseRules(), newPlayers: [] }, Random.fromSeed(0));
  showPicture(empty, page, defaults);
  const { landings } = oddsOf(board, rules);
  page.say(`${board.name}, with the odds under the ${rules.name} rules:`);
  page.table([
    ["Square", "Name", "Group", "Price", "Landed on"],
    ...board.squares.map((square) => [
      square.index,
      square.name,
      square.group?.name ?? "",
      isProperty(square) ? money({ board }, square.price) : "",
      percent(landings[square.index], 2),
    ]),
  ]);
}

function showPicture(state: PublicState, page: Page, defaults: Defaults): void {
  const width = clamp(page.width, 80, 120);
  const pictures = new Pictures(defaults);
  const drawCentre = (centre: View): void => drawShowSkyline(centre, state.board);
  page.picture(width, width < 110 ? 24 : 35, (view) => drawBoard(view, state, { pictures, drawCentre }));
}
