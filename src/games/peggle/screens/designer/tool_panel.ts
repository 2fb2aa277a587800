import { capitalized, grouped } from "../../../../base/words.ts";
import { mix } from "../../../../base/colour.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import type { Button } from "../../../../ui/widgets/button.ts";
import { choice, drawStepper, type Stepper } from "../../../../ui/widgets/form.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { PAINTS } from "../../art/palette.ts";
import { PixelRenderer } from "../../art/pixel_renderer.ts";
import { Viewport } from "../../art/viewport.ts";
import { countOf, isPeg, type Piece } from "../../rules/level.ts";
import { resized, thickened, turned } from "./piece_edits.ts";
import { drawButtonGrid } from "../layout.ts";
import { type DesignTools, type Pattern, PATTERNS, type Tool, TOOLS } from "./design_tools.ts";

export interface ToolPanel {
  readonly tools: DesignTools;
  readonly editButtons: readonly Button[];
  readonly fileButtons: readonly Button[];
  drawName(view: View): void;
}

/** All of the panel but the palette. */
const OTHER_ROWS = 15;
/** For a palette that has no room for pictures. */
const SYMBOLS: Readonly<Record<Tool, string>> = {
  blue: "●",
  orange: "●",
  green: "●",
  grey: "●",
  block: "■",
  delete: "✕",
};

/** The panel beside the board. With room, the palette has pictures and the buttons stand apart. */
export function drawToolPanel(view: View, { tools, editButtons, fileButtons, drawName }: ToolPanel): void {
  const note = grouped(tools.design.level.pieces.length);
  const inside = drawPanel(view, { title: "Designer", note });
  const toolRows = Math.min(3, Math.max(1, Math.floor((inside.height - OTHER_ROWS) / TOOLS.length)));
  const pitch = inside.height - toolRows * TOOLS.length >= OTHER_ROWS + 4 ? 2 : 1;
  TOOLS.forEach((tool, index) => drawTool(inside.part(0, index * toolRows, inside.width, toolRows), tools, tool));
  const [, rest] = inside.splitAtRow(toolRows * TOOLS.length);
  const text = rest.inset(1, 0);
  // At its narrowest the panel has no margin to spare beside the buttons.
  const buttons = rest.width < 19 ? rest : text;
  drawRule(text, 0);
  steppersOf(tools).forEach(([label, stepper], index) => drawSetting(text.row(1 + index), label, stepper));
  drawRule(text, 5);
  drawButtonGrid(buttons.splitAtRow(6)[1], editButtons, pitch);
  drawName(text.part(0, text.height - 4 - pitch, text.width, 2));
  drawButtonGrid(buttons.splitAtRow(-1 - pitch)[1], fileButtons, pitch);
}

function drawTool(view: View, tools: DesignTools, tool: Tool): void {
  const isChosen = tools.tool === tool;
  const plainPaper = view.isHovered ? THEME.raised : THEME.panel;
  const [paper, ink] = isChosen ? [THEME.accent, THEME.onColour] : [plainPaper, THEME.faint];
  const [icon, text] = view.splitAtColumn(view.height === 1 ? 3 : 2 * view.height + 2);
  const middle = (view.height - 1) / 2;
  drawIcon(icon, tool, isChosen);
  text.fill(paper, ink).text(0, middle, `${isChosen ? "▸" : " "}${TOOLS.indexOf(tool) + 1} ${capitalized(tool)}`, {
    ink,
    bold: isChosen,
  });
  if (tool !== "delete") {
    text.inset(1, 0).line(middle, grouped(countOf(tools.design.level.pieces, tool)), { ink, align: "right" });
  }
  view.onClick(() => tools.tool = tool);
}

function drawIcon(view: View, tool: Tool, isBright: boolean): void {
  if (tool === "delete" || view.height === 1 || !view.showsPixels) {
    const colour = tool === "delete" ? THEME.red : PAINTS[tool].base;
    const symbol = tool === "delete" || view.showsPixels ? SYMBOLS[tool] : PAINTS[tool].letter;
    const ink = mix(colour, THEME.panel, isBright ? 0 : 0.4);
    return view.line((view.height - 1) / 2, bold(symbol, ink), { align: "centre" });
  }
  const size = { width: view.width, height: 2 * view.height };
  const centre = { x: size.width / 2, y: size.height / 2 };
  const piece: Piece = tool === "block"
    ? { kind: tool, ...centre, width: size.width - 2, height: 2, angle: 0 }
    : { kind: tool, x: centre.x - 0.5, y: centre.y - 0.5, radius: view.height - 0.55 };
  const canvas = view.canvas(THEME.panel);
  new PixelRenderer(canvas, new Viewport(size, view), false).piece(piece, { opacity: isBright ? 1 : 0.55 });
  view.paint(canvas);
}

/** They set what the tool adds. */
function steppersOf(tools: DesignTools): [string, Stepper][] {
  const { model } = tools;
  const stepper = (shown: number, change: (piece: Piece, steps: number) => Piece): Stepper => ({
    shown: String(shown),
    step: (by) => tools.reshapeModel((piece) => change(piece, by)),
  });
  const lay = choice(Object.keys(PATTERNS) as Pattern[], tools.pattern, (pattern) => tools.pattern = pattern);
  if (isPeg(model)) return [["Lay", lay], ["Radius", stepper(model.radius, resized)]];
  return [
    ["Lay", lay],
    ["Length", stepper(model.width, resized)],
    ["Thick", stepper(model.height, thickened)],
    ["Angle", stepper(model.angle, turned)],
  ];
}

function drawSetting(view: View, label: string, stepper: Stepper): void {
  const [name, control] = view.splitAtColumn(7);
  name.line(0, label, { ink: THEME.muted });
  drawStepper(control, stepper, false);
  control.onClick(({ x }) => stepper.step(x < control.width / 2 ? -1 : 1));
  control.onWheel((step) => stepper.step(step < 0 ? 1 : -1));
}
