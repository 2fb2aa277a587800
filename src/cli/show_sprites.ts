import { type Sprite, spriteKey } from "../base/sprite.ts";
import type { ShownKind } from "../games/game.ts";
import type { Page } from "../ui/page.ts";
import type { Canvas } from "../ui/pixels/canvas.ts";
import { stripOf } from "../ui/pixels/sprite_reader.ts";
import { SPRITE_LIST_FILE } from "../ui/pixels/sprites.ts";
import { widthOf } from "../ui/text.ts";
import { THEME } from "../ui/theme.ts";

interface Placed {
  readonly x: number;
  readonly name: string;
  readonly sprite: Canvas;
}

const GAP = 2;

/** Sheets of sprites belong to no one game. */
export const SHOWN_SPRITES: ShownKind<Sprite[]> = { kind: SPRITE_LIST_FILE, show: showSheet };

function showSheet(sheet: Sprite[], page: Page): void {
  page.say(`A sheet of ${SPRITE_LIST_FILE.describe(sheet)}`);
  for (const shelf of shelves(sheet, page.width)) {
    const rows = Math.ceil(Math.max(...shelf.map(({ sprite }) => sprite.height)) / 2);
    page.picture(page.width, rows + 2, (view) => {
      for (const { x, name, sprite } of shelf) {
        view.part(x, 1, sprite.width, rows).pixelArt((picture) =>
          picture.place(sprite, 0, 0, { scale: Math.floor(picture.unit) })
        );
        view.text(x, rows + 1, name, { ink: THEME.muted });
      }
    });
  }
}

function* shelves(sheet: readonly Sprite[], width: number): Generator<Placed[]> {
  let [shelf, x]: [Placed[], number] = [[], 0];
  for (const each of sheet) {
    const [name, sprite] = [spriteKey(each), stripOf(each)];
    const needed = Math.max(sprite.width, widthOf(name));
    if (x > 0 && x + needed > width) {
      yield shelf;
      [shelf, x] = [[], 0];
    }
    shelf.push({ x, name, sprite });
    x += needed + GAP;
  }
  if (shelf.length > 0) yield shelf;
}
