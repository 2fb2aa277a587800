import { heroSheet } from "../wording/reports.ts";
import { heroChoices, isWalking, packChoices } from "./goods_choices.ts";
import type { Choice, Menu } from "./menu.ts";
import type { Dialogue } from "./dialogue.ts";

export function inventoryMenu(dialogue: Dialogue): Menu {
  const { hunt, bookmark } = dialogue;
  const hero = hunt.heroes[bookmark.hero];
  return {
    preface: heroSheet(hunt.land.table, hero),
    question: `What does ${hero.name} do?`,
    choices: [
      dialogue.turnTo("back", "close the inventory", { menu: "land" }),
      ...heroChoices(dialogue),
      ...packChoices(dialogue, bookmark.hero, "equip", "drink", "learn", "remove"),
      ...giveChoice(dialogue, hero.name),
    ],
    explain: (line) => isWalking(line) ? 'Type "back" first.' : undefined,
  };
}

function giveChoice(dialogue: Dialogue, giver: string): Choice[] {
  const choices = packChoices(dialogue, dialogue.bookmark.hero, "give");
  const heading = { word: "give", takes: "[GOOD to NAME]", label: "hand something to another hero" };
  const list = { question: `What does ${giver} give?`, choices };
  return choices.length > 0 ? [dialogue.listChoice(heading, () => list)] : [];
}
