import type { Size } from "../../../base/geometry.ts";
import type { App } from "../../../ui/app.ts";
import { LEAST_SIZE } from "../../../ui/notices.ts";
import { Painter } from "../../../world/painting/painter.ts";
import type { World } from "../../../world/world.ts";
import { mapSizeIn } from "./panes.ts";
import { Viewport } from "./viewport.ts";

/** A world and the part of it that is in sight. */
export interface MapView {
  readonly world: World;
  /** Differs whenever the world does. */
  readonly revision: number;
  readonly title: string;
  readonly painter: Painter;
  readonly viewport: Viewport;
}

const ownViews = new WeakMap<App, { -readonly [Key in keyof MapView]: MapView[Key] }>();

/** For a colony with no editor under it. Each seek in a replay makes a new screen, which must not move the view. */
export function ownMapView(app: App, world: World): MapView {
  const view = ownViews.get(app) ?? {
    world,
    revision: 0,
    title: "Map",
    painter: new Painter(app.storage),
    viewport: new Viewport((): Size => view.world, () => mapSize(app)),
  };
  ownViews.set(app, view);
  view.world = world;
  return view;
}

export function mapSize({ size }: App): Size {
  const bottomLine = 1;
  const height = Math.max(size.height, LEAST_SIZE.height) - bottomLine;
  return mapSizeIn({ width: Math.max(size.width, LEAST_SIZE.width), height });
}
