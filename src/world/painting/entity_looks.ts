import { type EntityLook, registeredLook } from "../registry.ts";
import { chosenBySpelling } from "../stand_in.ts";

const STAND_INS: readonly EntityLook[] = [0xe187ff, 0xff87af, 0xffaf5f, 0xafe15f, 0x5fe1c3, 0x87afff, 0xffe187]
  .map((colour) => ({ letter: "?", colour }));

export function entityLook(picture: string): EntityLook {
  return registeredLook(picture) ?? chosenBySpelling(picture, STAND_INS);
}
