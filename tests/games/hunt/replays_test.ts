/** Whole recorded games. After a change of the rules, record them anew with `--record`. */

import assert from "node:assert/strict";
import { HUNT_FORMAT } from "../../../src/games/hunt/format/game_format.ts";
import { replayFile } from "../../../src/play/replay_file.ts";
import sorcerer from "../../replays/hunt-sorcerer.sav" with { type: "text" };
import threeHeroes from "../../replays/hunt-three-heroes.sav" with { type: "text" };
import vale from "../../replays/hunt-vale.sav" with { type: "text" };
import { read } from "../../support/file_properties.ts";

Deno.test("whole recorded games still fit the rules, move for move, up to their endings", () => {
  for (const text of [vale, sorcerer, threeHeroes]) {
    const { moves, title } = read(replayFile([HUNT_FORMAT]), text);
    assert.equal(moves.length, text.match(/^play /gm)?.length);
    assert.match(title, /won by/);
  }
});
