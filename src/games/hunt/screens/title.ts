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
import { adventureOf, CAMPAIGN } from "../adventure.ts";
import { BUILT_IN_RULES } from "../format/rules_file.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import { MusterScreen } from "./muster.ts";
import { drawTableau } from "./pictures/tableau.ts";
import { PlayScreen } from "./play.ts";
import { helpOn, type Theatre } from "./outing.ts";

const MENU_ROWS = 6;

/** Hunt's first page. */
export class TitleScreen implements Screen {
  readonly #menu = new Menu(() => this.#items());
  #latest: Save | undefined;

  constructor(private readonly theatre: Theatre) {
    this.resume();
  }

  draw(view: View): void {
    const { art } = this.theatre;
    const [picture, below] = view.splitAtRow(Math.min(view.height - MENU_ROWS - 1, view.height * 0.72));
    drawTableau(picture, art.backdrop("ash"), [
      { sprite: art.hero("sorcerer"), at: 0.1 },
      { sprite: art.hero("paladin"), at: 0.26 },
      { sprite: art.hero("warrior"), at: 0.42 },
      { sprite: art.monster("vesper", "dragon"), at: 0.8 },
    ]);
    drawTitle(picture.part(0, 1, picture.width * 0.56, Math.max(4, picture.height * 0.3)), "Hunt", THEME.accent);
    this.#menu.draw(below.splitAtRow(below.height > 12 ? 2 : 1)[1]);
  }

  commands(): Command[] {
    return this.#menu.commands();
  }

  help(): HelpSection[] {
    return helpOn(this.theatre.app.storage.builtIn(BUILT_IN_RULES));
  }

  resume(): void {
    this.#latest = latestSave(this.theatre.app.storage, "hunt");
  }

  #items(): MenuItem[] {
    const { theatre } = this;
    const { app } = theatre;
    const open = (path: string): void => startFrom(theatre, openGameOrWorld(app, path));
    const latest = this.#latest;
    return [
      ...latest ? [{ label: "Continue", key: "c", about: describeSave(latest), run: () => open(latest.path) }] : [],
      {
        label: "New game",
        key: "n",
        about: "Gather a party, and bring five stolen bells home.",
        run: () => muster(theatre, app.storage.builtIn(CAMPAIGN)),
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
export function startFrom(theatre: Theatre, opened: Opened<SavedHunt | World>): void {
  if (opened.value instanceof World) {
    muster(theatre, opened.value);
  } else {
    const play = new PlayScreen(theatre, opened.value, opened);
    theatre.app.push(play);
    play.goOn();
  }
  showWarnings(theatre.app, opened.warnings);
}

export function muster(theatre: Theatre, world: World): void {
  theatre.app.push(new MusterScreen(theatre, adventureOf(world, theatre.app.storage)));
}
