import { wrapAround } from "../../../../base/numbers.ts";
import { capitalized } from "../../../../base/words.ts";
import type { Command } from "../../../../ui/screen.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButton } from "../../../../ui/widgets/button.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import { type Material, wordOf } from "../../rules/editor/tool_controller.ts";
import { aboutMaterial } from "../status_line.ts";
import type { EditorContext } from "./editor_context.ts";
import { drawMaterial, inRows, keyCommands, keyNameOf, type MaterialGroup, materialGroups } from "./materials.ts";
import { PaletteScreen } from "./palette_screen.ts";

const ENTRY_WIDTH = 17;
const BUTTON_WIDTH = 7;
const CARD_ROWS = 6;
const CARD_FROM_ROWS = 22;
const CARD_PICTURE_WIDTH = 8;

/** A heading, or materials side by side. */
type Row = string | readonly Material[];

/** The list beside the map of all that can be placed, and where there is room a card on one of them. */
export class Palette {
  readonly #groups: readonly MaterialGroup[];
  readonly #scroller = new Scroller();
  #revealed: Material | undefined;

  constructor(private readonly context: EditorContext) {
    this.#groups = materialGroups(context.painter.tiles, context.editor.world.art);
  }

  commands(): Command[] {
    const { tools } = this.context;
    const step = (key: string): void => this.#step(key === "]" ? 1 : -1);
    return [
      ...keyCommands(this.#groups, (material) => tools.choose(material)),
      { keys: ["/"], label: "The whole palette, in pictures", isMinor: true, run: () => this.#openPaletteScreen() },
      { keys: ["]", "["], label: "The next or the previous in the palette", isMinor: true, run: step },
      { keys: ["0"], label: "Select nothing", isMinor: true, run: () => tools.choose(undefined) },
    ];
  }

  draw(side: View): void {
    const [panel, card] = side.splitAtRow(side.height >= CARD_FROM_ROWS ? -CARD_ROWS : side.height);
    const hovered = this.#drawList(drawPanel(panel, { title: "Palette" }));
    const button = panel.part(panel.width - BUTTON_WIDTH - 2, 0, BUTTON_WIDTH, 1);
    drawButton(button, { key: "/", label: "All", run: () => this.#openPaletteScreen() });
    if (card.height > 0) this.#drawCard(card, hovered ?? this.context.tools.material);
  }

  #step(by: -1 | 1): void {
    const { tools } = this.context;
    const all = this.#groups.flatMap(({ materials }) => materials);
    const at = all.findIndex((material) => material === tools.material);
    tools.choose(at < 0 ? all.at(by > 0 ? 0 : -1) : all[wrapAround(at + by, all.length)]);
  }

  #openPaletteScreen(): void {
    this.context.app.push(new PaletteScreen(this.context, this.#groups));
  }

  /** Tells which material the pointer is on. */
  #drawList(view: View): Material | undefined {
    const columns = Math.max(1, Math.floor(view.width / ENTRY_WIDTH));
    // The panel's title stands for the first heading.
    const rows = this.#groups.flatMap((group): Row[] => [group.heading, ...inRows(group, columns)]).slice(1);
    const content = this.#scroller.frame(view, rows.length, 1, this.#rowToReveal(rows));
    let hovered: Material | undefined;
    rows.slice(this.#scroller.first, this.#scroller.first + content.height).forEach((row, y) => {
      if (typeof row === "string") return drawRule(content.inset(1, 0), y, row);
      content.row(y).columns(columns).slice(0, row.length).forEach((cell, column) => {
        this.#drawEntry(cell, row[column]);
        if (cell.isHovered) hovered = row[column];
      });
    });
    return hovered;
  }

  /** A material is scrolled into sight once, when it is selected, so that the wheel can leave it behind. */
  #rowToReveal(rows: readonly Row[]): number | undefined {
    const { material } = this.context.tools;
    if (material === this.#revealed) return undefined;
    this.#revealed = material;
    const index = rows.findIndex((row) => typeof row !== "string" && row.some((entry) => entry === material));
    return index < 0 ? undefined : index;
  }

  #drawEntry(view: View, material: Material): void {
    const { tools, painter } = this.context;
    const isSelected = material === tools.material;
    const [key, rest] = view.splitAtColumn(3);
    const [picture, name] = rest.splitAtColumn(2, 1);
    if (isSelected) view.fill(THEME.accent, THEME.onColour);
    else if (view.isHovered) view.fill(THEME.raised);
    key.part(1, 0, 2, 1).line(0, bold(keyNameOf(material), isSelected ? THEME.onColour : THEME.accent));
    drawMaterial(picture, material, painter);
    name.line(0, wordOf(material), isSelected ? { ink: THEME.onColour, bold: true } : {});
    view.onClick(() => tools.choose(material));
  }

  #drawCard(card: View, material: Material | undefined): void {
    const { painter } = this.context;
    const inside = drawPanel(card, { title: material && capitalized(wordOf(material)) }).inset(1, 0);
    if (material === undefined) {
      inside.paragraph(0, "Click a tile or an entity above, or press its key.", { ink: THEME.muted });
      return;
    }
    const [picture, text] = inside.splitAtColumn(CARD_PICTURE_WIDTH, 1);
    drawMaterial(picture, material, painter);
    text.paragraph(0, aboutMaterial(material, painter.tiles), { ink: THEME.muted });
  }
}
