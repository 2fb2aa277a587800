import { wrapAround } from "../../../../../base/numbers.ts";
import { SPRITE_USES, type SpriteUse } from "../../../../../base/sprite.ts";
import { counted } from "../../../../../base/words.ts";
import { keyName } from "../../../../../ui/key_bar.ts";
import type { Command, HelpSection, Screen } from "../../../../../ui/screen.ts";
import { THEME } from "../../../../../ui/theme.ts";
import type { View } from "../../../../../ui/view.ts";
import { drawPanel } from "../../../../../ui/widgets/panel.ts";
import { recordKinds } from "../../../../../world/registry.ts";
import type { OwnArt } from "../../../../../world/world.ts";
import { cellsOfTile, removeArt } from "../../../rules/editor/art_edits.ts";
import { withRecord } from "../../../rules/editor/records.ts";
import { artWord } from "../../../rules/editor/references.ts";
import { ART_HELP } from "../../../text/help.ts";
import { drawTopBar } from "../../top_bar.ts";
import type { EditorContext } from "../editor_context.ts";
import { knownNames } from "../forms/known_names.ts";
import { historyCommands } from "../tool_commands.ts";
import { Gallery, type GalleryEntry } from "./gallery.ts";
import { isOwn, type NamedPicture, picturesFor, USES } from "./pictures.ts";
import { PixelScreen } from "./pixel_screen.ts";
import { askForDrawing, editDetails } from "./sprite_dialogs.ts";

type Entry = GalleryEntry & { readonly of?: NamedPicture };

const TABS = Object.keys(USES) as SpriteUse[];

/** The pictures that a world can use, sort by sort. Its own can be drawn on, and the others copied. */
export class ArtScreen implements Screen {
  #use: SpriteUse = "tile";
  readonly #gallery = new Gallery(() => this.#entries);
  #known: { readonly art: OwnArt; readonly use: SpriteUse; readonly entries: readonly Entry[] } | undefined;

  constructor(private readonly context: EditorContext) {}

  draw(view: View): void {
    const [top, panel] = view.splitAtRow(1);
    const tabs = TABS.map((use, index) => ({
      key: String(index + 1),
      label: USES[use].plural,
      isOn: use === this.#use,
      run: () => this.#show(index),
    }));
    drawTopBar(top, tabs, [{ key: "escape", label: "Map", run: () => this.context.app.close(this) }]);
    this.#gallery.draw(drawPanel(panel, { title: "Art", note: this.context.document.title }), USES[this.#use].size);
    const { of } = this.#gallery.marked;
    const advice = of && !isOwn(of) ? `Choose ${of.name} to draw on a copy of it.` : USES[this.#use].about;
    panel.inset(2, 0).line(panel.height - 1, ` ${advice} `, { ink: THEME.muted });
  }

  commands(): Command[] {
    const [{ context }, { of }] = [this, this.#gallery.marked];
    const step = (key: string): void =>
      this.#show(wrapAround(TABS.indexOf(this.#use) + (key === "tab" ? 1 : -1), TABS.length));
    return [
      ...this.#gallery.commands("Draw"),
      { keys: ["tab", "shift+tab"], label: "Next sort", run: step },
      {
        keys: TABS.map((_, index) => String(index + 1)),
        keyLabel: `1-${SPRITE_USES.length}`,
        label: TABS.map((use) => USES[use].plural).join(", "),
        isMinor: true,
        run: (key) => this.#show(Number(key) - 1),
      },
      ...of && isOwn(of)
        ? [
          {
            keys: ["e"],
            label: "Edit",
            detail: "Its name, and a tile's ground",
            run: () => editDetails(context, this.#use, of),
          },
          { keys: ["d", "delete"], label: "Delete", run: () => this.#delete(of) },
        ]
        : [],
      ...historyCommands(context),
      { keys: ["s"], label: "Save", run: () => context.document.save() },
    ];
  }

  help(): readonly HelpSection[] {
    return ART_HELP;
  }

  get #entries(): readonly Entry[] {
    const [{ context }, use, { art }] = [this, this.#use, this.context.editor.world];
    if (this.#known?.art === art && this.#known.use === use) return this.#known.entries;
    const draw = (from?: NamedPicture): void => {
      if (from?.sprite) context.app.push(new PixelScreen(context, from.sprite, use));
      else askForDrawing(context, use, (name, typed) => this.#adopt(name, typed), from);
    };
    const pictures = picturesFor(context, use).map((of) => ({ ...of, of, isOwn: isOwn(of), run: () => draw(of) }));
    this.#known = { art, use, entries: [{ name: `new ${use}`, sign: "+", run: () => draw() }, ...pictures] };
    return this.#known.entries;
  }

  #show(tab: number): void {
    this.#use = TABS[tab];
    this.#gallery.index = 0;
  }

  /** A new tile is taken in hand. A new monster gets its record, so that a boss or a region can name it. */
  #adopt(word: string, name: string): void {
    const { context, context: { editor, tools } } = this;
    this.#gallery.index = this.#entries.findIndex(({ of }) => of?.name === word);
    if (this.#use === "tile") tools.choose(word);
    const kind = recordKinds().find(({ word }) => word === this.#use);
    const field = kind?.fields.find((field) => field.type === "text" && field.picture === this.#use);
    if (!kind || !field || knownNames(context, [kind.word]).some((known) => artWord(known.name) === word)) return;
    editor.setRecords(withRecord(editor.world.records, { kind, name, values: { [field.key]: word } }));
  }

  #delete({ name, sprite, tile }: NamedPicture): void {
    const { app, editor } = this.context;
    removeArt(editor, sprite, tile);
    const cells = tile && !this.context.painter.tiles.has(name) ? cellsOfTile(editor, name) : 0;
    const loss = cells > 0 ? `, and ${counted(cells, "cell")} of it will show a stand-in` : "";
    app.notify(`${name} is deleted${loss}. ${keyName("u")} undoes.`);
  }
}
