import type { Size } from "../../../../base/geometry.ts";
import { counted, listed } from "../../../../base/words.ts";
import { parseWhole } from "../../../../files/numerals.ts";
import type { App } from "../../../../ui/app.ts";
import { Dialog } from "../../../../ui/widgets/dialog.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { MOST_SIDE, World } from "../../../../world/world.ts";
import { lossesOf } from "../../rules/editor/resizing.ts";
import { type EditorContext, newWorldSize } from "./editor_context.ts";

const MOST_NAMED = 6;
const RANGE = `The width and the height are whole numbers from 1 to ${MOST_SIDE}.`;

export function askForNewWorld({ app, document }: EditorContext): void {
  askForSize(app, "New world", "Create", newWorldSize(app), ({ width, height }) => {
    document.startAfresh(new World(width, height));
  });
}

export function askToResize({ app, editor }: EditorContext): void {
  const { world } = editor;
  askForSize(app, "Resize the world", "Resize", world, (size) => {
    if (size.width === world.width && size.height === world.height) return;
    const resize = (): void => {
      editor.beginStep("resize");
      editor.replaceWorld(world.resized(size.width, size.height));
      app.notify(`The world is now ${size.width} x ${size.height}`, "good");
    };
    const body = describeLosses(world, size);
    if (body.length === 0) return resize();
    const buttons = [{ label: "Cut them off", run: resize }, { label: "Cancel" }];
    app.push(new Dialog(app, { title: "Resize the world?", body, buttons }));
  });
}

function describeLosses(world: World, size: Size): string[] {
  const { tiles, entities } = lossesOf(world, size);
  const losses = [
    ...tiles > 0 ? [counted(tiles, "painted tile")] : [],
    ...entities.length > 0 ? [counted(entities.length, "entity", "entities")] : [],
  ];
  if (losses.length === 0) return [];
  return [
    `${size.width} x ${size.height} would cut off ${listed(losses)}. It can be undone.`,
    ...entities.slice(0, MOST_NAMED).map(({ kind, name, x, y }) => `  ${kind.word} ${name} at ${x},${y}`),
    ...entities.length > MOST_NAMED ? [`  and ${entities.length - MOST_NAMED} more`] : [],
  ];
}

function askForSize(app: App, title: string, verb: string, size: Size, use: (size: Size) => void): void {
  const [width, height] = [size.width, size.height].map((side) => new TextField(String(side), 8));
  const sideIn = (field: TextField): number => parseWhole(field.text.trim()) ?? 0;
  app.push(
    new FormDialog(app, {
      title,
      verb,
      width: 44,
      rows: () => [
        { label: "Width", controls: [width], about: `Columns, up to ${MOST_SIDE}.` },
        { label: "Height", controls: [height], about: `Rows, up to ${MOST_SIDE}.` },
      ],
      check: () => [width, height].map(sideIn).every((side) => side >= 1 && side <= MOST_SIDE) ? undefined : RANGE,
      submit: () => use({ width: sideIn(width), height: sideIn(height) }),
    }),
  );
}
