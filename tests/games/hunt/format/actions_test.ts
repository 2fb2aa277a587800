import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { Random } from "../../../../src/base/random.ts";
import { formatRecord } from "../../../../src/files/fields.ts";
import { HUNT_FORMAT } from "../../../../src/games/hunt/format/game_format.ts";
import { replayFile } from "../../../../src/play/replay_file.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { Recording } from "../../../../src/play/recording.ts";
import { errorsOf, read } from "../../../support/file_properties.ts";
import { game, picture, randomMove } from "../support.ts";

const REPLAY = replayFile([HUNT_FORMAT]);

/** Names that could be taken for a number, a comment or a word of the line. */
const AWKWARD = [
  picture("=.=", "..."),
  ...["market m 0 0 1 1", "position 0 0", "gold 9000", "danger easy 40 0 100", 'region R 0 1 3 1 1 1 "" "#2" "12"'],
  ...['hero "7" warrior level 9', 'hero "龍 \\"#\\"" sorcerer level 9', "hero hero paladin level 9"],
  ...['monster "#2" spirit', 'monster "12" dragon', "weapon to price 1", 'spell "3" price 1', "remedy passing mana 9"],
  ...['pack "7" "3" to passing', 'spells hero "3"'],
];

const replayOf = (...lines: string[]) => ["format replay 1", "section start hunt 1", ...lines].join("\n");

Deno.test("every move is written as a line that reads back as the same move", () => {
  const types = new Set<string>();
  for (const seed of range(4)) {
    const hunt = game(`random ${seed}`, ...AWKWARD);
    const playthrough = new Playthrough(HUNT_FORMAT.rules, hunt);
    const recording = new Recording(HUNT_FORMAT, playthrough);
    const random = Random.fromSeed(seed);
    const moves = range(250).map(() => {
      const { seat, action: plain } = randomMove(hunt, random);
      const action = plain.type === "move" && random.chance(0.3) ? { ...plain, isPassing: true } : plain;
      assert.equal(playthrough.act(seat, action), undefined);
      types.add(action.type);
      return { seat, action, step: 0 };
    });
    assert.deepEqual(read(REPLAY, recording.text()).moves, moves);
  }
  assert.equal(types.size, 16);
});

Deno.test("a move is written in plain mode's words, and names its hero only where that is not plain", () => {
  const hunt = game(picture("=="), "hero Ada warrior", "hero Bram sorcerer");
  const lineOf = (seat: number, action: Parameters<typeof HUNT_FORMAT.rules.apply>[2]) =>
    formatRecord("play", HUNT_FORMAT.writeMove(hunt, { seat, action }));
  assert.equal(lineOf(0, { type: "move", direction: "east" }), "play east");
  assert.equal(lineOf(0, { type: "cast", spell: "Ember", target: "Wisp A" }), 'play cast Ember "Wisp A"');
  assert.equal(lineOf(0, { type: "attack", target: 2 }), "play attack 2");
  assert.equal(lineOf(1, { type: "give", good: "Honey Cake", to: "Ada" }), 'play give "Honey Cake" to Ada hero Bram');
});

Deno.test("a replay typed by hand plays in any letter case, and a wrong move names its line", () => {
  const start = ["size 3 1", "market m 1 0", "hero Ada warrior", "hero Bram sorcerer", "section moves", "play EAST"];
  assert.match(read(REPLAY, replayOf(...start, "play buy ember hero bram")).end, /^spells Bram Ember$/m);
  const cases: [string, RegExp][] = [
    ["play est", /:9: .*Did you mean "(east|west)"/],
    ["play north", /:9: move 2 does not fit. The world ends there/],
    ["play buy Moon", /:9: .*There is no good named Moon/],
    ["play buy Smock hero Cleo", /:9: there is no hero named "Cleo"/],
    ["play give Smock Bram", /:9: the word after the good is "Bram"/],
    ["play attack 0", /:9: the monster's place is "0"/],
    ["check position 0 0", /:9: this check does not fit/],
  ];
  for (const [line, expected] of cases) assert.match(errorsOf(REPLAY, replayOf(...start, line)).join("\n"), expected);
});
