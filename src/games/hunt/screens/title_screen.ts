import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { chooseSave } from "../../../ui/saving/dialogs.ts";
import { type Opened, openFile } from "../../../ui/saving/save_slot.ts";
import { describeSave, latestSave, type Save } from "../../../ui/saving/saves.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { showWarnings } from "../../../ui/widgets/dialog.ts";
import { Menu, type MenuItem } from "../../../ui/widgets/menu.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { World } from "../../../world/world.ts";
import { adventureOf, CAMPAIGN } from "../format/adventure.ts";
import { BUILT_IN_RULES } from "../format/rules_file.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import { SetupScreen } from "./setup_screen.ts";
import { drawGroup } from "../art/figures.ts";
import { PlayScreen } from "./play_screen.ts";
import { type Assets, helpOn } from "./presenter.ts";

const MENU_ROWS = 6;

/** Hunt's first page. */
export class TitleScreen implements Screen {
  readonly #menu = new Menu(() => this.#items());
  #latest: Save | undefined;

  constructor(private readonly assets: Assets) {
    this.resume();
  }

  draw(view: View): void {
    const { sprites } = this.assets;
    const [picture, below] = view.splitAtRow(Math.min(view.height - MENU_ROWS - 1, view.height * 0.72));
    drawGroup(picture, sprites.backdrop("ash"), [
      { sprite: sprites.hero("sorcerer"), at: 0.1 },
      { sprite: sprites.hero("paladin"), at: 0.26 },
      { sprite: sprites.hero("warrior"), at: 0.42 },
      { sprite: sprites.monster("vesper", "dragon"), at: 0.8 },
    ]);
    drawTitle(picture.part(0, 1, picture.width * 0.56, Math.max(4, picture.height * 0.3)), "Hunt", THEME.accent);
    this.#menu.draw(below.splitAtRow(below.height > 12 ? 2 : 1)[1]);
  }

  commands(): Command[] {
    return this.#menu.commands();
  }

  help(): HelpSection[] {
    return helpOn(this.assets.app.storage.builtIn(BUILT_IN_RULES));
  }

  resume(): void {
    this.#latest = latestSave(this.assets.app.storage, "hunt");
  }

  #items(): MenuItem[] {
    const { assets } = this;
    const { app } = assets;
    const open = (path: string): void => startFrom(assets, openGameOrWorld(app, path));
    const latest = this.#latest;
    return [
      ...latest ? [{ label: "Continue", key: "c", about: describeSave(latest), run: () => open(latest.path) }] : [],
      {
        label: "New game",
        key: "n",
        about: "Gather a party, and bring five stolen bells home.",
        run: () => openSetup(assets, app.storage.builtIn(CAMPAIGN)),
      },
      { label: "Load a game", key: "l", about: "Go on from any save.", run: () => chooseSave(app, ["hunt"], open) },
      {
        label: "Play a world",
        key: "w",
        about: "Any world from the builder is an adventure.",
        run: () => chooseSave(app, ["world"], open),
      },
    ];
  }
}

export function openGameOrWorld(app: App, path: string): Opened<SavedHunt | World> {
  return openFile<SavedHunt | World>(app.storage, path, HUNT_FILE, WORLD_FILE);
}

/** A saved game goes on at once, and a world asks for a party. */
export function startFrom(assets: Assets, opened: Opened<SavedHunt | World>): void {
  if (opened.value instanceof World) {
    openSetup(assets, opened.value);
  } else {
    const play = new PlayScreen(assets, opened.value, opened);
    assets.app.push(play);
    play.goOn();
  }
  showWarnings(assets.app, opened.warnings);
}

export function openSetup(assets: Assets, world: World): void {
  assets.app.push(new SetupScreen(assets, adventureOf(world, assets.app.storage)));
}
