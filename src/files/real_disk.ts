import { basename, dirname, join, resolve } from "../base/paths.ts";
import { type Disk, type DiskEntry, DiskFault, type FileInfo, type WriteOptions } from "./disk.ts";
import { MOST_FILE_BYTES } from "./limits.ts";
import { isSameBytes } from "./revision/byte_list.ts";

const MOST_LINKS_FOLLOWED = 40;
const PART_BYTES = 1 << 20;
const OWNER_MAY_WRITE = 0o200;
const TOO_LARGE = "it is larger than the limit of 64 MiB for a file";
const IS_FOLDER = "it is a folder, not a file";

type Ownership = Pick<Deno.FileInfo, "mode" | "uid" | "gid">;

const PRIVATE: Ownership = { mode: 0o600, uid: null, gid: null };

export const realDisk: Disk = {
  exists: (path) => orElse(() => Deno.statSync(path), undefined) !== undefined,
  info: (path) => orElse(() => infoOf(path), undefined),
  read: (path, mostBytes) => explaining(() => unlessMissing(() => readFile(path, mostBytes))),
  write: (path, content, options = {}) => explaining(() => replaceFile(followLinks(path), content, options)),
  writeInBackground: (path, pieces, isWanted) =>
    replaceInBackground(path, pieces, isWanted).catch((error) => Promise.reject(explained(error))),
  list: (folder) => orElse(() => listFiles(folder), []),
  remove: (path) => explaining(() => [path, `${path}.bak`, draftOf(path, "next.tmp")].forEach(removeIfThere)),
  makePrivateFolder: (path) => orElse(() => Deno.mkdirSync(path, { recursive: true, mode: 0o700 }), undefined),
  lock: (path) => orElse(() => lockFile(path), () => {}),
  watch: (path, onChange) => orElse(() => watchFile([resolve(path), followLinks(path)], onChange), undefined),
  resolve: (path) => orElse(() => followLinks(path), resolve(path)),
};

function infoOf(path: string): FileInfo {
  const { isFile, isDirectory, nlink, mtime, ino } = Deno.statSync(path);
  // A save that was killed half way leaves its backup as another name of the file.
  const backups = nlink === 1
    ? []
    : [`${path}.bak`, draftOf(path, "bak.tmp")].filter((other) =>
      orElse(() => Deno.statSync(other).ino === ino, false)
    );
  return { isFile, isFolder: isDirectory, names: (nlink ?? 1) - backups.length, modified: mtime?.getTime() ?? 0 };
}

function lockFile(path: string): (() => void) | undefined {
  const file = Deno.openSync(path, { write: true, create: true, mode: 0o600 });
  // Deno 1.41 and some network file systems cannot try a lock, and the work matters more.
  let isHeld = orElse(() => file.tryLockSync(true), true);
  if (!isHeld) return void file.close();
  return () => {
    if (!isHeld) return;
    isHeld = false;
    orElse(() => Deno.removeSync(path), undefined);
    file.close();
  };
}

/** The folder is watched, since an editor that saves by renaming puts another file in this one's place. */
function watchFile(paths: readonly string[], onChange: () => void): () => void {
  const names = paths.map((path) => basename(path));
  const watcher = Deno.watchFs([...new Set(paths.map((path) => dirname(path)))], { recursive: false });
  const listen = async (): Promise<void> => {
    for await (const event of watcher) {
      if (event.kind !== "access" && event.paths.some((path) => names.includes(basename(path)))) onChange();
    }
  };
  // A watch that fails leaves the check before each save.
  listen().catch(() => {});
  return () => orElse(() => watcher.close(), undefined);
}

function readFile(path: string, mostBytes?: number): Uint8Array {
  const { isDirectory, size } = Deno.statSync(path);
  if (isDirectory) throw new DiskFault(IS_FOLDER);
  if (mostBytes === undefined && size > MOST_FILE_BYTES) throw new DiskFault(TOO_LARGE);
  const file = Deno.openSync(path);
  try {
    // A pipe tells no size, so the buffer may have to grow.
    let bytes = new Uint8Array(mostBytes ?? size + 1);
    let length = 0;
    for (let count; length !== mostBytes && (count = file.readSync(bytes.subarray(length))) !== null;) {
      length += count;
      if (length > MOST_FILE_BYTES) throw new DiskFault(TOO_LARGE);
      if (length < bytes.length || mostBytes !== undefined) continue;
      const larger = new Uint8Array(Math.min(length * 2 + 65536, MOST_FILE_BYTES + 1));
      larger.set(bytes);
      bytes = larger;
    }
    return bytes.subarray(0, length);
  } finally {
    file.close();
  }
}

/** A part at a time, so that a large file is not in memory once more. */
function holds(path: string, content: Uint8Array): boolean {
  const [file, part] = [Deno.openSync(path), new Uint8Array(Math.min(content.length + 1, PART_BYTES))];
  try {
    let length = 0;
    for (let count; (count = file.readSync(part)) !== null; length += count) {
      if (!isSameBytes(part.subarray(0, count), content.subarray(length, length + count))) return false;
    }
    return length === content.length;
  } finally {
    file.close();
  }
}

function replaceFile(
  path: string,
  content: Uint8Array,
  { approve, expected, backup = ".bak", isHasty, isPrivate }: WriteOptions,
): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const folder = Deno.openSync(dirname(path));
  const draft = draftOf(path, "tmp");
  try {
    // Some network file systems cannot lock or flush a folder; saving matters more than either.
    orElse(() => folder.lockSync(true), undefined);
    const present = unlessMissing(() => Deno.statSync(path));
    if (present) checkReplaceable(present);
    approve?.(present && (expected && holds(path, expected) ? expected : readFile(path)));
    writeDraft(draft, content, isPrivate ? PRIVATE : present, !isHasty);
    if (present && backup) backUp(path, path + backup);
    Deno.renameSync(draft, path);
    if (!isHasty) orElse(() => folder.syncSync(), undefined);
  } finally {
    orElse(() => removeIfThere(draft), undefined);
    folder.close();
  }
}

async function replaceInBackground(
  link: string,
  pieces: readonly Uint8Array[],
  isWanted: () => boolean,
): Promise<void> {
  const path = followLinks(link);
  const draft = draftOf(path, "next.tmp");
  Deno.mkdirSync(dirname(path), { recursive: true });
  removeIfThere(draft);
  const file = Deno.openSync(draft, { write: true, createNew: true });
  const dropDraft = (): void => orElse(() => removeIfThere(draft), undefined);
  globalThis.addEventListener("unload", dropDraft);
  try {
    for (const piece of pieces) {
      for (let written = 0; written < piece.length;) written += await file.write(piece.subarray(written));
    }
    await file.sync();
    if (!isWanted()) return;
    Deno.renameSync(draft, path);
  } finally {
    file.close();
    dropDraft();
    globalThis.removeEventListener("unload", dropDraft);
  }
  const folder = await Deno.open(dirname(path));
  await folder.sync().catch(() => {}).finally(() => folder.close());
}

/** Short, so that a file whose name is near the longest can be saved too. */
function draftOf(path: string, ending: string): string {
  return join(dirname(path), `.${[...basename(path)].slice(0, 48).join("")}.${ending}`);
}

/** A rename would replace a device or a read-only file without complaint. */
function checkReplaceable({ isDirectory, isFile, mode }: Deno.FileInfo): void {
  if (isDirectory) throw new DiskFault(IS_FOLDER);
  if (!isFile) throw new DiskFault("it is not an ordinary file");
  if (mode !== null && (mode & OWNER_MAY_WRITE) === 0) throw new DiskFault("the file is read-only");
}

function writeDraft(path: string, content: Uint8Array, replaced: Ownership | undefined, flush: boolean): void {
  const mode = replaced?.mode ?? 0o666;
  removeIfThere(path);
  const file = Deno.openSync(path, { write: true, createNew: true, mode: mode & 0o777 });
  try {
    if (replaced) {
      orElse(() => Deno.chownSync(path, replaced.uid, replaced.gid), undefined);
      orElse(() => Deno.chmodSync(path, mode & 0o7777), undefined);
    }
    for (let written = 0; written < content.length;) written += file.writeSync(content.subarray(written));
    if (flush) file.syncSync();
  } finally {
    file.close();
  }
}

/** The backup too appears in one step, and the file itself never leaves its place. */
function backUp(path: string, backup: string): void {
  const draft = draftOf(path, "bak.tmp");
  removeIfThere(draft);
  try {
    try {
      Deno.linkSync(path, draft);
    } catch {
      Deno.copyFileSync(path, draft);
    }
    Deno.renameSync(draft, backup);
  } finally {
    removeIfThere(draft);
  }
}

function listFiles(folder: string): DiskEntry[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name }) => {
    const info = orElse(() => Deno.statSync(join(folder, name)), undefined);
    return info?.isFile ? [{ name, modified: info.mtime?.getTime() ?? 0 }] : [];
  });
}

/** Unlike `realPath`, this also follows a link whose target does not exist yet. */
function followLinks(path: string): string {
  for (let followed = 0; followed < MOST_LINKS_FOLLOWED; followed++) {
    const folder = unlessMissing(() => Deno.realPathSync(dirname(path))) ?? resolve(dirname(path));
    path = join(folder, basename(path));
    if (!unlessMissing(() => Deno.lstatSync(path))?.isSymlink) return path;
    path = resolve(folder, Deno.readLinkSync(path));
  }
  throw new DiskFault("its symbolic links go round in a circle");
}

function removeIfThere(path: string): void {
  unlessMissing(() => Deno.removeSync(path));
}

function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

function orElse<T>(action: () => T, fallback: T): T {
  try {
    return action();
  } catch {
    return fallback;
  }
}

const REASONS_BY_ERRNO: Readonly<Record<string, string>> = {
  1: "permission is denied",
  2: "its folder does not exist and cannot be made",
  13: "permission is denied",
  17: "a part of its path is a file, not a folder",
  20: "a part of its path is a file, not a folder",
  21: IS_FOLDER,
  27: "the system allows no file so large",
  28: "the disk is full",
  30: "the disk is read-only",
  36: "its name is too long",
  40: "its symbolic links go round in a circle",
  122: "the disk quota is used up",
};

function explaining<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explained(error);
  }
}

function explained(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const errno = /os error (\d+)/.exec(error.message)?.[1];
  if (errno) return new DiskFault(REASONS_BY_ERRNO[errno] ?? error.message.split(" (os error")[0].toLowerCase());
  const isDenied = error.name === "NotCapable" || error.name === "PermissionDenied";
  return isDenied ? new DiskFault(REASONS_BY_ERRNO[13]) : error;
}
