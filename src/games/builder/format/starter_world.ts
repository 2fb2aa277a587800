import text from "../../../../worlds/builder/starter.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import type { Storage } from "../../../files/storage.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import type { World } from "../../../world/world.ts";

/** What the builder shows until there is a `gaia.sav`. */
export const STARTER: BuiltIn<World> = { path: "worlds/builder/starter.sav", kind: WORLD_FILE, text };

export function defaultPath(storage: Storage): string {
  return storage.path("saves", "gaia.sav");
}

export function isDefaultPath(storage: Storage, path: string): boolean {
  return storage.disk.resolve(path) === storage.disk.resolve(defaultPath(storage));
}
