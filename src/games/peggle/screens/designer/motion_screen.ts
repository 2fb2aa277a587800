import { counted } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { Form } from "../../../../ui/widgets/form.ts";
import { FormScreen } from "../../../../ui/widgets/form_screen.ts";
import type { BoardRenderer } from "../../art/board_renderer.ts";
import { BoardView, levelScene } from "../../art/board_view.ts";
import { drawFrame } from "../../art/frame.ts";
import { STEPS_A_SECOND } from "../../rules/fixtures.ts";
import type { Level } from "../../rules/level.ts";
import { drawWays } from "./design_scene.ts";
import type { DesignTools } from "./design_tools.ts";
import { problemOf, type Refusal } from "./level_document.ts";
import { MotionDraft } from "./motion_draft.ts";
import { freeGroupName, middleOf, type Part, partOf, regrouped } from "./parts.ts";

const PANEL_WIDTH = 30;

/** A draft as it would be on the board. */
interface Trial {
  readonly key: string | undefined;
  readonly part: Part;
  readonly level: Level;
  readonly problem: Refusal;
}

/** Sets the selection in motion. The board shows each change at once, even one that cannot be kept. */
export class MotionScreen extends FormScreen {
  protected readonly form: Form;
  readonly #old: Part;
  readonly #draft: MotionDraft;
  readonly #boardView = new BoardView();
  #lastTrial: Trial | undefined;
  #seconds = 0;

  constructor(private readonly app: App, private readonly tools: DesignTools) {
    super();
    const { level } = tools.design;
    const { pieces, groups: [own] } = this.#old = partOf(level, tools.subjects);
    const model = own ?? level.groups?.find(({ name }) => name === pieces[0].group);
    const others = level.groups?.filter((group) => !this.#old.groups.includes(group)) ?? [];
    this.#draft = new MotionDraft(own?.name ?? freeGroupName(level.groups ?? []), others, middleOf(this.#old), model);
    this.form = new Form(() => this.#draft.rows, [
      { label: "Keep", run: () => this.#keep() },
      { label: "Cancel", run: () => app.close(this) },
    ]);
  }

  draw(view: View): void {
    const [panel, board] = view.splitAtColumn(PANEL_WIDTH);
    const { level, problem } = this.#trial;
    const scene = levelScene(level, this.#seconds * STEPS_A_SECOND);
    const moving = (renderer: BoardRenderer): void => {
      drawWays(renderer, level);
      scene.moving?.(renderer);
    };
    const viewport = this.#boardView.draw(board, level, { ...scene, moving });
    board.onMouse((event) => {
      if (event.action !== "press") return;
      if (event.button === "left") this.#draft.point(this.tools.snapped(viewport.placeOf(event)));
      else this.#draft.dropStop();
    });
    const inside = drawFrame(panel, { title: "Motion", note: counted(this.#old.pieces.length, "object") });
    const [rows, foot] = inside.splitAtRow(Math.min(15, inside.height - 7), 1);
    this.form.draw(rows);
    foot.inset(1, 0).paragraph(0, problem ?? "It has room to move.", { ink: problem ? THEME.red : THEME.green });
  }

  isMoving(): boolean {
    return this.#trial.part.groups.length > 0;
  }

  tick(seconds: number): void {
    this.#seconds += seconds;
  }

  get #trial(): Trial {
    const draft = this.#draft.group;
    const key = JSON.stringify(draft);
    if (this.#lastTrial && this.#lastTrial.key === key) return this.#lastTrial;
    const group = typeof draft === "object" ? draft : undefined;
    const part = { pieces: regrouped(this.#old.pieces, () => group?.name), groups: group ? [group] : [] };
    const level = this.tools.design.with(this.#old.pieces, part);
    return this.#lastTrial = { key, part, level, problem: typeof draft === "string" ? draft : problemOf(level) };
  }

  #keep(): void {
    const { part, problem } = this.#trial;
    if (problem) return this.app.notify("That cannot be kept yet.", "bad");
    this.app.close(this);
    this.tools.edit(() => part);
  }
}
