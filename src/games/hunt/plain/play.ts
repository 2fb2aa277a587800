import { Random } from "../../../base/random.ts";
import type { Storage } from "../../../files/storage.ts";
import { type Narrator, type PlainGame, type PlainPlayer, playInLines } from "../../../play/plain_loop.ts";
import type { GameOptions } from "../../../play/title_screen.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { openFile } from "../../../ui/saving/save_slot.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { World } from "../../../world/world.ts";
import { CAMPAIGN, landFrom } from "../format/adventure.ts";
import { adventureNamed } from "../format/adventures.ts";
import { HUNT_FORMAT } from "../format/game_format.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import { refuseStakes, stakesFrom } from "../format/stakes.ts";
import type { Action } from "../rules/actions.ts";
import type { HuntEvent } from "../rules/events.ts";
import { newHunt, openingEvents, type Stakes } from "../rules/new_game.ts";
import type { RuleTable } from "../rules/rule_table.ts";
import { type Hunt, isLost, isWon } from "../rules/state.ts";
import { marketHere } from "../rules/trade.ts";
import { describeEvent } from "../text/events.ts";
import { lastWords } from "../text/fame.ts";
import { rulesText } from "../text/help.ts";
import { recordOf } from "../text/phrases.ts";
import { heroLine, purse, statusLines } from "../text/reports.ts";
import { battleMenu } from "./battle_menu.ts";
import { inventoryMenu } from "./inventory_menu.ts";
import { landMenu } from "./land_menu.ts";
import { marketMenu } from "./market_menu.ts";
import type { Menu } from "./menu.ts";
import { MenuContext } from "./menu_context.ts";
import { Narration } from "./narration.ts";
import { withPartyChoices } from "./party_choices.ts";
import { recruit } from "./setup.ts";
import { surroundings } from "./surroundings.ts";

const TYPING_HELP = [
  'Short forms: n, e, s and w walk, o goes onward, i opens the inventory, and a attacks. "travel", "buy" and "sell" ' +
  'list what they can take, or take a part of a name: "travel market", "buy sword".',
  'On the land, "drink honey cake" is for whoever has one and is hurt most, unless a hero\'s name follows.',
  "An attack or a spell that names no monster goes for the first one in its line.",
  'Outside a battle, "skills" lists the skills that the heroes know and are offered. In one, "skill NAME" uses a skill.',
];

export const NARRATOR: Narrator<SavedHunt, Action, HuntEvent> = {
  overview: statusLines,
  watcher: (hunt, say) => new Narration(hunt, say, true),
};

/** A guest's menus and narration belong together, so the player watches the game itself. */
export const GUEST_GAME: PlainGame<SavedHunt, Action, HuntEvent> = {
  format: HUNT_FORMAT,
  narrator: { ...NARRATOR, watcher: () => ({}) },
  player(console, controls) {
    const narration = new Narration(resume(console, controls.state), (...lines) => console.say(...lines));
    controls.watch(narration);
    return playerOf(new MenuContext(console, controls, narration));
  },
};

export async function playPlain(
  console: PlainConsole,
  storage: Storage,
  file: string | undefined,
  options?: GameOptions,
): Promise<void> {
  const adventure = adventureNamed(storage, file);
  const opened = file === undefined || adventure
    ? undefined
    : openFile<World | SavedHunt>(storage, file, HUNT_FILE, WORLD_FILE);
  console.warn(opened?.warnings ?? []);
  const value = opened?.value ?? adventure ?? storage.builtIn(CAMPAIGN);
  if (!(value instanceof World)) refuseStakes(options);
  const hunt = value instanceof World
    ? await begin(console, storage, value, stakesFrom(options))
    : resume(console, value);
  const narration = new Narration(hunt, (...lines) => console.say(...lines));
  const game: PlainGame<SavedHunt, Action, HuntEvent> = {
    format: HUNT_FORMAT,
    narrator: { ...NARRATOR, watcher: () => narration },
    player: (_, controls) => playerOf(new MenuContext(console, controls, narration)),
  };
  await playInLines(console, storage, game, hunt, value instanceof World ? {} : opened);
}

function playerOf(context: MenuContext): PlainPlayer<SavedHunt, Action> {
  const { hunt, console, bookmark } = context;
  return {
    help: () => helpFor(hunt.land.table),
    status: () => statusLines(hunt),
    withView: (state) => ({ ...state, bookmark }),
    async ask(): Promise<"finished" | undefined> {
      if (context.quickFight.isDue) context.act({ type: "quick" });
      else if (!isLost(hunt)) await context.present(menuOf(context));
      if (!context.hasEnded && !isLost(hunt)) return undefined;
      console.say(...epilogue(hunt));
      return "finished";
    },
  };
}

function menuOf(context: MenuContext): Menu {
  const { hunt, bookmark } = context;
  const market = marketHere(hunt);
  if (hunt.battle) return battleMenu(context, hunt.battle);
  if (bookmark.menu === "inventory") return inventoryMenu(context);
  if (bookmark.menu === "market" && market) return marketMenu(context, market);
  // A party that was moved by hand may have left its market.
  bookmark.menu = "land";
  return withPartyChoices(context, landMenu(context));
}

async function begin(console: PlainConsole, storage: Storage, world: World, stakes: Stakes): Promise<Hunt> {
  const land = landFrom(world, storage);
  console.context = { ...console.context, help: () => helpFor(land.table) };
  console.say(`Hunt: ${land.title}`, ...land.intro, 'Type the number or the word of a choice, or "help".', "");
  const hunt = newHunt(land, await recruit(console, land.table), Random.fromSeed(storage.freshSeed()), stakes);
  console.say("", ...openingEvents(hunt).flatMap((event) => describeEvent(event) ?? []), ...overview(hunt));
  return hunt;
}

function resume(console: PlainConsole, hunt: Hunt): Hunt {
  console.say(`Hunt: ${hunt.land.title}`, ...hunt.battle ? statusLines(hunt) : overview(hunt));
  if (isWon(hunt)) console.say("This adventure is won, but the land is still there to roam.");
  return hunt;
}

function helpFor(table: RuleTable): string[] {
  return [...rulesText(table), ...TYPING_HELP];
}

function overview(hunt: Hunt): string[] {
  return [purse(hunt), ...partyLines(hunt), ...surroundings(hunt)];
}

function epilogue(hunt: Hunt): string[] {
  const record = recordOf(hunt).map(([label, figure]) => `${label}: ${figure}.`);
  return ["", ...lastWords(hunt), "", ...partyLines(hunt), ...record, "The end."];
}

function partyLines({ land, heroes }: Hunt): string[] {
  return heroes.map((hero) => heroLine(land.table, hero));
}
