// Paths as `node:path` treats them on Linux. Loading that module takes a third as long as starting Deno.

export function isAbsolute(path: string): boolean {
  return path.startsWith("/");
}

/** Joins parts, and works out each `.` and `..`. A slash at the end stays. */
export function join(...parts: readonly string[]): string {
  const path = parts.filter((part) => part !== "").join("/");
  const [root, names] = [isAbsolute(path) ? "/" : "", namesIn(path)];
  if (root && names.length === 0) return root;
  return root + (names.join("/") || ".") + (path.endsWith("/") ? "/" : "");
}

/** The absolute path that the parts lead to, one after another, from the current folder. */
export function resolve(...parts: readonly string[]): string {
  const start = parts.findLastIndex(isAbsolute);
  return `/${namesIn((start < 0 ? [Deno.cwd(), ...parts] : parts.slice(start)).join("/")).join("/")}`;
}

export function relative(from: string, to: string): string {
  const [here, there] = [namesIn(resolve(from)), namesIn(resolve(to))];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return [...here.slice(shared).fill(".."), ...there.slice(shared)].join("/");
}

export function basename(path: string): string {
  return path.split("/").findLast((name) => name !== "") ?? "";
}

export function dirname(path: string): string {
  const names = path.split("/");
  const last = names.findLastIndex((name) => name !== "");
  return names.slice(0, Math.max(0, last)).join("/") || (isAbsolute(path) ? "/" : ".");
}

function namesIn(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "" || name === ".") continue;
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== ".." || !isAbsolute(path)) names.push(name);
  }
  return names;
}
