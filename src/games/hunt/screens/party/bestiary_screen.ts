import { grouped } from "../../../../base/words.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { bold, type Text, wrapped } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import { drawGroup } from "../../art/figures.ts";
import type { Species } from "../../rules/rule_table.ts";
import { speciesLines, speciesOfLand } from "../../text/bestiary.ts";
import type { Presenter } from "../presenter.ts";

const LIST_COLUMNS = 30;
const LEAST_PICTURE_ROWS = 9;

/** The monsters that the party has met, with gaps for those that it has not. */
export class BestiaryScreen implements Screen {
  readonly #all: readonly Species[];
  readonly #list: List<Species>;
  readonly #scroller = new Scroller();

  constructor(private readonly presenter: Presenter) {
    const { hunt: { bestiary, battle } } = presenter;
    this.#all = speciesOfLand(presenter.hunt);
    this.#list = new List({
      items: () => this.#all,
      row: (species) =>
        bestiary.has(species)
          ? { label: species.name, note: grouped(bestiary.get(species) ?? 0) }
          : { label: "???", isDim: true },
      choose: () => {},
    });
    const first = battle?.monsters[0].species;
    this.#list.index = Math.max(0, this.#all.findIndex((each) => first ? each === first : bestiary.has(each)));
  }

  draw(view: View): void {
    const { hunt, sprites } = this.presenter;
    const [left, right] = view.centred(130, 44).splitAtColumn(LIST_COLUMNS);
    const note = `${hunt.bestiary.size} of ${this.#all.length}`;
    this.#list.draw(drawPanel(left, { title: "Bestiary", note, colour: THEME.accent }));
    const species = this.#list.selected;
    if (!species || !hunt.bestiary.has(species)) {
      return drawPanel(right).centred(40, 1).line(0, "Not met yet.", { ink: THEME.muted, align: "centre" });
    }
    const inside = drawPanel(right, { title: species.name, note: `${grouped(hunt.bestiary.get(species) ?? 0)} slain` });
    const lines = speciesLines(hunt, species).flatMap((line) => wrapped(headed(line), inside.width - 4));
    const [picture, text] = inside.splitAtRow(Math.max(LEAST_PICTURE_ROWS, inside.height - Math.max(7, lines.length)));
    const backdrop = sprites.backdrop("woods");
    drawGroup(picture, backdrop, [{ sprite: sprites.monster(species.sprite, species.kind), at: 0.5 }]);
    this.#scroller.drawLines(text.inset(1, 0), lines);
  }

  commands(): Command[] {
    const scroll = (key: string): void => this.#scroller.scrollBy(key === "left" ? -3 : 3);
    const isCut = this.#scroller.commands().length > 0;
    return [
      ...this.#list.commands().filter(({ keys }) => !keys.includes("enter")),
      ...isCut ? [{ keys: ["right", "left"], keyLabel: "←→", label: "Scroll", run: scroll }] : [],
      { keys: ["escape", "b", "enter"], label: "Back", run: () => this.presenter.app.close(this) },
      ...this.presenter.fileCommands(),
    ];
  }
}

/** What stands before the colon is a heading. */
function headed(line: string): Text {
  const colon = line.indexOf(":") + 1;
  return [bold(line.slice(0, colon), THEME.accent), line.slice(colon)];
}
