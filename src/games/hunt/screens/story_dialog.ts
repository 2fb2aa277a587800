import { showsPixels } from "../../../terminal/look.ts";
import type { App } from "../../../ui/app.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import type { Command } from "../../../ui/screen.ts";
import { type Text, wrapped } from "../../../ui/text.ts";
import { Dialog, type DialogPicture } from "../../../ui/widgets/dialog.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { drawPortrait } from "../art/figures.ts";
import type { Presenter } from "./presenter.ts";

export interface Story {
  readonly title: string;
  readonly paragraphs: readonly Text[];
  readonly picture: Canvas;
}

/** A piece of the story beside a picture: a sign, a chest, a new region, a boss's words. */
export class StoryDialog extends Dialog {
  readonly #scroller: Scroller;

  constructor(presenter: Presenter, story: Story) {
    const scroller = new Scroller();
    const body = bodyOf(presenter.app, story, scroller);
    super(presenter.app, { title: story.title, body, buttons: GO_ON, commands: presenter.fileCommands() });
    this.#scroller = scroller;
  }

  override commands(): Command[] {
    return paged(this.#scroller, super.commands());
  }
}

export const GO_ON = [{ label: "Go on" }];

/** While there is more to read, Enter and Space turn the page in place of their own work. */
export function paged(scroller: Scroller, commands: readonly Command[]): Command[] {
  const more = {
    keys: ["enter", "space"],
    label: "More",
    run: () => scroller.scrollBy(Math.max(1, scroller.shown - 1)),
  };
  return [...scroller.isAtEnd ? commands : [more, ...commands.slice(1)], ...scroller.commands()];
}

export function linesOf(paragraphs: readonly Text[], width: number): Text[] {
  return paragraphs.flatMap((paragraph) => [...wrapped(paragraph, width - 2), ""]).slice(0, -1);
}

/** Its size follows the window's. */
export function bodyOf(app: App, { paragraphs, picture }: Story, scroller: Scroller): DialogPicture {
  const pictureWidth = (): number => showsPixels(app.look) ? Math.min(30, picture.width) + 2 : 0;
  const textWidth = (): number => Math.min(app.size.width >= 120 ? 64 : 50, app.size.width - 6 - pictureWidth());
  return {
    get width(): number {
      return pictureWidth() + textWidth();
    },
    get height(): number {
      return Math.max(linesOf(paragraphs, textWidth()).length, pictureWidth() > 0 ? Math.ceil(picture.height / 2) : 0);
    },
    draw(view): void {
      const [left, text] = view.splitAtColumn(pictureWidth());
      const lines = linesOf(paragraphs, textWidth());
      drawPortrait(left.part(0, 0, left.width - 2, left.height), picture, 1);
      scroller.drawLines(text.centred(text.width, lines.length), lines);
    },
  };
}
