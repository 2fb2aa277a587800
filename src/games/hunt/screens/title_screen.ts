import { startGame } from "../../../play/start.ts";
import type { FirstFile, Title } from "../../../play/title_screen.ts";
import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { chooseSave } from "../../../ui/saving/dialogs.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import type { Menu } from "../../../ui/widgets/menu.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { World } from "../../../world/world.ts";
import { loadAssets } from "../art/assets.ts";
import { drawGroup } from "../art/figures.ts";
import type { Sprites } from "../art/sprites.ts";
import { CAMPAIGN } from "../format/adventure.ts";
import { BUILT_IN_RULES } from "../format/rules_file.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import { refuseStakes, stakesFrom } from "../format/stakes.ts";
import { FameScreen } from "./fame_screen.ts";
import { playableWith } from "./play_screen.ts";
import { helpOn } from "./presenter.ts";
import { SetupScreen } from "./setup_screen.ts";

const MENU_ROWS = 8;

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
    items: ({ goOn, load, replays, open }) => [
      ...goOn,
      {
        label: "New game",
        key: "n",
        about: "Gather a party, and bring five stolen bells home.",
        run: () => app.push(new SetupScreen(app, app.storage.builtIn(CAMPAIGN), undefined, stakes)),
      },
      { ...load, label: "Load a game" },
      {
        label: "Play a world",
        key: "w",
        about: "Any world from the builder is an adventure.",
        run: () => chooseSave(app, ["world"], open),
      },
      replays,
      {
        label: "Hall of fame",
        key: "f",
        about: "Every party that has won, or lost its one life.",
        run: () => app.push(new FameScreen(app)),
      },
    ],
    draw: (view, menu) => drawPage(view, sprites, menu),
    help: () => helpOn(app.storage.builtIn(BUILT_IN_RULES)),
  };
}

function drawPage(view: View, sprites: Sprites, menu: Menu): void {
  const [picture, below] = view.splitAtRow(Math.min(view.height - MENU_ROWS - 1, view.height * 0.72));
  drawGroup(picture, sprites.backdrop("ash"), [
    { sprite: sprites.hero("sorcerer"), at: 0.1 },
    { sprite: sprites.hero("paladin"), at: 0.26 },
    { sprite: sprites.hero("warrior"), at: 0.42 },
    { sprite: sprites.monster("vesper", "dragon"), at: 0.8 },
  ]);
  drawTitle(picture.part(0, 1, picture.width * 0.56, Math.max(4, picture.height * 0.3)), "Hunt", THEME.accent);
  menu.draw(below.splitAtRow(below.height > 12 ? 2 : 1)[1]);
}
