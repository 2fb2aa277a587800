import type { Colour } from "../../../base/colour.ts";
import { inked, type Span, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { isDrink, isGear } from "../rules/belongings.ts";
import type { Hero } from "../rules/state.ts";
import type { Drink, Good } from "../rules/rule_table.ts";
import { describeTraits, signed } from "../text/abilities.ts";
import { type Change, compareGood, describeRange } from "../text/phrases.ts";
import type { Presenter } from "./presenter.ts";

const SHORT_LABELS: Readonly<Record<string, string>> = { attack: "atk", armour: "arm", "spell bonus": "spl" };
/** From this width of window on, a row has room for whole words beside any name. */
const WIDE_WINDOW = 110;
/** The cells that a good's name and its changes share in a row of the smallest window. */
const ROW_ROOM = 33;

/** Each good once, with a name that counts them: "Salve ×3". */
export function stacks<T extends Good>(goods: readonly T[]): { good: T; name: string }[] {
  return [...new Set(goods)].map((good) => {
    const count = goods.filter((other) => other === good).length;
    return { good, name: count > 1 ? `${good.name} ×${count}` : good.name };
  });
}

/** As short as a row of a list needs it. */
export function effectOf(drink: Drink): string {
  if (drink.type === "potion") return `+${drink.amount} ${drink.attribute}`;
  const parts = (["health", "mana"] as const).filter((name) => drink[name] > 0);
  return drink.also ?? parts.map((name) => `${drink[name]}% ${name}`).join(", ");
}

/** What gear would change: "+6 attack -2 armour". The words are shortened if they need more than `room`. */
export function changesOf({ table }: Presenter, hero: Hero, good: Good, room = Infinity): Span[] {
  const changes = compareGood(table, hero, good);
  const isSpecial = isGear(good) && describeTraits(good) !== "";
  if (changes.length === 0) return [isSpecial ? inked("◆ special", THEME.accent) : inked("no change", THEME.muted)];
  const worded = (name: (label: string) => string): Span[] =>
    changes.map((change, index) =>
      inked(
        `${index > 0 ? " " : ""}${signed(change.after - change.before)} ${name(change.label)}`,
        changeColour(change),
      )
    );
  const inFull = worded((label) => label.replace("spell bonus", "spells"));
  const fits = widthOf(inFull) + (isSpecial ? 2 : 0) <= room;
  const spans = fits ? inFull : worded((label) => SHORT_LABELS[label] ?? label);
  return isSpecial ? [inked("◆ ", THEME.accent), ...spans] : spans;
}

export function changeColour({ before, after }: Change): Colour {
  return after > before ? THEME.green : THEME.red;
}

/** In a few words, what a good would do for a hero. They share a row with `label`. */
export function worthOf(presenter: Presenter, hero: Hero, good: Good, label: string): Span[] {
  if (good.level > hero.level) return [{ text: `needs level ${good.level}` }];
  if (isDrink(good)) return [{ text: effectOf(good) }];
  const room = presenter.app.size.width >= WIDE_WINDOW ? Infinity : ROW_ROOM - widthOf(label);
  if (good.type !== "spell") return changesOf(presenter, hero, good, room);
  if (hero.spells.includes(good)) return [{ text: "known" }];
  return [{ text: `${describeRange(good)} ${good.element}${good.hitsAll ? ", all" : ""}` }];
}
