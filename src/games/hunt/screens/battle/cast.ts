import type { Colour } from "../../../../terminal/colour.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import { attribute, fullHealth, isHero } from "../../rules/attributes.ts";
import { type Fighter, type Hunt, isStanding, type Monster } from "../../rules/state.ts";
import { CONDITION_COLOURS } from "../colours.ts";
import type { Art } from "../pictures/art.ts";

export interface Tag {
  readonly word: string;
  readonly colour: Colour;
}

/** A fighter as the picture shows it. The rules settle a round at once, and the actors catch up blow by blow. */
export interface Actor {
  readonly fighter: Fighter;
  readonly fullHealth: number;
  readonly fullMana: number;
  health: number;
  mana: number;
  isDown: boolean;
  tags: Tag[];
  /** `size` multiplies the sprite's own. */
  spriteAt(size: number): Canvas;
}

/** The actors of one battle. */
export class Cast {
  heroes: Actor[] = [];
  monsters: Actor[] = [];
  /** All who were there at the start. They decide how large the figures are. */
  readonly opening: readonly Actor[];

  constructor(private readonly hunt: Hunt, private readonly art: Art, monsters: readonly Monster[]) {
    this.catchUp(monsters);
    this.opening = [...this.heroes, ...this.monsters];
  }

  /** Fallen monsters leave the picture, and the rest spread out. */
  catchUp(monsters: readonly Monster[]): void {
    this.heroes = this.hunt.heroes.map((hero) => this.actorFor(hero));
    this.monsters = monsters.filter(isStanding).map((monster) => this.actorFor(monster));
  }

  change(fighter: Fighter, changes: Partial<Actor>): void {
    Object.assign(this.find(fighter) ?? {}, changes);
  }

  find(fighter: Fighter): Actor | undefined {
    return [...this.heroes, ...this.monsters].find((actor) => actor.fighter === fighter);
  }

  actorFor(fighter: Fighter): Actor {
    const { table } = this.hunt.land;
    const { health } = fighter;
    const shared = { fighter, health, fullHealth: fullHealth(table, fighter), isDown: health <= 0 };
    const tags: Tag[] = fighter.conditions.map(({ type }) => ({ word: type, colour: CONDITION_COLOURS[type] }));
    if (isHero(fighter)) {
      if (fighter.potion) tags.push({ word: `+${fighter.potion.good.attribute.slice(0, 3)}`, colour: THEME.violet });
      const spriteAt = (size: number): Canvas => this.art.hero(fighter.heroClass.name, size);
      return { ...shared, spriteAt, tags, mana: fighter.mana, fullMana: attribute(table, fighter, "mana") };
    }
    if (fighter.rage > 0) tags.push({ word: "rage", colour: THEME.red });
    if (fighter.isStaggered) tags.push({ word: "dazed", colour: THEME.accent });
    if (fighter.intent) tags.unshift({ word: "!", colour: THEME.red });
    const spriteAt = (size: number): Canvas => this.art.monster(fighter.species.sprite, fighter.species.kind, size);
    return { ...shared, spriteAt, tags, mana: 0, fullMana: 0 };
  }
}
