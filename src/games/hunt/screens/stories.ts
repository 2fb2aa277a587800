/** Which events are worth a dialog, and with what words and picture. */

import type { Colour } from "../../../base/colour.ts";
import { capitalized, grouped } from "../../../base/words.ts";
import { Canvas } from "../../../ui/pixels/canvas.ts";
import { bold, inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { FULL_DETAIL } from "../../../world/painting/camera.ts";
import { goodColour } from "../art/colours.ts";
import type { HuntEvent } from "../rules/events.ts";
import { type Place, placeAt } from "../rules/land.ts";
import type { Position } from "../rules/positions.ts";
import { describeEvent } from "../text/events.ts";
import { describeGood } from "../text/phrases.ts";
import { Presenter } from "./presenter.ts";
import type { Story } from "./story_dialog.ts";

/** The size of the map's sprites that is drawn to be seen close up. */
const PORTRAIT_ZOOM = 16;

/** What a dialog tells below its words, if it comes of them. */
const OUTCOME_COLOURS: { readonly [Type in HuntEvent["type"]]?: Colour } = {
  paid: THEME.muted,
  "handed-over": THEME.muted,
  rewarded: THEME.accent,
  "keepsake-found": THEME.accent,
  "party-healed": THEME.green,
  harmed: THEME.red,
  "way-opened": THEME.accent,
  "way-shut": THEME.orange,
  "quest-turned": THEME.accent,
  "quest-done": THEME.green,
};

/** These have a dialog or a screen of their own, so what follows them is theirs. */
const NEW_SCENES: readonly HuntEvent["type"][] = ["story", "chest-opened", "key-taken", "battle-began"];

/** The story with which a world begins, if it has one. */
export function introOf({ hunt: { land }, painter }: Presenter): Story | undefined {
  if (land.intro.length === 0) return undefined;
  return { title: land.title, paragraphs: land.intro, picture: painter.entityPicture("bell", PORTRAIT_ZOOM) };
}

/** The events after one with a dialog that belong to it. */
export function sequelIn(later: readonly HuntEvent[]): readonly HuntEvent[] {
  const end = later.findIndex(({ type }) => NEW_SCENES.includes(type));
  return end < 0 ? later : later.slice(0, end);
}

/** The story that an event is worth, if any. `later` are the events that follow it. */
export function storyOf(presenter: Presenter, event: HuntEvent, later: readonly HuntEvent[]): Story | undefined {
  const { hunt, painter } = presenter;
  const told = (title: string, words: readonly Text[], picture: Canvas): Story => (
    { title, paragraphs: [...words, ...sequelIn(later).flatMap(outcomeOf)], picture }
  );
  const icon = (name: string): Canvas => painter.entityPicture(name, PORTRAIT_ZOOM);
  if (event.type === "story") return told(event.title, [event.text], speakerOf(presenter, event.place, event.text));
  if (event.type === "asked") {
    return { title: event.place.name, paragraphs: ["What do you say?"], picture: speakerOf(presenter, event.place) };
  }
  if (event.type === "region-entered" && event.isFirst && event.region.text && hunt.deeds.steps > 0) {
    const { name, text, x, y, map, width, height } = event.region;
    return {
      title: name,
      paragraphs: [text],
      picture: viewOf(presenter, { x: x + (width >> 1), y: y + (height >> 1), map }),
    };
  }
  if (event.type === "chest-opened") {
    const { name, gold } = event.place;
    const isEmpty = gold === 0 && sequelIn(later).flatMap(outcomeOf).length === 0;
    const words = gold > 0 ? [["Inside lies ", bold(`${grouped(gold)} gold`, THEME.accent), "."]] : [];
    return told(name, isEmpty ? ["It is empty."] : words, icon("chest-open"));
  }
  if (event.type !== "key-taken") return undefined;
  const place = placeAt(hunt.land, hunt.position);
  const text = `The party has the ${event.lock} key. Any gate with that lock now opens.`;
  return told(capitalized(place?.type === "key" ? place.name : `${event.lock} key`), [text], icon("key"));
}

function outcomeOf(event: HuntEvent): Text[] {
  if (event.type === "received") {
    const { hero, good } = event;
    return [[`${hero.name} takes `, bold(good.name, goodColour(good)), inked(`: ${describeGood(good)}.`, THEME.muted)]];
  }
  if (event.type === "quest-opened") return [inked(`★ New quest: ${event.quest.name}`, THEME.accent)];
  const colour = OUTCOME_COLOURS[event.type];
  return colour === undefined ? [] : [inked(describeEvent(event) ?? "", colour)];
}

/** A postcard of the ground round a square. */
function viewOf({ hunt: { land, changes }, sprites }: Presenter, at: Position): Canvas {
  const picture = new Canvas(28, 20);
  picture.stamp(sprites.backdropAt(land, at, changes), -24, -2);
  return picture;
}

function speakerOf(presenter: Presenter, place: Place, text?: string): Canvas {
  const { sprites, painter } = presenter;
  if (place.type === "boss") {
    const isPrize = text === place.after && !place.isOptional;
    return isPrize
      ? painter.entityPicture("bell", PORTRAIT_ZOOM)
      : sprites.monster(place.species.sprite, place.species.kind);
  }
  if (place.type === "patrol") return sprites.monster(place.monsters[0].sprite, place.monsters[0].kind);
  if (place.type === "trigger" && place.look === "") return viewOf(presenter, place);
  return portraitOf(presenter, place.look || place.type);
}

/** A sprite without a portrait of its own is enlarged. */
function portraitOf({ painter }: Presenter, name: string): Canvas {
  const hasPortrait = painter.hasEntityPicture(name, PORTRAIT_ZOOM);
  return painter.entityPicture(name, hasPortrait ? PORTRAIT_ZOOM : FULL_DETAIL).resized(PORTRAIT_ZOOM, PORTRAIT_ZOOM);
}
