import { Failure } from "../base/failure.ts";
import type { Context } from "./context.ts";

export function exportJson(_context: Context, _file: string, _out: string): void {
  throw new Failure(["This export is not built yet."]);
}
