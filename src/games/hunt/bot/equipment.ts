/** What the bot wears, buys and sells. */

import { maxBy, minBy, sum } from "../../../base/numbers.ts";
import type { Move } from "../../../play/rules.ts";
import { ELEMENTS, MONSTER_KINDS, type Trait, TRAITS } from "../rules/words.ts";
import { refusal } from "../rules/action_rules.ts";
import type { Action } from "../rules/actions.ts";
import { attribute, fullHealth, manaCost, traitOf } from "../rules/attributes.ts";
import { isDrink, isGear, knownRefusal, withGear, worn } from "../rules/belongings.ts";
import { newMonster } from "../rules/encounters.ts";
import { useOf } from "../rules/legal_actions.ts";
import { attackOdds, blowOdds, meanDamage, spellOdds } from "../rules/odds.ts";
import { type Hero, type Hunt, type Monster, MOST_IN_PACK } from "../rules/state.ts";
import type { Good, Potion, Skill, Species } from "../rules/rule_table.ts";
import { offeredSkills } from "../rules/training.ts";
import { skillToLearn } from "./skill_worth.ts";
import type { Tactics } from "./tactics.ts";

/** A change must make a hero this much stronger to be bought. */
const WORTHWHILE_GAIN = 0.05;
/** The rounds that a hero's mana should last. */
const ROUNDS_BETWEEN_RESTS = 9;
/** What damage taken weighs beside damage dealt. Under 1, since a slow fight has risks of its own. */
const CAUTION = 0.7;
const REMEDIES_CARRIED = 2;

/** How many percent stronger a point makes a hero, for the traits that the odds of a blow do not show. */
const TRAIT_WORTHS: Readonly<Partial<Record<Trait, number>>> = {
  critical: 0.9,
  splash: 0.6,
  fury: 0.25,
  leech: 1,
  thorns: 0.2,
  recovery: 3.5,
  thrift: 0.15,
  healing: 0.15,
  gold: 0.1,
};
const RESISTANCE_WORTH = 4;

const ORDINARY: Omit<Species, "kind"> = {
  ...{ name: "", level: 1, health: 100, damage: 100, defence: 100, dodge: 100, outnumbered: 0, weakness: undefined },
  ...{ escort: "", sprite: "", moves: [], phases: [], drops: "", chance: 0 },
};

interface Offer {
  readonly seat: number;
  readonly good: Good;
}

/** What goods would do for a hero, for as long as the hero stays as in this copy. */
interface Appraisals {
  readonly hero: Hero;
  readonly power: number;
  readonly gains: Map<Good, number>;
}

export class EquipmentPlanner {
  /** By hero. Weighing goods is most of the bot's work, and heroes seldom change. */
  readonly #appraisals: Appraisals[] = [];
  /** By level. */
  readonly #ordinary: Monster[][] = [];

  constructor(private readonly hunt: Hunt, private readonly tactics: Tactics) {}

  /** Puts on or learns what the packs hold, handing it first to whoever gains most. Chooses skills too. */
  dress(): Move<Action> | undefined {
    const { heroes } = this.hunt;
    for (const [owner, hero] of heroes.entries()) {
      const skill = this.#skillFor(hero);
      if (skill) return { seat: owner, action: { type: "train", skill: skill.name } };
      for (const good of new Set(hero.pack)) {
        const best = maxBy(heroes.keys(), (seat) => this.#gain({ seat, good })) ?? owner;
        if (this.#gain({ seat: best, good }) <= 0) continue;
        const action: Action = best === owner ? useOf(good) : { type: "give", good: good.name, to: heroes[best].name };
        if (!refusal(this.hunt, owner, action)) return { seat: owner, action };
      }
    }
    return undefined;
  }

  /** Gear in a pack that is not too good to use yet, and so has been outgrown. */
  sale(): Move<Action> | undefined {
    for (const [seat, { pack, level }] of this.hunt.heroes.entries()) {
      const good = pack.find((each) => isGear(each) && each.level <= level);
      if (good) return { seat, action: { type: "sell", good: good.name } };
    }
    return undefined;
  }

  /** The next thing to buy from `stock`. Before a boss, supplies come before better gear. */
  purchase(stock: readonly Good[], isForBoss: boolean): Offer | undefined {
    const { heroes, gold } = this.hunt;
    const offers = heroes.flatMap(({ level, pack }, seat) =>
      stock.filter((good) => good.price <= gold && good.level <= level && pack.length < MOST_IN_PACK)
        .map((good) => ({ seat, good }))
    );
    const supply = this.tactics !== "attack-only" && isForBoss ? this.#supply(offers) : undefined;
    const upgrades = offers.map((offer) => ({ offer, gain: this.#gain(offer) }));
    const upgrade = maxBy(upgrades.filter(({ gain }) => gain > WORTHWHILE_GAIN), ({ gain }) => gain)?.offer;
    return supply ?? upgrade ?? (this.tactics === "smart" ? this.#missingElement(offers) : undefined);
  }

  /** The one among `goods` that would help the hero most in a fight. */
  bestPotion(hero: Hero, goods: readonly Good[]): Potion | undefined {
    const potions = goods.flatMap((good) => good.type === "potion" && good.level <= hero.level ? good : []);
    return maxBy(potions, (good) => this.#power(hero, good));
  }

  /** Simple tactics take the first that is offered. */
  #skillFor(hero: Hero): Skill | undefined {
    if (this.tactics === "smart") return skillToLearn(this.hunt, hero);
    return this.tactics === "simple" ? offeredSkills(this.hunt, hero).at(0) : undefined;
  }

  #supply(offers: readonly Offer[]): Offer | undefined {
    for (const [seat, hero] of this.hunt.heroes.entries()) {
      const goods = offers.filter((offer) => offer.seat === seat).map(({ good }) => good);
      const heals = (good: Good): number => good.type === "remedy" && !good.also ? good.health : 0;
      const refreshes = (good: Good): boolean => good.type === "remedy" && good.mana > 0;
      const revives = (good: Good): boolean => good.type === "remedy" && good.also === "revives";
      const isSmart = this.tactics === "smart";
      const needsPotion = isSmart && !hero.pack.some(({ type }) => type === "potion");
      const needsRemedy = hero.pack.filter(heals).length < REMEDIES_CARRIED;
      const needsMana = isSmart && hero.spells.length > 0 && !hero.pack.some(refreshes);
      const needsReviving = isSmart && this.hunt.heroes.length > 1 && !hero.pack.some(revives);
      const good = (needsPotion ? this.bestPotion(hero, goods) : undefined) ??
        (needsRemedy ? maxBy(goods.filter(heals), heals) : undefined) ??
        (needsMana ? goods.find(refreshes) : undefined) ?? (needsReviving ? goods.find(revives) : undefined);
      if (good) return { seat, good };
    }
    return undefined;
  }

  /** One spell of each type in the party, to break moves off with. */
  #missingElement(offers: readonly Offer[]): Offer | undefined {
    const { heroes, land } = this.hunt;
    const caster = maxBy(heroes.keys(), (index) => attribute(land.table, heroes[index], "dexterity"));
    const missing = ELEMENTS.filter((type) =>
      !heroes.some(({ spells }) => spells.some(({ element }) => element === type))
    );
    const fits = offers.filter(({ seat, good }) =>
      seat === caster && good.type === "spell" && missing.includes(good.element)
    );
    return minBy(fits, ({ good }) => good.price);
  }

  /** By what share the hero would be stronger with the good. */
  #gain({ seat, good }: Offer): number {
    const hero = this.hunt.heroes[seat];
    if (good.level > hero.level || isDrink(good) || knownRefusal(hero, good)) return 0;
    if (!this.#appraisals[seat] || !isAsStrong(this.#appraisals[seat].hero, hero)) {
      const copy = { ...hero, hands: [...hero.hands], spells: [...hero.spells] };
      this.#appraisals[seat] = { hero: copy, power: this.#power(hero), gains: new Map() };
    }
    const { power, gains } = this.#appraisals[seat];
    const gain = gains.get(good) ??
      this.#power(isGear(good) ? withGear(hero, good) : { ...hero, spells: [...hero.spells, good] }) / power - 1;
    gains.set(good, gain);
    return gain;
  }

  /** Damage dealt for damage taken, against an ordinary monster of each kind. Wounds and potions of the moment aside. */
  #power(given: Hero, potion?: Potion): number {
    const { table } = this.hunt.land;
    const hero = { ...given, health: fullHealth(table, given), potion: potion && { good: potion, rounds: 1 } };
    const monsters = this.#ordinaryAt(hero.level);
    const taken = sum(monsters.map((monster) => meanDamage(blowOdds(table, monster, hero))));
    return sum(monsters.map((monster) => this.#damageARound(hero, monster))) / taken ** CAUTION *
      this.#traitsWorth(hero);
  }

  #ordinaryAt(level: number): Monster[] {
    return this.#ordinary[level] ??= MONSTER_KINDS.map((kind) =>
      newMonster({ ...this.hunt, mercy: 0, difficulty: "normal" }, { ...ORDINARY, kind }, level)
    );
  }

  /** Simple tactics see only the larger number. */
  #traitsWorth(hero: Hero): number {
    if (this.tactics !== "smart") return 1;
    const percents = TRAITS.map((trait) => traitOf(hero, trait) * (TRAIT_WORTHS[trait] ?? 0));
    return 1 + (sum(percents) + worn(hero).filter(({ resists }) => resists).length * RESISTANCE_WORTH) / 100;
  }

  #damageARound(hero: Hero, monster: Monster): number {
    const { table } = this.hunt.land;
    const attack = meanDamage(attackOdds(table, hero, monster));
    const manaARound = attribute(table, hero, "mana") * (1 / ROUNDS_BETWEEN_RESTS + table.settings.manaRecovery / 100);
    const withSpells = (this.tactics === "attack-only" ? [] : hero.spells).map((spell) => {
      const share = Math.min(1, manaARound / Math.max(1, manaCost(hero, spell)));
      return attack + share * (meanDamage(spellOdds(table, hero, spell, monster)) - attack);
    });
    return Math.max(attack, ...withSpells);
  }
}

/** In all that a hero's power depends on. */
function isAsStrong(a: Hero, b: Hero): boolean {
  const areSame = (first: readonly Good[], second: readonly Good[]): boolean =>
    first.length === second.length && first.every((good, index) => good === second[index]);
  return a.level === b.level && a.armour === b.armour && a.trinket === b.trinket && areSame(a.hands, b.hands) &&
    areSame(a.spells, b.spells);
}
