import { counted } from "../../../base/words.ts";
import { FileError } from "../../../files/problems.ts";
import type { Storage } from "../../../files/storage.ts";
import { playInLines } from "../../../play/plain_loop.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { openFile, type Origin } from "../../../ui/saving/save_slot.ts";
import { FORMAT, type PeggleControls } from "../format/game_format.ts";
import { allLevels } from "../format/level_library.ts";
import { PLAYABLE_KINDS } from "../format/save_file.ts";
import { countOf } from "../rules/level.ts";
import { type Mode, newState, PeggleState } from "../rules/state.ts";
import { NARRATOR } from "./narrator.ts";
import { PeggleLines } from "./player.ts";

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

async function setUp(console: PlainConsole, storage: Storage): Promise<PeggleState> {
  const mode = await console.choose<Mode>("Peggle. Which game?", [
    { word: "play", label: "Clear the orange pegs with ten balls", value: "solo" },
    { word: "duel bot", label: "Shot by shot, for the higher score", value: "bot" },
    { word: "duel friend", label: "Two people take turns", value: "friends" },
  ]);
  const levels = allLevels(storage).flatMap(({ name, level }) => {
    if (level instanceof FileError) return [];
    return [{ word: name.toLowerCase(), label: counted(countOf(level.pieces, "orange"), "orange peg"), value: level }];
  });
  return newState((await console.choose("Which level?", levels)).value, mode.value, storage.freshSeed());
}
