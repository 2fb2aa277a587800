import type { Size } from "../../../../base/geometry.ts";
import { counted } from "../../../../base/words.ts";
import type { App } from "../../../../ui/app.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { BOARD_SIDE, EMPTY_LEVEL } from "../../rules/level.ts";
import type { LevelDocument } from "./level_document.ts";

const { least, most } = BOARD_SIDE;
const ABOUT = `From ${least} to ${most}; ${EMPTY_LEVEL.width} x ${EMPTY_LEVEL.height} is usual. ` +
  "The objects keep their places under the cannon.";

/** Asks for another size of board. It refuses one that would cost an object. */
export function sizeDialog(app: App, design: LevelDocument): FormDialog {
  const [width, height] = [new TextField(String(design.level.width)), new TextField(String(design.level.height))];
  const typed = (): Size => ({ width: Number(width.text), height: Number(height.text) });
  return new FormDialog(app, {
    title: "The board's size",
    verb: "Resize",
    rows: () => [
      { label: "Width", controls: [width], about: ABOUT },
      { label: "Height", controls: [height], about: ABOUT },
    ],
    check: () => problemWith(design, typed()),
    submit(): void {
      const refusal = design.resize(typed());
      if (refusal) app.notify(refusal, "bad");
    },
  });
}

function problemWith(design: LevelDocument, size: Size): string | undefined {
  const isInRange = (side: number): boolean => side >= least && side <= most;
  if (!isInRange(size.width) || !isInRange(size.height)) return `Each side is a number from ${least} to ${most}.`;
  const outside = design.countOutside(size);
  if (outside === 0) return undefined;
  return `That leaves no room for ${counted(outside, "object")}. Move or delete what is near the edge first.`;
}
