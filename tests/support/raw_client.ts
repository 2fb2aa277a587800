/** A bare TCP client for a server that the test has started on this machine. */
export class RawClient {
  #bytes: number[] = [];
  #onData = () => {};
  readonly #closed: Promise<void>;

  private constructor(private readonly socket: Deno.Conn) {
    this.#closed = this.#readAll();
  }

  static async connect(port: number): Promise<RawClient> {
    return new RawClient(await Deno.connect({ hostname: "127.0.0.1", port }));
  }

  /** Connects, and says that it speaks SSH. */
  static async greet(port: number): Promise<RawClient> {
    const client = await RawClient.connect(port);
    await client.send([...new TextEncoder().encode("SSH-2.0-test\r\n")]);
    return client;
  }

  async send(bytes: readonly number[]) {
    await this.socket.write(Uint8Array.from(bytes)).catch(() => {});
  }

  /** The lists of the server's first packet (RFC 4253, 7.1). */
  async algorithms(): Promise<string[]> {
    const numberAt = (at: number) => this.#bytes.slice(at, at + 4).reduce((value, byte) => value * 256 + byte, 0);
    const start = () => this.#bytes.indexOf(10) + 1;
    while (start() === 0 || this.#bytes.length < start() + 4 + Math.max(4, numberAt(start()))) {
      await new Promise<void>((resolve) => this.#onData = resolve);
    }
    let at = start() + 22;
    return Array.from({ length: 6 }, () => String.fromCharCode(...this.#bytes.slice(at + 4, at += 4 + numberAt(at))));
  }

  async isClosedWithin(milliseconds: number): Promise<boolean> {
    const late = Promise.withResolvers<boolean>();
    const timer = setTimeout(() => late.resolve(false), milliseconds);
    return await Promise.race([this.#closed.then(() => true), late.promise]).finally(() => clearTimeout(timer));
  }

  [Symbol.dispose]() {
    this.socket.close();
  }

  async #readAll() {
    const bytes = new Uint8Array(4096);
    for (let count; (count = await this.socket.read(bytes).catch(() => null)) !== null;) {
      this.#bytes.push(...bytes.subarray(0, count));
      this.#onData();
    }
  }
}
