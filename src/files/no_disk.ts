import { type Disk, DiskFault } from "./disk.ts";
import { Storage } from "./storage.ts";

function refuse(): never {
  throw new DiskFault("a guest has no files");
}

const NO_DISK: Disk = {
  exists: () => false,
  info: () => undefined,
  read: () => undefined,
  list: () => [],
  write: refuse,
  writeInBackground: () => Promise.reject(new DiskFault("a guest has no files")),
  remove: refuse,
  makePrivateFolder: () => {},
  lock: refuse,
  watch: () => undefined,
  resolve: (path) => path,
};

/** For a guest: only what is built in. Nothing that is given this can read, write or name a file of the host. */
export function noStorage(): Storage {
  return new Storage(NO_DISK, "/", 0);
}
