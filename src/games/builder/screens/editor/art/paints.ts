/** The pixel editor's palette. */

import { wrapAround } from "../../../../../base/numbers.ts";
import { colourField, parseColour } from "../../../../../files/colour_field.ts";
import type { Command } from "../../../../../ui/screen.ts";
import { inkOn, THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { drawButton } from "../../../../../ui/widgets/button.ts";
import { FormDialog } from "../../../../../ui/widgets/form_dialog.ts";
import { drawPanel } from "../../../../../ui/widgets/panel.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";
import { CLEAR, colourOf, PAINTS } from "../../../art/drawing.ts";
import type { ToolContext } from "../tool_commands.ts";

const COLUMNS = 9;
/** The usual paints, a row of the drawing's own, and the frame. */
export const PAINTS_ROWS = PAINTS.length / COLUMNS + 3;
const LETTERS = ".abcdefghijklmnopqrstuvwxyzABCDEFGHI";

export function letterOf(paint: string): string {
  return LETTERS[PAINTS.indexOf(paint)] ?? "?";
}

export function paintCommands(context: ToolContext): Command[] {
  const { tools } = context;
  const step = (key: string): void => {
    const paints = paintsOf(context);
    const by = { "]": 1, "[": -1, ")": COLUMNS, "(": -COLUMNS }[key] ?? 0;
    tools.choose(paints[wrapAround(paints.indexOf(String(tools.material)) + by, paints.length)]);
  };
  return [
    {
      keys: ["]", "["],
      keyLabel: "[ ]",
      label: "Colour",
      detail: "The next or the previous colour",
      isMinor: !!tools.selection,
      run: step,
    },
    { keys: [")", "("], label: "The colour below or above", isMinor: true, run: step },
    { keys: ["0"], label: "Paint clear", isMinor: true, run: () => tools.choose(CLEAR) },
    { keys: ["C"], label: "Any other colour", isMinor: true, run: () => askForColour(context) },
  ];
}

export function drawPaints(panel: View, context: ToolContext): void {
  const { tools } = context;
  const view = drawPanel(panel, {
    title: "Colours",
    note: tools.material === CLEAR ? "clear" : String(tools.material),
  });
  const width = Math.floor(view.width / COLUMNS);
  paintsOf(context).forEach((paint, index) => {
    const swatch = view.part(
      (view.width % COLUMNS) / 2 + index % COLUMNS * width,
      Math.floor(index / COLUMNS),
      width,
      1,
    );
    const paper = paint === CLEAR || !view.showsPixels ? THEME.panel : colourOf(paint);
    const style = { ink: inkOn(paper), bold: true };
    swatch.fill(paper);
    if (paint === CLEAR || !view.showsPixels) swatch.line(0, letterOf(paint), { ...style, align: "centre" });
    if (paint === tools.material) {
      swatch.text(0, 0, "[", style);
      swatch.text(width - 1, 0, "]", style);
    }
    swatch.onClick(() => tools.choose(paint));
  });
  drawButton(panel.part(panel.width - 13, panel.height - 1, 11, 1), {
    key: "C",
    label: "Other",
    run: () => askForColour(context),
  });
}

/** After the usual ones come the one in hand and those that the frame has had, the latest of them. */
function paintsOf({ tools: { editor, material } }: ToolContext): string[] {
  const own = [...new Set([...editor.map.tileWords, String(material)])].filter((word) => !PAINTS.includes(word));
  return [...PAINTS, ...own.slice(-COLUMNS)];
}

function askForColour({ app, tools }: ToolContext): void {
  const field = new TextField(tools.material === CLEAR ? "" : String(tools.material), 7);
  const [about, colour] = [
    "Six hex digits, such as ff9440: red, green and blue.",
    () => parseColour(field.text.trim()),
  ];
  app.push(
    new FormDialog(app, {
      title: "Another colour",
      verb: "Take it",
      rows: () => [{ label: "Colour", controls: [field], about }],
      check: () => colour() === undefined ? about : undefined,
      submit: () => tools.choose(colourField(colour() ?? 0)),
    }),
  );
}
