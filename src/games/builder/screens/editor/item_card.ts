import { capitalized } from "../../../../base/words.ts";
import type { Canvas } from "../../../../ui/pixels/canvas.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { verbatimFields } from "../../../../world/kinds.ts";
import { type Camera, cameraToFit, tilesAcross } from "../../../../world/painting/camera.ts";
import type { Painter } from "../../../../world/painting/painter.ts";
import { sceneOf } from "../../../../world/painting/world_scene.ts";
import { type Entity, isEntity, type Item, textOf, valueOf } from "../../../../world/schema.ts";
import type { World } from "../../../../world/world.ts";
import { artWord } from "../../rules/editor/references.ts";
import { shownValue } from "../status_line.ts";
import { DEFAULT_ZOOM } from "../viewport.ts";
import { drawFitted } from "./art/gallery.ts";

const KEY_COLUMN = 12;
const LEAST_MAP_ROWS = 5;
/** From this many rows on, the map shows a place's surroundings in the largest sprites. */
const CLOSE_UP_ROWS = 20;
const CLOSE_UP_ZOOM = 8;

/** An entity or a record in full, below any problem with it, and in the room that is left its picture or the map. */
export function drawItemCard(
  panel: View,
  item: Item | undefined,
  world: World,
  painter: Painter,
  problem?: string,
): void {
  const inside = drawPanel(panel, { title: item ? capitalized(item.kind.word) : "Map" });
  const [, view] = inside.splitAtRow(problem ? inside.inset(1, 0).paragraph(0, problem, { ink: THEME.orange }) + 1 : 0);
  const [, map] = view.splitAtRow(item ? drawFields(view.inset(1, 0), item) + 1 : 0);
  if (map.height < LEAST_MAP_ROWS) return;
  const sprite = item && spriteOf(item, painter);
  if (sprite) return drawFitted(map, sprite);
  const camera = item && isEntity(item) ? cameraOn(item, map) : cameraToFit(world, map, DEFAULT_ZOOM, map.cell);
  painter.draw(map, sceneOf(world), camera);
}

/** Of a record that has a picture, as a monster does. */
function spriteOf(item: Item, { art }: Painter): Canvas | undefined {
  const field = item.kind.fields.find((field) => field.type === "text" && field.picture);
  if (field?.type !== "text" || !field.picture) return undefined;
  return art.sheet(field.picture).get(artWord(textOf(item, field.key) || item.name));
}

/** Returns the row after them. */
function drawFields(view: View, item: Item): number {
  const [keys, values] = view.splitAtColumn(KEY_COLUMN);
  const ruleFields = verbatimFields(item).slice(1).map(({ key, values }) => ({ key, value: values }));
  const fields = item.kind.fields.filter(({ key, isLabelled }) => !isLabelled || key in item.values)
    .map(({ key }) => ({ key, value: valueOf(item, key) }));
  let y = view.paragraph(view.paragraph(0, bold(item.name)), item.kind.about, { ink: THEME.muted });
  for (const { key, value } of [...ruleFields, ...fields]) {
    keys.line(y, key, { ink: THEME.cyan });
    y = values.paragraph(y, shownValue(value) || "-");
  }
  return y;
}

function cameraOn({ x, y }: Entity, map: View): Camera {
  const zoom = map.height >= CLOSE_UP_ROWS ? CLOSE_UP_ZOOM : DEFAULT_ZOOM;
  const { width, height } = tilesAcross(map, zoom, map.cell);
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), zoom, cell: map.cell };
}
