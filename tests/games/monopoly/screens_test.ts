import assert from "node:assert/strict";
import example from "../../../saves/example-monopoly.sav" with { type: "text" };
import { range } from "../../../src/base/numbers.ts";
import { layOutBoard } from "../../../src/games/monopoly/art/board_layout.ts";
import { GAME } from "../../../src/games/monopoly/whole_game.ts";
import { Driver, type DriverOptions, MONOCHROME } from "../../support/driver.ts";
import { BOARD, owns, saveOf } from "./support.ts";

function open(text: string, options: DriverOptions = {}): Driver {
  const driver = new Driver({ ...options, files: { "saves/game.sav": text } });
  return driver.open(GAME, { file: driver.storage.path("saves", "game.sav") });
}

const TWO = "player Ada; player Bob";

function classic(records: string): Driver {
  return open(saveOf(`rules classic; ${records}`));
}

Deno.test("setup offers simple first with a line about each, and seats 2 to 8 people and bots by name", () => {
  const driver = new Driver().open(GAME).click("New game").expect(
    /simple +Short/,
    /classic +The whole game/,
    /Rules.*simple/,
  );
  driver.press("down", "left", "left", "left").expect("Player 8").press("down").type("Bruno").press("enter");
  driver.expect('Two players are named "Bruno"').press("ctrl+u").type("Zoe").press(
    "down",
    "tab",
    "left",
    "left",
    "enter",
  );
  driver.expect("Zoe to roll", /Hugo +\$500/, "ZBCDEFGH").press("s");
  assert.match(
    new TextDecoder().decode(driver.disk.read(driver.storage.path("saves", "monopoly.sav"))),
    /Bruno cash 500 at 0\n.*Cleo.*bot normal/,
  );
});

Deno.test("the house rules and the second board are chosen in the setup", () => {
  const driver = new Driver().open(GAME).press("n").click("Atlantic City").click("none").expect("Free Parking pot");
  driver.press("right", "up", "up", "up", "right", "enter").click(/Start {2}/).expect(
    "Triton",
    "Round 1 of 10",
    /Ada +\$250/,
  );
});

Deno.test("at 80x24 the whole board shows, with owners, tokens, houses, dice, cash and a log", () => {
  const driver = open(example, { look: MONOCHROME });
  driver.expect(
    "Medit.",
    "Jail",
    "Parking",
    "Boardwlk",
    "▲H",
    "Bruno -M",
    "║ C ║",
    "●",
    /Ada +\$940/,
    "classic rules",
  );
  assert.equal(driver.app.isMoving, false);
});

Deno.test("in a large window every name stands in full", () => {
  const driver = open(example, { width: 160, height: 48, look: MONOCHROME });
  layOutBoard({ width: 160, height: 47 }, 40).rects.forEach(({ x, y, width, height }, index) => {
    const cell = driver.lines.slice(y, y + height).map((line) => line.slice(x, x + width)).join(" ");
    for (const word of BOARD.squares[index].name.split(" ")) assert.ok(cell.includes(word), `${word} in ${cell}`);
  });
});

Deno.test("the squares and the centre fill any window without overlapping, on a board of any size", () => {
  for (const [width, height] of [[80, 23], [81, 26], [100, 29], [133, 40], [250, 70], [80, 90], [300, 23]]) {
    for (const squares of [16, 20, 32, 36, 40]) {
      const { rects, centre } = layOutBoard({ width, height }, squares);
      const cells = [...rects, centre].flatMap((area) =>
        range(area.width * area.height).map((at) =>
          (area.y + Math.floor(at / area.width)) * width + area.x + at % area.width
        )
      );
      assert.deepEqual([rects.length, cells.length, new Set(cells).size], [squares, width * height, width * height]);
      assert.ok(
        centre.width >= 63 && centre.height >= 17 && rects.every((plot) => plot.width >= 7 && plot.height >= 2),
      );
    }
  }
});

Deno.test("the deed under the pointer, or the arrow keys, shows its rents and its odds", () => {
  const driver = classic(TWO).hover("Illin.").expect(
    "Illinois Avenue",
    /Hotel +\$1,100/,
    "3.19% of rolls",
    "Pays back in",
    "Next house in",
  );
  driver.press("left").expect(/Hotel +\$2,000/);
});

Deno.test("the dice roll and the token hops before the rent is seen to be paid, and then nothing moves", () => {
  const driver = classic(`${TWO}; owns Bob 5; dice 2 3`).click("Roll").wait(0.8).expect(
    "Ada rolls 2 and 3",
    /Ada +\$1,500/,
  );
  const row = () => driver.lines.slice(19, 23).join("");
  assert.notEqual(row(), (driver.wait(0.1), row()));
  driver.wait(3).expect("Ada pays Bob $25", "-$25 $1,475", "End turn");
  assert.equal(driver.app.isMoving, false);
});

Deno.test("Enter skips the animation and answers nothing, and a purchase is told in the log", () => {
  const driver = open(saveOf(`${TWO}; dice 2 3`)).press("enter", "enter").expect(
    "Ada, buy Reading Railroad for $200?",
    "Rent, 2 owned",
  );
  driver.click("b Buy").expect("Ada buys Reading Railroad").press("e").expect("Bob to roll");
});

Deno.test("a drawn card is shown, and a visit to jail says who is inside", () => {
  open(saveOf(`${TWO}; card chance gain 7 "A lucky penny."; dice 3 4`)).press("r").wait(5).expect(
    "A lucky penny.",
    "Collect $7.",
  );
  open(saveOf("player Ada; player Bob jail; dice 4 6")).press("r").wait(5).expect(/Bob is\s/);
});

Deno.test("one key builds a group up evenly, and a refusal gives the reason", () => {
  const driver = classic(`player Ada cash 170; player Bob; ${owns("Ada", [1, 3, 5])}`).press("m", "b", "b", "b");
  driver.expect(/Mediterranean.*1 house/, /Baltic.*2 houses/).press("b").expect(
    "A house costs $50, and Ada has only $20.",
  );
  driver.click("Sell").click("ReadRR").click("Mortgage +$100").expect("Ada has $145.", "Unmortgage $110");
  driver.press("escape").expect("Ada to roll");
});

Deno.test("a bid is stepped, typed or clicked", () => {
  const driver = classic(`${TWO}; dice 2 3`).press("r", "p").expect("Bob, open the bidding?", "Bid $10");
  driver.press("up", "enter").expect("Ada, outbid Bob's $20?").type("125").press("b").click("+ 50").click("b Bid $185");
  driver.click("p Pass").expect("Bob buys Reading Railroad", "$1,315");
});

Deno.test("a click on a rival's street begins an offer for it, which can be countered and accepted", () => {
  const driver = classic(`${TWO}; owns Ada 5; owns Bob 39`).click("Boardwlk").click("■ Reading").type("50");
  driver.expect("You give Reading Railroad and $50 for Boardwalk.").click("Enter Offer").expect(
    "Bob, accept Ada's offer?",
  );
  driver.press("enter", "c", "+", "enter").expect("Ada, accept Bob's offer?").click("a Accept").expect(
    "$1,440",
    "$1,560",
  );
});

Deno.test("no stray key declares bankruptcy", () => {
  const driver = classic("player Ada cash 5; player Bob; dice 1 3").press("r").wait(5).expect("can raise only $5");
  driver.type("abcdefghijknopruyz").press("enter", "space", "x", "enter", "x", "escape", "x", "x", "space").expect(
    "Ada owes the bank",
  );
  driver.press("x", "y").waitFor("Bob wins as the last one left");
});

Deno.test("a debt is raised in the list of deeds, which then closes", () => {
  classic("player Ada cash 5; player Bob; owns Ada 39; dice 1 3").press("r", "space", "enter", "m").expect(
    "End turn",
    "debt is",
  );
});

Deno.test("bots play their turns unasked, and any key skips to the person's next question", () => {
  const records = "player Robo bot; player Cog bot easy; player Ada; dice 1 2 2 4";
  classic(records).expectNo("r Roll").waitFor("Ada to roll");
  classic(records).press("j").expect("Ada to roll", "Cog buys Oriental");
});

Deno.test("a game between bots can be paused or skipped, and ends with the winner and a chart of net worth", () => {
  const driver = open(saveOf("player Ada bot; player Bob bot; player Cy bot")).wait(2).click("p Pause");
  assert.equal(driver.app.isMoving, false);
  driver.press("e").expect(/wins as the last one left/, "Net worth", "Standing", "start").click("New game").expect(
    "Player 1",
  );
});

Deno.test("a game that cannot end is offered the richest player's win, once, and the offer stands", () => {
  const driver = classic(`${TWO}; owns Bob 5; round 200; dice 4 6 4 6`).press("r").waitFor("Finish the game?");
  driver.press("enter", "e").expectNo("Finish the game?").press("f", "y").waitFor("Bob wins as the richest");
});

Deno.test("a game is saved and loaded in mid-auction, and one that is left is offered again", () => {
  const driver = classic(`${TWO}; dice 2 3`).press("r", "p", "b", "s", "p").expect("Bob buys").press("l", "enter");
  driver.expect("Ada, outbid Bob's $10?").press("b", "escape").click("Continue").expect("Bob, outbid Ada's $20?");
});

Deno.test("the help gives the rules in force", () => {
  open(saveOf(`${TWO}; house-rule pot`), { width: 160, height: 48 }).press("?").expect(
    "The simple rules",
    "Free Parking pot",
  );
});

Deno.test("a trade shows each side's cash however long the name, and an offer names its figures", () => {
  const driver = classic(`player Ada; player Alexandria cash 12410; ${owns("Ada", [37])}`).press("t");
  driver.expect("has $1,500", /Alex.* gives.*has \$12,410/).click("Park Pl").press("enter").expect("rent $35→$35");
});

Deno.test("an offer says who would have a whole group by it, and so does the counter-offer", () => {
  const holdings = `${owns("Ada", [21, 24, 37])}; ${owns("Bob", [23, 39])}`;
  const driver = classic(`${TWO}; ${holdings}; trade Bob Ada give 23 get 37`);
  driver.expect("Ada gets all of red", "Bob gets all of dark blue");
  driver.press("c").expect("Bob gets all of dark blue. Ada gets all of red.");
});

Deno.test("a token has its player's initial, even if an earlier name has no letter to give", () => {
  classic("player 李; player Ada; player Ann").expect(/B +李/, /A +Ada/, /N +Ann/);
});

Deno.test("a click on the line about a set of rules chooses it", () => {
  new Driver().open(GAME).click("New game").click("The whole game").expect(/Rules.*classic/);
});

Deno.test("a new game on a board file begins again, with the same players, when that file is edited", () => {
  const driver = open("format board 1\nsalary 111\n").press("down", "left").click(/Start {2}/).expect("Collect $111");
  driver.disk.put("saves/game.sav", "format board 1\nsalary 222\n");
  for (const file of driver.app.works[0].followed ?? []) file.look();
  driver.expect("Collect $222", "Cleo", "Ada to roll").expectNo("Dev");
});
