import type { App } from "../../../ui/app.ts";
import type { Command } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { Dialog } from "../../../ui/widgets/dialog.ts";
import type { BoardRenderer } from "../art/board_renderer.ts";
import { SPOOKY_BALL } from "../art/palette.ts";
import { PixelRenderer } from "../art/pixel_renderer.ts";
import { Viewport } from "../art/viewport.ts";
import { FIRST_POWERS, type Power, POWERS } from "../rules/powers.ts";

const PICTURE = { width: 21, height: 10 };

const PICTURES: Partial<Record<Power, (renderer: BoardRenderer) => void>> = {
  explosion(renderer: BoardRenderer): void {
    const centre = { x: 10.5, y: 5 };
    renderer.glow(centre, 8, 0xff7a20, 1.8);
    renderer.ring(centre, 4.2, 0.6, 0xffe9b0, 0.9);
    renderer.piece({ kind: "green", ...centre, radius: 2.2 });
    renderer.piece({ kind: "blue", x: 2.5, y: 6.5, radius: 1.4 });
    renderer.piece({ kind: "orange", x: 18.5, y: 3.5, radius: 1.4 });
  },
  spooky(renderer: BoardRenderer): void {
    for (let step = 0; step < 12; step++) {
      renderer.dot({ x: 3 + step, y: 7.5 - 0.28 * step }, 0.5 + step / 10, SPOOKY_BALL.dark, 0.1 + step / 40);
    }
    renderer.glow({ x: 15.5, y: 4.5 }, 6, SPOOKY_BALL.dark, 1);
    renderer.dot({ x: 15.5, y: 4.5 }, 3, SPOOKY_BALL.base, 1);
    for (const x of [14.5, 16.5]) renderer.dot({ x, y: 4.2 }, 0.4, THEME.background, 1);
  },
};

export function powerDialog(app: App, choose: (power: Power) => void, commands: readonly Command[]): Dialog {
  const draw = (view: View): void =>
    view.columns(FIRST_POWERS.length, 2).forEach((card, index) => drawCard(card, FIRST_POWERS[index]));
  return new Dialog(app, {
    title: "Choose a power",
    over: "running",
    body: { width: 46, height: 7, draw },
    buttons: FIRST_POWERS.map((power, index) => ({
      label: POWERS[power].name,
      key: `${index + 1}`,
      run: () => choose(power),
    })),
    commands,
  });
}

function drawCard(view: View, power: Power): void {
  const [picture, text] = view.splitAtRow(view.showsPixels ? -2 : 3);
  text.paragraph(0, POWERS[power].about, { ink: THEME.muted, align: "centre" });
  if (!view.showsPixels) return;
  const canvas = picture.canvas(THEME.panel);
  PICTURES[power]?.(new PixelRenderer(canvas, new Viewport(PICTURE, picture), view.look.colours !== "16"));
  picture.paint(canvas);
}
