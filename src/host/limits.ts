/** What one guest may ask of the host. Past a limit that guest alone is told, and dropped. */
export const LIMITS = {
  /** Connections that have not logged in yet. One more displaces the oldest, so nobody can fill the places. */
  waiting: 64,
  newConnectionsASecond: 50,
  watchers: 32,
  /** Long enough for a person to compare the host key. */
  loginSeconds: 60,
  /** Before the answer to a wrong code. A connection has one try. */
  wrongCodeSeconds: 0.5,
  /** RFC 4253 asks for 35,000. */
  packetBytes: 36_000,
  wireBytesASecond: 64_000,
  inputBytesASecond: 8_000,
  /** Of the host's time, for answering one guest's input. */
  inputMillisecondsASecond: 150,
  /** A rate may be drawn on for so many seconds at once. */
  burstSeconds: 8,
  /** A guest who takes no output for so long has gone. */
  stalledSeconds: 30,
  columns: 400,
  rows: 120,
  /** A larger window gets half blocks, and so do watchers. */
  imagePixels: 2560 * 1600,
  /** Half a player's, since watchers can be many. */
  watcherFramesASecond: 30,
  chatCharacters: 300,
  chatLinesASecond: 1,
};

export type Limits = Readonly<typeof LIMITS>;

/** Something that may be used at a rate, and saved up for a while. */
export class Allowance {
  #left: number;
  #time: number;

  constructor(private readonly rate: number, private readonly seconds: number, now: number = performance.now()) {
    [this.#left, this.#time] = [rate * seconds, now];
  }

  /** Tells whether there was that much. */
  take(amount: number, now: number = performance.now()): boolean {
    this.#left = Math.min(this.rate * this.seconds, this.#left + this.rate * (now - this.#time) / 1000);
    this.#time = now;
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }
}
