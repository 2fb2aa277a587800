import { range } from "../../../base/numbers.ts";
import type { Field } from "../../../files/fields.ts";
import { nameField } from "../../../files/line.ts";
import { writeRandom } from "../../../files/random_record.ts";
import type { Writer } from "../../../files/writer.ts";
import { attribute, phaseOf } from "../rules/attributes.ts";
import type { LandMap } from "../rules/positions.ts";
import { HERO_ATTRIBUTES } from "../rules/rule_table.ts";
import { type Battle, DEEDS, type Fighter, type Hero, type Hunt, type Monster } from "../rules/state.ts";
import { mapFields, positionFields } from "./fields.ts";
import { writeStory } from "./story_records.ts";

const NAMES_A_LINE = 5;

/** Everything but the world, with what a person would want to change first. */
export function writeHunt(hunt: Hunt, out: Writer): void {
  out.comments(["# The party. The position is x and y, counted from 0 at the top left."]);
  out.record("gold", hunt.gold);
  out.record("position", ...positionFields(hunt.position));
  writeNames(out, "keys", [], [...hunt.keys]);
  out.record("difficulty", hunt.difficulty);
  if (hunt.hasOneLife) out.record("one-life");
  for (const hero of hunt.heroes) writeHero(hunt, hero, out);
  if (hunt.battle) writeBattle(hunt, hunt.battle, out);
  out.comments(["# The story so far."]);
  out.record("deeds", ...DEEDS.flatMap((deed) => [deed, hunt.deeds[deed]]));
  out.record("arrival", hunt.arrival, hunt.calm);
  if (hunt.mercy > 0) out.record("mercy", hunt.mercy);
  writeNames(out, "entered", [], [...hunt.entered]);
  writeNames(out, "taught", [], [...hunt.taught]);
  for (const place of hunt.done) out.remarked(`# ${place.type}`, "done", ...positionFields(place));
  writeStory(hunt, out);
  for (const [{ name }, slain] of hunt.bestiary) out.record("met", nameField(name), slain);
  out.comments(["# The dice, the land that has been seen, and then the world itself."]);
  out.record("seed", hunt.seed);
  writeRandom(hunt.random, out);
  for (const map of hunt.land.maps.values()) writeSeen(hunt, map, out);
}

function writeHero({ land: { table } }: Hunt, hero: Hero, out: Writer): void {
  const name = nameField(hero.name);
  const [health, mana, strength, dexterity, agility] = HERO_ATTRIBUTES.map((each) => attribute(table, hero, each));
  out.comments([
    `# Class and level give strength ${strength}, dexterity ${dexterity}, agility ${agility}, ` +
    `and at most ${health} health and ${mana} mana.`,
  ]);
  out.record(
    "hero",
    name,
    hero.heroClass.name,
    ...(["level", "experience", "health", "mana"] as const).flatMap((key) => [key, hero[key]]),
    ...hero.potion ? ["potion", nameField(hero.potion.good.name), hero.potion.rounds] : [],
    ...conditionFields(hero),
  );
  const lists = { hands: hero.hands, wears: hero.armour ? [hero.armour] : [], pack: hero.pack, spells: hero.spells };
  for (const [keyword, goods] of Object.entries(lists)) {
    if (goods.length === 0) out.record(keyword, name);
    writeNames(out, keyword, [name], goods.map((good) => good.name));
  }
  if (hero.trinket) out.record("charm", name, nameField(hero.trinket.name));
  writeNames(out, "skills", [name], hero.skills.map((skill) => skill.name));
}

function writeBattle(hunt: Hunt, { round, turn, lair, monsters }: Battle, out: Writer): void {
  const hero = nameField(hunt.heroes[turn].name);
  out.comments(["# The battle in progress."]);
  out.record(
    "battle",
    "round",
    round,
    "turn",
    hero,
    "from",
    ...positionFields(hunt.cameFrom),
    ...lair ? ["lair", ...positionFields(lair)] : [],
  );
  for (const monster of monsters) writeMonster(hunt, monster, out);
}

function writeMonster({ heroes }: Hunt, monster: Monster, out: Writer): void {
  const { name, species, level, health, rage, intent } = monster;
  const phase = phaseOf(monster);
  out.record(
    "foe",
    nameField(name),
    nameField(species.name),
    ...["level", level, "health", health],
    ...monster.isBoss ? ["boss"] : [],
    ...rage > 0 ? ["rage", rage] : [],
    ...monster.isStaggered ? ["staggered"] : [],
    ...phase ? ["phase", nameField(phase.name), "since", monster.roundsBefore + 1] : [],
    ...intent ? ["intends", nameField(intent.move.name), nameField(heroes[intent.target].name)] : [],
    ...conditionFields(monster),
  );
}

function conditionFields({ conditions }: Fighter): Field[] {
  return conditions.flatMap((
    { type, strength, rounds, ally },
  ) => [type, strength, rounds, ...ally === undefined ? [] : [ally + 1]]);
}

function writeNames(out: Writer, keyword: string, lead: readonly Field[], names: readonly string[]): void {
  for (let at = 0; at < names.length; at += NAMES_A_LINE) {
    out.record(keyword, ...lead, ...names.slice(at, at + NAMES_A_LINE).map(nameField));
  }
}

/** For each row, the first and last x of each stretch that has been seen. */
function writeSeen({ seen }: Hunt, { name, width, height, firstSquare }: LandMap, out: Writer): void {
  for (const y of range(height)) {
    const row = seen.subarray(firstSquare + y * width, firstSquare + (y + 1) * width);
    const ends: number[] = [];
    for (let first = row.indexOf(1); first >= 0;) {
      const gap = row.indexOf(0, first);
      ends.push(first, (gap < 0 ? width : gap) - 1);
      first = gap < 0 ? -1 : row.indexOf(1, gap);
    }
    if (ends.length > 0) out.record("seen", ...mapFields(name), y, ...ends);
  }
}
