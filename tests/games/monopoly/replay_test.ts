import assert from "node:assert/strict";
import { range } from "../../../src/base/numbers.ts";
import { Random } from "../../../src/base/random.ts";
import { FORMAT } from "../../../src/games/monopoly/format/game_format.ts";
import { GAME } from "../../../src/games/monopoly/whole_game.ts";
import { type Controls, ownControls } from "../../../src/play/controls.ts";
import { tellReplay } from "../../../src/play/plain_loop.ts";
import { Playthrough } from "../../../src/play/playthrough.ts";
import { Recording } from "../../../src/play/recording.ts";
import { replayFile } from "../../../src/play/replay_file.ts";
import { Driver } from "../../support/driver.ts";
import { errorsOf, read } from "../../support/file_properties.ts";
import { classic, owns, saveOf } from "./support.ts";
import bots from "../../replays/monopoly-bots.sav" with { type: "text" };
import houseRules from "../../replays/monopoly-house-rules.sav" with { type: "text" };
import official from "../../replays/monopoly-official.sav" with { type: "text" };
import simple from "../../replays/monopoly-simple.sav" with { type: "text" };

const REPLAY = replayFile([FORMAT]);

/** Bob outbids Ada, refuses her offer, and goes bankrupt over a tax. */
function typedReplay(moves = "roll; pass; bid $20; pass; trade Bob give $9 get 5; pass; end; roll; bankrupt"): string {
  const start = "rules classic; player Ada; player Bob cash 90; dice 2 3 1 3";
  const lines = [
    "format replay 1",
    "section start monopoly 1",
    start,
    "section moves",
    moves.replace(/^|; /g, "$&play "),
  ];
  return `${lines.join("; ").replaceAll("; ", "\n")}\n`;
}

function watching(): Driver {
  return new Driver({ files: { "saves/replays/short.sav": typedReplay() } }).open(GAME).click("Replays").press("enter");
}

function showing(controls: Controls<unknown, unknown, unknown>): Driver {
  const driver = new Driver();
  driver.app.push(GAME.playable!.screen(driver.app, controls));
  return driver;
}

Deno.test("whole recorded games still fit the rules, move for move, up to their winners", () => {
  for (const text of [simple, bots, houseRules, official]) {
    const { moves, end } = read(REPLAY, text);
    assert.equal(moves.length, text.match(/^play /gm)?.length);
    assert.match(end, /^ended$/m);
  }
});

Deno.test("a move that is illegal, mistyped or somebody else's is refused on its line", () => {
  const errorOf = (moves: string) => errorsOf(REPLAY, typedReplay(moves))[0];
  assert.match(errorOf("roll; end"), /:9: .*Ada has to buy Reading Railroad or pass/);
  assert.match(errorOf("rol"), /:8: .*Did you mean "roll"/);
  assert.match(errorOf("as Ada roll; as Bob buy"), /:9: .*waiting for Ada/);
  assert.match(errorsOf(REPLAY, simple.replace(/^check round \d+ cash /m, "$&1"))[0], /:\d+: this check does not fit/);
});

Deno.test("a replay shows the auction, the offer and the result by itself, and a click opens nothing", () => {
  const driver = watching();
  const { top } = driver.app;
  for (const sight of ["Ada rolls 2 and 3", "Auction", "Bob buys Reading", "Ada gives", "Bob owes the bank"]) {
    driver.waitFor(sight).expectNo("r Roll", "Accept", "Skip");
  }
  driver.waitFor("Ada wins as the last one left").expect("Net worth").expectNo("New game");
  driver.press("left", "left").wait(9).click("ReadRR").hover("Illin.").expect("Illinois Avenue");
  assert.deepEqual([driver.app.top, driver.app.isMoving], [top, false]);
});

Deno.test("the bots of a replay make no move of their own", () => {
  const driver = new Driver({ files: { "saves/replays/bots.sav": bots } }).open(GAME).press("r", "enter");
  driver.press("space", "right").wait(30).expect(/ 1\/\d+/, "Bot 1 rolls").expectNo("buys", "Skip to the end");
});

Deno.test("a replay is taken over in mid-auction", () => {
  watching().press("right", "right", "right").wait(9).press("t").expect("Ada, outbid Bob's $20?").press("b", "p")
    .expect("Ada buys Reading");
});

Deno.test("a replay is told in plain mode's sentences", () => {
  const said: string[] = [];
  tellReplay(read(REPLAY, typedReplay()), GAME.narrator!, (...lines) => said.push(...lines));
  assert.match(
    said.join("\n"),
    /Bob bids \$20\.[^]*Ada offers Bob \$9 for Reading Railroad\.[^]*Place 2: Bob, bankrupt/,
  );
});

Deno.test("the result leads to the game's replay, and to a new game with the same players", () => {
  const files = { "game.sav": saveOf("house-rule pot; player Ines cash 9; player Kit bot hard; dice 1 3") };
  const driver = new Driver({ files }).open(GAME, { file: "game.sav" }).press("r").waitFor("Kit wins as");
  driver.click("r Replay").expect("Take over", "0/1").press("escape").click("n New game").expect(/Kit.*hard bot/);
  driver.expectNo("Player 3").click(/Start {2}/).expect("Ines to roll", "Pot $0");
});

Deno.test("a seat that is played elsewhere is waited for, and its moves are shown", () => {
  const playthrough = new Playthrough(FORMAT.rules, classic("player Ada; player Bob; dice 4 6"));
  const driver = showing({ ...ownControls(playthrough), mayAct: (seat) => seat === 1 });
  driver.press("r", "enter").expect("Ada's turn…").expectNo("r Roll");
  for (const type of ["roll", "end"] as const) assert.equal(playthrough.act(0, { type }), undefined);
  driver.waitFor("Bob to roll").expect("Ada rolls 4 and 6");
});

Deno.test("random keys on the real screens leave a recording that verifies", () => {
  const keys = ["left", "down", "enter", "enter", "enter", "space", ..."abbcemprtuxy+5"];
  for (const seed of range(2)) {
    const game = classic(`player Ada; player Bob; player Cy bot; ${owns("Ada", [1, 3])}; ${owns("Bob", [6, 8, 9])}`);
    const playthrough = new Playthrough(FORMAT.rules, game);
    const recording = new Recording(FORMAT, playthrough);
    const [driver, random] = [showing(ownControls(playthrough)), Random.fromSeed(seed)];
    const screen = driver.app.top;
    for (const _ of range(250)) {
      driver.press(driver.app.top !== screen && random.chance(0.2) ? "escape" : random.pick(keys));
    }
    assert.ok(read(REPLAY, recording.text()).moves.length > 40);
  }
});
