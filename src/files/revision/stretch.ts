import { encodingOf } from "../decode.ts";
import { sharedAtEnd, sharedAtStart } from "./byte_list.ts";
import { Draft } from "./draft.ts";

const LF = 0x0a;
/** Of the file. A longer stretch spares too little to be worth a try. */
const LARGEST_SHARE = 1 / 4;

/** Whole lines that stand in the place of as many others. */
export interface Stretch {
  readonly firstLine: number;
  readonly lineCount: number;
  readonly content: Uint8Array;
}

/** The stretch outside which `after` is the draft's original. It goes by the bytes, and so trusts no edit. */
export function changedStretch(draft: Draft, after: Uint8Array): Stretch | undefined {
  const before = draft.original;
  if (encodingOf(before) !== "utf-8" || encodingOf(after) !== "utf-8") return undefined;
  const start = after.subarray(0, sharedAtStart(before, after)).lastIndexOf(LF) + 1;
  const lastEnd = after.indexOf(LF, after.length - sharedAtEnd(before.subarray(start), after.subarray(start)));
  const rest = lastEnd < 0 ? 0 : after.length - lastEnd - 1;
  const [old, content] = [before, after].map((bytes) => bytes.subarray(start, bytes.length - rest));
  if (content.length === 0 || content.length > LARGEST_SHARE * after.length) return undefined;
  const { lineCount } = new Draft(content);
  return lineCount === new Draft(old).lineCount ? { firstLine: draft.lineAt(start), lineCount, content } : undefined;
}
