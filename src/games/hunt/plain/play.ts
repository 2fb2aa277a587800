import { range } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import { counted } from "../../../base/words.ts";
import type { Storage } from "../../../files/storage.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { openFile, type Origin, SaveSlot } from "../../../ui/saving/save_slot.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { World } from "../../../world/world.ts";
import { adventureOf, CAMPAIGN } from "../adventure.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import { freeName, nameRefusal, newHunt, type Recruit } from "../rules/new_game.ts";
import { isWon } from "../rules/state.ts";
import type { RuleTable } from "../rules/table.ts";
import { heroLine, statusLines } from "../wording/reports.ts";
import { rulesText } from "../wording/rules_text.ts";
import { recordOf } from "../wording/things.ts";
import { offerBattle } from "./battle_menu.ts";
import { offerInventory, offerMarket } from "./goods_menus.ts";
import { offerLand, surroundings } from "./land_menu.ts";
import { PlainSession } from "./session.ts";

const MENUS = { land: offerLand, market: offerMarket, inventory: offerInventory } as const;
const NUMBER_WORDS = ["none", "one", "two", "three"];

export async function playPlain(console: PlainConsole, storage: Storage, file: string | undefined): Promise<void> {
  const opened = file === undefined ? undefined : openFile<World | SavedHunt>(storage, file, HUNT_FILE, WORLD_FILE);
  console.warn(opened?.warnings ?? []);
  const value = opened?.value ?? storage.builtIn(CAMPAIGN);
  const session = value instanceof World
    ? await begin(console, storage, value)
    : resume(console, storage, value, opened);
  while (!session.hasEnded) {
    console.say("");
    await (session.hunt.battle ? offerBattle(session, session.hunt.battle) : MENUS[session.menu](session));
  }
  const { hunt } = session;
  console.say("", ...hunt.land.ending, "", ...hunt.heroes.map((hero) => heroLine(hunt.land.table, hero)));
  console.say(...recordOf(hunt).map(([label, figure]) => `${label}: ${figure}.`), "The end.");
}

async function begin(console: PlainConsole, storage: Storage, world: World): Promise<PlainSession> {
  const { land } = adventureOf(world, storage);
  console.context = { ...console.context, help: () => rulesText(land.table) };
  console.say(`Hunt: ${land.title}`, ...land.intro, 'Type the number or the word of a choice, or "help".', "");
  const { hunt, events } = newHunt(land, await recruit(console, land.table), Random.fromSeed(storage.freshSeed()));
  const session = sessionOf(console, storage, { world, hunt });
  session.tell(events);
  console.say(...surroundings(hunt));
  return session;
}

function resume(console: PlainConsole, storage: Storage, saved: SavedHunt, origin?: Origin): PlainSession {
  console.say(`Hunt: ${saved.hunt.land.title}`, ...saved.hunt.battle ? [] : surroundings(saved.hunt));
  if (isWon(saved.hunt)) console.say("This adventure is won, but the land is still there to roam.");
  return sessionOf(console, storage, saved, origin);
}

function sessionOf(console: PlainConsole, storage: Storage, saved: SavedHunt, origin?: Origin): PlainSession {
  const { hunt } = saved;
  const session = new PlainSession(console, hunt);
  const options = { kind: HUNT_FILE, current: () => saved, isWorthKeeping: () => !session.hasEnded };
  console.context = {
    help: () => rulesText(hunt.land.table),
    status: () => statusLines(hunt),
    slot: new SaveSlot(storage, options, origin),
  };
  return session;
}

async function recruit(console: PlainConsole, { settings, classes }: RuleTable): Promise<Recruit[]> {
  const sizes = range(settings.mostHeroes + 1).slice(settings.leastHeroes);
  const { value: size } = await console.choose(
    "How many heroes?",
    sizes.map((value) => ({ word: NUMBER_WORDS[value], label: counted(value, "hero", "heroes"), value })),
  );
  const party: Recruit[] = [];
  while (party.length < size) {
    const { value: heroClass } = await console.choose(
      `What class is hero ${party.length + 1}?`,
      classes.map((value) => ({ word: value.name, label: value.description, value })),
    );
    party.push({ heroClass, name: await askName(console, heroClass.name, party.map(({ name }) => name)) });
  }
  return party;
}

async function askName(console: PlainConsole, className: string, taken: readonly string[]): Promise<string> {
  const usual = freeName(taken);
  for (;;) {
    const name = await console.ask(`What is the ${className}'s name? An empty line gives ${usual}.`) || usual;
    const refusal = nameRefusal(name, taken);
    if (!refusal) return name;
    console.say(refusal);
  }
}
