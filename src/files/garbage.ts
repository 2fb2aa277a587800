const HUGE_FILE = 16_000_000;

interface Runtime {
  readonly process?: {
    getBuiltinModule?(
      name: string,
    ): { setFlagsFromString(flags: string): void; runInNewContext(code: string): unknown };
  };
}

/**
 * Between the steps of work on a huge file. V8 lets its heap double before it looks for garbage, and so would hold
 * every text that has been read. Where the runtime offers no way to ask, this does nothing.
 */
export function collectGarbage(fileLength: number): void {
  if (fileLength < HUGE_FILE) return;
  const { process } = globalThis as unknown as Runtime;
  process?.getBuiltinModule?.("node:v8").setFlagsFromString("--expose-gc");
  process?.getBuiltinModule?.("node:vm").runInNewContext("globalThis.gc?.()");
}
