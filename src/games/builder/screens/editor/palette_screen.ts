import { ARROW_STEPS, type Point, type Size } from "../../../../base/geometry.ts";
import { wrapAround } from "../../../../base/numbers.ts";
import type { Command, Screen } from "../../../../ui/screen.ts";
import { bold, shortened, widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawPanel, drawRule } from "../../../../ui/widgets/panel.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import { type Material, wordOf } from "../../rules/editor/tool_controller.ts";
import { aboutMaterial } from "../status_line.ts";
import type { EditorContext } from "./editor_context.ts";
import { drawMaterial, inRows, keyCommands, keyNameOf, type MaterialGroup } from "./materials.ts";

const COLUMNS = 9;
const SMALL_PICTURE: Size = { width: 4, height: 2 };
const LARGE_PICTURE: Size = { width: 8, height: 4 };
/** Round each picture: its key at the left, a heading or a gap above, and its name below. */
const MARGINS: Size = { width: 4, height: 2 };
/** The popup's frame, its padding, and the line that describes the marked material. */
const FRAME: Size = { width: 6, height: 3 };
const LONGEST_NAME = 10;

interface Row {
  readonly heading?: string;
  readonly materials: readonly Material[];
}

/** The whole palette at a glance, as the pictures that the map will show. */
export class PaletteScreen implements Screen {
  readonly over = "paused";
  readonly #rows: readonly Row[];
  readonly #scroller = new Scroller();
  #marked: Point;
  #shouldReveal = true;

  constructor(private readonly context: EditorContext, private readonly groups: readonly MaterialGroup[]) {
    this.#rows = groups.flatMap((group) =>
      inRows(group, COLUMNS).map((materials, index) => ({
        heading: index === 0 ? group.heading : undefined,
        materials,
      }))
    );
    const { material = "" } = context.tools;
    const y = Math.max(0, this.#rows.findIndex(({ materials }) => materials.includes(material)));
    this.#marked = { x: Math.max(0, this.#rows[y].materials.indexOf(material)), y };
  }

  draw(view: View): void {
    const large = this.#sizeFor(LARGE_PICTURE);
    const picture = large.width <= view.width && large.height <= view.height ? LARGE_PICTURE : SMALL_PICTURE;
    const { width, height } = this.#sizeFor(picture);
    const panel = drawPanel(view.centred(width, height), { title: "Palette", colour: THEME.accent });
    const [grid, about] = panel.inset(1, 0).splitAtRow(-1);
    this.#drawGrid(grid, picture);
    about.line(0, aboutMaterial(this.#material, this.context.painter.tiles), { ink: THEME.cyan, align: "centre" });
  }

  commands(): Command[] {
    return [
      { keys: Object.keys(ARROW_STEPS), label: "Move", run: (key) => this.#move(ARROW_STEPS[key]) },
      { keys: ["enter", "space"], label: "Select", run: () => this.#choose(this.#material) },
      ...keyCommands(this.groups, (material) => this.#choose(material)),
    ];
  }

  get #material(): Material {
    return this.#rows[this.#marked.y].materials[this.#marked.x];
  }

  #sizeFor(picture: Size): Size {
    return {
      width: COLUMNS * (picture.width + MARGINS.width) + FRAME.width,
      height: this.#rows.length * (picture.height + MARGINS.height) + FRAME.height,
    };
  }

  #move(direction: Point): void {
    const y = wrapAround(this.#marked.y + direction.y, this.#rows.length);
    const { length } = this.#rows[y].materials;
    this.#marked = { x: wrapAround(Math.min(this.#marked.x, length - 1) + direction.x, length), y };
    this.#shouldReveal = true;
  }

  #choose(material: Material | undefined): void {
    this.context.app.close(this);
    this.context.tools.choose(material);
  }

  #drawGrid(view: View, picture: Size): void {
    const pitch = picture.height + MARGINS.height;
    const content = this.#scroller.frame(
      view,
      this.#rows.length,
      pitch,
      this.#shouldReveal ? this.#marked.y : undefined,
    );
    const { first, shown } = this.#scroller;
    this.#shouldReveal = false;
    this.#rows.slice(first, first + shown).forEach(({ heading, materials }, index) => {
      if (heading) drawRule(content, index * pitch, heading);
      const row = content.part(1, index * pitch + 1, content.width - 1, pitch - 1);
      materials.forEach((material, x) => this.#drawEntry(row, material, picture, { x, y: first + index }));
    });
  }

  #drawEntry(row: View, material: Material, picture: Size, at: Point): void {
    const cellLeft = at.x * (picture.width + MARGINS.width);
    const cell = row.part(cellLeft, 0, picture.width + MARGINS.width, row.height);
    const isMarked = material === this.#material;
    const left = MARGINS.width / 2;
    const name = shortened(wordOf(material), LONGEST_NAME);
    cell.text(0, 0, bold(keyNameOf(material), THEME.accent));
    drawMaterial(cell.part(left, 0, picture.width, picture.height), material, this.context.painter);
    const style = isMarked ? { ink: THEME.onColour, paper: THEME.accent, bold: true } : {};
    // A long name borrows the room that its neighbours leave.
    row.text(cellLeft + left + (picture.width - widthOf(name)) / 2, picture.height, name, style);
    cell.onMouse(({ action }) => {
      if (action === "move") this.#marked = at;
    });
    cell.onClick(() => this.#choose(material));
  }
}
