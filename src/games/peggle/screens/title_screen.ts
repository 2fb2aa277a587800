import { clamp } from "../../../base/numbers.ts";
import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { describeSave, latestSave, type Save } from "../../../ui/saving/saves.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { Menu, type MenuItem } from "../../../ui/widgets/menu.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { drawTitlePicture } from "../art/title_picture.ts";
import { BoardView } from "../art/board_view.ts";
import { openDesigner } from "./designer/designer_screen.ts";
import type { Mode } from "../rules/state.ts";
import { SetupScreen } from "./setup_screen.ts";
import { loadCommand, openSave } from "./play_screen.ts";
import { RULES_HELP } from "./rules_help.ts";

/** Peggle's first page. */
export class TitleScreen implements Screen {
  readonly #menu = new Menu(() => this.#items());
  readonly #boardView = new BoardView();
  #save: Save | undefined;

  constructor(private readonly app: App) {
    this.resume();
  }

  resume(): void {
    this.#save = latestSave(this.app.storage, "peggle");
  }

  draw(view: View): void {
    drawTitlePicture(view, this.#boardView);
    const titleRows = clamp(Math.floor(view.height * 0.28), 6, 14);
    drawTitle(view.part(0, view.height * 0.04, view.width, titleRows), "Peggle", THEME.orange);
    const rows = 2 * this.#items().length + 1;
    const below = view.part(0, titleRows + 1, view.width, view.height - titleRows - 2);
    const inside = drawPanel(below.centred(42, rows + 3));
    this.#menu.draw(inside.part(1, 1, inside.width - 2, rows));
  }

  commands(): Command[] {
    return [...this.#menu.commands(), loadCommand(this.app)];
  }

  help(): readonly HelpSection[] {
    return RULES_HELP;
  }

  #items(): MenuItem[] {
    const { app } = this;
    const save = this.#save;
    const list = (mode: Mode) => (): void => app.push(new SetupScreen(app, mode));
    return [
      { label: "Play", key: "p", about: "Clear the orange pegs with ten balls.", run: list("solo") },
      ...save ? [{ label: "Continue", key: "c", about: describeSave(save), run: () => openSave(app, save.path) }] : [],
      { label: "Duel the bot", key: "b", about: "Shot by shot, for the higher score.", run: list("bot") },
      { label: "Duel a friend", key: "f", about: "Two people take turns at one cannon.", run: list("friends") },
      {
        label: "Design a Level",
        key: "d",
        about: "Lay pegs, and let the bot rate them.",
        run: () => openDesigner(app),
      },
    ];
  }
}
