import assert from "node:assert/strict";
import { serialize } from "../../../src/files/parse.ts";
import { SAVE_FILE } from "../../../src/games/monopoly/format/save_file.ts";
import { GAME } from "../../../src/games/monopoly/whole_game.ts";
import { playPlainly } from "../../support/driver.ts";
import { read } from "../../support/file_properties.ts";
import { memoryStorage } from "../../support/memory_disk.ts";
import { owns, saveOf } from "./support.ts";

const { storage } = memoryStorage();
const [GIVEN, WRITTEN] = [storage.path("given.sav"), storage.path("written.sav")];

/** Types lines parted by semicolons into a save, saves, and gives the output and the players' lines in full. */
async function script(records: string, typed: string) {
  const lines = [...typed.split(/;\s*/), `save ${WRITTEN}`];
  const { output, disk } = await playPlainly(GAME, lines, { files: { "given.sav": saveOf(records) }, file: GIVEN });
  const inFull = serialize(SAVE_FILE, read(SAVE_FILE, new TextDecoder().decode(disk.read(WRITTEN))));
  const saved = inFull.split("\n").filter((line) => /^(player|owns|turn) /.test(line));
  return { output, saved: saved.join("; ") };
}

const TWO = "player Ada; player Bob";
const CLASSIC = `rules classic; ${TWO}`;

Deno.test("a save goes on at once, shows the deed, tells of the purchase and gives the standing after the turn", async () => {
  const { output, saved } = await script(`${TWO}; dice 2 3`, "roll; buy; end");
  assert.match(
    output,
    /Deed: Reading Railroad.*Price \$200.*Landed on .*Pays back in[^]*Ada buys Reading Railroad for \$200/,
  );
  assert.match(output, /Standing: Ada \$300, 1 property; Bob \$500, 0 properties/);
  assert.equal(saved, "player Ada cash 300 at 5; player Bob cash 500 at 0; owns Ada 5; turn Bob");
});

Deno.test("a choice's number does what its word does", async () => {
  assert.deepEqual(await script(`${TWO}; dice 2 3`, "1; 1; 1"), await script(`${TWO}; dice 2 3`, "ROLL; buy; end"));
});

Deno.test("a word that is not legal now is refused with the reason, and costs nothing", async () => {
  const { output, saved } = await script(
    `${CLASSIC}; owns Ada 1; owns Ada 5`,
    "buy; end; build 1; build 5; sell 99; mortgage; bid 5; bankrupt; pay; rol",
  );
  const reasons = [
    /has to roll first/,
    /whole brown group/,
    /only on streets/,
    /no square "99"/,
    /square is missing/,
    /not in debt/,
    /not in jail/,
    /Did you mean "roll"/,
  ];
  for (const reason of reasons) assert.match(output, reason);
  assert.equal(saved, "player Ada cash 1500 at 0; player Bob cash 1500 at 0; owns Ada 1; owns Ada 5; turn Ada");
});

Deno.test("bids, buildings and mortgages take an amount or a square", async () => {
  const typed =
    "build 1; build baltic avenue; build 1; sell 1; mortgage 12; unmortgage 12; roll; pass; bid $40; pass; end";
  const { saved } = await script(`${CLASSIC}; ${owns("Ada", [1, 3, 12])}; dice 2 3`, typed);
  assert.equal(
    saved,
    "player Ada cash 1367 at 5; player Bob cash 1460 at 0; owns Ada 1 houses 1; owns Ada 3 houses 1; owns Bob 5; owns Ada 12; turn Bob",
  );
});

Deno.test("a trade is typed in one line or asked for in parts, and can be countered", async () => {
  const records = `${CLASSIC}; player Cy cards 1; owns Ada 5; owns Cy 39`;
  const inOneLine = await script(records, "trade Cy give 5 $100 get 39 card; accept");
  const inParts = await script(records, "trade; cy; 5 $1; 39; trade; card Boardwalk; 5 $100; accept");
  assert.match(inOneLine.saved, /Ada cash 1400 at 0 cards 1;.*Cy cash 1600 at 0; owns Cy 5; owns Ada 39/);
  assert.equal(inParts.saved, inOneLine.saved);
});

Deno.test("in debt no stray line declares bankruptcy, and the typed word needs no confirming", async () => {
  const records = "rules classic; player Ada cash 5; player Bob; dice 1 3";
  assert.match((await script(records, "roll; ; b; y; end; pass; x")).saved, /^player Ada cash 5 at 4/);
  const { output, saved } = await script(records, "roll; bankrupt; status");
  assert.match(output, /Bob wins[^]*Bob has won/);
  assert.equal(saved, "player Bob cash 1500 at 0; turn Bob");
});

Deno.test("bots play by themselves, up to the next question for a person", async () => {
  const { saved } = await script("player Robo bot hard; player Ada; dice 1 2", "status");
  assert.equal(saved, "player Robo cash 440 at 3 bot hard; player Ada cash 500 at 0; owns Robo 3; turn Ada");
});

Deno.test("a game that cannot end is offered an ending", async () => {
  const { output } = await script(`${TWO}; owns Bob 5; round 200`, "finish");
  assert.match(output, /unable to end[^]*finish: [^]*Bob wins, as the richest/);
});

Deno.test("setup asks for the rules, the players, their names and the bots, and the same lines give the same game", async () => {
  const typed = [
    "classic",
    "9",
    "3",
    "Zoë",
    "zoë",
    "",
    "Robo",
    "1",
    "person",
    "hard",
    "cash 900",
    "pot",
    "board",
    "start",
    "roll",
    "help",
    "deed 31",
  ];
  const { output } = await playPlainly(GAME, typed, { seed: 4 });
  assert.match(output, /1\. simple: .*\n +2\. classic: [^]*"9" is not a number from 2 to 8[^]*Two players are named/);
  assert.match(
    output,
    /Solar System, classic rules[^]*Free Parking pot[^]*Zoë has \$900[^]*Ada has[^]*Robo \(hard bot\)[^]*Deed: Triton Towers/,
  );
  assert.equal((await playPlainly(GAME, typed, { seed: 4 })).output, output);
});

Deno.test("as NAME deals out of turn, and wait stops the game before a bot's roll", async () => {
  const table = `rules official; player Ada; player "Jo Ann"; player Robo bot; ${
    owns('"Jo Ann"', [37, 39])
  }; dice 4 6 4 6 4 6`;
  const typed =
    "as Jo Ann build 39; as Robo mortgage 5; as Zed end; as Jo Ann roll; wait Robo; roll; end; roll; end; " +
    'as "jo ann" build 37; groups; go';
  const { output, saved } = await script(table, typed);
  assert.match(output, /Robo is played by a bot[^]*no player "Zed"[^]*waiting for Ada[^]*Robo waits to roll until Ada/);
  assert.match(output, /Jo Ann has it all[^]*Robo rolls/);
  assert.match(saved, /37 houses 1; owns "Jo Ann" 39 houses 1; turn Ada/);
});

Deno.test("an expert does not take the houses that a person frees between two moves of their own", async () => {
  const table = `rules official; ${TWO}; player Robo bot expert; stock 4 12; dice 4 6; ` +
    `${owns("Bob", [37, 39], "houses 2")}; ${owns("Robo", [6, 8, 9])}`;
  const { output } = await script(table, "as Bob sell 39; as Bob sell 37; undo; roll; end");
  assert.match(output, /Bob takes back[^]*Ada rolls[^]*Robo wants a house/);
  assert.doesNotMatch(output.split("Ada rolls")[0], /Robo wants/);
});

Deno.test("undo, bot and resign work without being listed", async () => {
  const { output, saved } = await script(
    `${CLASSIC}; player Cy; dice 2 3`,
    "roll; buy; end; undo; undo; resign; as Cy bot; 9",
  );
  assert.match(
    output,
    /takes back the end of the turn[^]*the purchase of Reading[^]*Ada resigns[^]*"9" is not a choice/,
  );
  assert.doesNotMatch(output, /\d\. (undo|resign|bot|as)/);
  assert.equal(saved, "player Bob cash 1500 at 0; player Cy cash 1500 at 0 bot normal; turn Bob");
});

Deno.test("a wait is confirmed, and a refused word does not repeat what an offer would change", async () => {
  const table = `rules official; ${TWO}; player Robo bot; owns Ada 37; owns Bob 39`;
  const { output } = await script(table, "wait Robo; as Bob wait; trade Bob give $500 get 39; roll; end");
  assert.match(output, /The game will stop for Ada before Robo rolls[^]*stop for Bob before the next bot rolls/);
  assert.equal(output.match(/Owners and rents of dark blue/g)?.length, 1);
});
