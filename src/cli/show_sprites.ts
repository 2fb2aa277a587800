import type { ShownKind } from "../games/game.ts";
import type { Page } from "../ui/page.ts";
import type { Canvas } from "../ui/pixels/canvas.ts";
import { SPRITES_FILE, type SpriteSheet } from "../ui/pixels/sprites.ts";
import { widthOf } from "../ui/text.ts";
import { THEME } from "../ui/theme.ts";

interface Placed {
  readonly x: number;
  readonly name: string;
  readonly sprite: Canvas;
}

const GAP = 2;

/** Sheets of sprites belong to no one game. */
export const SHOWN_SPRITES: ShownKind<SpriteSheet> = { kind: SPRITES_FILE, show: showSheet };

function showSheet(sheet: SpriteSheet, page: Page): void {
  page.say(`A sheet of ${SPRITES_FILE.describe(sheet)}`);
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

function shelves(sheet: SpriteSheet, width: number): Placed[][] {
  const rows: Placed[][] = [];
  let x = Infinity;
  for (const [name, sprite] of sheet) {
    const needed = Math.max(sprite.width, widthOf(name));
    if (x + needed > width) {
      rows.push([]);
      x = 0;
    }
    rows[rows.length - 1].push({ x, name, sprite });
    x += needed + GAP;
  }
  return rows;
}
