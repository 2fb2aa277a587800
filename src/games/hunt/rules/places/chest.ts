import type { PlaceOf } from "../land.ts";
import { goodsFound, handOut } from "../loot.ts";
import { squareOf } from "../positions.ts";
import { earn } from "../progress.ts";
import type { PlaceRule } from "./place_rule.ts";

export const CHEST: PlaceRule<PlaceOf<"chest">> = {
  conclude(hunt, place, emit): void {
    const goods = goodsFound(hunt, place.goods, squareOf(hunt.land, place));
    earn(hunt, place.gold);
    hunt.deeds.chests++;
    emit({ type: "chest-opened", place, goods });
    for (const good of goods) handOut(hunt, good, emit);
  },
};
