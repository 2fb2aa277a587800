/** The forms that begin a drawing, and that name one. */

import { type Sprite, type SpriteUse } from "../../../../../base/sprite.ts";
import { inQuotes } from "../../../../../base/words.ts";
import { Canvas } from "../../../../../ui/pixels/canvas.ts";
import { choice, type FormRow } from "../../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../../ui/widgets/text_field.ts";
import { subjectOf } from "../../../../../world/art.ts";
import { type Ground, GROUNDS, type TileDefinition } from "../../../../../world/tiles.ts";
import { averageColour } from "../../../art/drawing.ts";
import { putSprite, putTile } from "../../../rules/editor/art_edits.ts";
import { artWord } from "../../../rules/editor/references.ts";
import { GROUND_MEANINGS } from "../../status_line.ts";
import type { EditorContext } from "../editor_context.ts";
import { isOwn, type NamedPicture, picturesFor, USES } from "./pictures.ts";
import { PixelScreen } from "./pixel_screen.ts";

const LONGEST_NAME = 40;
const NEW_TILE_COLOUR = 0x565170;

/** Begins with a copy of `from`, or else with nothing. `begun` is called before the pixel editor opens. */
export function askForDrawing(
  context: EditorContext,
  use: SpriteUse,
  begun: (word: string, name: string) => void,
  from?: NamedPicture,
): void {
  const { app, editor, painter: { tiles } } = context;
  const name = new TextField(from?.name ?? "", LONGEST_NAME);
  const tile = { ground: from ? tiles.get(from.name).ground : "plain" as Ground };
  const isNewTile = (): boolean => use === "tile" && !tiles.has(artWord(name.text));
  const builtIn = picturesFor(context, use).filter((other) => !isOwn(other));
  const about = (): string => {
    if (from) return `With its own name it takes the place of ${from.name} in this world.`;
    const replaced = builtIn.find((other) => other.name === artWord(name.text));
    return replaced ? `There is a built-in ${replaced.name}. This redraws it, in this world.` : USES[use].about;
  };
  const rows =
    (): FormRow[] => [{ label: "Name", controls: [name], about: about() }, ...isNewTile() ? [groundRow(tile)] : []];
  const submit = (): void => {
    const [word, { width, height }] = [artWord(name.text), USES[use].size];
    const frame = from?.picture() ?? new Canvas(width, height, use === "tile" ? NEW_TILE_COLOUR : undefined);
    const sprite: Sprite = { name: word, use, frames: [frame] };
    editor.beginStep("drawing");
    if (isNewTile()) {
      const [letter] = /[!-~]/.exec(word) ?? ["?"];
      putTile(editor, { word, ...tile, letter, colour: averageColour(frame) ?? NEW_TILE_COLOUR, phrase: word });
    }
    putSprite(editor, sprite);
    begun(word, name.text.trim());
    app.push(new PixelScreen(context, sprite, use));
  };
  const check = (): string | undefined => nameRefusal(context, use, name.text, (other) => other.sprite !== undefined);
  app.push(
    new FormDialog(app, { title: from ? `A copy of ${from.name}` : `New ${use}`, verb: "Draw", rows, check, submit }),
  );
}

/** A new name takes along the cells and the records that use it. */
export function editDetails(context: EditorContext, use: SpriteUse, of: NamedPicture): void {
  const { app, editor } = context;
  const { sprite, tile } = of;
  const [name, letter] = [new TextField(of.name, LONGEST_NAME), new TextField(tile?.letter ?? "", 1)];
  const chosen = { ground: tile?.ground ?? "plain" };
  const rows = (): FormRow[] => [
    { label: "Name", controls: [name], about: "What uses it follows a new name." },
    ...tile
      ? [groundRow(chosen), { label: "Letter", controls: [letter], about: "Shown where there is no colour." }]
      : [],
  ];
  const check = (): string | undefined => {
    if (tile && !/^[!-~]$/.test(letter.text)) return "The letter is one ASCII letter, digit or sign.";
    if (artWord(name.text) === of.name) return undefined;
    if (use === "tile" && !tile) return `This is the built-in ${of.name} redrawn, so it keeps that name.`;
    return nameRefusal(context, use, name.text, (other) => use === "tile" || isOwn(other));
  };
  const submit = (): void => {
    const word = artWord(name.text);
    editor.beginStep("edit");
    if (tile) putTile(editor, renamed({ ...tile, ...chosen, letter: letter.text }, word), tile.word);
    if (sprite && word !== of.name) {
      putSprite(editor, { ...sprite, name: word + sprite.name.slice(of.name.length) }, sprite);
    }
  };
  app.push(new FormDialog(app, { title: of.name, verb: "OK", rows, check, submit }));
}

function renamed(tile: TileDefinition, word: string): TileDefinition {
  return { ...tile, word, phrase: tile.phrase === tile.word ? word : tile.phrase };
}

function groundRow(tile: { ground: Ground }): FormRow {
  const controls = [choice(GROUNDS, tile.ground, (ground) => tile.ground = ground)];
  return { label: "Ground", controls, about: `On this tile: ${GROUND_MEANINGS[tile.ground]}.` };
}

function nameRefusal(
  context: EditorContext,
  use: SpriteUse,
  name: string,
  clashes: (other: NamedPicture) => boolean,
): string | undefined {
  const word = artWord(name);
  if (word === "") return "It needs a name.";
  if (subjectOf(word) !== word) return "A number at the end would mean a zoom. Write it without the space or hyphen.";
  const isTaken = picturesFor(context, use).some((other) => other.name === word && clashes(other));
  return isTaken ? `There is one named ${inQuotes(word)} already.` : undefined;
}
