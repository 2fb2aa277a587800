import { contains, type Point, type Rect, rect } from "../../../base/geometry.ts";
import { showsPixels } from "../../../terminal/look.ts";
import { THEME } from "../../../ui/theme.ts";
import type { Figure, Scene, Tint } from "../../../world/painting/scene.ts";
import { wholeOf } from "../../../world/schema.ts";
import { sceneOf } from "../../../world/scene_of.ts";
import { cellKey, type World } from "../../../world/world.ts";
import { BRUSH, PICK, SELECT, STAMP } from "../rules/tools.ts";
import type { Studio } from "./studio.ts";

const FREE: Tint = { colour: 0x6eff8c, share: 0.5, letter: "+" };
const TAKEN: Tint = { colour: 0xff2020, share: 0.6, letter: "x" };
const PENDING: Tint = { colour: THEME.white, share: 0.22, letter: "'" };
const ERASING: Tint = { colour: 0xff2020, share: 0.35, letter: "-" };
const SELECTED: Tint = { colour: THEME.cyan, share: 0.4, letter: "]" };
const IN_REGION: Tint = { colour: THEME.blue, share: 0.3, letter: ")" };
const CUT_OFF: Tint = { colour: 0x28143c, share: 0.45, letter: "/" };
const MISSED: Tint = { colour: 0xc828ff, share: 0.45, letter: "!" };

/** The world as it would be if the tool were used now, with the cursor, the selection and what is out of reach. */
export function editingScene(studio: Studio, marksReach: boolean): Scene {
  const { editor: { world }, bench, viewport: { cursor, hasPointed } } = studio;
  const { tool, gesture, selection } = bench;
  const pending = bench.pendingArea(cursor);
  const region = regionAt(world, cursor);
  const reach = marksReach ? studio.reach : undefined;
  const missed = new Set(reach?.missed.map(({ x, y }) => cellKey(x, y)));
  const clip = tool === STAMP ? bench.clip : undefined;
  const showsCursor = hasPointed || tool !== BRUSH || bench.material !== undefined;
  const tintAt = (x: number, y: number): Tint | undefined => {
    if (x === cursor.x && y === cursor.y && showsCursor) return world.entityAt(x, y) ? TAKEN : FREE;
    if (pending.has(x, y) && showsCursor) return gesture?.erases ? ERASING : tool === SELECT ? SELECTED : PENDING;
    if (clip?.contains(x - cursor.x, y - cursor.y)) return PENDING;
    if (selection && contains(selection, x, y)) return SELECTED;
    if (missed.has(cellKey(x, y))) return MISSED;
    if (region && contains(region, x, y)) return IN_REGION;
    return reach?.isCutOff(x, y) ? CUT_OFF : undefined;
  };
  const scene = { ...sceneOf(world), tintAt };
  if (clip) return withClip(scene, clip, cursor);
  const material = tool === SELECT || tool === PICK || gesture?.erases ? undefined : bench.material;
  if (material === undefined) return scene;
  if (typeof material === "string") {
    return { ...scene, tileAt: (x, y) => pending.has(x, y) ? material : world.tileAt(x, y) };
  }
  // The ghost lies over the cursor's tint. Over another entity it is faint, so that both can be seen.
  const opacity = world.entityAt(cursor.x, cursor.y) ? 0.3 : 0.55;
  const ghosts: Figure[] = showsPixels(studio.app.look) ? [{ ...cursor, picture: material.word, opacity }] : [];
  const entityAt = (x: number, y: number): string | undefined =>
    scene.entityAt(x, y) ?? (pending.has(x, y) ? material.word : undefined);
  return { ...scene, entityAt, figures: ghosts };
}

function withClip(scene: Scene, clip: World, at: Point): Scene {
  const pasted = sceneOf(clip);
  const covers = (x: number, y: number): boolean => clip.contains(x - at.x, y - at.y);
  return {
    ...scene,
    tileAt: (x, y) => covers(x, y) ? clip.tileAt(x - at.x, y - at.y) : scene.tileAt(x, y),
    entityAt: (x, y) => covers(x, y) ? pasted.entityAt(x - at.x, y - at.y) : scene.entityAt(x, y),
  };
}

/** The land of the region whose marker is at a place. */
function regionAt(world: World, { x, y }: Point): Rect | undefined {
  const entity = world.entityAt(x, y);
  return entity?.kind.word === "region" ? rect(x, y, wholeOf(entity, "width"), wholeOf(entity, "height")) : undefined;
}
