import { startGame } from "../../../../play/start.ts";
import { newColony } from "../../format/save_file.ts";
import type { Colony } from "../../rules/state.ts";
import { type EditorLink, playable } from "../play_screen.ts";
import type { EditorContext } from "./editor_context.ts";

/** Runs the first map as built. `s` and `l` stay the world's. */
export function runWorld(context: EditorContext): void {
  const { app, editor, document, painter, viewport } = context;
  context.showMap(0);
  const commands: EditorLink["commands"] = (colony, stop) => [
    { keys: ["escape"], label: "Stop", detail: "Stop, and return to the world as built", run: () => stop() },
    {
      keys: ["k"],
      label: "Keep",
      detail: "Stop, and keep the world as it is now",
      run: () => stop(() => keep(context, colony)),
    },
    { keys: ["s"], label: "Save the world as built", isMinor: true, run: () => document.save() },
    { keys: ["l"], label: "Stop, and load the file again", isMinor: true, run: () => stop(() => document.reload()) },
  ];
  startGame(app, playable({ painter, viewport, document, commands }), newColony(editor.world, app.storage));
}

function keep({ app, editor }: EditorContext, colony: Readonly<Colony>): void {
  editor.beginStep("keeping the colony");
  editor.replaceWorld(colony.snapshot());
  app.notify("The colony's result is kept. u undoes.", "good");
}
