import { Failure, WrongCall } from "../base/failure.ts";
import { inQuotes, printable } from "../base/words.ts";
import { kindOf } from "../files/parse.ts";
import type { Storage } from "../files/storage.ts";
import { recordTo } from "../play/record_file.ts";
import { printErrors } from "../terminal/stdio.ts";

/** Acts on `--record FILE`. Gives what to call at the end, which says how it went. */
export function beginRecording(storage: Storage, path: string): () => void {
  if (/^-?$|\/$/.test(path)) throw new WrongCall(`--record is ${inQuotes(path)}; give the name of a file to write.`);
  if (storage.exists(path) && !isReplayOrEmpty(storage, path)) {
    throw new Failure([`${printable(path)} is not a replay, so --record leaves it as it is. Give another name.`]);
  }
  const file = recordTo(storage, path);
  return () => {
    printErrors(file.notes);
    if (file.fault) throw file.fault;
    if (!file.isWritten) printErrors([`No game was begun, so ${printable(path)} was not written.`]);
  };
}

function isReplayOrEmpty(storage: Storage, path: string): boolean {
  if (!storage.disk.info(path)?.isFile) return false;
  const input = storage.input(path);
  return input.content.length === 0 || kindOf(input) === "replay";
}
