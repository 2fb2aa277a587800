import { embeddedDefaults } from "../../../files/parse.ts";
import type { App } from "../../../ui/app.ts";
import { chooseSave } from "../../../ui/saving/dialogs.ts";
import type { Opened, Origin } from "../../../ui/saving/save_slot.ts";
import { describeSave, latestSave, type Save } from "../../../ui/saving/saves.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { showWarnings } from "../../../ui/widgets/dialog.ts";
import { Menu, type MenuItem } from "../../../ui/widgets/menu.ts";
import { STANDARD_BOARD } from "../format/board_file.ts";
import { availableBoards, isGame, openGameOrBoard } from "../format/open_file.ts";
import type { Board } from "../rules/board.ts";
import { RULE_SETS } from "../rules/rule_sets.ts";
import type { MonopolyState } from "../rules/state.ts";
import { drawDice, LARGE_DIE, SMALL_DICE } from "../art/dice.ts";
import { drawShowSkyline } from "../art/skyline.ts";
import { SetupScreen } from "./setup_screen.ts";
import { PlayScreen } from "./play_screen.ts";

/** The first page, which also leads from one game to the next. */
export class TitleScreen implements Screen {
  readonly #menu = new Menu(() => this.#items());
  readonly #town = embeddedDefaults().builtIn(STANDARD_BOARD);
  #latest: Save | undefined;
  #setup: SetupScreen | undefined;

  constructor(private readonly app: App) {
    this.resume();
  }

  resume(): void {
    this.#latest = latestSave(this.app.storage, "monopoly");
  }

  draw(view: View): void {
    const [banner, rest] = view.splitAtRow(
      Math.max(Math.floor(view.height * 0.56), view.height - 15),
      view.height >= 34 ? 3 : 1,
    );
    drawShowSkyline(banner, this.#town);
    const [left, , right] = rest.columns(3);
    this.#menu.draw(rest);
    const rows = view.width >= 130 ? LARGE_DIE.height : SMALL_DICE.height;
    drawDice(left.splitAtRow(rows)[0], [4, 3]);
    drawDice(right.splitAtRow(rows)[0], [6, 6]);
  }

  commands(): Command[] {
    return this.#menu.commands();
  }

  help(): HelpSection[] {
    return Object.values(RULE_SETS).map(({ name, about }) => ({ heading: `The ${name} rules`, paragraphs: [about] }));
  }

  /** A saved game goes on at once, and a board goes to the setup. */
  open(opened: Opened<MonopolyState | Board>): void {
    const { value } = opened;
    if (isGame(value)) this.app.push(this.#playScreenFor(value, opened));
    else this.app.push(this.#setup = this.#setupFor([value]));
    showWarnings(this.app, opened.warnings);
  }

  #items(): MenuItem[] {
    const load = (path: string): void => this.open(openGameOrBoard(this.app.storage, path));
    const latest = this.#latest;
    return [
      ...latest ? [{ key: "c", label: "Continue", about: describeSave(latest), run: () => load(latest.path) }] : [],
      {
        key: "n",
        label: "New game",
        about: "For 2 to 8 people and bots.",
        run: () => this.#newGame(),
      },
      {
        key: "l",
        label: "Load",
        about: "A saved game, or your own board.",
        run: () => chooseSave(this.app, ["monopoly", "board"], load),
      },
    ];
  }

  #newGame(): void {
    const { boards, warnings } = availableBoards(this.app.storage);
    this.app.push(this.#setup = this.#setupFor(boards));
    showWarnings(this.app, warnings);
  }

  #setupFor(boards: readonly Board[]): SetupScreen {
    const setup: SetupScreen = new SetupScreen(
      this.app,
      boards,
      (state) => this.app.replace(setup, this.#playScreenFor(state, {})),
    );
    return setup;
  }

  #playScreenFor(state: MonopolyState, origin: Origin): Screen {
    return new PlayScreen(this.app, state, origin, (finished) => {
      this.app.close(finished);
      if (this.#setup) this.app.push(this.#setup);
      else this.#newGame();
    });
  }
}
