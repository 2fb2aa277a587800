import { startGame } from "../../../play/start.ts";
import type { FirstFile, Title } from "../../../play/title_screen.ts";
import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { askForPath, chooseSave } from "../../../ui/saving/dialogs.ts";
import { savesOf } from "../../../ui/saving/saves.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { Dialog } from "../../../ui/widgets/dialog.ts";
import type { Menu } from "../../../ui/widgets/menu.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { World } from "../../../world/world.ts";
import { loadAssets } from "../art/assets.ts";
import { drawGroup } from "../art/figures.ts";
import type { Sprites } from "../art/sprites.ts";
import { ADVENTURES } from "../format/adventures.ts";
import { BUILT_IN_RULES } from "../format/rules_file.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import { refuseStakes, stakesFrom } from "../format/stakes.ts";
import { FameScreen } from "./fame_screen.ts";
import { playableWith } from "./play_screen.ts";
import { helpOn } from "./presenter.ts";
import { SetupScreen } from "./setup_screen.ts";

/** A blank one on each side, and the sentence on the chosen item. */
const ROWS_AROUND_MENU = 3;

/** Hunt's first page. A saved game goes on at once, and a world asks for a party. */
export function titleOf(app: App, { file, options }: FirstFile = {}): Title<SavedHunt | World> {
  const { sprites } = loadAssets(app);
  const stakes = stakesFrom(options);
  let isFirstFile = file !== undefined;
  return {
    playable: playableWith(),
    kinds: [HUNT_FILE, WORLD_FILE],
    open({ value, ...origin }): void {
      if (isFirstFile && !(value instanceof World)) refuseStakes(options);
      isFirstFile = false;
      if (value instanceof World) app.push(new SetupScreen(app, value, origin.path, stakes));
      else startGame(app, playableWith(), value, origin);
    },
    items: ({ goOn, load, replays, open, withFriends }) => [
      ...goOn,
      ...ADVENTURES.map(({ label, key, about, content }) => ({
        ...{ label, key, about },
        run: () => app.push(new SetupScreen(app, app.storage.builtIn(content), undefined, stakes)),
      })),
      withFriends(() => app.push(new SetupScreen(app, app.storage.builtIn(ADVENTURES[0].content), undefined, stakes))),
      { ...load, label: "Load a game" },
      {
        label: "Play a world",
        key: "w",
        about: "Any world from the builder is an adventure.",
        run: () => chooseWorld(app, open),
      },
      replays,
      {
        label: "Hall of fame",
        key: "f",
        about: "Every party that has won, or lost its one life.",
        run: () => app.push(new FameScreen(app)),
      },
    ],
    draw: (view, menu, items) => drawPage(view, sprites, menu, items),
    help: () => helpOn(app.storage.builtIn(BUILT_IN_RULES)),
  };
}

function chooseWorld(app: App, open: (path: string) => void): void {
  const choose = (): void => askForPath(app, "Play a world", "Play", "", open);
  if (savesOf(app.storage, "world").length > 0) return chooseSave(app, ["world"], open);
  const body = [
    "There is no world here yet. Make one in the builder and save it, or put a friend's file in",
    `${app.storage.path("saves")}.`,
  ];
  app.push(
    new Dialog(app, {
      title: "Play a world",
      body,
      buttons: [{ label: "Open a file…", run: choose }, { label: "Back" }],
    }),
  );
}

function drawPage(view: View, sprites: Sprites, menu: Menu, items: number): void {
  const [picture, below] = view.splitAtRow(Math.min(view.height - items - ROWS_AROUND_MENU, view.height * 0.72));
  drawGroup(picture, sprites.backdrop("ash"), [
    { sprite: sprites.hero("sorcerer"), at: 0.1 },
    { sprite: sprites.hero("paladin"), at: 0.26 },
    { sprite: sprites.hero("warrior"), at: 0.42 },
    { sprite: sprites.monster("vesper", "dragon"), at: 0.8 },
  ]);
  drawTitle(picture.part(0, 1, picture.width * 0.56, Math.max(4, picture.height * 0.3)), "Hunt", THEME.accent);
  menu.draw(below.splitAtRow(below.height > 12 ? 2 : 1)[1]);
}
