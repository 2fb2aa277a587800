import type { App } from "../../../../ui/app.ts";
import { keysLabel } from "../../../../ui/key_bar.ts";
import type { Command } from "../../../../ui/screen.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import type { World } from "../../../../world/world.ts";
import { PASTE, TOOLS } from "../../rules/editor/tools.ts";
import { CampaignScreen } from "./campaign_screen.ts";
import type { EditorContext } from "./editor_context.ts";
import { editEntity } from "./item_dialog.ts";
import { askForNewWorld, askToResize } from "./size_dialogs.ts";

export function fileCommands(context: EditorContext): Command[] {
  const { document } = context;
  return [
    { keys: ["s"], label: "Save", run: () => document.save() },
    { keys: ["l"], label: "Load", detail: "Load the file again", run: () => document.reload() },
    { keys: ["S"], label: "Save as", isMinor: true, run: () => document.keeper.saveAs() },
    { keys: ["L"], label: "Open another world", isMinor: true, run: () => document.keeper.chooseAndLoad() },
    { keys: ["N"], label: "New world", isMinor: true, run: () => askForNewWorld(context) },
  ];
}

export function editCommands(context: EditorContext): Command[] {
  const { app, tools, editor, viewport } = context;
  const replay = (verb: "undo" | "redo", past: string): void => {
    if (tools.gesture) tools.cancel();
    const name = editor[verb]();
    app.notify(name === undefined ? `Nothing to ${verb}` : `${past}: ${name}`);
  };
  const took = (past: string, { width, height }: World): void => app.notify(`${past} ${width} x ${height}. y pastes.`);
  const paste = (): void => tools.clip ? tools.take(PASTE) : app.notify("Nothing is copied yet: 6 selects, c copies.");
  const isMinor = !tools.selection;
  const copying: Command[] = [
    { keys: ["c"], label: "Copy", isMinor, run: () => took("Copied", tools.copy(viewport.cursor)) },
    { keys: ["x", "ctrl+x"], label: "Cut", isMinor, run: () => took("Cut", tools.cut(viewport.cursor)) },
    { keys: ["y", "V", "ctrl+v"], label: "Paste", isMinor, run: paste },
  ];
  return [
    { keys: ["u"], label: "Undo", run: () => replay("undo", "Undone") },
    { keys: ["U"], label: "Redo", isMinor: true, run: () => replay("redo", "Redone") },
    {
      keys: ["e"],
      label: "Edit",
      detail: "Edit the entity here or selected; or a middle click",
      run: () => editEntity(context, tools.selectedEntity ?? viewport.cursor),
    },
    ...copying,
    { keys: ["W"], label: "Resize", detail: "Resize the world", isMinor: true, run: () => askToResize(context) },
    {
      keys: ["E"],
      label: "Campaign",
      detail: "The campaign: story, quests, monsters, goods and problems",
      isMinor: true,
      run: () => app.push(new CampaignScreen(context)),
    },
  ];
}

export function toolCommands({ tools, viewport }: EditorContext): Command[] {
  return [
    { keys: ["enter"], label: "Place", detail: "Use the tool at the cursor", run: () => tools.tap(viewport.cursor) },
    {
      keys: ["delete", "backspace"],
      label: "Remove",
      detail: "Remove the entity, or all in the selection; or a right click",
      run: () => tools.erase(viewport.cursor),
    },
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
