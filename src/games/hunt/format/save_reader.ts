import type { Point } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { counted, inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import { readRandom } from "../../../files/random_record.ts";
import type { Source } from "../../../files/source.ts";
import { canAct } from "../rules/battle.ts";
import { type Land, placeAt, squareOf } from "../rules/land.ts";
import { blankHunt } from "../rules/new_game.ts";
import { lookAround } from "../rules/sight.ts";
import {
  ARRIVALS,
  type Battle,
  DEEDS,
  type Hero,
  type Hunt,
  isStanding,
  LESSONS,
  MOST_GOLD,
  MOST_MONSTERS,
} from "../rules/state.ts";
import { stepRefusal } from "../rules/walking.ts";
import { type Bookmark, readBookmark } from "./bookmark.ts";
import { readNames, readPoint } from "./fields.ts";
import { BELONGING_READERS, readHero, readHeroName, readMonster } from "./save_fighters.ts";
import { MERCY } from "./settings.ts";

export const PARTY_KEYWORDS = [
  ...["random", "hero", ...Object.keys(BELONGING_READERS)],
  ...[
    "gold",
    "keys",
    "done",
    "entered",
    "taught",
    "deeds",
    "arrival",
    "mercy",
    "seen",
    "position",
    "battle",
    "foe",
    "bookmark",
  ],
];

/** Far enough below the limit of a number that play cannot count past it. */
const MOST_COUNT = 2 ** 48;

/** Builds a game from a save's own lines, once its land is known. */
export class SaveReader {
  constructor(private readonly source: Source, private readonly land: Land, private readonly lines: readonly Line[]) {}

  read(): { hunt: Hunt; bookmark: Bookmark | undefined } {
    const { source, land } = this;
    const [random = Random.fromSeed(source.defaults.seed)] = this.#only("random", readRandom);
    const heroLines = this.#readHeroes();
    const hunt = blankHunt(land, [...heroLines.keys()], random);
    // A line about a hero whose own line is wrong would only repeat that error.
    const hasParty = heroLines.size > 0 && heroLines.size === this.#linesOf("hero").length;
    if (hasParty) this.#readBelongings(hunt);
    this.#readProgress(hunt);
    if (hasParty) this.#readBattle(hunt);
    if (this.#linesOf("battle").length === 0) heroLines.forEach((line, hero) => this.#checkAtPeace(hero, line));
    lookAround(hunt, []);
    const [bookmark] = this.#only("bookmark", (line) => readBookmark(line, hunt));
    return { hunt, bookmark };
  }

  #readHeroes(): Map<Hero, Line> {
    const { source } = this;
    const heroLines = new Map<Hero, Line>();
    this.#each("hero", (line) => heroLines.set(this.#readHero(line, [...heroLines.keys()]), line));
    if (heroLines.size === 0 && !source.hasErrors) {
      source.error(source.firstLine, "the party has no hero; add a line such as: hero Ada warrior");
    }
    return heroLines;
  }

  #readHero(line: Line, party: readonly Hero[]): Hero {
    const { table } = this.land;
    const { mostHeroes } = table.settings;
    if (party.length === mostHeroes) line.fail(`a party has at most ${counted(mostHeroes, "hero", "heroes")}.`);
    return readHero(line, table, party, this.source);
  }

  #readBelongings(hunt: Hunt): void {
    for (const [keyword, read] of Object.entries(BELONGING_READERS)) {
      this.#each(keyword, (line) => {
        const hero = readHeroName(line, hunt);
        while (line.hasMore) {
          const used = read(line, this.land.table, hero);
          if (!used || used.level <= hero.level) continue;
          this.source.warn(line.number, `${inQuotes(used.name)} is for level ${used.level}; the hero keeps it anyway.`);
        }
      });
    }
  }

  #readProgress(hunt: Hunt): void {
    this.#only("gold", (line) => hunt.gold = line.money("the gold", { least: 0, most: MOST_GOLD }));
    this.#each("keys", (line) => readNames(line, "the lock").forEach((lock) => hunt.keys.add(lock.toLowerCase())));
    this.#each("entered", (line) => readNames(line, "the region").forEach((name) => hunt.entered.add(name)));
    this.#each("taught", (line) => {
      while (line.hasMore) hunt.taught.add(line.word("the lesson", LESSONS));
    });
    this.#each("done", (line) => this.#readDone(line, hunt));
    this.#only("deeds", (line) => {
      const read = (deed: string): number => line.whole(`the count of ${deed}`, { least: 0, most: MOST_COUNT });
      line.labelled(Object.fromEntries(DEEDS.map((deed) => [deed, () => hunt.deeds[deed] = read(deed)])));
    });
    this.#only("arrival", (line) => {
      hunt.arrival = line.word("what happened on this square", ARRIVALS);
      if (line.hasMore) hunt.calm = line.whole("the number of calm steps", { least: 0, most: MOST_COUNT });
    });
    this.#only("mercy", (line) => hunt.mercy = line.whole("the mercy", MERCY));
    this.#each("seen", (line) => this.#readSeen(line, hunt));
    this.#only("position", (line) => hunt.position = hunt.cameFrom = this.#readFooting(line, hunt));
  }

  #readDone(line: Line, { done }: Hunt): void {
    const { x, y } = readPoint(line, this.land);
    const place = placeAt(this.land, { x, y });
    if (place) done.add(place);
    else this.source.warn(line.number, `there is nothing to have done at ${x} ${y}; the line is dropped.`);
  }

  #readSeen(line: Line, { seen }: Hunt): void {
    const { width, height } = this.land;
    const y = line.whole("y", { least: 0, most: height - 1 });
    while (line.hasMore) {
      const first = line.whole("the first x", { least: 0, most: width - 1 });
      const last = line.whole("the last x", { least: first, most: width - 1 });
      seen.fill(1, y * width + first, y * width + last + 1);
    }
  }

  #readBattle(hunt: Hunt): void {
    const errorsBefore = this.source.errors.count;
    const monsters: Battle["monsters"] = [];
    this.#each("foe", (line) => {
      if (this.#linesOf("battle").length === 0) line.fail('a foe needs a "battle" line; add one, or remove the foe.');
      if (monsters.length === MOST_MONSTERS) line.fail(`a battle has at most ${MOST_MONSTERS} monsters.`);
      monsters.push(readMonster(line, hunt));
    });
    const areFoesSound = this.source.errors.count === errorsBefore;
    this.#only("battle", (line) => {
      let battle: Battle = { monsters, lair: undefined, round: 1, turn: 0 };
      line.labelled({
        round: () => battle.round = line.whole("the round", { least: 1, most: MOST_COUNT }),
        turn: () => battle.turn = hunt.heroes.indexOf(readHeroName(line, hunt)),
        from: () => hunt.cameFrom = this.#readFooting(line, hunt),
        lair: () => {
          const lair = placeAt(this.land, readPoint(line, this.land));
          battle = { ...battle, lair: lair?.type === "boss" ? lair : line.fail("there is no boss at that lair.") };
        },
      });
      const hero = hunt.heroes[battle.turn];
      if (!canAct(hero)) line.fail(`it is the turn of ${inQuotes(hero.name)}, who cannot act; name another hero.`);
      if (areFoesSound && !monsters.some(isStanding)) line.fail('this battle needs a "foe" line with some health.');
      hunt.battle = battle;
    });
  }

  #checkAtPeace(hero: Hero, line: Line): void {
    if (!isStanding(hero)) {
      this.source.error(line.number, "the health is 0, but outside a battle it should be 1 or more.");
    }
    hero.conditions = [];
  }

  /** A square that the party could stand on. */
  #readFooting(line: Line, hunt: Hunt): Point {
    const point = readPoint(line, this.land);
    const isStart = squareOf(this.land, point) === squareOf(this.land, this.land.start);
    const refusal = isStart ? undefined : stepRefusal(hunt, point);
    if (refusal) line.fail(`the party cannot stand at ${point.x} ${point.y}. ${refusal}`);
    return point;
  }

  #linesOf(keyword: string): Line[] {
    return this.lines.filter((line) => line.keyword === keyword);
  }

  #each<T>(keyword: string, read: (line: Line) => T): T[] {
    return this.#linesOf(keyword).flatMap((line) =>
      this.source.attempt(line, () => {
        const value = read(line);
        line.end();
        return [value];
      }) ?? []
    );
  }

  #only<T>(keyword: string, read: (line: Line) => T): T[] {
    return this.#each(keyword, (line) => {
      this.source.once(line);
      return read(line);
    });
  }
}
