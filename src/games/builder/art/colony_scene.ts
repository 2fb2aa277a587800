import type { Point, Rect } from "../../../base/geometry.ts";
import { clamp, lerp } from "../../../base/numbers.ts";
import { THEME } from "../../../ui/theme.ts";
import type { Figure, Scene, Tint } from "../../../world/painting/scene.ts";
import { sceneOf } from "../../../world/painting/world_scene.ts";
import { wholeOf } from "../../../world/schema.ts";
import { type Actor, isAboutToHatch } from "../rules/actor.ts";
import { BARRICADE, BLOB, MINER, QUAKE } from "../rules/kinds.ts";
import type { Colony } from "../rules/state.ts";
import { withRubble } from "./ruin_scene.ts";

/** A slow walker does not crawl: it takes its step in this many milliseconds, and rests. */
const LONGEST_STEP = 900;
const SHAKE_TIME = 90;
const HATCHING: Tint = { colour: 0xff4b96, share: 0.5, letter: "!" };
const CURSOR: Tint = { colour: THEME.white, share: 0.25, letter: "+" };

/** By the blobs that it can still stop. */
const WORN_BARRICADES = ["barricade-failing", "barricade-failing", "barricade-cracked"];

function actorPicture({ entity, entity: { kind }, ore }: Actor): string {
  if (kind === BARRICADE) return WORN_BARRICADES[wholeOf(entity, "strength")] ?? kind.word;
  return kind === MINER && ore > 0 ? "miner-loaded" : kind.word;
}

function isFigure({ entity: { kind } }: Actor): boolean {
  return kind === MINER || kind === BLOB || kind === QUAKE;
}

/** The colony with everything in its cell, for an overview. */
export function stillScene(colony: Readonly<Colony>): Scene {
  const built = sceneOf(colony.world);
  const entityAt = (x: number, y: number): string | undefined => {
    const actor = colony.actorAt(x, y);
    return actor ? actorPicture(actor) : colony.entityAt(x, y) && built.entityAt(x, y);
  };
  return { ...built, entityAt };
}

/** The colony with its walkers between their cells, and with rubble where veins were. */
export function movingScene(
  colony: Readonly<Colony>,
  visible: Rect,
  cursor: Point | undefined,
  mayShake = true,
): Scene {
  const still = stillScene(colony);
  const figures: Figure[] = [];
  for (let y = visible.y - 1; y <= visible.y + visible.height; y++) {
    for (let x = visible.x - 1; x <= visible.x + visible.width; x++) {
      const actor = colony.actorAt(x, y);
      if (actor && isFigure(actor)) figures.push(figureOf(actor, colony, mayShake));
    }
  }
  const scene: Scene = {
    ...still,
    figures,
    entityAt(x, y) {
      const actor = colony.actorAt(x, y);
      return actor && isFigure(actor) ? undefined : still.entityAt(x, y);
    },
    tintAt(x, y) {
      if (x === cursor?.x && y === cursor.y) return CURSOR;
      const actor = colony.terms && colony.actorAt(x, y);
      return actor && isAboutToHatch(actor, colony.time) ? HATCHING : undefined;
    },
  };
  return withRubble(scene, colony.ruins);
}

function figureOf(actor: Actor, colony: Readonly<Colony>, mayShake: boolean): Figure {
  const { occupancy, time } = colony;
  const [from, to] = [occupancy.placeOf(actor.lastCell), occupancy.placeOf(actor.cell)];
  const share = clamp((time - actor.movedAt) / Math.min(colony.stepTime(actor), LONGEST_STEP), 0, 1);
  const shakes = mayShake && actor.entity.kind === QUAKE && Math.floor(time / SHAKE_TIME) % 2 === 0;
  return {
    picture: actorPicture(actor),
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    mirrored: to.x < from.x || shakes,
    step: share < 1 ? Math.floor(share * 2) + 1 : 0,
  };
}
