import type { App } from "../../../ui/app.ts";
import { Painter } from "../../../world/painting/painter.ts";
import type { OwnArt, World } from "../../../world/world.ts";
import { Sprites } from "./sprites.ts";

/** The pictures, which outlast any one game and any seek in a replay. */
export interface Assets {
  readonly sprites: Sprites;
  readonly painter: Painter;
}

const loaded = new WeakMap<App, Assets & { readonly art: OwnArt | undefined }>();

/** Reads them anew, since the data folder may have changed. A bad sheet throws a `FileError`. */
export function loadAssets(app: App, world?: World): Assets {
  const assets = { sprites: new Sprites(app.storage, world), painter: new Painter(app.storage, world) };
  loaded.set(app, { ...assets, art: world?.art });
  return assets;
}

/** With a `world`, they have its own tiles and sprites. */
export function assetsOf(app: App, world?: World): Assets {
  const assets = loaded.get(app);
  return assets && (!world || assets.art === world.art) ? assets : loadAssets(app, world);
}
