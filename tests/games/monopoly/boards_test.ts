import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { fittingNames } from "../../../src/games/monopoly/art/square_names.ts";
import { BOARD_FILE } from "../../../src/games/monopoly/format/board_file.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { GAME } from "../../../src/games/monopoly/whole_game.ts";
import { type Board, DECKS, money } from "../../../src/games/monopoly/rules/board.ts";
import { Driver, playPlainly } from "../../support/driver.ts";
import { errorsOf, read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { official } from "./support.ts";

function board(records: string): Board {
  return read(BOARD_FILE, `format board 1\n${records.replaceAll("; ", "\n")}\n`);
}

function deckSizes({ cards }: Board): number[] {
  return DECKS.map((name) => cards.filter(({ deck, only }) => deck === name && only !== "simple").length);
}

Deno.test("a deck with no card line stays standard, and cards can add to a standard deck", () => {
  assert.deepEqual(deckSizes(board("card chest pay 9")), [16, 1]);
  const added = board("standard-cards chest; card chest pay 9");
  assert.deepEqual(deckSizes(added), [16, 17]);
  assert.deepEqual(read(BOARD_FILE, serialize(BOARD_FILE, added)).cards, added.cards);
});

Deno.test("a card names a square by its name, even one defined below", () => {
  assert.deepEqual(board('card chance advance "old mill"; square 8 street "Old Mill"').cards[0].figures, [8]);
  assert.match(
    errorsOf(BOARD_FILE, "format board 1\ncard chance advance Bordwalk\n")[0],
    /:2: .*Did you mean "Boardwalk"/,
  );
});

Deno.test("a board's currency is in every amount, and in its saves", async () => {
  assert.deepEqual(["currency €", "currency kr after"].map((line) => money({ board: board(line) }, -1200)), [
    "-€1,200",
    "-1,200 kr",
  ]);
  const save = serialize(SAVE_FILE, official("currency £; player Ada; player Bob; dice 2 3"));
  const file = memoryStorage().storage.path("given.sav");
  const { output } = await playPlainly(GAME, ["roll", "buy", "trade Bob give £5", "status"], {
    files: { "given.sav": save },
    file,
  });
  assert.match(output, /for £200[^]*offers Bob £5/);
  assert.doesNotMatch(output, /\$/);
  new Driver({ files: { "given.sav": save }, width: 160, height: 48 }).open(GAME, { file }).expect("£1,500").expectNo(
    "$",
  );
});

Deno.test("short names are the telling word, and differ", () => {
  const names = ["The Shambles", "Mill Green", "Mill Street", "Northgate", "Northgarth", "The Mall"];
  const town = board(
    [21, 23, 24, 26, 27, 29].map((index, place) => `square ${index} street "${names[place]}"`).join("; "),
  );
  const shown = fittingNames(town, town.squares.map(() => ({ width: 6, rows: 1 }))).map(([line]) => line);
  assert.deepEqual([21, 23, 24, 26, 27, 29].map((index) => shown[index]), [
    "Shamb.",
    "Green",
    "Street",
    "North.",
    "Nor.27",
    "Mall",
  ]);
  assert.equal(new Set(shown).size, new Set(town.squares.map(({ name }) => name)).size);
});
