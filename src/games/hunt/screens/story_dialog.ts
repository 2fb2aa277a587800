import { capitalized, grouped } from "../../../base/words.ts";
import { showsPixels } from "../../../terminal/look.ts";
import type { App } from "../../../ui/app.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import type { Command } from "../../../ui/screen.ts";
import { bold, inked, type Text, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { Dialog, type DialogPicture } from "../../../ui/widgets/dialog.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import type { EventOf, HuntEvent } from "../rules/events.ts";
import { placeAt, type Region } from "../rules/land.ts";
import { describeGood } from "../text/phrases.ts";
import { goodColour } from "../art/colours.ts";
import { drawPortrait } from "../art/figures.ts";
import type { Presenter } from "./presenter.ts";

export interface Story {
  readonly title: string;
  readonly paragraphs: readonly Text[];
  readonly picture: Canvas;
}

/** The size of the map's sprites that is drawn to be seen close up. */
const PORTRAIT_ZOOM = 16;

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
function bodyOf(app: App, { paragraphs, picture }: Story, scroller: Scroller): DialogPicture {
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

/** The story with which a world begins, if it has one. */
export function introOf({ hunt: { land }, painter }: Presenter): Story | undefined {
  if (land.intro.length === 0) return undefined;
  return { title: land.title, paragraphs: land.intro, picture: painter.entityPicture("bell", PORTRAIT_ZOOM) };
}

/** The story that an event is worth, if any. `later` are the events that follow it. */
export function storyOf(presenter: Presenter, event: HuntEvent, later: readonly HuntEvent[]): Story | undefined {
  const icon = (name: string): Canvas => presenter.painter.entityPicture(name, PORTRAIT_ZOOM);
  if (event.type === "story" && event.text) {
    return { title: event.title, paragraphs: [event.text], picture: speakerOf(presenter) };
  }
  if (event.type === "region-entered" && event.isFirst && event.region.text && presenter.hunt.deeds.steps > 0) {
    return { title: event.region.name, paragraphs: [event.region.text], picture: viewOf(presenter, event.region) };
  }
  if (event.type === "chest-opened") {
    return { title: event.place.name, paragraphs: contentsOf(event, later), picture: icon("chest-open") };
  }
  if (event.type === "key-taken") {
    const text = `The party has the ${event.lock} key. Any gate with that lock now opens.`;
    const place = placeAt(presenter.hunt.land, presenter.hunt.position);
    return {
      title: capitalized(place?.type === "key" ? place.name : `${event.lock} key`),
      paragraphs: [text],
      picture: icon("key"),
    };
  }
  return undefined;
}

/** A postcard of the ground in the middle of a region. */
function viewOf({ hunt: { land }, sprites }: Presenter, { x, y, width, height }: Region): Canvas {
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  const picture = new Canvas(28, 20);
  picture.stamp(sprites.backdropAt(land, middle), -24, -2);
  return picture;
}

function speakerOf({ hunt, sprites, painter }: Presenter): Canvas {
  const place = placeAt(hunt.land, hunt.position);
  if (place?.type !== "boss") return painter.entityPicture(place?.type === "sign" ? place.look : "sign", PORTRAIT_ZOOM);
  if (hunt.done.has(place)) return painter.entityPicture("bell", PORTRAIT_ZOOM);
  return sprites.monster(place.species.sprite, place.species.kind);
}

function contentsOf({ place }: EventOf<"chest-opened">, later: readonly HuntEvent[]): Text[] {
  const goods = later.filter((event) => event.type === "received").map(({ hero, good }): Text => [
    `${hero.name} takes `,
    bold(good.name, goodColour(good)),
    inked(`: ${describeGood(good)}.`, THEME.muted),
  ]);
  return [["Inside lies ", bold(`${grouped(place.gold)} gold`, THEME.accent), "."], ...goods];
}
