/** The bytes of a file are never changed, and those of a large one take long to go through. */
const fingerprints = new WeakMap<Uint8Array, string>();

/** Content tells an edit where a time stamp may not: two writes can share one, and some tools keep it. */
export function fingerprint(content: Uint8Array): string {
  let known = fingerprints.get(content);
  if (known === undefined) fingerprints.set(content, known = `${content.length}-${hashOf(content).toString(16)}`);
  return known;
}

function hashOf(content: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < content.length; at++) hash = Math.imul(hash ^ content[at], 0x01000193);
  return hash >>> 0;
}
