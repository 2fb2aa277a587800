import { heroSheet } from "../text/reports.ts";
import { heroChoices, isWalking, packChoices } from "./goods_choices.ts";
import type { Choice, Menu } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";

export function inventoryMenu(context: MenuContext): Menu {
  const { hunt, bookmark } = context;
  const hero = hunt.heroes[bookmark.hero];
  return {
    preface: heroSheet(hunt.land.table, hero),
    question: `What does ${hero.name} do?`,
    choices: [
      context.turnTo("back", "close the inventory", { menu: "land" }),
      ...heroChoices(context),
      ...packChoices(context, "equip", "drink", "learn", "remove"),
      ...giveChoice(context, hero.name),
    ],
    explain: (line) => isWalking(line) ? 'Type "back" first.' : undefined,
  };
}

function giveChoice(context: MenuContext, giver: string): Choice[] {
  const choices = packChoices(context, "give");
  const heading = { word: "give", takes: "[GOOD to NAME]", label: "hand something to another hero" };
  const list = { question: `What does ${giver} give?`, choices };
  return choices.length > 0 ? [context.listChoice(heading, () => list)] : [];
}
