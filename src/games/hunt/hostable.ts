import { Random } from "../../base/random.ts";
import type { Storage } from "../../files/storage.ts";
import type { Hostable } from "../../play/hostable.ts";
import { afterEachMove } from "../../play/playthrough.ts";
import type { Move } from "../../play/rules.ts";
import { WORLD_FILE } from "../../world/format/world_file.ts";
import type { World } from "../../world/world.ts";
import { Bot } from "./bot/bot.ts";
import { CAMPAIGN, landFrom } from "./format/adventure.ts";
import type { SavedHunt } from "./format/save_file.ts";
import { GUEST_GAME } from "./plain/play.ts";
import type { Action } from "./rules/actions.ts";
import type { HuntEvent } from "./rules/events.ts";
import { seatsToAct } from "./rules/legal_actions.ts";
import { freeName, newHunt } from "./rules/new_game.ts";
import type { Hunt } from "./rules/state.ts";
import { playableWith } from "./screens/play_screen.ts";

/** A game's bot, and the move that it has chosen. It lasts until a person moves, which spoils its plans. */
const bots = new WeakMap<Readonly<Hunt>, { readonly bot: Bot; chosen?: Move<Action> }>();

export const HOSTABLE: Hostable<SavedHunt, Action, HuntEvent> = {
  playable: playableWith(),
  plain: GUEST_GAME,
  contentKind: WORLD_FILE,
  newGame: (world, storage) => oneOfEachClass(world as World | undefined ?? storage.builtIn(CAMPAIGN), storage),
  seats: ({ heroes }) => heroes.map(({ name }) => ({ name, isBot: false })),
  awaited: seatsToAct,
  botAction(hunt, seat): Action | undefined {
    const playing = bots.get(hunt) ?? { bot: new Bot(hunt, "smart") };
    bots.set(hunt, playing);
    playing.chosen ??= playing.bot.next();
    return playing.chosen?.seat === seat ? playing.chosen.action : undefined;
  },
  botWatcher: (hunt) =>
    afterEachMove((events, { action }) => {
      const playing = bots.get(hunt);
      if (playing?.chosen?.action !== action) return void bots.delete(hunt);
      playing.chosen = undefined;
      playing.bot.notice(events);
    }),
};

function oneOfEachClass(world: World, storage: Storage): Hunt {
  const land = landFrom(world, storage);
  const { classes, settings } = land.table;
  const names: string[] = [];
  const party = classes.slice(0, settings.mostHeroes).map((heroClass) => {
    names.push(freeName(names));
    return { name: names[names.length - 1], heroClass };
  });
  return newHunt(land, party, Random.fromSeed(storage.freshSeed()));
}
