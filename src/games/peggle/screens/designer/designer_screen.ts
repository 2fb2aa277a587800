import { counted } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import { offerAutomatic } from "../../../../ui/saving/dialogs.ts";
import type { Origin } from "../../../../ui/saving/save_slot.ts";
import type { Command, HelpSection, Screen, ScreenEvent, Work } from "../../../../ui/screen.ts";
import type { View } from "../../../../ui/view.ts";
import { drawRule } from "../../../../ui/widgets/panel.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { BoardView } from "../../art/board_view.ts";
import { HANDS } from "../../bot/aim.ts";
import { Rating } from "../../bot/rating.ts";
import { freeLevelName } from "../../format/level_library.ts";
import { dealtCounts } from "../../rules/deal.ts";
import { STEPS_A_SECOND } from "../../rules/fixtures.ts";
import { EMPTY_LEVEL, type Level } from "../../rules/level.ts";
import { panelAndBoard } from "../layout.ts";
import { SHELF_NAMES, SHELVES } from "../shelves.ts";
import { designScene } from "./design_scene.ts";
import { DesignTools, GRIDS } from "./design_tools.ts";
import { DESIGNER_HELP, toolCommands } from "./designer_commands.ts";
import { reshapeCommands, selectionCommands } from "./edit_commands.ts";
import { Gestures } from "./gestures.ts";
import { LevelDocument } from "./level_document.ts";
import { LevelKeeper, namedLevel } from "./level_keeper.ts";
import { RatingDialog } from "./rating_dialog.ts";
import { backdropAfter, sceneryDialog } from "./scenery_dialog.ts";
import { sizeDialog } from "./size_dialog.ts";
import { termsDialog } from "./terms_dialog.ts";
import { TestPlay } from "./test_play.ts";
import { drawToolPanel } from "./tool_panel.ts";

const LONGEST_NAME = 60;
/** In columns: how near to an object the pointer has to be. */
const POINTER_REACH = 0.8;

/** A command that is also a button. */
interface Action extends Command {
  readonly isDim?: boolean;
}

/** Unsaved work from an automatic save. */
interface Recovered {
  readonly level: Level;
  readonly origin: Origin;
}

/** On recovered work, or else on an empty board with an offer of any such work. */
export function openDesigner(app: App, recovered?: Recovered): void {
  const screen = new DesignerScreen(app, recovered);
  app.push(screen);
  if (!recovered) offerAutomatic(app, "level", undefined, (path) => screen.keeper.load(path));
}

class DesignerScreen implements Screen {
  readonly keeper: LevelKeeper;
  readonly #design: LevelDocument;
  readonly #tools: DesignTools;
  readonly #gestures: Gestures;
  readonly #testPlay: TestPlay;
  readonly #boardView = new BoardView();
  /** Set while the name is being typed. */
  #nameField: TextField | undefined;
  #usesKeys = false;
  #rating: Rating | undefined;
  /** Set while the motion is previewed, which any edit ends. */
  #previewSeconds: number | undefined;

  constructor(private readonly app: App, recovered?: Recovered) {
    this.#design = new LevelDocument(recovered?.level ?? { ...EMPTY_LEVEL, name: freeLevelName(app.storage) });
    this.#tools = new DesignTools(this.#design, (refusal) => refusal && app.notify(refusal, "bad"));
    this.#gestures = new Gestures(this.#tools);
    this.keeper = new LevelKeeper(app, this.#design, recovered?.origin);
    this.#testPlay = new TestPlay(app);
  }

  get work(): Work {
    return this.#testPlay.joinedTo(this.keeper);
  }

  resume(): void {
    this.#testPlay.putAside();
  }

  draw(view: View): void {
    const { level } = this.#design;
    const [panel, board] = panelAndBoard(view, level);
    const scene = designScene(this.#tools, {
      showsCursor: !this.#nameField && (this.#usesKeys || board.isHovered),
      findings: this.#rating?.level === level && this.#rating.games > 0 ? this.#rating : undefined,
      step: this.#previewSeconds && this.#previewSeconds * STEPS_A_SECOND,
      longPress: this.#gestures.longPress,
    });
    const viewport = this.#boardView.draw(board, level, scene);
    this.#tools.reach = POINTER_REACH * (view.look.hasPixelMouse ? 0.4 : 1) * viewport.cell.width / viewport.scale;
    panel.onMouse(() => this.#usesKeys = false);
    board.onMouse((event) => {
      if (event.action === "press") this.#nameField = this.#previewSeconds = undefined;
      this.#usesKeys = false;
      this.#gestures.handle(event, viewport.placeOf(event));
    });
    const [selectionButtons, editButtons, fileButtons] = [
      selectionCommands(this.app, this.#tools),
      this.#editActions(),
      this.#fileActions(),
    ]
      .map((actions: readonly Action[]) =>
        actions.map(({ label, isDim, run }) => ({ label, isDim, run: () => run("") }))
      );
    drawToolPanel(panel, {
      tools: this.#tools,
      selectionButtons,
      editButtons,
      fileButtons,
      drawName: (row) => this.#drawName(row),
    });
  }

  commands(): Command[] {
    const endTyping = (): void => this.#nameField = undefined;
    if (this.#nameField) return [{ keys: ["enter", "tab", "escape"], label: "Done", run: endTyping }];
    return [
      ...toolCommands(this.#tools),
      ...selectionCommands(this.app, this.#tools),
      ...reshapeCommands(this.#tools),
      { keys: ["n", "tab"], label: "Name", detail: "Type the level's name", run: () => this.#editName() },
      ...this.#fileActions(),
      ...this.#editActions(),
      {
        ...this.#action(
          ["C"],
          "Paint a backdrop of your own",
          () => this.app.push(sceneryDialog(this.app, this.#design)),
        ),
        isMinor: true,
      },
      { keys: ["L"], label: "Choose a level to load from a list", isMinor: true, run: () => this.#browse() },
    ];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type === "key" && !this.#nameField) this.#usesKeys = true;
    if (event.type === "key" && event.key !== "V") this.#previewSeconds = undefined;
    if (event.type === "key" || (event.type === "focus" && !event.focused)) this.#gestures.cancel();
    if (!this.#nameField?.handle(event)) return false;
    this.#design.name = this.#nameField.text;
    return true;
  }

  isTyping(): boolean {
    return this.#nameField !== undefined;
  }

  isMoving(): boolean {
    return this.#gestures.longPress !== undefined || this.#previewSeconds !== undefined;
  }

  tick(seconds: number): void {
    this.#gestures.tick(seconds);
    if (this.#previewSeconds !== undefined) this.#previewSeconds += seconds;
  }

  help(): readonly HelpSection[] {
    return DESIGNER_HELP;
  }

  #editActions(): Action[] {
    const [design, tools] = [this.#design, this.#tools];
    const { history } = design;
    return [
      { ...this.#action(["u"], "Undo", () => history.undo()), isDim: !history.canUndo },
      {
        ...this.#action(["U", "ctrl+r", "ctrl+y"], "Redo", () => history.redo()),
        isDim: !history.canRedo,
      },
      this.#action(["m"], "Mirror", () => this.#mirror()),
      this.#action(["r"], "Rate", () => this.#rate()),
      this.#action(["c"], "Scene", () => design.set(backdropAfter(design.level, this.app.storage))),
      this.#action(["R"], "Reset", () => design.remove(design.level.pieces)),
      this.#action(["o"], "Terms", () => this.app.push(termsDialog(this.app, design))),
      this.#action(
        ["#"],
        tools.grid ? `Grid ${tools.grid}` : "Grid",
        () => tools.grid = GRIDS[(GRIDS.indexOf(tools.grid) + 1) % GRIDS.length],
      ),
      ...design.level.groups
        ? [this.#action(["V"], this.#previewSeconds === undefined ? "Run" : "Stop", () => this.#togglePreview())]
        : [],
      this.#action(
        ["b"],
        design.level.groups ? "Size" : "Board size",
        () => this.app.push(sizeDialog(this.app, design)),
      ),
    ];
  }

  #fileActions(): Action[] {
    return [
      this.#action(["s"], "Save", () => this.keeper.save()),
      this.#action(["l"], "Load", () => this.keeper.loadNamed()),
      this.#action(["p"], "Start", () => this.#testPlay.start(namedLevel(this.#design))),
      { ...this.#action(["escape"], "Back", () => this.app.back(this)), isMinor: true },
    ];
  }

  /** Whatever was being typed, carried or laid ends first. */
  #action(keys: readonly string[], label: string, act: () => void): Command {
    const run = (): void => {
      this.#nameField = undefined;
      this.#tools.letGo();
      act();
    };
    return { keys, label, run };
  }

  #drawName(view: View): void {
    drawRule(view, 0, "Name");
    const field = this.#nameField ?? new TextField(this.#design.name);
    field.draw(view.row(1), this.isTyping());
    view.onClick(() => this.#editName());
  }

  #editName(): void {
    this.#tools.letGo();
    this.#nameField = new TextField(this.#design.name, LONGEST_NAME);
    this.#nameField.selectAll();
  }

  #browse(): void {
    const load = (name: string) => (): void => {
      this.#tools.letGo();
      this.keeper.loadNamed(name);
    };
    const items = SHELF_NAMES.flatMap((shelf) => SHELVES[shelf](this.app.storage).map((entry) => ({ ...entry, shelf })))
      .sort((a, b) => Number(b.isOwn) - Number(a.isOwn))
      .map(({ name, isOwn, shelf }) => ({ label: name, note: isOwn ? "yours" : shelf.toLowerCase(), run: load(name) }));
    this.app.push(new Picker(this.app, { title: "Load a level", verb: "Load", items, width: 40 }));
  }

  #togglePreview(): void {
    this.#previewSeconds = this.#previewSeconds === undefined ? 0 : undefined;
  }

  #mirror(): void {
    const [design, { pieces }] = [this.#design, this.#tools.selection];
    const before = design.level.pieces.length;
    const refusal = design.mirror(pieces.length > 0 ? pieces : undefined);
    if (refusal) this.app.notify(refusal, "bad");
    else this.app.notify(`Mirrored ${counted(design.level.pieces.length - before, "object")}`);
  }

  #rate(): void {
    const { level } = this.#design;
    if (dealtCounts(level).orange === 0 && !level.goal) return this.app.notify("Add an orange peg first.", "bad");
    this.#rating = new Rating(level, HANDS.unsteady, this.app.storage.seed);
    this.app.push(new RatingDialog(this.app, this.#rating));
  }
}
