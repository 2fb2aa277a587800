import { Buffer } from "node:buffer";
import { ssh } from "./library.ts";

const READ_BYTES = 4096;

/** Reads only when the library asks for bytes, so that a flood waits in the kernel and not in this program. */
export class SocketStream extends ssh.BaseStream {
  #unread = Buffer.alloc(0);

  /** `mayRead` is told of each read, and ends the stream by saying no. */
  constructor(private readonly socket: Deno.Conn, private readonly mayRead: (bytes: number) => boolean) {
    super();
  }

  override async read(count: number): Promise<Buffer | null> {
    if (this.#unread.length === 0) {
      const bytes = Buffer.alloc(READ_BYTES);
      const length = await this.socket.read(bytes).catch(() => null);
      if (length === null || !this.mayRead(length)) return null;
      this.#unread = bytes.subarray(0, length);
    }
    const taken = this.#unread.subarray(0, count);
    this.#unread = this.#unread.subarray(taken.length);
    return taken;
  }

  async write(bytes: Uint8Array): Promise<void> {
    for (let sent = 0; sent < bytes.length;) sent += await this.socket.write(bytes.subarray(sent));
  }

  close(): Promise<void> {
    return this.socket.closeWrite().catch(() => {});
  }
}
