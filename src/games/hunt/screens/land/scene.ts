import type { Point } from "../../../../base/geometry.ts";
import { capitalized } from "../../../../base/words.ts";
import type { Colour } from "../../../../base/colour.ts";
import { bold, inked, type Span } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type Camera, cellsOf } from "../../../../world/painting/camera.ts";
import type { Scene, Tint } from "../../../../world/painting/scene.ts";
import type { Ground } from "../../../../world/tiles.ts";
import { lairLevel } from "../../rules/encounters.ts";
import { groundAt, isInside, type Place, placeAt, squareOf } from "../../rules/land.ts";
import { openQuests } from "../../rules/progress.ts";
import { isSeen } from "../../rules/sight.ts";
import type { Hunt } from "../../rules/state.ts";

export const GROUND_LOOKS: Readonly<Record<Ground, { readonly word: string; readonly colour: Colour }>> = {
  plain: { word: "safe", colour: THEME.cyan },
  easy: { word: "easy", colour: THEME.green },
  moderate: { word: "moderate", colour: THEME.accent },
  hard: { word: "hard", colour: THEME.red },
  inaccessible: { word: "no way", colour: THEME.muted },
};

/** What is left to see of a place once it is done. Those not listed stay as they were. */
const SPENT_PICTURES: Partial<Record<Place["type"], string | undefined>> = {
  chest: "chest-open",
  gate: "gate-open",
  key: undefined,
  boss: undefined,
};

const ROUTE: Tint = { colour: THEME.violet, share: 0.45, letter: "*" };
const ROUTE_END: Tint = { colour: THEME.violet, share: 0.75, letter: "*" };

export function pictureOf({ done }: Hunt, place: Place): string | undefined {
  if (place.type === "start") return undefined;
  if (place.type === "sign") return place.look;
  return done.has(place) && place.type in SPENT_PICTURES ? SPENT_PICTURES[place.type] : place.type;
}

/** The land as the party knows it, with a route lit up. */
export function sceneOf(hunt: Hunt, route: readonly Point[] = []): Scene {
  const { land, seen } = hunt;
  const tints = new Map(route.map((point) => [squareOf(land, point), point === route.at(-1) ? ROUTE_END : ROUTE]));
  return {
    width: land.width,
    height: land.height,
    tileAt: (x, y) => land.tileAt(x, y).word,
    entityAt(x, y): string | undefined {
      const place = land.places.get(y * land.width + x);
      return place ? pictureOf(hunt, place) : land.obstacles.has(y * land.width + x) ? "obstacle" : undefined;
    },
    isHidden: (x, y) => !seen[y * land.width + x],
    tintAt: (x, y) => tints.get(y * land.width + x),
  };
}

/** "Ashby Market" or "A dark wood · moderate". */
export function describeSquare(hunt: Hunt, point: Point): Span[] {
  const { land } = hunt;
  if (!isInside(land, point)) return [];
  const place = placeAt(land, point);
  const quest = openQuests(hunt).find(({ goal }) => goal === place);
  const level = place?.type === "boss" ? ` level ${lairLevel(hunt, place)}` : "";
  if (place && quest) return [bold(place.name), inked(level, THEME.red), inked(` · ${quest.name}`, THEME.accent)];
  if (!isSeen(hunt, point)) return [inked("Unexplored", THEME.muted)];
  if (place && pictureOf(hunt, place)) {
    return [
      bold(place.name),
      inked(level, THEME.red),
      inked(place.type === "sign" ? "" : ` · ${place.type}`, THEME.muted),
    ];
  }
  const { word, colour } = GROUND_LOOKS[groundAt(land, point)];
  const what = land.obstacles.has(squareOf(land, point)) ? "an obstacle" : land.tileAt(point.x, point.y).phrase;
  return [{ text: `${capitalized(what)} · ` }, inked(word, colour)];
}

/** One character, dark on a colour, in the cell that shows a square. */
export function drawBadge(view: View, camera: Camera, at: Point, letter: string, paper: Colour): void {
  const { x, y, width, height } = cellsOf(camera, at);
  view.text(x + (width - 1) / 2, y + (height - 1) / 2, letter, { ink: THEME.onColour, paper, bold: true });
}
