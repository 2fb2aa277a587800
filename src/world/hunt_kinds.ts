import type { Source } from "../files/source.ts";
import type { EntityKind, Kind } from "./schema.ts";
import type { World } from "./world.ts";

export const HUNT_ENTITY_KINDS: readonly EntityKind[] = [];

export const HUNT_RECORD_KINDS: readonly Kind[] = [];

/** Warns of what will not work in Hunt. Never an error: the builder saves half-made campaigns, and they must load. */
export function checkCampaign(_world: World, _source: Pick<Source, "warn" | "defaults">): void {}
