import assert from "node:assert/strict";
import { Random } from "../../../src/base/random.ts";
import { serialize } from "../../../src/files/parse.ts";
import { layOutBoard } from "../../../src/games/monopoly/art/board_layout.ts";
import { groupSign } from "../../../src/games/monopoly/art/palette.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { HOSTABLE } from "../../../src/games/monopoly/hostable.ts";
import type { Action } from "../../../src/games/monopoly/rules/action_types.ts";
import { RULES } from "../../../src/games/monopoly/rules/actions.ts";
import { DEFAULT_NAMES } from "../../../src/games/monopoly/rules/player_names.ts";
import type { MonopolyState } from "../../../src/games/monopoly/rules/state.ts";
import { PLAYABLE } from "../../../src/games/monopoly/screens/title_screen.ts";
import { ownControls } from "../../../src/play/controls.ts";
import { Playthrough } from "../../../src/play/playthrough.ts";
import { Driver, type DriverOptions, MONOCHROME } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { BOARD, cash, classic, official, owns } from "./support.ts";

function showing(game: MonopolyState, options: DriverOptions = {}, onlySeat?: number): Driver {
  const driver = new Driver(options);
  const own = ownControls(new Playthrough(RULES, game));
  const controls = onlySeat === undefined
    ? own
    : { ...own, isShared: true, mayAct: (seat: number) => seat === onlySeat };
  driver.app.push(PLAYABLE.screen(driver.app, controls));
  return driver;
}

const BLUES = owns("Bob", [37, 39]);

Deno.test("group, owner, buildings and eight tokens all show on any street at 80x24, without colour", () => {
  for (const index of [6, 16, 26, 31]) {
    const { members } = BOARD.squares[index].group!;
    const players = DEFAULT_NAMES.map((name) => `player ${name} at ${index}`).join("; ");
    const game = official(`${players}; ${owns("Cleo", members.map(({ index }) => index), "houses 3")}`);
    const { x, y, width, height } = layOutBoard({ width: 80, height: 23 }, 40).rects[index];
    const cell = showing(game, { look: MONOCHROME }).lines.slice(y, y + height).map((line) => line.slice(x, x + width));
    assert.equal(cell[0][0], groupSign(BOARD, members[0].group).text);
    assert.match(cell[1], /^.(c|Cle )▲3/, cell.join("\n"));
    assert.deepEqual([..."ABCDEFGH"].filter((letter) => !cell.join().includes(letter)), [], cell.join("\n"));
  }
});

Deno.test("a square has its group's colour, whoever owns it", () => {
  const driver = showing(official(`player Ada; player Bob; owns Ada 37; owns Bob 39`));
  for (const name of ["Park Pl.", "Boardwlk"]) assert.equal(driver.coloursAt(driver.find(name)).paper, 0x2260d0);
});

Deno.test("the table by group says who needs what, and a large window always has it", () => {
  const game = official(`player Ada; player Bob; ${owns("Ada", [21, 23])}; owns Bob 24; ${BLUES}`);
  showing(game).press("g").expect("Ada needs Illinois Avenue from Bob.", "Bob has it all.").press("g").expect(
    "Ada to roll",
  );
  showing(game, { width: 160, height: 48 }).expect(/A +needs 1/, /B +has all/);
});

Deno.test("another person builds out of turn, and the roller is asked as before", () => {
  const game = official(`player Ada; player Bob; ${BLUES}`);
  showing(game).press("o").expect("Bob deals out of turn").press("m", "b", "escape", "escape").expect("Ada to roll");
  assert.deepEqual([game.deeds[37].houses + game.deeds[39].houses, cash(game)], [1, [1500, 1300]]);
  showing(official("player Ada; player Bob; player Cy")).press("o", "down", "enter").expect("Cy deals out of turn");
  showing(classic("player Ada; player Bob")).expectNo("Out of turn");
});

Deno.test("m during the bots' turns stops them before the next roll, until the person is done", () => {
  const game = official(`player Robo bot; player Cog bot; player Bob; ${BLUES}; dice 4 6 4 6`);
  const driver = showing(game).wait(0.2).press("m").expect("Bob's deeds").press("b").wait(9);
  assert.deepEqual([game.turn, game.players[1].at, cash(game)[2]], [1, 0, 1300]);
  driver.press("escape").expect("Cog waits to roll").press("enter").waitFor("Bob to roll");
  assert.deepEqual(game.waits, []);
});

Deno.test("a guest deals only for their own seat, out of turn too", () => {
  const game = official(`player Ada; player Bob; player Cy; ${BLUES}`);
  const driver = showing(game, {}, 1).expectNo("r Roll").press("r", "m", "b", "z", "b", "escape", "escape");
  assert.deepEqual([cash(game), game.lastRoll], [[1500, 1300, 1500], undefined]);
  driver.press("h").expect("Bob: resign").expectNo("Ada: ", "hand the seat");
  showing(game, {}, -1).expectNo("Manage", "Out of turn", "Undo");
});

Deno.test("a seat is handed to a bot and taken back, and resigning asks first", () => {
  const game = classic("player Ada; player Bob; player Cy; dice 4 6");
  const driver = showing(game).press("h").click("Ada: hand").click("The expert bot").waitFor("Bob to roll");
  driver.press("h").click("Ada: take the seat").press("h").click("Cy: resign").press("enter");
  assert.deepEqual([game.players[0].bot, game.players[2].isOut], [undefined, false]);
  driver.press("h").click("Cy: resign").press("y").expect("Cy resigns.");
});

Deno.test("the bus, the tax and the site of a scarce house are chosen by keys or by a click", () => {
  const bus = () =>
    showing(official("house-rule speed-die tax-choice; player Ada lapped; player Bob; dice 1 3; speed-dice bus")).press(
      "r",
    ).wait(3);
  bus().expect("The bus!", "Go to Mediterranean").press("left", "enter").wait(3).click("10%: $250").expect("$2,250");
  bus().click("Baltic").wait(3).expect("buy Baltic Avenue");
  const game = official(`player Ada; player Bob; ${owns("Ada", [1, 3])}; ${BLUES}; stock 1 9`);
  showing(game).press("m", "b").expect("for a house?", "Bid $200").press("b", "p").expect("Where shall").press(
    "right",
    "enter",
  );
  assert.equal(game.deeds[39].houses, 1);
});

Deno.test("a trade shows each group's owners and rents before and after, and a bot's reason", () => {
  const game = official(`player Ada; player Bob bot; ${owns("Ada", [21, 23])}; owns Bob 24 mortgaged`);
  showing(game).click("Illin.").expect("A$18 A$18 B$20 → A$36 A$36 A$40", "Ada pays $12 interest.");
  showing(official("player Ada cash 9; player Bob bot; owns Bob 5")).click("Read").press("enter").wait(9).expect(
    "Bob says:",
  );
});

Deno.test("random keys never break an official game with house rules, at one keyboard or as a guest", () => {
  const keys = "enter enter enter enter escape m b b x u t o z g p a c space left right down 5".split(" ");
  const table = `house-rule speed-die tax-choice pot; stock 3 1; player Ada lapped; player Bob lapped; ${BLUES}; ` +
    `${owns("Ada", [1, 3])}; owns Ada 5 mortgaged; player Robo bot expert; ${owns("Robo", [6, 8, 9])}`;
  for (const [seed, seat] of [undefined, undefined, 0].entries()) {
    const [game, random] = [official(`${table}; random ${seed}`), Random.fromSeed(seed)];
    const driver = showing(game, {}, seat);
    const screen = driver.app.top;
    for (let press = 0; press < 200 && !game.isOver; press++) {
      const key = random.pick(keys);
      if (key !== "escape" || driver.app.top !== screen || driver.shows(/Esc (Done|Go on)/)) {
        driver.press(key).wait(0.05);
      }
    }
    assert.ok(game.lastRoll, "the game has moved on");
    read(SAVE_FILE, serialize(SAVE_FILE, game));
  }
});

Deno.test("a guest may type neither the clock nor a bot into their seat", () => {
  const actions: Action[] = [{ type: "clock", minutes: 9 }, { type: "bot", level: "easy" }, { type: "go" }];
  assert.deepEqual(actions.map((action) => HOSTABLE.refuseTyped?.(action) !== undefined), [true, true, false]);
});

Deno.test("no bot takes the houses that a hotel frees until the builder is done, so the hotel can be undone", () => {
  const full = `${owns("Ada", [1, 3, 6, 8, 9, 11, 13, 14], "houses 4")}; ${owns("Robo", [16, 18, 19])}`;
  for (const [turn, opening] of [["Ada at 10", ["m"]], ["Bob at 10", ["o", "m"]]] as const) {
    const others = turn.startsWith("Ada") ? "player Bob" : "player Ada";
    const game = official(`player ${turn}; ${others}; player Robo bot expert; ${full}`);
    const driver = showing(game).press(...opening, "b").wait(5);
    assert.equal(game.stock.houses, 4);
    driver.press("z").wait(5);
    assert.equal(game.stock.hotels, 12);
    driver.press("b", ...opening.map(() => "escape")).wait(9);
    assert.ok(game.stock.houses < 4);
  }
});

Deno.test("a guest who asks to deal during another's bid is told when that will be", () => {
  const game = official(
    `player Ada at 6; player Bob; player Cy; ${BLUES}; step rolled 2 4 done; auction 6 waiting Cy Ada Bob`,
  );
  showing(game, {}, 1).press("t").expect("You can deal as soon as this is settled.");
});
