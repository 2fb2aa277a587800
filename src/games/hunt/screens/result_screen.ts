import { drawTitle } from "../../../ui/pixels/lettering.ts";
import type { Command, Screen, ScreenEvent } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { Celebration, drawGroup } from "../art/figures.ts";
import { isLost } from "../rules/state.ts";
import { lastWords } from "../text/fame.ts";
import { recordOf } from "../text/phrases.ts";
import { drawStatistics } from "./party/hero_card.ts";
import type { Presenter } from "./presenter.ts";
import { linesOf, paged } from "./story_dialog.ts";

const RECORD_WIDTH = 28;
/** What the story and the record take of a large window, and what the picture keeps of a small one. */
const PANEL_ROWS = 16;
const LEAST_PICTURE_ROWS = 10;

/** The last words of the story, and the party's record. */
export class ResultScreen implements Screen {
  readonly #scroller = new Scroller();
  readonly #celebration: Celebration;

  constructor(private readonly presenter: Presenter, private readonly finish: () => void) {
    this.#celebration = new Celebration(presenter.app);
  }

  draw(view: View): void {
    const { hunt, controls } = this.presenter;
    const [picture, below] = view.splitAtRow(Math.max(LEAST_PICTURE_ROWS, view.height - PANEL_ROWS));
    this.#drawPicture(picture);
    const [story, deeds] = below.splitAtColumn(-RECORD_WIDTH);
    const inside = drawPanel(story, { title: hunt.land.title, colour: THEME.accent }).inset(1, 0);
    const [text, foot] = controls.isReplay ? [inside] : inside.splitAtRow(-1, 1);
    this.#scroller.drawLines(text, linesOf(lastWords(hunt), text.width));
    const buttons = this.commands().filter(({ keys: [key] }) => ["enter", "w", "r"].includes(key))
      .map(({ keys: [key], label, run }) => ({ label, key: key === "enter" ? undefined : key, run: () => run(key) }));
    if (foot) drawButtonRow(foot, buttons, 0);
    drawStatistics(drawPanel(deeds, { title: "The party's record" }).inset(1, 0), recordOf(hunt));
  }

  commands(): Command[] {
    const { app, controls, hunt } = this.presenter;
    const watchReplay = controls.files?.watchReplay;
    return paged(this.#scroller, [
      { keys: isLost(hunt) ? ["enter", "escape"] : ["enter"], label: "Finish", run: this.finish },
      ...isLost(hunt) ? [] : [{ keys: ["w", "escape"], label: "Walk on", run: () => app.close(this) }],
      ...watchReplay ? [{ keys: ["r"], label: "Replay", detail: "Watch this game again", run: watchReplay }] : [],
      ...this.presenter.fileCommands(),
    ]);
  }

  isMoving(): boolean {
    return this.#celebration.isMoving;
  }

  tick(seconds: number): void {
    this.#celebration.tick(seconds);
  }

  /** An Enter that was meant for the story before must not put the ending away unseen. */
  handle(event: ScreenEvent): boolean {
    const isHasty = this.isMoving() && event.type === "key" && event.key === "enter";
    if (event.type === "key") this.#celebration.tick(Infinity);
    return isHasty;
  }

  #drawPicture(view: View): void {
    const { sprites, hunt, hunt: { heroes } } = this.presenter;
    const members = heroes.map(({ heroClass }, index) => ({
      sprite: sprites.hero(heroClass.name),
      at: 0.48 * (index + 0.55) / heroes.length,
    }));
    const title = view.part(view.width * 0.46, 1, view.width * 0.54, view.height * 0.5);
    if (isLost(hunt)) {
      drawGroup(view, sprites.backdrop("ash"), members);
      return drawTitle(title, "Fallen", THEME.red);
    }
    drawGroup(view, sprites.backdrop("meadow"), members, this.#celebration.cheer);
    drawTitle(title, "The End");
  }
}
