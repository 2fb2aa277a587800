/** The keys of the tools, which the map and the pixel editor share. */

import type { App } from "../../../../ui/app.ts";
import { keyName, keysLabel } from "../../../../ui/key_bar.ts";
import type { Command } from "../../../../ui/screen.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import type { World } from "../../../../world/world.ts";
import { FLIP_ACROSS, FLIP_DOWN, type Transform, TURN_LEFT, TURN_RIGHT } from "../../rules/editor/clipboard.ts";
import type { ToolController } from "../../rules/editor/tool_controller.ts";
import { PASTE, TOOLS } from "../../rules/editor/tools.ts";
import type { Tab } from "../top_bar.ts";
import type { Viewport } from "../viewport.ts";

export interface ToolContext {
  readonly app: App;
  readonly tools: ToolController;
  readonly viewport: Viewport;
}

const TRANSFORMS: Readonly<Record<string, Transform>> = {
  X: FLIP_ACROSS,
  Y: FLIP_DOWN,
  ">": TURN_RIGHT,
  "<": TURN_LEFT,
};

export function historyCommands({ app, tools }: Pick<ToolContext, "app" | "tools">): Command[] {
  const replay = (verb: "undo" | "redo", past: string): void => {
    if (tools.gesture) tools.cancel();
    const name = tools.editor[verb]();
    app.notify(name === undefined ? `Nothing to ${verb}` : `${past}: ${name}`);
  };
  return [
    { keys: ["u"], label: "Undo", isMinor: tools.selection !== undefined, run: () => replay("undo", "Undone") },
    { keys: ["U"], label: "Redo", isMinor: true, run: () => replay("redo", "Redone") },
  ];
}

export function selectionCommands({ app, tools, viewport }: ToolContext): Command[] {
  const took = (past: string, { width, height }: World): void =>
    app.notify(`${past} ${width} x ${height}. ${keyName("y")} pastes.`);
  const paste = (): void =>
    tools.clip
      ? tools.take(PASTE)
      : app.notify(`Nothing is copied yet: ${keyName("6")} selects, ${keyName("c")} copies.`);
  const transform = (key: string): void => {
    if (!tools.transform(TRANSFORMS[key])) app.notify(`Nothing is selected yet: ${keyName("6")} selects.`);
  };
  const isMinor = !tools.selection;
  const turning = { isMinor: isMinor && tools.tool !== PASTE, run: transform };
  return [
    { keys: ["c"], label: "Copy", isMinor, run: () => took("Copied", tools.copy(viewport.cursor)) },
    { keys: ["x", "ctrl+x"], label: "Cut", isMinor, run: () => took("Cut", tools.cut(viewport.cursor)) },
    { keys: ["y", "V", "ctrl+v"], label: "Paste", isMinor, run: paste },
    { keys: ["X"], label: "Flip", detail: "Flip the selection left to right", ...turning },
    { keys: ["Y"], label: "Flip the selection top to bottom", isMinor: true, run: transform },
    { keys: [">"], label: "Turn", detail: "Turn the selection to the right", ...turning },
    { keys: ["<"], label: "Turn the selection to the left", isMinor: true, run: transform },
  ];
}

/** `removal` says what `Del` does. */
export function toolCommands({ tools, viewport }: ToolContext, removal: string): Command[] {
  return [
    { keys: ["enter"], label: "Place", detail: "Use the tool at the cursor", run: () => tools.tap(viewport.cursor) },
    { keys: ["delete", "backspace"], label: "Remove", detail: removal, run: () => tools.erase(viewport.cursor) },
    {
      keys: TOOLS.map((_, index) => String(index + 1)),
      keyLabel: `1-${TOOLS.length}`,
      label: `Tools: ${TOOLS.map(({ name }) => name).join(", ")}`,
      isMinor: true,
      run: (key) => tools.take(TOOLS[Number(key) - 1]),
    },
    { keys: ["i"], label: "Eyedropper: select what is here", isMinor: true, run: () => tools.pick(viewport.cursor) },
  ];
}

export function toolTabs(tools: ToolController): Tab[] {
  return TOOLS.map((tool, index) => ({
    key: String(index + 1),
    label: tool.name,
    isOn: tool === tools.tool,
    run: () => tools.take(tool),
  }));
}

/** Puts commands within reach of the mouse. */
export function menuCommand(app: App, commands: readonly Command[]): Command {
  const run = (): void => {
    const items = commands.map((command) => ({
      label: command.detail ?? command.label,
      note: keysLabel(command),
      run: () => command.run(command.keys[0]),
    }));
    app.push(new Picker(app, { title: "Menu", width: 68, items }));
  };
  return { keys: ["tab"], label: "Menu", isMinor: true, run };
}
