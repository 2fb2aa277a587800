/** The frames of a drawing: going between them, adding and deleting them, their size, and a PNG in place of one. */

import type { Size } from "../../../../../base/geometry.ts";
import { sum, wrapAround } from "../../../../../base/numbers.ts";
import { LARGEST_SPRITE_SIDE, MOST_FRAMES } from "../../../../../base/sprite.ts";
import { counted } from "../../../../../base/words.ts";
import { keyName } from "../../../../../ui/key_bar.ts";
import { withHome } from "../../../../../ui/saving/saves.ts";
import type { Command } from "../../../../../ui/screen.ts";
import type { View } from "../../../../../ui/view.ts";
import { buttonOf } from "../../../../../ui/widgets/button.ts";
import { FormDialog } from "../../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";
import type { World } from "../../../../../world/world.ts";
import { frameOf, mapOf } from "../../../art/drawing.ts";
import { cropped, keptPart, lossesOf } from "../../../rules/editor/resizing.ts";
import type { WorldEditor } from "../../../rules/editor/world_editor.ts";
import { drawTabs } from "../../top_bar.ts";
import { SizeFields } from "../size_dialogs.ts";
import type { ToolContext } from "../tool_commands.ts";

/** A larger PNG is shrunk. Nothing but a backdrop is shown with more pixels than this. */
const PNG_SIDE = 32;
/** A figure keeps its feet on the ground. */
const ANCHOR = { x: 0.5, y: 1 };
const TOO_MANY =
  `A sprite has up to ${MOST_FRAMES} frames, and side by side up to ${LARGEST_SPRITE_SIDE} pixels each way.`;

interface Drawing extends ToolContext {
  fit(): void;
}

/** `store` is called when a form has changed the drawing. */
export function frameCommands(drawing: Drawing, store: () => void): Command[] {
  const { app, tools: { editor } } = drawing;
  const [frames, index] = [editor.world.maps, editor.mapIndex - 1];
  const set = (step: string, next: readonly World[], shown = index): void => {
    editor.beginStep(step);
    editor.setMaps(next);
    editor.showMap(shown + 1);
    drawing.fit();
    store();
  };
  const add = (): void => {
    if (!fits(editor.map, frames.length + 1)) return app.notify(TOO_MANY, "bad");
    set("new frame", frames.toSpliced(index + 1, 0, editor.map.clone()), index + 1);
  };
  const remove = (): void => {
    if (frames.length === 1) app.notify("The only frame cannot be deleted.", "bad");
    else set("deleting a frame", frames.toSpliced(index, 1), Math.max(0, index - 1));
  };
  const step = (key: string): void => editor.showMap(wrapAround(index + (key === "}" ? 1 : -1), frames.length) + 1);
  return [
    { keys: ["n"], label: "New frame", isMinor: true, run: add },
    { keys: ["d"], label: "Delete the frame", isMinor: true, run: remove },
    { keys: ["}", "{"], label: "The next or the previous frame", isMinor: true, run: step },
    { keys: ["W"], label: "Size", detail: "Resize the drawing", isMinor: true, run: () => askForSize(drawing, set) },
    {
      keys: ["I"],
      label: "PNG",
      detail: "Bring in a PNG as this frame",
      isMinor: true,
      run: () => askForPng(drawing, set),
    },
  ];
}

/** On the bottom edge of the drawing's panel. */
export function drawFrameBar(view: View, editor: WorldEditor, commands: readonly Command[]): void {
  const { length } = editor.world.maps;
  const tabsOf = (...keys: string[]) => commands.filter((command) => keys.includes(command.keys[0])).map(buttonOf);
  const next = length > 1 ? tabsOf("}").map((tab) => ({ ...tab, label: `${editor.mapIndex}/${length}` })) : [];
  drawTabs(view, [...next, ...tabsOf("n")], tabsOf("W", "I"));
}

type SetFrames = (step: string, frames: readonly World[]) => void;

function fits({ width, height }: Size, frames: number): boolean {
  return frames <= MOST_FRAMES && Math.max(width * frames, height) <= LARGEST_SPRITE_SIDE;
}

function askForSize({ app, tools: { editor } }: Drawing, set: SetFrames): void {
  const [fields, frames] = [new SizeFields(editor.map, LARGEST_SPRITE_SIDE), editor.world.maps];
  const submit = (): void => {
    const part = keptPart(editor.map, fields.size, ANCHOR);
    const lost = sum(frames.map((frame) => lossesOf(frame, part).tiles));
    set("resize", frames.map((frame) => cropped(frame, part)));
    if (lost > 0) app.notify(`Cut off: ${counted(lost, "pixel")}. ${keyName("u")} undoes.`, "bad");
  };
  const check = (): string | undefined => fields.problem ?? (fits(fields.size, frames.length) ? undefined : TOO_MANY);
  app.push(
    new FormDialog(app, { title: "Resize the drawing", verb: "Resize", rows: () => fields.rows, check, submit }),
  );
}

/** The other frames take its size. */
function askForPng({ app, tools: { editor } }: Drawing, set: SetFrames): void {
  const field = new TextField("", 1024);
  const about = `The path of a PNG. One of over ${PNG_SIDE} pixels a side is shrunk.`;
  const submit = async (): Promise<void> => {
    const { spriteFromPng } = await import("../../../../../ui/pixels/png.ts");
    app.attempt(() => {
      const frames = editor.world.maps;
      const side = Math.min(PNG_SIDE, Math.floor(LARGEST_SPRITE_SIDE / frames.length));
      const picture = spriteFromPng(app.storage.input(withHome(app.storage, field.text.trim())), side);
      const { width, height } = picture;
      set("PNG", frames.map((frame) => mapOf(frame === editor.map ? picture : frameOf(frame).resized(width, height))));
      app.notify(`The picture has come in at ${width} x ${height}.`, "good");
    });
    app.wake();
  };
  const check = (): string | undefined => field.text.trim() === "" ? "Type a path first." : undefined;
  const rows = () => [{ label: "File", controls: [field], about }];
  app.push(new FormDialog(app, { title: "Bring in a PNG", verb: "Open", width: 64, rows, check, submit }));
}
