import type { Point } from "../../../../base/geometry.ts";
import { listed } from "../../../../base/words.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { bold, inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { List } from "../../../../ui/widgets/list.ts";
import { drawPopup, drawRule } from "../../../../ui/widgets/panel.ts";
import type { Quest } from "../../rules/land.ts";
import { doneQuests, openQuests } from "../../rules/progress.ts";
import { bearing } from "../../text/phrases.ts";
import type { Presenter } from "../presenter.ts";

const TEXT_ROWS = 7;

/** The quests that are open and done, and the keys that the party holds. */
export class QuestLog implements Screen {
  readonly over = "paused";
  readonly #quests: Quest[];
  readonly #list: List<Quest>;

  constructor(private readonly presenter: Presenter, travel: (to: Point) => void) {
    const { hunt, app } = presenter;
    this.#quests = [...openQuests(hunt), ...doneQuests(hunt).reverse()];
    this.#list = new List({
      items: () => this.#quests,
      row: ({ name, goal }) =>
        hunt.done.has(goal)
          ? { label: `✓ ${name}`, note: "done", isDim: true }
          : { label: [inked("★ ", THEME.accent), name], note: bearing(hunt.position, goal) },
      verb: "Go there",
      choose: ({ goal }) => {
        app.close(this);
        travel(goal);
      },
    });
  }

  draw(view: View): void {
    const { hunt } = this.presenter;
    const note = `${doneQuests(hunt).length} of ${hunt.land.quests.length} done`;
    const inside = drawPopup(view, 68, Math.max(2, this.#quests.length) + TEXT_ROWS, { title: "Quest log", note });
    const [list, below] = inside.splitAtRow(-TEXT_ROWS);
    const [text, keys] = below.splitAtRow(-2);
    const quest = this.#list.selected;
    this.#list.draw(list);
    drawRule(text, 0, quest?.goal.name);
    text.paragraph(1, quest?.text ?? "No quest has been told of.");
    keys.paragraph(0, [bold("Keys: "), listed([...hunt.keys]) || "none yet"], { ink: THEME.muted });
  }

  commands(): Command[] {
    const close = (): void => this.presenter.app.close(this);
    return [
      ...this.#list.commands(),
      { keys: ["escape", "j"], label: "Back", run: close },
      ...this.presenter.fileCommands(),
    ];
  }
}
