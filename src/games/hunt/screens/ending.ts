import { drawTitle } from "../../../ui/pixels/lettering.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawButtonRow } from "../../../ui/widgets/button.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { recordOf } from "../wording/things.ts";
import { drawFigures } from "./party/hero_card.ts";
import { drawTableau } from "./pictures/art.ts";
import type { Session } from "./session.ts";

/** The last words of the story, and the party's record. */
export class EndingScreen implements Screen {
  readonly #scroller = new Scroller();

  constructor(private readonly session: Session, private readonly finish: () => void) {}

  draw(view: View): void {
    const { art, hunt } = this.session;
    const record = recordOf(hunt);
    const [picture, below] = view.splitAtRow(Math.max(10, view.height * 0.45));
    const heroes = hunt.heroes.map(({ heroClass }, index) =>
      [art.hero(heroClass.name), 0.42 * (index + 0.6) / hunt.heroes.length] as const
    );
    drawTableau(picture, art.backdrop("meadow"), heroes);
    drawTitle(picture.part(picture.width * 0.42, 0, picture.width * 0.58, picture.height * 0.7), "The End");
    const [story, deeds] = below.centred(130, below.height).splitAtColumn(-28);
    const [text, buttons] = drawPanel(story, { title: hunt.land.title, colour: THEME.accent }).inset(1, 0)
      .splitAtRow(-1, 1);
    const lines = hunt.land.ending.flatMap((paragraph) => [...wrapped(paragraph, text.width - 2), ""]);
    this.#scroller.drawLines(text, lines.slice(0, -1));
    drawButtonRow(
      buttons,
      [{ label: "Finish", run: this.finish }, { label: "Walk on", key: "w", run: this.#walkOn }],
      0,
    );
    drawFigures(drawPanel(deeds, { title: "The party's record" }).inset(1, 0), record);
  }

  commands(): Command[] {
    return [
      { keys: ["enter"], label: "Finish", run: this.finish },
      { keys: ["w", "escape"], label: "Walk on", run: this.#walkOn },
      ...this.#scroller.commands(),
      ...this.session.fileCommands(),
    ];
  }

  readonly #walkOn = (): void => this.session.app.close(this);
}
