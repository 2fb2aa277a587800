/** The records of a level that put nothing on its board: how its groups move, and the terms on which it is played. */

import type { Point } from "../../../base/geometry.ts";
import { inQuotes } from "../../../base/words.ts";
import { type Line, nameField } from "../../../files/line.ts";
import { record, type RecordReaders, single } from "../../../files/records.ts";
import { GROUP_SECONDS, MOST_GROUPS } from "../rules/groups.ts";
import { BOARD_SIDE, GOAL_WORDS, type Group, type Level, MOST_PIECES } from "../rules/level.ts";
import type { LevelFault } from "../rules/level_faults.ts";
import { POWER_WORDS } from "../rules/power_words.ts";
import { readPoint, type RecordLine } from "./piece_records.ts";

type Terms = Pick<Level, "groups" | "deal" | "balls" | "power" | "goal" | "expert">;

export const LEVEL_BALLS = { least: 1, most: 99 } as const;
const SCORE = { least: 1, most: 1_000_000_000 };
const DEALT = { least: 0, most: MOST_PIECES, default: 0 };
const OFFSET = { least: -BOARD_SIDE.most, most: BOARD_SIDE.most, about: "counted from where the group is drawn" };
export const MOST_STOPS = 100;
export const LONGEST_GROUP_NAME = 60;

export class TermsReader {
  terms: Terms = {};
  readonly #lines = { deal: 0, goal: 0 };

  readonly records: RecordReaders = {
    group: record(
      "Moves the objects that are `in` it. It `turns` about a point, `slides` through its stops and back, or `loops` " +
        "through them to its start, once in so many seconds. Negative seconds go the other way round.",
      (line) => {
        const [group, { groups = [] }] = [readGroup(line), this.terms];
        if (groups.some(({ name }) => name === group.name)) {
          line.fail(`a group further up is called ${inQuotes(group.name)} too; rename one of the two.`);
        }
        if (groups.length === MOST_GROUPS) line.fail(`this is past the limit of ${MOST_GROUPS} groups for a level.`);
        this.#set({ groups: [...groups, group] });
      },
    ),
    deal: single("How many of the blue pegs and bricks become orange and green, afresh for each game.", (line) => {
      const deal = { orange: 0, green: 0 };
      line.labelled({
        orange: () => deal.orange = line.whole("the number of orange pegs", DEALT),
        green: () => deal.green = line.whole("the number of green pegs", DEALT),
      });
      this.#lines.deal = line.number;
      this.#set({ deal });
    }),
    balls: single("How many balls a game for one begins with. Duellists get half each.", (line) => {
      this.#set({ balls: line.whole("the number of balls", { ...LEVEL_BALLS, default: 10 }) });
    }),
    power: single("What a green peg does in a game for one.", (line) => {
      this.#set({ power: line.word("the power", POWER_WORDS, { default: "the game asks" }) });
    }),
    goal: single(
      "What wins a game for one: clearing the `orange` pegs or `all`, a `score`, a number of `styles`, or a `chain` " +
        "of so many pegs in one shot.",
      (line) => {
        const type = line.word("the goal", GOAL_WORDS, { default: "orange" });
        this.#lines.goal = line.number;
        this.#set({
          goal: { type, amount: type === "orange" || type === "all" ? 0 : line.whole("the amount", SCORE) },
        });
      },
    ),
    expert: single("The score that earns the level's expert mark.", (line) => {
      this.#set({ expert: line.whole("the score", SCORE) });
    }),
  };

  lineOf({ type }: LevelFault): number {
    return type === "too few to deal" ? this.#lines.deal : this.#lines.goal;
  }

  #set(terms: Terms): void {
    this.terms = { ...this.terms, ...terms };
  }
}

function readGroup(line: Line): Group {
  const name = line.name("the group's name", LONGEST_GROUP_NAME, { defines: "group" });
  const type = line.word("the motion", ["turns", "slides", "loops"]);
  const seconds = line.decimal("the seconds", { least: -GROUP_SECONDS.most, most: GROUP_SECONDS.most });
  if (Math.abs(seconds) < GROUP_SECONDS.least) {
    line.fail(`${seconds} seconds are too few; a group takes at least ${GROUP_SECONDS.least}.`);
  }
  if (type === "turns") {
    const group = { name, type, seconds, ...readPoint(line) };
    const facts = { least: 1, most: 360, about: "degrees to either side" };
    return line.flag("swing") ? { ...group, swing: line.decimal("the swing", facts) } : group;
  }
  const stops: Point[] = [];
  do stops.push({ x: line.decimal("a stop's x", OFFSET), y: line.decimal("a stop's y", OFFSET) }); while (line.hasMore);
  if (stops.length > MOST_STOPS) line.fail(`this is past the limit of ${MOST_STOPS} stops for a group.`);
  return { name, type, seconds, stops };
}

export function termLines({ groups = [], deal, balls, power, goal, expert }: Terms): RecordLine[] {
  const lines: (RecordLine | undefined | 0)[] = [
    balls && ["balls", balls],
    power && ["power", power],
    goal && ["goal", goal.type, ...goal.amount ? [goal.amount] : []],
    expert && ["expert", expert],
    deal && ["deal", "orange", deal.orange, "green", deal.green],
  ];
  return [...lines.flatMap((line) => line ? [line] : []), ...groups.map(groupLine)];
}

function groupLine(group: Group): RecordLine {
  const way = group.type === "turns"
    ? [group.x, group.y, ...group.swing ? ["swing", group.swing] : []]
    : group.stops.flatMap(({ x, y }) => [x, y]);
  return ["group", nameField(group.name), group.type, group.seconds, ...way];
}
