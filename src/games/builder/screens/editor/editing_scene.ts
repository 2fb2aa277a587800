import { contains, type Point } from "../../../../base/geometry.ts";
import { showsPixels } from "../../../../terminal/look.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { Scene, Tint } from "../../../../world/painting/scene.ts";
import { sceneOf } from "../../../../world/painting/world_scene.ts";
import type { Reach } from "../../../../world/registry.ts";
import { withRubble } from "../../art/ruin_scene.ts";
import type { Area } from "../../rules/editor/areas.ts";
import { extentOf, hasExtent, markerAt } from "../../rules/editor/extents.ts";
import { BRUSH, PASTE } from "../../rules/editor/tools.ts";
import { ruinsOf } from "../../rules/ruins.ts";
import type { EditorContext } from "./editor_context.ts";
import { markOf, type ToolMark, withTool } from "./tool_preview.ts";

type Tints = (x: number, y: number) => Tint | undefined;

const FREE: Tint = { colour: 0x6eff8c, share: 0.5, letter: "+" };
const TAKEN: Tint = { colour: 0xff2020, share: 0.6, letter: "x" };
const IN_REGION: Tint = { colour: THEME.blue, share: 0.3, letter: ")" };
const CUT_OFF: Tint = { colour: 0x28143c, share: 0.45, letter: "/" };
const MISSED: Tint = { colour: 0xc828ff, share: 0.45, letter: "!" };
const MARKS: Readonly<Record<ToolMark, Tint>> = {
  pending: { colour: THEME.white, share: 0.22, letter: "'" },
  erasing: { colour: 0xff2020, share: 0.35, letter: "-" },
  selected: { colour: THEME.cyan, share: 0.4, letter: "]" },
};

/** The map as it would be if the tool were used now, with the cursor, the selection and what is out of reach. */
export function editingScene(context: EditorContext, reach: Reach | undefined): Scene {
  const { editor: { map }, tools, viewport: { cursor } } = context;
  const pending = tools.pendingArea(cursor);
  const [ofTool, ofLand] = [toolTints(context, pending), landTints(context, reach)];
  const scene: Scene = {
    ...withTool(withRubble(sceneOf(map), ruinsOf(map)), tools, cursor, pending),
    tintAt: (x, y) => ofTool(x, y) ?? ofLand(x, y),
  };
  const kind = tools.placing;
  if (typeof kind !== "object") return scene;
  // The ghost lies over the cursor's tint. Over another entity it is faint, so that both can be seen.
  const opacity = map.entityAt(cursor.x, cursor.y) ? 0.3 : 0.55;
  const isGhost = (x: number, y: number): boolean => !tools.extentKind && pending.has(x, y);
  return {
    ...scene,
    entityAt: (x, y) => scene.entityAt(x, y) ?? (isGhost(x, y) ? kind.word : undefined),
    figures: showsPixels(context.app.look) ? [{ ...cursor, picture: kind.word, opacity }] : [],
  };
}

function toolTints({ editor: { map }, tools, viewport: { cursor, hasPointed } }: EditorContext, pending: Area): Tints {
  // Until something has been touched, a tint in the corner would look like a flaw in the map.
  if (!hasPointed && tools.tool === BRUSH && tools.material === undefined) return () => undefined;
  const markAt = markOf(tools, cursor, pending);
  return (x, y) => {
    if (x === cursor.x && y === cursor.y) return map.entityAt(x, y) ? TAKEN : FREE;
    const mark = markAt(x, y);
    return mark && (tools.extentKind && tools.tool !== PASTE ? IN_REGION : MARKS[mark]);
  };
}

/** An area shows under the cursor, and all of its kind show their outlines while another is in hand. */
function landTints(context: EditorContext, reach: Reach | undefined): Tints {
  const { editor: { map }, viewport: { cursor }, tools: { extentKind } } = context;
  const marker = markerAt(map, cursor);
  const pointed = marker && hasExtent(marker.kind) ? extentOf(marker) : undefined;
  const outlined = extentKind ? context.areas.filter(({ kind }) => kind === extentKind).map(extentOf) : [];
  const isOnOutline = ({ x, y }: Point): boolean =>
    outlined.some((box) => contains(box, x, y) && !(contains(box, x - 1, y - 1) && contains(box, x + 1, y + 1)));
  return (x, y) => {
    if (reach && context.isOutOfReach(map.entityAt(x, y))) return MISSED;
    if ((pointed && contains(pointed, x, y)) || isOnOutline({ x, y })) return IN_REGION;
    return reach?.isCutOff(x, y, map) ? CUT_OFF : undefined;
  };
}
