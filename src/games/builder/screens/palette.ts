import { range, wrapAround } from "../../../base/numbers.ts";
import { capitalized } from "../../../base/words.ts";
import type { Command } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel, drawRule } from "../../../ui/widgets/panel.ts";
import { Picker } from "../../../ui/widgets/picker.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { BLACKSMITH, COLONY_KINDS, MINER, OBSTACLE, QUAKE, VEIN } from "../../../world/colony_kinds.ts";
import { HUNT_ENTITY_KINDS } from "../../../world/hunt_kinds.ts";
import { DEFAULT_TILE } from "../../../world/world.ts";
import { type Material, wordOf } from "../rules/workbench.ts";
import { aboutMaterial } from "./descriptions.ts";
import type { Studio } from "./studio.ts";

const TILE_KEYS = new Map(Object.entries({
  grass: "g",
  rocks: "r",
  water: "w",
  road: "d",
  bridge: "j",
  mountain: "n",
  wall: "k",
  house: "h",
  forest: "f",
  tree: "t",
  sand: "a",
}));
const FIRST: readonly Material[] = ["grass", "rocks", "water", MINER, BLACKSMITH, VEIN, OBSTACLE];
const ENTRY_WIDTH = 17;
const CARD_ROWS = 6;
const CARD_FROM_ROWS = 22;

/** A heading, or materials side by side. */
type Row = string | readonly Material[];

function keyOf(material: Material): string | undefined {
  return typeof material === "string" ? TILE_KEYS.get(material) : material.key;
}

/** Everything that can be placed. */
export class Palette {
  readonly #groups: readonly (readonly [heading: string, materials: readonly Material[]])[];
  readonly #all: readonly Material[];
  readonly #scroller = new Scroller();
  #revealed: Material | undefined;

  constructor(private readonly studio: Studio) {
    const isFurther = (material: Material): boolean => !FIRST.includes(material) && material !== QUAKE;
    this.#groups = [
      ["", [...FIRST, ...COLONY_KINDS.filter(isFurther)]],
      ["Hunt", HUNT_ENTITY_KINDS],
      ["Land", studio.painter.tiles.words.filter(isFurther)],
    ];
    this.#all = this.#groups.flatMap(([, materials]) => materials);
  }

  commands(): Command[] {
    const { bench } = this.studio;
    const keyed = this.#groups.map(([, materials]) => materials.filter(keyOf));
    const step = (key: string): void => {
      const at = this.#all.findIndex((material) => material === bench.material);
      bench.choose(this.#all[wrapAround(key === "]" ? at + 1 : Math.max(0, at) - 1, this.#all.length)]);
    };
    return [
      ...keyed.filter((materials) => materials.length > 0).map((materials) => ({
        keys: materials.flatMap((material) => keyOf(material) ?? []),
        label: capitalized(materials.map(wordOf).join(", ")),
        isMinor: true,
        run: (key: string) => bench.choose(materials.find((material) => keyOf(material) === key)),
      })),
      { keys: ["]", "["], label: "The next or the previous in the palette", isMinor: true, run: step },
      { keys: ["/"], label: "The whole palette as a list", isMinor: true, run: () => this.#list() },
      { keys: ["0"], label: "Select nothing", isMinor: true, run: () => bench.choose(undefined) },
    ];
  }

  draw(side: View): void {
    const [panel, card] = side.splitAtRow(side.height >= CARD_FROM_ROWS ? -CARD_ROWS : side.height);
    const inside = drawPanel(panel, { title: "Palette", note: "[ ]" });
    const columns = Math.max(1, Math.floor(inside.width / ENTRY_WIDTH));
    const rows = this.#rows(columns);
    const { material } = this.studio.bench;
    const selected = rows.findIndex((row) => typeof row !== "string" && row.some((entry) => entry === material));
    const reveal = material !== this.#revealed && selected >= 0 ? selected : undefined;
    const content = this.#scroller.frame(inside, rows.length, 1, reveal);
    let shown = material;
    this.#revealed = material;
    rows.slice(this.#scroller.first, this.#scroller.first + content.height).forEach((row, y) => {
      if (typeof row === "string") return drawRule(content.inset(1, 0), y, row);
      content.row(y).columns(columns).slice(0, row.length).forEach((cell, column) => {
        this.#drawEntry(cell, row[column]);
        if (cell.isHovered) shown = row[column];
      });
    });
    if (card.height > 0) this.#drawCard(card, shown);
  }

  #rows(columns: number): Row[] {
    return this.#groups.flatMap(([heading, materials]) => {
      const rows = range(Math.ceil(materials.length / columns))
        .map((row) => materials.slice(row * columns, (row + 1) * columns));
      return heading ? [heading, ...rows] : rows;
    });
  }

  #drawEntry(view: View, material: Material): void {
    const { bench } = this.studio;
    const isSelected = material === bench.material;
    if (isSelected) view.fill(THEME.accent, THEME.onColour);
    else if (view.isHovered) view.fill(THEME.raised);
    view.text(1, 0, bold(keyOf(material) ?? "", isSelected ? THEME.onColour : THEME.accent));
    this.#drawSwatch(view.part(3, 0, 2, 1), material);
    view.part(6, 0, view.width - 6, 1).line(0, wordOf(material), isSelected ? { ink: THEME.onColour, bold: true } : {});
    view.onClick(() => bench.choose(material));
  }

  #drawCard(card: View, material: Material | undefined): void {
    const inside = drawPanel(card, { title: material && capitalized(wordOf(material)) }).inset(1, 0);
    if (material === undefined) {
      return void inside.paragraph(0, "Click a tile or an entity above, or press its key.", { ink: THEME.muted });
    }
    const [swatch, text] = inside.splitAtColumn(8, 1);
    this.#drawSwatch(swatch, material);
    text.paragraph(0, aboutMaterial(material, this.studio.painter.tiles), { ink: THEME.muted });
  }

  #drawSwatch(view: View, material: Material): void {
    const swatch = typeof material === "string" ? { tile: material } : { tile: DEFAULT_TILE, entity: material.word };
    this.studio.painter.drawSwatch(view, swatch);
  }

  #list(): void {
    const { app, bench, painter } = this.studio;
    const items = this.#all.map((material) => ({
      label: [
        bold((keyOf(material) ?? "").padEnd(2), THEME.accent),
        wordOf(material).padEnd(11),
        { text: aboutMaterial(material, painter.tiles), ink: THEME.muted },
      ],
      run: () => bench.choose(material),
    }));
    app.push(new Picker(app, { title: "Palette", verb: "Select", width: 90, items }));
  }
}
