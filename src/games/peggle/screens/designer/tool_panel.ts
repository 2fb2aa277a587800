import { mix } from "../../../../base/colour.ts";
import { clamp } from "../../../../base/numbers.ts";
import { capitalized, grouped } from "../../../../base/words.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Button } from "../../../../ui/widgets/button.ts";
import { choice, drawStepper, type Stepper } from "../../../../ui/widgets/form.ts";
import { drawRule } from "../../../../ui/widgets/panel.ts";
import { drawVignette } from "../../art/board_view.ts";
import { drawFrame } from "../../art/frame.ts";
import { PAINTS } from "../../art/palette.ts";
import { BRICK_COLOURS, isBrick, isPeg, type Piece } from "../../rules/level.ts";
import { drawButtonGrid } from "../layout.ts";
import type { DesignTools } from "./design_tools.ts";
import { type Palette, type Tool, TOOLS } from "./palette.ts";
import { PATTERN_WORDS } from "./patterns.ts";
import { bent, type PieceEdit, resized, thickened, turned } from "./piece_edits.ts";

export interface ToolPanel {
  readonly tools: DesignTools;
  readonly selectionButtons: readonly Button[];
  readonly editButtons: readonly Button[];
  readonly fileButtons: readonly Button[];
  drawName(view: View): void;
}

/** The palette's rows. The last tools share theirs, and so have no room for a count. */
const SHELVES: readonly (readonly Tool[])[] = [
  ["blue"],
  ["orange"],
  ["green"],
  ["grey"],
  ["block"],
  ["brick", "wall"],
  ["delete", "select"],
];
/** From this height on, the palette has pictures, all settings show and the buttons stand apart. */
const ROOMY_ROWS = 38;

/** The panel beside the board. */
export function drawToolPanel(
  view: View,
  { tools, selectionButtons, editButtons, fileButtons, drawName }: ToolPanel,
): void {
  const [{ length: count }, { length: selected }] = [tools.design.level.pieces, tools.selection.pieces];
  const inside = drawFrame(view, { title: "Designer", note: grouped(count) });
  const pitch = inside.height >= ROOMY_ROWS ? 2 : 1;
  const shelfRows = inside.height >= ROOMY_ROWS + SHELVES.length ? 3 : pitch;
  SHELVES.forEach((shelf, row) =>
    inside.part(0, row * shelfRows, inside.width, shelfRows).columns(shelf.length).forEach((cell, column) =>
      drawTool(cell, tools, shelf[column])
    )
  );
  const [, rest] = inside.splitAtRow(shelfRows * SHELVES.length);
  // At its narrowest the panel has no margin to spare.
  const body = rest.width < 19 ? rest : rest.inset(1, 0);
  const [upper, files] = body.splitAtRow(-1 - pitch);
  const [middle, name] = upper.splitAtRow(-1 - pitch);
  const [settings, edits] = middle.splitAtRow(-pitch * Math.ceil(editButtons.length / 2));
  const [, rows] = settings.splitAtRow(1);
  drawRule(settings, 0, tools.palette.tool === "select" ? `${grouped(selected)} selected` : undefined);
  if (tools.palette.tool === "select") drawButtonGrid(rows, selectionButtons, rows.height > 8 ? 2 : 1);
  else if (tools.palette.isAdding) steppersOf(tools).forEach((setting, y) => drawSetting(rows.row(y), ...setting));
  drawButtonGrid(edits, editButtons, pitch);
  drawName(name.part(0, 0, name.width, 2));
  drawButtonGrid(files, fileButtons, pitch);
}

function drawTool(view: View, tools: DesignTools, tool: Tool): void {
  const { palette, design: { level } } = tools;
  const [isChosen, isWide] = [palette.tool === tool, view.width >= 15];
  const plainPaper = view.isHovered ? THEME.raised : THEME.panel;
  const [paper, ink] = isChosen ? [THEME.accent, THEME.onColour] : [plainPaper, THEME.faint];
  const [icon, rest] = view.splitAtColumn(isWide ? Math.min(view.width - 10, 1 + 2 * view.height) : 0);
  const label = `${TOOLS.indexOf(tool) + 1} ${capitalized(tool)}`;
  const middle = (view.height - 1) / 2;
  drawIcon(icon, palette, tool);
  rest.fill(paper, ink).text(0, middle, isWide ? `${isChosen ? "▸" : " "}${label}` : label, { ink, bold: isChosen });
  if (SHELVES.some((shelf) => shelf.length === 1 && shelf[0] === tool)) {
    const count = level.pieces.filter((piece) => piece.kind === tool).length;
    rest.inset(1, 0).line(middle, grouped(count), { ink, align: "right" });
  }
  view.onClick(() => tools.choose(tool));
}

function drawIcon(view: View, palette: Palette, tool: Tool): void {
  const [model, isBright] = [palette.modelOf(tool), palette.tool === tool];
  const write = (symbol: string, colour: number): void =>
    view.line((view.height - 1) / 2, bold(symbol, mix(colour, THEME.panel, isBright ? 0 : 0.4)), { align: "centre" });
  if (tool === "delete") return write("✕", THEME.red);
  if (tool === "select") return write("<>", THEME.cyan);
  if (!view.showsPixels) return write(PAINTS[model.kind].letter, PAINTS[model.kind].base);
  if (!view.showsImages && view.height === 1) return write(isPeg(model) ? "●" : "■", PAINTS[model.kind].base);
  const [place, size] = [{ x: 3.5, y: 2.5 }, { width: 7, height: 5.5 }];
  const piece: Piece = isPeg(model)
    ? { ...model, ...place, radius: 2 }
    : { kind: model.kind, ...place, width: 5.6, height: 2.8, angle: 0 };
  drawVignette(view, size, (renderer) => renderer.piece(piece, { opacity: isBright ? 1 : 0.6 }));
}

/** They set what the tool adds. The most wanted come first, since a low panel shows only four. */
function steppersOf(tools: DesignTools): [string, Stepper][] {
  const { palette } = tools;
  const [model, isOne] = [palette.modelOf(), palette.pattern === "one"];
  const stepper = (label: string, shown: number, edit: PieceEdit): [string, Stepper] => [
    label,
    { shown: String(shown), step: (by) => palette.reshape((piece) => edit(piece, by)) },
  ];
  const settings: [string, Stepper][] = [
    ["Lay", choice(PATTERN_WORDS, palette.pattern, (pattern) => tools.choose(palette.tool, pattern))],
  ];
  if (isPeg(model)) {
    settings.push(stepper("Radius", model.radius, resized));
    if (!isOne) settings.push(["Gap", { shown: String(palette.gap), step: (by) => palette.widenGap(by) }]);
    return settings;
  }
  if (isBrick(model)) {
    settings.push([
      "Colour",
      choice(BRICK_COLOURS, palette.brickColour, (next) => palette.brickColour = next),
    ]);
  }
  settings.push(stepper("Length", model.width, resized), stepper("Thick", model.height, thickened));
  return isOne
    ? [...settings, stepper("Angle", model.angle, turned), stepper("Bend", model.bend ?? 0, bent)]
    : settings;
}

function drawSetting(view: View, label: string, stepper: Stepper): void {
  const [name, control] = view.splitAtColumn(clamp(view.width - 10, 6, 8));
  name.line(0, label, { ink: THEME.muted });
  drawStepper(control, stepper, false);
  control.onClick(({ x }) => stepper.step(x < control.width / 2 ? -1 : 1));
  control.onWheel((step) => stepper.step(step < 0 ? 1 : -1));
}
