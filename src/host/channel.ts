import type { Size } from "../base/geometry.ts";

export interface ChannelListener {
  input(bytes: Uint8Array): void;
  resized(): void;
  /** The guest has no more to type, but may still be reading. */
  endOfInput(): void;
  closed(): void;
}

/** One guest who has logged in: a stream of bytes each way, and nothing else. */
export interface Channel {
  readonly code: string;
  /** Absent for a guest without a terminal. */
  readonly window: Size | undefined;
  /** `TERM`, and the few variables about colour and characters that the guest's client has sent. */
  variable(name: string): string | undefined;
  /** Input that came before this is handed over now. */
  listen(listener: ChannelListener): void;
  /** Tells whether the guest is still there. */
  write(bytes: Uint8Array): Promise<boolean>;
  /** Ends it once what was written has gone. */
  close(status: number): void;
  /** Set by whoever serves the guest, to put their terminal in order before they are told of a limit. */
  onDrop: (sentence: string) => void;
}

/** Who may come in. */
export interface Admission {
  knows(code: string): boolean;
  admit(channel: Channel): void;
}

export interface Listener {
  readonly port: number;
  /** Takes no more connections. Those who are in stay. */
  close(): void;
}

/** Throws a `Failure` if the address cannot be listened on. */
export type Listen = (address: string, port: number, admission: Admission) => Listener;
