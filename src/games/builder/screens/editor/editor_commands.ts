import { wrapAround } from "../../../../base/numbers.ts";
import type { Command } from "../../../../ui/screen.ts";
import { ArtScreen } from "./art/art_screen.ts";
import type { EditorContext } from "./editor_context.ts";
import { editEntity } from "./forms/item_dialog.ts";
import { MapsScreen } from "./maps_screen.ts";
import { askForNewWorld, askToResize } from "./size_dialogs.ts";
import { StoryScreen } from "./story_screen.ts";
import { historyCommands, selectionCommands } from "./tool_commands.ts";

export function fileCommands(context: EditorContext): Command[] {
  const { document, tools } = context;
  const isMinor = tools.selection !== undefined;
  return [
    { keys: ["s"], label: "Save", isMinor, run: () => document.save() },
    { keys: ["l"], label: "Load", detail: "Load the file again", isMinor, run: () => document.reload() },
    { keys: ["S"], label: "Save as", isMinor: true, run: () => document.keeper.saveAs() },
    { keys: ["L"], label: "Open another world", isMinor: true, run: () => document.keeper.chooseAndLoad() },
    { keys: ["N"], label: "New world", isMinor: true, run: () => askForNewWorld(context) },
  ];
}

export function pageCommands(context: EditorContext): Command[] {
  const { app } = context;
  return [
    {
      keys: ["E"],
      label: "Story",
      detail: "The story: people, quests, monsters, goods and problems",
      isMinor: true,
      run: () => app.push(new StoryScreen(context)),
    },
    {
      keys: ["A"],
      label: "Art",
      detail: "Art: draw your own tiles, entities and monsters",
      isMinor: true,
      run: () => app.push(new ArtScreen(context)),
    },
    {
      keys: ["#"],
      label: "Maps",
      detail: "The maps: add a house, a cave or a dungeon",
      isMinor: true,
      run: () => app.push(new MapsScreen(context)),
    },
  ];
}

export function editCommands(context: EditorContext): Command[] {
  const { tools, editor, viewport } = context;
  const step = (key: string): void =>
    context.showMap(wrapAround(editor.mapIndex + (key === "}" ? 1 : -1), editor.maps.length));
  return [
    ...historyCommands(context),
    {
      keys: ["e"],
      label: "Edit",
      detail: "Edit the entity here or selected; or a middle click",
      run: () => editEntity(context, tools.selectedEntity ?? viewport.cursor),
    },
    ...selectionCommands(context),
    { keys: ["W"], label: "Resize", detail: "Resize the map", isMinor: true, run: () => askToResize(context) },
    { keys: ["}", "{"], label: "The next or the previous map", isMinor: true, run: step },
  ];
}
