import type { Command, Screen } from "../../../../ui/screen.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { drawPopup } from "../../../../ui/widgets/panel.ts";
import type { HuntEvent } from "../../rules/events.ts";
import { Celebration } from "../celebration.ts";
import { drawGroup } from "../../art/figures.ts";
import type { Presenter } from "../presenter.ts";
import { drawGains, GAINS_ROWS } from "./gains.ts";

const COLUMN_WIDTH = 27;
const PICTURE_ROWS = 11;

/** The party cheers the levels that a quest has brought. */
export class LevelUpScreen extends Celebration implements Screen {
  readonly over = "paused";

  /** `events` hold the experience and the levels. */
  constructor(private readonly presenter: Presenter, private readonly events: readonly HuntEvent[]) {
    super();
  }

  draw(view: View): void {
    const { sprites, table, hunt: { heroes, land, position } } = this.presenter;
    const width = Math.max(2, heroes.length) * COLUMN_WIDTH;
    const inside = drawPopup(view, width, PICTURE_ROWS + GAINS_ROWS + 2, { title: "A quest well done" });
    const [picture, below] = inside.splitAtRow(PICTURE_ROWS);
    const [gains, buttons] = below.splitAtRow(-1);
    const members = heroes.map(({ heroClass }, index) => ({
      sprite: sprites.hero(heroClass.name),
      at: (index + 0.5) / heroes.length,
    }));
    drawGroup(picture, sprites.backdropAt(land, position), members, this.progress);
    gains.columns(heroes.length, 1).forEach((column, index) => drawGains(column, table, heroes[index], this.events));
    drawButtonRow(buttons, [{ label: "Go on", run: this.#close }], 0);
  }

  commands(): Command[] {
    return [{ keys: ["enter", "space"], label: "Go on", run: this.#close }, ...this.presenter.fileCommands()];
  }

  readonly #close = (): void => this.presenter.app.close(this);
}
