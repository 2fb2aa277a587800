import type { RecordReaders } from "../../../files/records.ts";
import type { MonopolyState, PublicState } from "../rules/state.ts";

/** A field that names a player or a square. It is looked up later, since the line that defines it may stand below. */
export type Reference<T> = (state: PublicState) => T;

/** What a line does to the game, once the board and the players are known. */
export type Deferred = (state: MonopolyState) => void;

export type DeferredReaders = RecordReaders<Deferred>;
