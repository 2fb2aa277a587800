import type { Size } from "../base/geometry.ts";
import type { Abilities } from "./abilities.ts";
import type { Link } from "./link.ts";

export type Ending =
  | { readonly how: "finished" | "interrupted" }
  | { readonly how: "signalled"; readonly status: number }
  | { readonly how: "crashed"; readonly error: unknown };

/** The ending that a closed window gives: that of SIGHUP. */
export const HUNG_UP: Ending = { how: "signalled", status: 129 };

/** What a terminal tells the loop that runs in it. */
export interface TerminalListener {
  input(bytes: Uint8Array): void;
  resized(): void;
  /** As Ctrl-Z does. */
  suspend(): void;
  end(ending: Ending): void;
  /** The process is exiting, so the modes have to be undone before this returns. */
  exiting(): void;
}

/** One person's screen and keyboard: this process's own, or one at the far end of a connection. */
export interface Terminal {
  readonly size: Size;
  readonly abilities: Abilities;
  readonly link: Link;
  /** Where it is to get fewer than the usual 60. */
  readonly framesASecond?: number;
  readonly isWriting: boolean;
  /** Whether it has taken nothing for so long that it may never again. */
  readonly isStalled: boolean;
  open(listener: TerminalListener): void;
  /** Sends a few control sequences. Never called while a frame is being written, unless that has stalled. */
  send(text: string): void;
  /** Sends a frame without blocking the program. Tells whether the terminal is still there. */
  write(bytes: Uint8Array): Promise<boolean>;
  close(): void;
  /** Hands the terminal to its shell and returns after `fg`. Tells whether the program could be stopped. */
  suspend?(): boolean;
  /** Gives up a stalled terminal, where sending to it or closing it would block. */
  abandon?(): void;
}
