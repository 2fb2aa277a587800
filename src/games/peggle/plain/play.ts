import type { Storage } from "../../../files/storage.ts";
import { playInLines } from "../../../play/plain_loop.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { openFile, type Origin } from "../../../ui/saving/save_slot.ts";
import { FORMAT, type PeggleControls } from "../format/game_format.ts";
import { PLAYABLE_KINDS } from "../format/save_file.ts";
import { newState, PeggleState } from "../rules/state.ts";
import { NARRATOR } from "./narrator.ts";
import { PeggleLines } from "./player.ts";
import { setUp } from "./setup.ts";

export async function playPlain(console: PlainConsole, storage: Storage, file: string | undefined): Promise<void> {
  const player = (_: PlainConsole, controls: PeggleControls): PeggleLines =>
    new PeggleLines(console, storage, controls);
  const play = (state: PeggleState, origin?: Origin): Promise<void> =>
    playInLines(console, storage, { format: FORMAT, narrator: NARRATOR, player }, state, origin);
  if (file === undefined) return play(await setUp(console, storage));
  const { value, warnings, path, automaticPath } = openFile(storage, file, ...PLAYABLE_KINDS);
  console.warn(warnings);
  if (value instanceof PeggleState) return play(value, { path, automaticPath });
  return play(newState(value, "solo", storage.freshSeed()));
}
