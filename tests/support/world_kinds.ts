/** Importing this lets a test read worlds without loading the games as the launcher does. */

import { COLONY_KINDS } from "../../src/games/builder/format/world_kinds.ts";
import { HUNT_KINDS } from "../../src/games/hunt/format/world_kinds.ts";
import { registerKinds } from "../../src/world/registry.ts";

registerKinds([COLONY_KINDS, HUNT_KINDS]);
