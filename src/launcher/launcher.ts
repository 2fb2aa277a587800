import { clamp, wrapAround } from "../base/numbers.ts";
import type { App } from "../ui/app.ts";
import { describeSave, latestSaves, type Save } from "../ui/saving/saves.ts";
import type { Command, HelpSection, Screen } from "../ui/screen.ts";
import { bold } from "../ui/text.ts";
import { THEME } from "../ui/theme.ts";
import type { View } from "../ui/view.ts";
import { drawButtonRow } from "../ui/widgets/button.ts";
import { drawPanel } from "../ui/widgets/panel.ts";
import { type GameEntry, GAMES, loadGame, openGame } from "./games.ts";
import { whenLoaded } from "./loading.ts";

const WIDEST_CARD = 42;
const ROOMY_CARD = 28;

/** The first screen: a card for each game. It also lies under a game that the command line opened. */
export class Launcher implements Screen {
  #index: number;
  /** Looked up when first drawn, and again after each game. */
  #saves: (Save | undefined)[] | undefined;
  #pictures: typeof import("./posters.ts") | undefined;

  constructor(private readonly app: App, selected?: GameEntry) {
    this.#index = selected ? GAMES.indexOf(selected) : 0;
  }

  /** The pictures take as long as all the rest of the start, so the cards can be read and used a frame before them. */
  async loadRest(): Promise<void> {
    this.#pictures = await import("./posters.ts");
  }

  resume(): void {
    this.#saves = undefined;
  }

  commands(): Command[] {
    const save = this.#saveOf(this.#index);
    const step = (key: string): void => {
      this.#index = wrapAround(this.#index + (["left", "up", "shift+tab"].includes(key) ? -1 : 1), GAMES.length);
    };
    return [
      { keys: ["right", "left", "down", "up", "tab", "shift+tab"], keyLabel: "←→", label: "Select", run: step },
      { keys: ["enter", "space"], label: "Play", run: () => this.#open(this.#index) },
      ...save ? [{ keys: ["c"], label: "Continue", run: () => this.#open(this.#index, save) }] : [],
      {
        keys: ["1", "2", "3", "4"],
        keyLabel: "1-4",
        label: "Game",
        detail: "Play that game",
        run: (key) => this.#open(+key - 1),
      },
      { keys: ["s"], label: "Settings", run: () => this.#openSettings() },
    ];
  }

  help(): HelpSection[] {
    return [
      {
        heading: "The games",
        paragraphs: GAMES.map(({ title, blurb, colour }) => [bold(`${title}: `, colour), blurb]),
      },
      {
        heading: "Your files",
        paragraphs: [
          `Saves, worlds and levels are lines of text that you can edit. They are in ${this.app.storage.folder}`,
          "However you leave, unsaved work is kept, and Continue takes it up.",
        ],
      },
    ];
  }

  draw(view: View): void {
    const cardWidth = Math.min(WIDEST_CARD, Math.floor(view.width / GAMES.length));
    const gap = cardWidth >= ROOMY_CARD + 2 ? 2 : 0;
    const titleHeight = view.height >= 42 ? 11 : 6;
    const cardHeight = clamp(view.height - titleHeight - 1, 0, cardWidth / 2 + 11 | 0);
    const page = view.centred(cardWidth * GAMES.length - gap, titleHeight + cardHeight + 1);
    const [title, rest] = page.splitAtRow(titleHeight);
    const [cards, foot] = rest.splitAtRow(-1);
    this.#pictures?.drawHeading(title.inset(0, 1));
    cards.columns(GAMES.length, gap).forEach((card, index) => this.#drawCard(card, index));
    const save = this.#saveOf(this.#index);
    const line = save ? `Continue: ${describeSave(save)}` : "Four games, and files that are yours to edit";
    foot.line(0, line, { ink: THEME.muted, align: "centre" });
  }

  #drawCard(view: View, index: number): void {
    const { command, title, blurb, colour } = GAMES[index];
    const isSelected = index === this.#index;
    view.onMouse(({ action }) => {
      if (action === "move") this.#index = index;
    });
    view.onClick(() => this.#open(index));
    const inside = drawPanel(view, { title: title, colour: isSelected ? colour : undefined });
    const margin = view.width >= ROOMY_CARD ? 1 : 0;
    const [picture, words] = inside.splitAtRow(-5 - 2 * margin);
    this.#pictures?.drawPoster(picture, command);
    const [text, buttons] = words.inset(margin, margin).splitAtRow(-1);
    text.paragraph(0, blurb, { ink: isSelected ? THEME.text : THEME.muted, align: "centre" });
    const save = this.#saveOf(index);
    const play = { label: "Play", run: () => this.#open(index) };
    const goOn = save ? [{ label: "Continue", run: () => this.#open(index, save) }] : [];
    drawButtonRow(buttons, [play, ...goOn], isSelected ? 0 : undefined);
  }

  #saveOf(index: number): Save | undefined {
    return (this.#saves ??= latestSaves(this.app.storage, GAMES.map(({ continues }) => continues)))[index];
  }

  #openSettings(): void {
    const { app } = this;
    whenLoaded(app, import("./settings_screen.ts"), ({ SettingsScreen }) => app.push(new SettingsScreen(app)));
  }

  #open(index: number, save?: Save): void {
    this.#index = index;
    whenLoaded(
      this.app,
      loadGame(GAMES[index]),
      (game) => {
        this.app.useKeysOf(GAMES[index].command);
        openGame(this.app, game, { file: save?.path, isContinued: save !== undefined });
      },
    );
  }
}
