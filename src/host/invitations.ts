import { timingSafeEqual } from "node:crypto";
import { Failure } from "../base/failure.ts";
import { fingerprint } from "../files/fingerprint.ts";
import type { Storage } from "../files/storage.ts";
import { readSecret, writeSecret } from "./secrets.ts";

/** 32 signs that are hard to mistake for each other, so 14 of them are about 70 bits. */
const SIGNS = "abcdefghijkmnpqrstuvwxyz23456789";
const CODE_LENGTH = 14;
const IS_CODE = new RegExp(`^[${SIGNS}]{${CODE_LENGTH}}$`);

/** A seat's number, or that of all watchers. */
export const WATCHERS = -1;

/** What is kept of a hosted game until it is over. */
export interface HostedRecord {
  readonly game: string;
  /** The save that the game belongs to. */
  readonly save: string;
  /** What the host named to begin it, where that was no save: a board, a level, a world, or "" for nothing. */
  readonly begunFrom?: string;
  readonly codes: readonly string[];
  readonly watchCode: string;
}

type HostedGame = Omit<HostedRecord, "codes" | "watchCode">;

/** The games of one kind that are unfinished and that nobody is hosting now, newest first. */
export function hostedRecords(storage: Storage, game: string): HostedRecord[] {
  return storage.list("hosting").map(({ path }) => readSecret(storage, path)).filter(isRecord)
    .filter((record) => record.game === game && storage.exists(record.save) && isFree(storage, record));
}

function isFree(storage: Storage, game: HostedGame): boolean {
  const unlock = storage.disk.lock(pathOf(storage, game, "lock"));
  unlock?.();
  return unlock !== undefined;
}

function pathOf(storage: Storage, { game, save }: HostedGame, ending: string): string {
  return storage.path("hosting", `${game}-${fingerprint(new TextEncoder().encode(save))}.${ending}`);
}

/** A code for each seat of one game, and one for its watchers. They outlast the program. */
export class Invitations {
  #record: HostedRecord;
  readonly #path: string;
  /** Lets another Quartet host the game. Two at once would each play on in a copy of their own. */
  readonly release: () => void;

  /** Throws a `Failure`. */
  constructor(private readonly storage: Storage, game: HostedGame, seats: number) {
    this.#path = pathOf(storage, game, "json");
    const unlock = storage.disk.lock(pathOf(storage, game, "lock"));
    if (!unlock) throw new Failure([`${game.save} is being hosted by another Quartet. Close the game there first.`]);
    this.release = unlock;
    const earlier = readSecret(storage, this.#path);
    const fresh = { ...game, codes: Array.from({ length: seats }, newCode), watchCode: newCode() };
    this.#record = isRecord(earlier) && earlier.save === game.save && earlier.codes.length === seats ? earlier : fresh;
    try {
      writeSecret(storage, this.#path, this.#record);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  codeOf(seat: number): string {
    return this.#record.codes[seat] ?? this.#record.watchCode;
  }

  /** Compares with every code, each in constant time. */
  seatOf(typed: string): number | undefined {
    const bytesOf = (code: string): Uint8Array => new TextEncoder().encode(code);
    if (!IS_CODE.test(typed)) return undefined;
    const { watchCode, codes } = this.#record;
    const place = [watchCode, ...codes].map((code) => timingSafeEqual(bytesOf(code), bytesOf(typed))).indexOf(true);
    return place < 0 ? undefined : place + WATCHERS;
  }

  /** Gives the seat a new code. */
  revoke(seat: number): void {
    const record = this.#record;
    this.#record = seat === WATCHERS
      ? { ...record, watchCode: newCode() }
      : { ...record, codes: record.codes.with(seat, newCode()) };
    writeSecret(this.storage, this.#path, this.#record);
  }

  /** The game is over. Its codes work for as long as this program runs. */
  forget(): void {
    this.storage.discard(this.#path);
  }
}

/** It begins with a letter, which every `ssh` takes for a name. */
function newCode(): string {
  const code = [...crypto.getRandomValues(new Uint8Array(CODE_LENGTH))].map((byte) => SIGNS[byte % SIGNS.length]).join(
    "",
  );
  return /^\d/.test(code) ? newCode() : code;
}

function isRecord(value: unknown): value is HostedRecord {
  const { game, save, codes, watchCode } = Object(value) as Partial<HostedRecord>;
  return typeof game === "string" && typeof save === "string" && Array.isArray(codes) &&
    [watchCode, ...codes].every((code) => typeof code === "string" && IS_CODE.test(code));
}
