import type { Storage } from "../../../files/storage.ts";
import type { BuiltIn } from "../../../files/source.ts";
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

export const ADVENTURES: readonly Adventure[] = [
  {
    name: "five-bells",
    content: CAMPAIGN,
    label: "New game",
    key: "n",
    about: "Gather a party, and bring five stolen bells home.",
  },
];

/** The built-in world of that name, in any letter case and with a space for the hyphen, unless there is such a file. */
export function adventureNamed(storage: Storage, file: string | undefined): World | undefined {
  const adventure = ADVENTURES.find(({ name }) => name === file?.toLowerCase().replaceAll(" ", "-"));
  return adventure && file !== undefined && !storage.exists(file) ? storage.builtIn(adventure.content) : undefined;
}
