import type { Colour } from "../../../../base/colour.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { THEME } from "../../../../ui/theme.ts";
import { attribute, fullHealth, isHero } from "../../rules/attributes.ts";
import { type Fighter, type Hunt, isStanding, type Monster } from "../../rules/state.ts";
import { CONDITION_COLOURS } from "../../art/colours.ts";
import type { Sprites } from "../../art/sprites.ts";

export interface Tag {
  readonly word: string;
  readonly colour: Colour;
}

/** A fighter as the picture shows it. The rules settle a round at once, and these catch up blow by blow. */
export interface ShownFighter {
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

/** The fighters of one battle. */
export class ShownFighters {
  heroes: ShownFighter[] = [];
  monsters: ShownFighter[] = [];
  /** All who were there at the start. They decide how large the figures are. */
  readonly opening: readonly ShownFighter[];

  constructor(private readonly hunt: Hunt, private readonly sprites: Sprites, monsters: readonly Monster[]) {
    this.catchUp(monsters);
    this.opening = [...this.heroes, ...this.monsters];
  }

  /** Fallen monsters leave the picture, and the rest spread out. */
  catchUp(monsters: readonly Monster[]): void {
    this.heroes = this.hunt.heroes.map((hero) => this.shownAs(hero));
    this.monsters = monsters.filter(isStanding).map((monster) => this.shownAs(monster));
  }

  change(fighter: Fighter, changes: Partial<ShownFighter>): void {
    Object.assign(this.find(fighter) ?? {}, changes);
  }

  find(fighter: Fighter): ShownFighter | undefined {
    return [...this.heroes, ...this.monsters].find((shown) => shown.fighter === fighter);
  }

  shownAs(fighter: Fighter): ShownFighter {
    const { table } = this.hunt.land;
    const { health } = fighter;
    const shared = { fighter, health, fullHealth: fullHealth(table, fighter), isDown: health <= 0 };
    const tags: Tag[] = fighter.conditions.map(({ type }) => ({ word: type, colour: CONDITION_COLOURS[type] }));
    if (isHero(fighter)) {
      if (fighter.potion) tags.push({ word: `+${fighter.potion.good.attribute.slice(0, 3)}`, colour: THEME.violet });
      const spriteAt = (size: number): Canvas => this.sprites.hero(fighter.heroClass.name, size);
      return { ...shared, spriteAt, tags, mana: fighter.mana, fullMana: attribute(table, fighter, "mana") };
    }
    if (fighter.rage > 0) tags.push({ word: "rage", colour: THEME.red });
    if (fighter.isStaggered) tags.push({ word: "dazed", colour: THEME.accent });
    if (fighter.intent) tags.unshift({ word: "!", colour: THEME.red });
    const spriteAt = (size: number): Canvas => this.sprites.monster(fighter.species.sprite, fighter.species.kind, size);
    return { ...shared, spriteAt, tags, mana: 0, fullMana: 0 };
  }
}
