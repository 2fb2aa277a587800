import type { App } from "../../../ui/app.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { Sprites } from "./sprites.ts";

/** The pictures, which outlast any one game and any seek in a replay. */
export interface Assets {
  readonly sprites: Sprites;
  readonly painter: Painter;
}

const loaded = new WeakMap<App, Assets>();

/** Reads them anew, since the data folder may have changed. A bad sheet throws a `FileError`. */
export function loadAssets(app: App): Assets {
  const assets = { sprites: new Sprites(app.storage), painter: new Painter(app.storage) };
  loaded.set(app, assets);
  return assets;
}

export function assetsOf(app: App): Assets {
  return loaded.get(app) ?? loadAssets(app);
}
