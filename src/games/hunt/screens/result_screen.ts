import { drawTitle } from "../../../ui/pixels/lettering.ts";
import type { Command, Screen, ScreenEvent } from "../../../ui/screen.ts";
import { wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { recordOf } from "../text/phrases.ts";
import { Celebration } from "./celebration.ts";
import { drawStatistics } from "./party/hero_card.ts";
import { drawGroup } from "../art/figures.ts";
import type { Presenter } from "./presenter.ts";

const RECORD_WIDTH = 28;
/** What the story and the record take of a large window, and what the picture keeps of a small one. */
const PANEL_ROWS = 16;
const LEAST_PICTURE_ROWS = 10;

/** The last words of the story, and the party's record. */
export class ResultScreen extends Celebration implements Screen {
  readonly #scroller = new Scroller();

  constructor(private readonly presenter: Presenter, private readonly finish: () => void) {
    super();
  }

  draw(view: View): void {
    const { hunt } = this.presenter;
    const [picture, below] = view.splitAtRow(Math.max(LEAST_PICTURE_ROWS, view.height - PANEL_ROWS));
    this.#drawPicture(picture);
    const [story, deeds] = below.splitAtColumn(-RECORD_WIDTH);
    const [text, buttons] = drawPanel(story, { title: hunt.land.title, colour: THEME.accent }).inset(1, 0)
      .splitAtRow(-1, 1);
    const lines = hunt.land.ending.flatMap((paragraph) => [...wrapped(paragraph, text.width - 2), ""]);
    this.#scroller.drawLines(text, lines.slice(0, -1));
    drawButtonRow(
      buttons,
      [{ label: "Finish", run: this.finish }, { label: "Walk on", key: "w", run: this.#walkOn }],
      0,
    );
    drawStatistics(drawPanel(deeds, { title: "The party's record" }).inset(1, 0), recordOf(hunt));
  }

  commands(): Command[] {
    return [
      { keys: ["enter"], label: "Finish", run: this.finish },
      { keys: ["w", "escape"], label: "Walk on", run: this.#walkOn },
      ...this.#scroller.commands(),
      ...this.presenter.fileCommands(),
    ];
  }

  /** An Enter that was meant for the story before must not put the ending away unseen. */
  override handle(event: ScreenEvent): boolean {
    const isHasty = this.isMoving() && event.type === "key" && event.key === "enter";
    return super.handle(event) || isHasty;
  }

  #drawPicture(view: View): void {
    const { sprites, hunt: { heroes } } = this.presenter;
    const members = heroes.map(({ heroClass }, index) => ({
      sprite: sprites.hero(heroClass.name),
      at: 0.48 * (index + 0.55) / heroes.length,
    }));
    drawGroup(view, sprites.backdrop("meadow"), members, this.progress);
    drawTitle(view.part(view.width * 0.46, 1, view.width * 0.54, view.height * 0.5), "The End");
  }

  readonly #walkOn = (): void => this.presenter.app.close(this);
}
