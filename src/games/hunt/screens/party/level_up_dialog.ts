import type { View } from "../../../../ui/view.ts";
import { Dialog } from "../../../../ui/widgets/dialog.ts";
import { Celebration, drawGroup } from "../../art/figures.ts";
import type { HuntEvent } from "../../rules/events.ts";
import type { Presenter } from "../presenter.ts";
import { GO_ON } from "../story_dialog.ts";
import { drawGains, GAINS_ROWS } from "./gains.ts";

const COLUMN_WIDTH = 27;
const PICTURE_ROWS = 11;

/** The party cheers the levels that a quest has brought. */
export class LevelUpDialog extends Dialog {
  readonly #celebration: Celebration;

  /** `events` hold the experience and the levels. */
  constructor(private readonly presenter: Presenter, private readonly events: readonly HuntEvent[]) {
    const width = Math.max(2, presenter.hunt.heroes.length) * COLUMN_WIDTH;
    const body = { width, height: PICTURE_ROWS + GAINS_ROWS, draw: (view: View) => this.#drawParty(view) };
    super(presenter.app, { title: "A quest well done", body, buttons: GO_ON, commands: presenter.fileCommands() });
    this.#celebration = new Celebration(presenter.app);
  }

  isMoving(): boolean {
    return this.#celebration.isMoving;
  }

  tick(seconds: number): void {
    this.#celebration.tick(seconds);
  }

  #drawParty(view: View): void {
    const { sprites, table, hunt: { heroes, land, position } } = this.presenter;
    const [picture, gains] = view.splitAtRow(PICTURE_ROWS);
    const members = heroes.map(({ heroClass }, index) => ({
      sprite: sprites.hero(heroClass.name),
      at: (index + 0.5) / heroes.length,
    }));
    drawGroup(picture, sprites.backdropAt(land, position), members, this.#celebration.cheer);
    gains.columns(heroes.length, 1).forEach((column, index) => drawGains(column, table, heroes[index], this.events));
  }
}
