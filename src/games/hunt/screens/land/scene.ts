import type { Colour } from "../../../../base/colour.ts";
import type { Point } from "../../../../base/geometry.ts";
import { capitalized } from "../../../../base/words.ts";
import { bold, inked, type Span } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { type Camera, cellsOf } from "../../../../world/painting/camera.ts";
import { FOG } from "../../../../world/painting/fog.ts";
import type { Scene, Tint } from "../../../../world/painting/scene.ts";
import type { Ground } from "../../../../world/tiles.ts";
import { lairLevel } from "../../rules/encounters.ts";
import { groundAt, isShut, isVisible, tileAt, visibleAt } from "../../rules/ground.ts";
import { markOf, openQuests } from "../../rules/journal.ts";
import type { Place } from "../../rules/land.ts";
import { postOf } from "../../rules/places/patrol.ts";
import {
  beside,
  DIRECTION_WORDS,
  isInside,
  mapOf,
  type Position,
  squareOf,
  stepsBetween,
} from "../../rules/positions.ts";
import { setLevel } from "../../rules/set_battles.ts";
import { isInSight, isSeen } from "../../rules/sight.ts";
import type { Hunt } from "../../rules/state.ts";
import { patrolsInSight } from "../../rules/walking.ts";
import { placeKind } from "../../text/events.ts";

export const GROUND_LOOKS: Readonly<Record<Ground, { readonly word: string; readonly colour: Colour }>> = {
  plain: { word: "safe", colour: THEME.cyan },
  easy: { word: "easy", colour: THEME.green },
  moderate: { word: "moderate", colour: THEME.accent },
  hard: { word: "hard", colour: THEME.red },
  inaccessible: { word: "no way", colour: THEME.muted },
};

/** What is left to see of a place once it is done, or open. Those not listed stay as they were. */
const SPENT_PICTURES: Partial<Record<Place["type"], string | undefined>> = {
  chest: "chest-open",
  gate: "gate-open",
  bars: "bars-open",
  lever: "lever-pulled",
  key: undefined,
  boss: undefined,
};

const ROUTE: Tint = { colour: THEME.violet, share: 0.45, letter: "*" };
const ROUTE_END: Tint = { colour: THEME.violet, share: 0.75, letter: "*" };
const THREAT: Tint = { colour: THEME.red, share: 0.35, letter: "x" };
const GLOOM: Tint = { colour: FOG, share: 0.55 };

function pictureOf(hunt: Hunt, place: Place): string | undefined {
  if (place.type === "start" || !isVisible(hunt, place)) return undefined;
  const isSpent = place.type === "bars" ? !isShut(hunt, place) : hunt.done.has(place);
  return isSpent && place.type in SPENT_PICTURES ? SPENT_PICTURES[place.type] : place.look || place.type;
}

/** The party's map as it knows it. What lies beyond its light is dim. */
export function sceneOf(hunt: Hunt, route: readonly Position[] = []): Scene {
  const { land, seen, position } = hunt;
  const map = mapOf(land, position);
  const { name, width, height, firstSquare, light } = map;
  const square = (x: number, y: number): number => firstSquare + y * width + x;
  const tints = new Map([
    ...route.map((at) => [squareOf(land, at), at === route.at(-1) ? ROUTE_END : ROUTE] as const),
    ...threatened(hunt).map((at) => [squareOf(land, at), THREAT] as const),
  ]);
  const isChanged = hunt.changes.some(({ area }) => area.map === name);
  return {
    width,
    height,
    tileAt: (x, y) => (isChanged ? tileAt(hunt, { x, y, map: name }) : map.tileAt(x, y)).word,
    entityAt(x, y): string | undefined {
      const place = land.places.get(square(x, y));
      return place ? pictureOf(hunt, place) : land.obstacles.has(square(x, y)) ? "obstacle" : undefined;
    },
    isHidden: (x, y) => !seen[square(x, y)],
    tintAt: (x, y) =>
      tints.get(square(x, y)) ??
        (light > 0 && seen[square(x, y)] && !isInSight(hunt, { x, y, map: name }) ? GLOOM : undefined),
  };
}

/** Where the patrols in sight will attack after the next step. */
function threatened(hunt: Hunt): Position[] {
  return patrolsInSight(hunt).map((patrol) => postOf(patrol, hunt.deeds.steps + 1))
    .flatMap((post) => [post, ...DIRECTION_WORDS.map((direction) => beside(post, direction))])
    .filter((at) => isSeen(hunt, at) && groundAt(hunt, at) !== "inaccessible");
}

/** "Ashby Market" or "A dark wood · moderate". */
export function describeSquare(hunt: Hunt, at: Position): Span[] {
  const { land } = hunt;
  if (!isInside(land, at)) return [];
  const patrol = patrolsInSight(hunt).find((each) => stepsBetween(postOf(each, hunt.deeds.steps), at) === 0);
  if (patrol) return [bold(patrol.name), inked(` level ${setLevel(hunt, patrol, patrol.level)}`, THEME.red)];
  const place = visibleAt(hunt, at);
  const quest = place && openQuests(hunt).find((each) => markOf(hunt, each) === place);
  const level = place?.type === "boss" ? ` level ${lairLevel(hunt, place)}` : "";
  if (place && quest) return [bold(place.name), inked(level, THEME.red), inked(` · ${quest.name}`, THEME.accent)];
  if (!isSeen(hunt, at)) return [inked("Unexplored", THEME.muted)];
  if (place && pictureOf(hunt, place)) {
    const kind = place.type === "sign" ? "" : ` · ${placeKind(place)}`;
    return [bold(place.name), inked(level, THEME.red), inked(kind, THEME.muted)];
  }
  const { word, colour } = GROUND_LOOKS[groundAt(hunt, at)];
  const what = land.obstacles.has(squareOf(land, at)) ? "an obstacle" : tileAt(hunt, at).phrase;
  return [{ text: `${capitalized(what)} · ` }, inked(word, colour)];
}

/** Those on the party's map. */
export function onThisMap<T extends Position>({ position }: Hunt, all: readonly T[]): T[] {
  return all.filter(({ map }) => map === position.map);
}

/** One character, dark on a colour, in the cell that shows a square. */
export function drawBadge(view: View, camera: Camera, at: Point, letter: string, paper: Colour): void {
  const { x, y, width, height } = cellsOf(camera, at);
  view.text(x + (width - 1) / 2, y + (height - 1) / 2, letter, { ink: THEME.onColour, paper, bold: true });
}
