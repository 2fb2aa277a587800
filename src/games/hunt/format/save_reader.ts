import { Random } from "../../../base/random.ts";
import { counted, inQuotes } from "../../../base/words.ts";
import type { Line } from "../../../files/line.ts";
import { PostponedLines } from "../../../files/postponed_lines.ts";
import { randomRecord } from "../../../files/random_record.ts";
import { record, type RecordReaders, wrapped } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { canAct } from "../rules/battle.ts";
import { catchUp } from "../rules/catching_up.ts";
import { IGNORE } from "../rules/events.ts";
import { type Land, placeAt } from "../rules/land.ts";
import { blankHunt } from "../rules/new_game.ts";
import { lookAround } from "../rules/sight.ts";
import { type Battle, type Hero, type Hunt, isStanding, MOST_MONSTERS } from "../rules/state.ts";
import { type Bookmark, readBookmark } from "./bookmark.ts";
import { readPosition } from "./fields.ts";
import { BELONGING_RECORDS, MOST_COUNT, type Postponed, PROGRESS_RECORDS, readFooting } from "./party_records.ts";
import { readHero, readHeroName, readMonster } from "./save_fighters.ts";

/** The records that the reader below takes up itself, since they depend on one another. */
const MEANINGS = {
  hero: "A member of the party. In a battle, each condition, such as `venom`, has a strength and the rounds left.",
  battle:
    "The battle that is being fought: whose `turn` it is, the square that the party came `from`, a boss's `lair`.",
  foe:
    "A monster in the battle. It may be a `boss` or `staggered`, and `intends` names the move that it has announced.",
  bookmark: "Where plain mode's menus stood: the open list, the chosen member, and the end of a journey.",
};

export const PARTY_KEYWORDS = ["random", ...Object.keys({ ...MEANINGS, ...BELONGING_RECORDS, ...PROGRESS_RECORDS })];

/** Builds a game from a save's own lines. They wait until the land is known, since it may define their goods. */
export class SaveReader {
  readonly records: RecordReaders;
  readonly #lines: PostponedLines;
  #random: Random;

  constructor(private readonly source: Source) {
    this.#lines = new PostponedLines(source);
    this.#random = Random.fromSeed(source.defaults.seed);
    const own = Object.fromEntries(Object.entries(MEANINGS).map(([word, about]) => [word, record(about, () => {})]));
    const postponed = wrapped<unknown, void>({ ...own, ...BELONGING_RECORDS, ...PROGRESS_RECORDS }, (line) => {
      this.#lines.add(line);
    });
    this.records = { random: randomRecord((random) => void (this.#random = random)), ...postponed };
  }

  read(land: Land): Hunt & { bookmark?: Bookmark } {
    const heroLines = this.#readHeroes(land);
    const hunt = blankHunt(land, [...heroLines.keys()], this.#random);
    // A line about a hero whose own line is wrong would only repeat that error.
    const hasParty = heroLines.size > 0 && heroLines.size === this.#lines.countOf("hero");
    if (hasParty) this.#readAll(BELONGING_RECORDS, hunt);
    this.#readAll(PROGRESS_RECORDS, hunt);
    if (hasParty) this.#readBattle(hunt);
    if (!this.#has("battle")) heroLines.forEach((line, hero) => this.#checkAtPeace(hero, line));
    lookAround(hunt, IGNORE);
    catchUp(hunt, this.#has("journal") || this.#has("told"));
    const bookmark = this.#only("bookmark", (line) => readBookmark(line, hunt));
    return { ...hunt, bookmark };
  }

  #readHeroes(land: Land): Map<Hero, Line> {
    const { source } = this;
    const heroLines = new Map<Hero, Line>();
    this.#lines.read("hero", (line) => heroLines.set(this.#readHero(line, land, [...heroLines.keys()]), line));
    if (heroLines.size === 0 && !source.hasErrors) {
      source.error(source.firstLine, "the party has no hero; add a line such as: hero Ada warrior");
    }
    return heroLines;
  }

  #readHero(line: Line, { table }: Land, party: readonly Hero[]): Hero {
    const { mostHeroes } = table.settings;
    if (party.length === mostHeroes) line.fail(`a party has at most ${counted(mostHeroes, "hero", "heroes")}.`);
    return readHero(line, table, party, this.source);
  }

  #readAll(records: RecordReaders<Postponed>, hunt: Hunt): void {
    for (const [keyword, { read }] of Object.entries(records)) {
      this.#lines.read(keyword, (line) => read(line)(hunt, this.source));
    }
  }

  #readBattle(hunt: Hunt): void {
    const errorsBefore = this.source.errors.count;
    const monsters: Battle["monsters"] = [];
    this.#lines.read("foe", (line) => {
      if (!this.#has("battle")) line.fail('a foe needs a "battle" line; add one, or remove the foe.');
      if (monsters.length === MOST_MONSTERS) line.fail(`a battle has at most ${MOST_MONSTERS} monsters.`);
      monsters.push(readMonster(line, hunt));
    });
    const areFoesSound = this.source.errors.count === errorsBefore;
    this.#only("battle", (line) => {
      let battle: Battle = { monsters, lair: undefined, round: 1, turn: 0 };
      line.labelled({
        round: () => battle.round = line.whole("the round", { least: 1, most: MOST_COUNT, default: 1 }),
        turn: () => battle.turn = hunt.heroes.indexOf(readHeroName(line, hunt)),
        from: () => hunt.cameFrom = readFooting(line, hunt),
        lair: () => {
          const lair = placeAt(hunt.land, readPosition(line, hunt.land));
          battle = { ...battle, lair: lair?.type === "boss" ? lair : line.fail("there is no boss at that lair.") };
        },
      });
      const hero = hunt.heroes[battle.turn];
      if (!canAct(hero)) line.fail(`it is the turn of ${inQuotes(hero.name)}, who cannot act; name another hero.`);
      if (areFoesSound && !monsters.some(isStanding)) line.fail('this battle needs a "foe" line with some health.');
      hunt.battle = battle;
      if (battle.lair) hunt.stake = { place: battle.lair };
    });
  }

  #checkAtPeace(hero: Hero, line: Line): void {
    if (!isStanding(hero)) {
      this.source.error(line.number, "the health is 0, but outside a battle it should be 1 or more.");
    }
    hero.conditions = [];
  }

  #has(keyword: string): boolean {
    return this.#lines.countOf(keyword) > 0;
  }

  #only<T>(keyword: keyof typeof MEANINGS, read: (line: Line) => T): T | undefined {
    let value: T | undefined;
    this.#lines.read(keyword, (line) => {
      this.source.once(line);
      value = read(line);
    });
    return value;
  }
}
