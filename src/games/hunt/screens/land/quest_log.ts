import { listed } from "../../../../base/words.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { bold, inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { List, type ListRow } from "../../../../ui/widgets/list.ts";
import { drawPopup, drawRule } from "../../../../ui/widgets/panel.ts";
import { doneQuests, markOf, openQuests } from "../../rules/journal.ts";
import type { Quest } from "../../rules/land.ts";
import { isOpen } from "../../rules/requirements.ts";
import { bearing } from "../../text/phrases.ts";
import { keepsakeNames, taskOf } from "../../text/reports.ts";
import type { Presenter } from "../presenter.ts";

const TEXT_ROWS = 8;

/** The quests that are open and done, and the keys and keepsakes that the party holds. */
export class QuestLog implements Screen {
  readonly over = "paused";
  readonly #quests: Quest[];
  readonly #list: List<Quest>;

  constructor(private readonly presenter: Presenter, follow: () => void) {
    const { hunt, app } = presenter;
    this.#quests = [...openQuests(hunt), ...doneQuests(hunt).reverse()];
    this.#list = new List({
      items: () => this.#quests,
      row: (quest) => this.#rowOf(quest),
      verb: "Follow",
      choose: (quest) => {
        if (!isOpen(hunt, quest)) return;
        presenter.chosenQuest = quest;
        app.close(this);
        follow();
      },
    });
    this.#list.index = this.#quests.findIndex((quest) => quest === presenter.quest);
  }

  draw(view: View): void {
    const { hunt } = this.presenter;
    const note = `${doneQuests(hunt).length} of ${hunt.land.quests.length} done`;
    const inside = drawPopup(view, 68, Math.max(2, this.#quests.length) + TEXT_ROWS, { title: "Quest log", note });
    const [list, below] = inside.splitAtRow(-TEXT_ROWS);
    const [text, things] = below.splitAtRow(-3);
    const quest = this.#list.selected;
    this.#list.draw(list);
    drawRule(text, 0, quest && (quest.giver ?? (quest.isMarked ? quest.goal : undefined))?.name);
    text.paragraph(1, quest ? taskOf(hunt, quest) : "No quest has been told of.");
    const keepsakes = hunt.keepsakes.length > 0 ? [bold("  Keepsakes: "), listed(keepsakeNames(hunt))] : [];
    things.paragraph(0, [bold("Keys: "), listed([...hunt.keys]) || "none yet", ...keepsakes], { ink: THEME.muted });
  }

  commands(): Command[] {
    const close = (): void => this.presenter.app.close(this);
    return [
      ...this.#list.commands(),
      { keys: ["escape", "j"], label: "Back", run: close },
      ...this.presenter.fileCommands(),
    ];
  }

  #rowOf(quest: Quest): ListRow {
    const { hunt } = this.presenter;
    if (!isOpen(hunt, quest)) return { label: `✓ ${quest.name}`, note: "done", isDim: true };
    const mark = markOf(hunt, quest);
    return { label: [inked("★ ", THEME.accent), quest.name], note: mark ? bearing(hunt.position, mark) : "unmarked" };
  }
}
