import { range } from "../../../base/numbers.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { bold, inked, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { View } from "../../../ui/view.ts";
import type { DialogPicture } from "../../../ui/widgets/dialog.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { drawPopup, drawRule } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { offeredReplies } from "../rules/conversation.ts";
import { costRefusal } from "../rules/requirements.ts";
import type { Reply } from "../rules/script.ts";
import { replyNote } from "../text/reports.ts";
import { Presenter } from "./presenter.ts";
import { bodyOf, type Story } from "./story_dialog.ts";

/** The most replies that show at once, and that have a key of their own. */
const MOST_ROWS = 8;
const DIGITS = [..."123456789"];

/** What a place says, and below it the replies. The last row leaves. */
export class ConversationDialog implements Screen {
  readonly over = "paused";
  readonly #scroller = new Scroller();
  readonly #body: DialogPicture;
  readonly #replies: readonly Reply[];
  readonly #list: List<number>;

  constructor(private readonly presenter: Presenter, private readonly story: Story) {
    const { app, hunt, controls: { upcoming } } = presenter;
    this.#body = bodyOf(app, story, this.#scroller);
    this.#replies = offeredReplies(hunt);
    const rows = range(this.#replies.length + 1);
    this.#list = new List({
      items: () => rows,
      row: (index) => this.#rowOf(index),
      verb: "Say",
      choose: (index) => this.#say(index),
    });
    // An Enter that was meant for the words before must not pay, fight or end the game.
    const [{ does }] = this.#replies.map(({ script }) => script);
    const isGrave = does && (does.end !== "" || replyNote(hunt, this.#replies[0]) !== "");
    if (upcoming?.action.type === "reply") this.#list.index = upcoming.action.number - 1;
    else if (upcoming || isGrave) this.#list.index = this.#replies.length;
  }

  draw(view: View): void {
    const { width, height } = this.#body;
    const rows = Math.min(MOST_ROWS, this.#replies.length + 1);
    const widest = Math.max(
      ...this.#replies.map((reply) => widthOf(reply.words + replyNote(this.presenter.hunt, reply)) + 8),
    );
    const frame = { title: this.story.title, colour: THEME.accent };
    const inside = drawPopup(view, Math.min(Math.max(width, widest), view.width - 6), height + rows + 1, frame);
    const [words, below] = inside.splitAtRow(-rows - 1);
    this.#body.draw(words);
    drawRule(below, 0);
    this.#list.draw(below.splitAtRow(1)[1]);
  }

  commands(): Command[] {
    const [select, say] = this.#list.commands();
    const keys = DIGITS.slice(0, this.#replies.length);
    const more = {
      keys: ["enter", "space"],
      label: "More",
      run: () => this.#scroller.scrollBy(Math.max(1, this.#scroller.shown - 1)),
    };
    return [
      this.#scroller.isAtEnd ? say : more,
      select,
      {
        keys,
        keyLabel: keys.length > 1 ? `1-${keys.length}` : "1",
        label: "Reply",
        run: (key) => this.#say(Number(key) - 1),
      },
      { keys: ["escape"], label: "Leave", run: () => this.presenter.app.close(this) },
      ...this.presenter.fileCommands(),
    ];
  }

  #rowOf(index: number): ListRow {
    const { hunt } = this.presenter;
    const reply = this.#replies[index];
    if (!reply) return { label: inked("  Leave", THEME.muted) };
    const label = [bold(`${DIGITS[index] ?? " "} `, THEME.accent), reply.words];
    return { label, note: replyNote(hunt, reply), isDim: costRefusal(hunt, reply.script) !== undefined };
  }

  /** The play screen closes this dialog on any move, whoever makes it. */
  #say(index: number): void {
    const { app, controls, seat } = this.presenter;
    if (index === this.#replies.length) return app.close(this);
    const refusal = controls.act(seat, { type: "reply", number: index + 1 });
    if (refusal !== undefined) app.notify(refusal, "bad");
  }
}
