import assert from "node:assert/strict";
import { GAME } from "../../src/games/monopoly/whole_game.ts";
import { LIMITS } from "../../src/host/limits.ts";
import { type Person, Room } from "../../src/host/room.ts";
import { SharedGame } from "../../src/host/shared_game.ts";
import { Playthrough } from "../../src/play/playthrough.ts";
import { read } from "../support/file_properties.ts";
import { pause } from "../support/program.ts";

const { playable: { format } } = GAME;
const ROLL = { type: "roll" };

function roomOf(...players: string[]) {
  const text = ["format monopoly 1", ...players.map((player) => `player ${player}`), "dice 4 6 4 6 4 6"].join("\n");
  const playthrough = new Playthrough(format.rules, read(format.saveKind, text));
  const movers: number[] = [];
  playthrough.watch({ afterMove: ({ seat }) => movers.push(seat) });
  const room = new Room(new SharedGame(GAME.hostable!, playthrough), LIMITS);
  const enter = (seat: number): Person => {
    const person = { seat, hear() {}, refresh() {}, dismiss() {} };
    room.enter(person);
    return person;
  };
  room.start();
  return { room, game: room.game, movers, enter, [Symbol.dispose]: () => room.game.run(false) };
}

async function until(isTrue: () => boolean) {
  for (let tries = 0; tries < 3000 && !isTrue(); tries++) await pause(5);
  assert.ok(isTrue());
}

Deno.test("each view acts for its own seat alone, and not after it has been left", () => {
  using table = roomOf("Ada", "Bo");
  const [ada, bo, watcher] = [0, 1, -1].map((seat) => table.game.view(seat));
  assert.deepEqual([bo.controls.act(0, ROLL), watcher.controls.act(0, ROLL)], [
    "That is for Ada to decide.",
    "You are watching, and can only chat.",
  ]);
  assert.deepEqual([watcher.controls.mayAct(-1), watcher.controls.act(-1, ROLL)], [
    false,
    "You are watching, and can only chat.",
  ]);
  assert.notEqual(bo.controls.act(1, ROLL), undefined);
  assert.deepEqual([ada.controls.act(0, ROLL), table.movers], [undefined, [0]]);
  ada.leave();
  assert.equal(ada.controls.mayAct(0), false);
});

Deno.test("bots play only while somebody is there, and wait for a person who is away", async () => {
  using table = roomOf("Robo bot easy", "Ada", "Bo");
  await pause(60);
  assert.deepEqual(table.movers, []);
  table.enter(2);
  await until(() => table.game.awaited[0] === 1);
  await pause(60);
  assert.deepEqual([table.movers, table.room.status(2)], [[0, 0], "Ada's move; Ada away"]);
});

Deno.test("a seat can be given to a bot, and back", async () => {
  using table = roomOf("Ada", "Bo");
  const ada = table.game.view(table.enter(0).seat);
  table.room.toggleBot(0);
  assert.equal(ada.controls.act(0, ROLL), "A bot has your seat for now.");
  await until(() => table.game.awaited[0] === 1);
  table.room.toggleBot(0);
  assert.equal(ada.controls.mayAct(0), true);
});

Deno.test("a guest lends their own seat to a bot, but not so often that it floods the others", () => {
  using table = roomOf("Ada", "Bo");
  const { room } = table;
  const [bo, watcher] = [table.enter(1), table.enter(-1)];
  assert.equal(room.toggleOwnBot(watcher), "You are watching, and have no seat.");
  assert.deepEqual([room.toggleOwnBot(bo), room.status(1)], [undefined, "A bot plays for you; Ada away"]);
  assert.deepEqual([room.toggleOwnBot(bo), room.status(1)], [undefined, "Ada's move; Ada away"]);
  assert.match(Array.from({ length: 50 }, () => room.toggleOwnBot(bo)).at(-1)!, /Not so often/);
});

Deno.test("when the clock runs out a bot finishes that turn, and no other", async () => {
  using table = roomOf("Ada", "Bo");
  table.enter(1);
  table.game.clockSeconds = 0.2;
  const { playthrough } = table.game;
  playthrough.watch({
    afterMove: () => table.game.awaited[0] === 1 && queueMicrotask(() => table.game.clockSeconds = 99),
  });
  await until(() => table.game.clockSeconds === 99);
  await pause(60);
  assert.deepEqual(table.movers, [0, 0]);
});

Deno.test("a move that is lined up is shown to the others until it is made", () => {
  using table = roomOf("Ada", "Bo");
  const [ada, bo] = [0, 1].map((seat) => table.game.view(seat).controls);
  bo.intend!({ seat: 1, action: ROLL });
  assert.equal(ada.upcoming, undefined);
  ada.intend!({ seat: 0, action: ROLL });
  assert.deepEqual([ada.upcoming, bo.upcoming], [undefined, { seat: 0, action: ROLL }]);
  ada.act(0, ROLL);
  assert.equal(bo.upcoming, undefined);
});

Deno.test("up to two people are named as away, more are counted, and nobody waits for one who is out", () => {
  using table = roomOf("Ada", "Bo", "Cy", "Di");
  table.enter(0);
  assert.equal(table.room.status(0), "Your move; 3 away");
  assert.equal(table.game.view(0).controls.act(0, { type: "resign" }), undefined);
  table.room.dismiss(0, "");
  table.enter(1);
  assert.equal(table.room.status(1), "Your move; Cy and Di away");
});
