import lowTideText from "../../../../worlds/hunt/low-tide.sav" with { type: "text" };
import type { Storage } from "../../../files/storage.ts";
import type { BuiltIn } from "../../../files/source.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import { World } from "../../../world/world.ts";
import { CAMPAIGN } from "./adventure.ts";

export interface Adventure {
  /** What the command line takes in place of a file. */
  readonly name: string;
  readonly content: BuiltIn<World>;
  /** Its item in the title menu. */
  readonly label: string;
  readonly key: string;
  readonly about: string;
}

export const LOW_TIDE: BuiltIn<World> = { path: "worlds/hunt/low-tide.sav", kind: WORLD_FILE, text: lowTideText };

export const ADVENTURES: readonly Adventure[] = [
  {
    name: "five-bells",
    content: CAMPAIGN,
    label: "New game",
    key: "n",
    about: "Gather a party, and bring five stolen bells home.",
  },
  {
    name: "low-tide",
    content: LOW_TIDE,
    label: "New game: Low Tide",
    key: "a",
    about: "A short, hard adventure: five drowned houses, and time for three.",
  },
];

/** The built-in world of that name, in any letter case and with a space for the hyphen, unless there is such a file. */
export function adventureNamed(storage: Storage, file: string | undefined): World | undefined {
  const adventure = ADVENTURES.find(({ name }) => name === file?.toLowerCase().replaceAll(" ", "-"));
  return adventure && file !== undefined && !storage.exists(file) ? storage.builtIn(adventure.content) : undefined;
}
