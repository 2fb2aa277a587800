export function writeAllSync(output: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = new TextEncoder().encode(text);
  for (let written = 0; written < bytes.length;) written += output.writeSync(bytes.subarray(written));
}

let outlastsReader = false;

/** For a command whose exit status is its answer: it runs to its end even if nobody reads its output. */
export function outlastReader(): void {
  outlastsReader = true;
}

/** Writes lines to standard output. If the reader has gone, as with `| head`, the program ends quietly. */
export function print(...lines: readonly string[]): void {
  printText(lines.map((line) => `${line}\n`).join(""));
}

export function printText(text: string): void {
  try {
    writeAllSync(Deno.stdout, text);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return outlastsReader ? undefined : Deno.exit(0);
    printErrors([`The output could not be written: ${error instanceof Error ? error.message : error}.`]);
    Deno.exit(1);
  }
}

export function printErrors(lines: readonly string[]): void {
  printErrorText(lines.map((line) => `${line}\n`).join(""));
}

export function printErrorText(text: string): void {
  try {
    writeAllSync(Deno.stderr, text);
  } catch {
    // There is nowhere left to report it.
  }
}

const LONGEST_LINE = 64 * 1024;

/** The lines of standard input, each cut to a bounded length. */
export async function* readLines(): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const bytes = new Uint8Array(4096);
  let unfinished = "";
  for (let count; (count = await Deno.stdin.read(bytes).catch(() => null)) !== null;) {
    const lines = (unfinished + decoder.decode(bytes.subarray(0, count), { stream: true })).split("\n");
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}
