import { grouped } from "../../../base/words.ts";
import { chooseReplay } from "../../../play/replay_list.ts";
import type { Best } from "../../../play/scores_file.ts";
import { startGame } from "../../../play/start.ts";
import type { App } from "../../../ui/app.ts";
import { drawTitle } from "../../../ui/pixels/lettering.ts";
import { chooseSave } from "../../../ui/saving/dialogs.ts";
import { openFile } from "../../../ui/saving/save_slot.ts";
import { describeSave, latestSave, type Save } from "../../../ui/saving/saves.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { bold, inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { buttonOf, drawButton } from "../../../ui/widgets/button.ts";
import { showWarnings } from "../../../ui/widgets/dialog.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { cameraToFit } from "../../../world/painting/camera.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { stillScene } from "../art/colony_scene.ts";
import { withRubble } from "../art/ruin_scene.ts";
import { COLONY_FILE } from "../format/save_file.ts";
import { beginScenario, colonyBests, type Scenario, SCENARIOS } from "../format/scenarios.ts";
import { GAME_HELP } from "../text/help.ts";
import { goalOf } from "../text/terms.ts";
import { playable } from "./play_screen.ts";

export function scenariosCommand(app: App): Command {
  const run = (): void => app.push(new ScenarioScreen(app));
  return { keys: ["F"], label: "Scenarios", detail: "Scenarios: eight colonies to win", isMinor: true, run };
}

/** The built-in games, with their best scores. */
class ScenarioScreen implements Screen {
  readonly #previews = SCENARIOS.map((scenario) => beginScenario(scenario));
  readonly #painter: Painter;
  readonly #list = new List<Scenario>({
    items: () => SCENARIOS,
    row: (scenario) => this.#rowOf(scenario),
    choose: (scenario) => startGame(this.app, playable(), beginScenario(scenario)),
    verb: "Play",
  });
  #bests: readonly Best[] = [];
  #latest: Save | undefined;

  constructor(private readonly app: App) {
    this.#painter = new Painter(app.storage);
    this.resume();
    this.#list.index = Math.max(0, SCENARIOS.findIndex((scenario) => !this.#bestOf(scenario)?.isWon));
  }

  resume(): void {
    this.#bests = colonyBests(this.app.storage);
    this.#latest = latestSave(this.app.storage, COLONY_FILE.word);
  }

  draw(view: View): void {
    const isRoomy = view.width >= 110 && view.height >= 36;
    const page = view.centred(Math.min(view.width, 110), Math.min(view.height, 42));
    const [heading, body] = page.splitAtRow(isRoomy ? 9 : 5);
    drawTitle(heading, "Colonies", THEME.green);
    const [left, right] = body.splitAtColumn(isRoomy ? 38 : 29, 1);
    const [list, others] = drawPanel(left, { title: "Scenarios", note: "best" }).splitAtRow(SCENARIOS.length, 1);
    this.#list.draw(list);
    this.#otherCommands().forEach((each, index) => drawButton(others.inset(1, 0).row(index * 2), buttonOf(each)));
    if (this.#latest) others.inset(1, 0).paragraph(5, describeSave(this.#latest), { ink: THEME.faint });
    this.#drawPreview(right, isRoomy ? 20 : 10);
  }

  commands(): Command[] {
    return [...this.#list.commands(), ...this.#otherCommands()];
  }

  help(): readonly HelpSection[] {
    return GAME_HELP;
  }

  #otherCommands(): Command[] {
    const [{ app }, save] = [this, this.#latest];
    return [
      { keys: ["r"], label: "Replays", run: () => chooseReplay(app, playable()) },
      { keys: ["l"], label: "Load", run: () => chooseSave(app, [COLONY_FILE.word], (path) => this.#load(path)) },
      ...save ? [{ keys: ["c"], label: "Continue", run: () => this.#load(save.path, true) }] : [],
    ];
  }

  #load(path: string, isContinued = false): void {
    const { value, warnings, ...origin } = openFile(this.app.storage, path, COLONY_FILE);
    startGame(this.app, playable(), value, { ...origin, isContinued });
    showWarnings(this.app, warnings);
  }

  #bestOf(scenario: Scenario): Best | undefined {
    return this.#bests.find(({ name }) => name === scenario.name);
  }

  #rowOf(scenario: Scenario): ListRow {
    const [index, best] = [SCENARIOS.indexOf(scenario), this.#bestOf(scenario)];
    const note = best?.isWon ? inked(grouped(best.score), THEME.green) : best ? "lost" : "";
    return { label: `${index + 1} ${this.#previews[index].terms!.title}`, note };
  }

  #drawPreview(panel: View, mapRows: number): void {
    const colony = this.#previews[this.#list.index];
    const terms = colony.terms!;
    const [map, words] = drawPanel(panel, { title: terms.title }).inset(1, 0).splitAtRow(mapRows, 1);
    const scene = withRubble(stillScene(colony), colony.ruins);
    this.#painter.draw(map, scene, cameraToFit(colony.world, map, 4, map.showsImages ? map.cell : undefined));
    const rows = words.paragraph(0, bold(goalOf(terms), THEME.accent));
    words.paragraph(rows + 1, terms.briefing[0], { ink: THEME.muted });
  }
}
