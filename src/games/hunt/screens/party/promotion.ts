import type { Command, Screen } from "../../../../ui/screen.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { drawPopup } from "../../../../ui/widgets/panel.ts";
import type { HuntEvent } from "../../rules/events.ts";
import { Cheer } from "../cheer.ts";
import { drawTableau } from "../pictures/tableau.ts";
import type { Outing } from "../outing.ts";
import { drawGains, GAINS_ROWS } from "./gains.ts";

const COLUMN_WIDTH = 27;
const PICTURE_ROWS = 11;

/** The party cheers the levels that a quest has brought. */
export class PromotionScreen extends Cheer implements Screen {
  readonly over = "paused";

  /** `events` hold the experience and the levels. */
  constructor(private readonly outing: Outing, private readonly events: readonly HuntEvent[]) {
    super();
  }

  draw(view: View): void {
    const { art, table, hunt: { heroes, land, position } } = this.outing;
    const width = Math.max(2, heroes.length) * COLUMN_WIDTH;
    const inside = drawPopup(view, width, PICTURE_ROWS + GAINS_ROWS + 2, { title: "A quest well done" });
    const [picture, below] = inside.splitAtRow(PICTURE_ROWS);
    const [gains, buttons] = below.splitAtRow(-1);
    const sitters = heroes.map(({ heroClass }, index) => ({
      sprite: art.hero(heroClass.name),
      at: (index + 0.5) / heroes.length,
    }));
    drawTableau(picture, art.backdropAt(land, position), sitters, this.progress);
    gains.columns(heroes.length, 1).forEach((column, index) => drawGains(column, table, heroes[index], this.events));
    drawButtonRow(buttons, [{ label: "Go on", run: this.#close }], 0);
  }

  commands(): Command[] {
    return [{ keys: ["enter", "space"], label: "Go on", run: this.#close }, ...this.outing.fileCommands()];
  }

  readonly #close = (): void => this.outing.app.close(this);
}
