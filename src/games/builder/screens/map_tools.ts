import { pixelsPerCell } from "../../../terminal/look.ts";
import type { App } from "../../../ui/app.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { mapSize } from "./panes.ts";
import type { ColonyControls } from "./presenter.ts";
import { Viewport } from "./viewport.ts";

export interface MapTools {
  readonly painter: Painter;
  readonly viewport: Viewport;
}

const lastUsed = new WeakMap<App, MapTools & { readonly of: string }>();

/** For a colony with no editor under it. Each seek in a replay makes a new screen, which must not move the view. */
export function ownMapTools(app: App, { state: { world, terms }, isReplay }: ColonyControls): MapTools {
  const [last, of] = [lastUsed.get(app), `${world.width} ${world.height} ${terms?.title}`];
  if (last?.of === of && (isReplay || !terms)) return last;
  const viewport = new Viewport(() => world, () => mapSize(app.size), () => pixelsPerCell(app.look));
  if (terms) viewport.fit();
  const tools = { of, painter: new Painter(app.storage, world), viewport };
  lastUsed.set(app, tools);
  return tools;
}
