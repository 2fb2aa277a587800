import { counted } from "../../../../base/words.ts";
import { FileError } from "../../../../files/problems.ts";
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
import { allLevels, freeLevelName } from "../../format/level_library.ts";
import { countOf, EMPTY_LEVEL, type Level } from "../../rules/level.ts";
import { panelAndBoard } from "../layout.ts";
import { designScene } from "./design_scene.ts";
import { DesignTools } from "./design_tools.ts";
import { DESIGNER_HELP, toolCommands } from "./designer_commands.ts";
import { Gestures } from "./gestures.ts";
import { LevelDocument } from "./level_document.ts";
import { LevelKeeper, namedLevel } from "./level_keeper.ts";
import { RatingDialog } from "./rating_dialog.ts";
import { sizeDialog } from "./size_dialog.ts";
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

  constructor(private readonly app: App, recovered?: Recovered) {
    this.#design = new LevelDocument(recovered?.level ?? { ...EMPTY_LEVEL, name: freeLevelName(app.storage) });
    this.#tools = new DesignTools(this.#design);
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
      unreached: this.#rating?.level === level && this.#rating.games > 0 ? this.#rating.unreached : [],
      longPress: this.#gestures.longPress,
    });
    const viewport = this.#boardView.draw(board, level, scene);
    this.#tools.reach = POINTER_REACH * (view.look.hasPixelMouse ? 0.4 : 1) * viewport.cell.width / viewport.scale;
    panel.onMouse(() => this.#usesKeys = false);
    board.onMouse((event) => {
      if (event.action === "press") this.#nameField = undefined;
      this.#usesKeys = false;
      this.#gestures.handle(event, viewport.placeOf(event));
    });
    const [editButtons, fileButtons] = [this.#editActions(), this.#fileActions()]
      .map((actions) => actions.map(({ label, isDim, run }) => ({ label, isDim, run: () => run("") })));
    drawToolPanel(panel, {
      tools: this.#tools,
      editButtons,
      fileButtons,
      drawName: (row) => this.#drawName(row),
    });
  }

  commands(): Command[] {
    const endTyping = (): void => this.#nameField = undefined;
    if (this.#nameField) return [{ keys: ["enter", "tab", "escape"], label: "Done", run: endTyping }];
    return [
      ...toolCommands(this.#tools, (text) => this.app.notify(text, "bad")),
      { keys: ["n", "tab"], label: "Name", detail: "Type the level's name", run: () => this.#editName() },
      ...this.#fileActions(),
      ...this.#editActions(),
      { keys: ["L"], label: "Choose a level to load from a list", isMinor: true, run: () => this.#browse() },
    ];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type === "key" && !this.#nameField) this.#usesKeys = true;
    if (event.type === "key" || (event.type === "focus" && !event.focused)) this.#gestures.cancel();
    if (!this.#nameField?.handle(event)) return false;
    this.#design.name = this.#nameField.text;
    return true;
  }

  isTyping(): boolean {
    return this.#nameField !== undefined;
  }

  isMoving(): boolean {
    return this.#gestures.longPress !== undefined;
  }

  tick(seconds: number): void {
    this.#gestures.tick(seconds);
  }

  help(): readonly HelpSection[] {
    return DESIGNER_HELP;
  }

  #editActions(): Action[] {
    const design = this.#design;
    const { history } = design;
    return [
      { ...this.#action(["u"], "Undo", () => history.undo()), isDim: !history.canUndo },
      {
        ...this.#action(["U", "ctrl+r", "ctrl+y"], "Redo", () => history.redo()),
        isDim: !history.canRedo,
      },
      this.#action(["m"], "Mirror", () => this.app.notify(`Mirrored ${counted(design.mirror(), "object")}`)),
      this.#action(["r"], "Rate", () => this.#rate()),
      this.#action(["c"], "Scene", () => this.#nextBackdrop()),
      this.#action(["R"], "Reset", () => design.clear()),
      this.#action(["b"], "Board size", () => this.app.push(sizeDialog(this.app, design))),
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
    const items = allLevels(this.app.storage).toReversed()
      .map(({ name, path }) => ({ label: name, note: path ? "yours" : "", run: load(name) }));
    this.app.push(new Picker(this.app, { title: "Load a level", verb: "Load", items, width: 40 }));
  }

  /** Goes through the backdrops of all the levels that there are. */
  #nextBackdrop(): void {
    const describe = ({ sky, scenery }: Level): string => `${sky} ${scenery}`;
    const levels = allLevels(this.app.storage).flatMap(({ level }) => level instanceof FileError ? [] : [level]);
    const backdrops = new Map([EMPTY_LEVEL, ...levels].map((level) => [describe(level), level]));
    const index = [...backdrops.keys()].indexOf(describe(this.#design.level));
    this.#design.setBackdrop([...backdrops.values()][(index + 1) % backdrops.size]);
  }

  #rate(): void {
    const { level } = this.#design;
    if (countOf(level.pieces, "orange") === 0) return this.app.notify("Add an orange peg first.", "bad");
    this.#rating = new Rating(level, HANDS.unsteady, this.app.storage.seed);
    this.app.push(new RatingDialog(this.app, this.#rating));
  }
}
