import type { SpriteUse } from "../../../../../base/sprite.ts";
import type { Command, Screen } from "../../../../../ui/screen.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { drawPanel } from "../../../../../ui/widgets/panel.ts";
import { aboutMaterial } from "../../status_line.ts";
import type { EditorContext } from "../editor_context.ts";
import { Gallery, type GalleryEntry } from "./gallery.ts";
import { isOwn, picturesFor, USES } from "./pictures.ts";
import { askForDrawing } from "./sprite_dialogs.ts";

export interface PictureChoice {
  readonly use: SpriteUse;
  readonly chosen: string;
  /** The only names that will do. */
  readonly among?: readonly string[];
  readonly mayBeNone?: boolean;
}

export function choosePicture(context: EditorContext, choice: PictureChoice, use: (name: string) => void): void {
  context.app.push(new PicturePicker(context, choice, use));
}

export function chooseTile(context: EditorContext, chosen: string, use: (word: string) => void): void {
  choosePicture(context, { use: "tile", chosen }, use);
}

/** A popup of pictures to choose one from, or to draw another. */
class PicturePicker implements Screen {
  readonly over = "paused";
  readonly #gallery: Gallery<GalleryEntry>;

  constructor(
    private readonly context: EditorContext,
    private readonly choice: PictureChoice,
    use: (name: string) => void,
  ) {
    const take = (name: string): void => {
      context.app.close(this);
      use(name);
    };
    const pictures = picturesFor(context, choice.use).filter(({ name }) => choice.among?.includes(name) ?? true);
    const entries: GalleryEntry[] = [
      ...choice.among ? [] : [{ name: "draw one", sign: "+", run: () => askForDrawing(context, choice.use, take) }],
      ...choice.mayBeNone ? [{ name: "the usual", sign: "-", run: () => take("") }] : [],
      ...pictures.map((each) => ({ ...each, isOwn: isOwn(each), run: () => take(each.name) })),
    ];
    this.#gallery = new Gallery(() => entries);
    this.#gallery.index = Math.max(0, entries.findIndex(({ name }) => name === choice.chosen.toLowerCase()));
  }

  draw(view: View): void {
    const [{ use }, { name, picture }] = [this.choice, this.#gallery.marked];
    const { plural, size } = USES[use];
    const [grid, foot] = drawPanel(view.centred(120, 36), { title: plural, colour: THEME.accent }).splitAtRow(-1);
    this.#gallery.draw(grid, size);
    const about = use === "tile" && picture ? aboutMaterial(name, this.context.painter.tiles) : name;
    foot.line(0, about, { ink: THEME.cyan, align: "centre" });
  }

  commands(): Command[] {
    return this.#gallery.commands("Choose");
  }
}
