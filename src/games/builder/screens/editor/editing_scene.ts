import { contains, type Point, type Rect, rect } from "../../../../base/geometry.ts";
import { showsPixels } from "../../../../terminal/look.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { Scene, Tint } from "../../../../world/painting/scene.ts";
import { sceneOf } from "../../../../world/painting/world_scene.ts";
import type { Reach } from "../../../../world/registry.ts";
import { wholeOf } from "../../../../world/schema.ts";
import { cellKey, type World } from "../../../../world/world.ts";
import { withRubble } from "../../art/ruin_scene.ts";
import type { Area } from "../../rules/editor/areas.ts";
import { BRUSH, PASTE, PICK, SELECT } from "../../rules/editor/tools.ts";
import { ruinsOf } from "../../rules/ruins.ts";
import type { EditorContext } from "./editor_context.ts";

type Tints = (x: number, y: number) => Tint | undefined;

const FREE: Tint = { colour: 0x6eff8c, share: 0.5, letter: "+" };
const TAKEN: Tint = { colour: 0xff2020, share: 0.6, letter: "x" };
const PENDING: Tint = { colour: THEME.white, share: 0.22, letter: "'" };
const ERASING: Tint = { colour: 0xff2020, share: 0.35, letter: "-" };
const SELECTED: Tint = { colour: THEME.cyan, share: 0.4, letter: "]" };
const IN_REGION: Tint = { colour: THEME.blue, share: 0.3, letter: ")" };
const CUT_OFF: Tint = { colour: 0x28143c, share: 0.45, letter: "/" };
const MISSED: Tint = { colour: 0xc828ff, share: 0.45, letter: "!" };

/** The world as it would be if the tool were used now, with the cursor, the selection and what is out of reach. */
export function editingScene(context: EditorContext, reach: Reach | undefined): Scene {
  const { editor: { world }, tools, viewport: { cursor } } = context;
  const { tool, gesture, material, clip } = tools;
  const pending = tools.pendingArea(cursor);
  const [ofTool, ofLand] = [toolTints(context, pending), landTints(world, cursor, reach)];
  const scene: Scene = {
    ...withRubble(sceneOf(world), ruinsOf(world)),
    tintAt: (x, y) => ofTool(x, y) ?? ofLand(x, y),
  };
  if (tool === PASTE && clip) return withClip(scene, clip, cursor);
  if (material === undefined || tool === SELECT || tool === PICK || gesture?.erases) return scene;
  if (typeof material === "string") {
    return { ...scene, tileAt: (x, y) => pending.has(x, y) ? material : scene.tileAt(x, y) };
  }
  // The ghost lies over the cursor's tint. Over another entity it is faint, so that both can be seen.
  const opacity = world.entityAt(cursor.x, cursor.y) ? 0.3 : 0.55;
  return {
    ...scene,
    entityAt: (x, y) => scene.entityAt(x, y) ?? (pending.has(x, y) ? material.word : undefined),
    figures: showsPixels(context.app.look) ? [{ ...cursor, picture: material.word, opacity }] : [],
  };
}

function toolTints(
  { editor: { world }, tools, viewport: { cursor, hasPointed } }: EditorContext,
  pending: Area,
): Tints {
  const { tool, gesture, selection, material } = tools;
  // Until something has been touched, a tint in the corner would look like a flaw in the map.
  if (!hasPointed && tool === BRUSH && material === undefined) return () => undefined;
  const clip = tool === PASTE ? tools.clip : undefined;
  const shapeTint = tool === SELECT ? SELECTED : PENDING;
  return (x, y) => {
    if (x === cursor.x && y === cursor.y) return world.entityAt(x, y) ? TAKEN : FREE;
    if (pending.has(x, y)) return gesture?.erases ? ERASING : shapeTint;
    if (clip?.contains(x - cursor.x, y - cursor.y)) return PENDING;
    return selection && contains(selection, x, y) ? SELECTED : undefined;
  };
}

function landTints(world: World, cursor: Point, reach: Reach | undefined): Tints {
  const region = regionAt(world, cursor);
  const missed = new Set(reach?.missed.map(({ x, y }) => cellKey(x, y)));
  return (x, y) => {
    if (missed.has(cellKey(x, y))) return MISSED;
    if (region && contains(region, x, y)) return IN_REGION;
    return reach?.isCutOff(x, y) ? CUT_OFF : undefined;
  };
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
