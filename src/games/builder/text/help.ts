import { keyName } from "../../../ui/key_bar.ts";
import type { HelpSection } from "../../../ui/screen.ts";
import { isAboutToHatch } from "../rules/actor.ts";
import { BLACKSMITH } from "../rules/kinds.ts";
import type { Colony } from "../rules/state.ts";
import { outcomeOf } from "../rules/outcome.ts";
import type { Terms, Ware } from "../rules/terms.ts";
import { ABOUT_WARES, endingOf, goalOf } from "./terms.ts";

const COLONY: HelpSection = {
  heading: "The colony",
  paragraphs: [
    "A vein puts ore beside itself. A miner walks to the nearest ore, takes it, and at its limit carries the load to " +
    "the nearest blacksmith. It walks round whatever is in its way, and waits if there is no way. Miners that " +
    "would wait for each other for ever change places.",
    "Ore that is left lying turns into a blob, which walks to the nearest vein and destroys it. A blacksmith reopens " +
    "one vein for each limit of ore delivered, so a well-planned colony lasts.",
  ],
};

export const COLONY_HELP: readonly HelpSection[] = [COLONY];

export const GAME_HELP: readonly HelpSection[] = [{
  heading: "A colony to win",
  paragraphs: [
    "Delivered ore goes into the store, and you win when the store holds the goal. What you buy comes out of it, so " +
    "buy early, and stop in time. You lose when time runs out, or when too few veins are left. You can buy while paused.",
    ...Object.values(ABOUT_WARES),
    "Swamp, reeds, dunes and snow are slow. Everyone takes the quickest way, and blobs use roads too.",
    "Blobs come from burrows, and from ore where nobody digs. Such ore turns pink first: put a miner beside it.",
    "A win scores the ore in store, 10 for each second to spare, and 50 for each open vein.",
  ],
}, COLONY];

export const EDITOR_HELP: readonly HelpSection[] = [
  {
    heading: "Building",
    paragraphs: [
      "Each cell has a tile and at most one entity. Select something in the palette; the left button places it, and " +
      "the right button removes an entity. The cell under the pointer is green when free and red when taken.",
      "Without a mouse, Shift and an arrow move the cursor, Enter places and Del removes. For a shape, press Enter at " +
      "each end. Where Shift does not get through, ; locks it, for the wheel too. Every edit can be undone, a load and a resize too.",
    ],
  },
  COLONY,
  {
    heading: "An adventure for Hunt",
    paragraphs: [
      "Place a start, a market and a boss, and press p. A gate opens to the key with the same lock. The adventure is " +
      "won when every boss is beaten. Roads are safe; on wild land there are battles.",
      "e edits a person's words and errands, a chest's gold or a boss's monster. A door asks where it leads, and can " +
      "make a new map. A draws your own tiles and monsters, and E lists the story and its problems. Land that the " +
      "party cannot reach is shaded, and places that it cannot reach are violet. P plays from the cursor.",
    ],
  },
];

export const STORY_HELP: readonly HelpSection[] = [{
  heading: "The story",
  paragraphs: [
    "Problems come first: what would not work in Hunt, and why the adventure cannot be won. Enter leads to the place " +
    "or the record. The world can be saved all the same.",
    "Records have no place on the map: a title, paragraphs, quests, what people say, monsters, goods and skills. " +
    "With a built-in name, a monster or a good changes that one. Of a person's lines, the last that holds is said.",
    "A person's own form is the quickest way to their lines, replies and errands. A name can be typed or picked from " +
    "a list, and whatever uses it follows when it is changed.",
  ],
}];

export const ART_HELP: readonly HelpSection[] = [{
  heading: "Your own art",
  paragraphs: [
    "All that is drawn here is saved in the world's file, and one drawing serves every zoom. A drawing with the name " +
    "of a built-in picture takes its place in this world.",
    "The tools are those of the map, and a selection moves, flips and turns in the same way. A tile's frames vary " +
    "from cell to cell, and an entity's follow each other as it walks. A battle shows a monster's first frame.",
  ],
}];

export function gameHint(colony: Readonly<Colony>, terms: Terms, ware: Ware | undefined, isPaused: boolean): string {
  if (outcomeOf(colony)) return endingOf(colony, terms);
  if ([...colony.actors.values()].some((actor) => isAboutToHatch(actor, colony.time))) {
    return "Pink ore is about to turn into a blob. A miner digging near it prevents that.";
  }
  if (ware) return ABOUT_WARES[ware];
  return isPaused ? `Paused. Buy from the list on the right; ${keyName("space")} runs the colony.` : goalOf(terms);
}

export function colonyHint(colony: Readonly<Colony>): string {
  const { miners, veins, ore } = colony.counts;
  if (miners === 0) return "There are no miners. A colony needs a miner, a vein and a blacksmith.";
  if (colony.countOf(BLACKSMITH) === 0) return "There is no blacksmith, so the miners have nowhere to take their ore.";
  if (veins + ore === 0) return "No vein is open. More miners, or blacksmiths nearer by, keep the blobs away.";
  return "Miners carry ore to the blacksmiths. Ore left lying turns into a blob.";
}
