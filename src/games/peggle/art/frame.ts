import { keptCanvas } from "../../../ui/pixels/kept_canvas.ts";
import { shortened, spansOf, widthOf } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel, type PanelOptions } from "../../../ui/widgets/panel.ts";
import { Brush } from "./brush.ts";
import { slab } from "./outline.ts";
import { BRASS } from "./palette.ts";

/** A panel, which in real pixels has a frame of brass like the board's. It returns the inside. */
export function drawFrame(view: View, options: PanelOptions = {}): View {
  const inside = drawPanel(view, options);
  gild(view, options);
  return inside;
}

/** Lays the brass over the edge of a panel that is drawn already. */
export function gild(view: View, { title, note }: PanelOptions): void {
  if (!view.showsImages || view.width < 8 || view.height < 3) return;
  const { width, height, cell } = view;
  const [across, down] = [width * cell.width, height * cell.height];
  const frame = keptCanvas(`frame ${cell.width}`, across, down, (canvas) => {
    const [half, edge] = [cell.width * 0.28, slab(0, 0, across - cell.width, down - cell.height, cell.width)];
    const rail = { ...edge, reachX: across / 2, reachY: down / 2, depth: half };
    new Brush(canvas, { x: across / 2, y: down / 2 }, 1)
      .solid({ ...rail, distance: (x, y) => Math.abs(edge.distance(x, y)) - half }, BRASS, { gloss: 0.6 });
  });
  for (
    const [x, y, columns, rows] of [[0, 0, width, 1], [0, height - 1, width, 1], [0, 1, 1, height - 2], [
      width - 1,
      1,
      1,
      height - 2,
    ]]
  ) {
    view.part(x, y, columns, rows).fill(THEME.panel).picture((picture) =>
      picture.place(frame, -x * cell.width, -y * cell.height)
    );
  }
  const paper = THEME.panel;
  const end = title === undefined
    ? 0
    : view.text(2, 0, [" ", ...shortened(title, width - 6), " "], { ink: THEME.accent, paper, bold: true });
  if (note !== undefined && end + widthOf(note) + 4 <= width) {
    view.text(width - widthOf(note) - 4, 0, [" ", ...spansOf(note), " "], { ink: THEME.muted, paper });
  }
}

/** As `drawPopup`. */
export function drawFramedPopup(view: View, width: number, height: number, options: PanelOptions): View {
  return drawFrame(view.centred(width + 6, height + 4), { colour: THEME.accent, ...options }).inset(2, 1);
}
