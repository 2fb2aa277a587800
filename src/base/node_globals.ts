/** Libraries from npm expect Node's globals as they load, and the older runtime of a binary has none. */
export async function provideNodeGlobals(): Promise<void> {
  const { default: process } = await import("node:process");
  const { Buffer } = await import("node:buffer");
  const { setImmediate, clearImmediate } = await import("node:timers");
  for (const [name, value] of Object.entries({ process, Buffer, setImmediate, clearImmediate, global: globalThis })) {
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
  }
}
