import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import type { MonopolyControls } from "../format/game_format.ts";
import type { Action } from "../rules/action_types.ts";
import { GroupsScreen } from "./groups_screen.ts";
import type { PromptButton } from "./prompts/prompt.ts";
import { ResultScreen } from "./result_screen.ts";
import { openSeatsMenu } from "./seats_menu.ts";
import { openSetup } from "./setup_screen.ts";

/** What can be done at any moment, whatever the question is. `interrupt` is absent if nobody here can deal out of turn. */
export function tableCommands(
  app: App,
  controls: MonopolyControls,
  act: (seat: number, action: Action) => void,
  interrupt: (() => void) | undefined,
): Command[] {
  const { state } = controls;
  const mover = state.undos.at(-1)?.seat;
  const commands: Command[] = [];
  if (mover !== undefined && controls.mayAct(mover)) {
    commands.push({
      keys: ["z"],
      label: "Undo",
      detail: "Take back the last move",
      run: () => act(mover, { type: "undo" }),
    });
  }
  if (interrupt) {
    commands.push({ keys: ["o"], label: "Out of turn", detail: "Build or trade before the next roll", run: interrupt });
  }
  commands.push({
    keys: ["g"],
    label: "Groups",
    detail: "Who has what of each group, and who needs what",
    run: () => app.push(new GroupsScreen(app, state)),
  });
  if (state.isOver) return commands;
  const detail = controls.isShared ? "Resign" : "Hand a seat to a bot, take it back, or resign";
  return [...commands, {
    keys: ["h"],
    label: "Seats",
    detail,
    isMinor: true,
    run: () => openSeatsMenu(app, controls, act),
  }];
}

export function openResult(app: App, controls: MonopolyControls): void {
  const result: Screen = new ResultScreen(controls.state, [
    { key: "escape", label: "Board", isPrimary: true, run: () => app.close(result) },
    ...controls.state.isOver ? afterGameButtons(app, controls) : [],
  ]);
  app.push(result);
}

export function afterGameButtons(app: App, { state, files }: MonopolyControls): PromptButton[] {
  if (!files) return [];
  const playAgain = (): void => openSetup(app, { ...state, newPlayers: state.players }, files.restart);
  const replay = files.watchReplay ? [{ key: "r", label: "Replay", run: files.watchReplay }] : [];
  return [{ key: "n", label: "New game", run: playAgain }, ...replay];
}
