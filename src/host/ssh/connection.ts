import type { Admission } from "../channel.ts";
import { Allowance, type Limits } from "../limits.ts";
import type { HostKey } from "./host_key.ts";
import { ssh, strictConfiguration } from "./library.ts";
import { ShellChannel } from "./shell_channel.ts";
import { SocketStream } from "./socket_stream.ts";

/** Message numbers of RFC 4250. */
const KEY_EXCHANGE_BEGINS = 20;
const NEW_KEYS = 21;
const FIRST_AFTER_LOGIN = 80;

/** How long a guest who is leaving gets to read the last words. */
const LINGER_MS = 2000;

/** One TCP connection, from its first byte until it has one shell channel, and on to its end. */
export class Connection extends ssh.SshServerSession {
  /** Called once: at the login, or at the end if there was none. */
  onSettled: () => void = () => {};
  #code: string | undefined;
  #shell: ShellChannel | undefined;
  #hasTried = false;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  /** The library queues without limit what is sent while keys are being changed, so writing waits for that. */
  #exchange: PromiseWithResolvers<void> | undefined;
  #isEnding = false;

  constructor(
    private readonly socket: Deno.Conn,
    key: HostKey,
    private readonly admission: Admission,
    private readonly limits: Limits,
  ) {
    super(strictConfiguration());
    this.credentials = { publicKeys: [key.pair] };
    this.onAuthenticating((event) => event.authenticationPromise = this.#logIn(event.username ?? ""));
    this.onChannelOpening((event) => this.#open(event));
    this.onClosed(() => this.drop());
  }

  start(): void {
    const { wireBytesASecond, burstSeconds, loginSeconds } = this.limits;
    const wire = new Allowance(wireBytesASecond, burstSeconds);
    const mayRead = (bytes: number): boolean => {
      if (wire.take(bytes)) return true;
      this.drop(`You sent more than the limit of ${wireBytesASecond} bytes a second.`);
      return false;
    };
    this.#setDeadline(loginSeconds, `You did not log in within the limit of ${loginSeconds} seconds.`);
    this.connect(new SocketStream(this.socket, mayRead)).catch(() => this.drop());
  }

  /** Ends the connection, and tells the guest why if there is a reason. */
  drop(sentence?: string): void {
    if (this.#isEnding) return;
    this.#isEnding = true;
    clearTimeout(this.#deadline);
    this.#exchange?.resolve();
    this.#settle();
    this.#shell?.lost();
    const closeSocket = (): void => {
      try {
        this.socket.close();
      } catch {
        // It is closed already.
      }
    };
    const linger = setTimeout(closeSocket, LINGER_MS);
    this.close(ssh.SshDisconnectReason.byApplication, sentence).catch(() => {}).finally(() => {
      // Closing a socket that has unread input would reset it, and the guest would lose the reason.
      if (sentence !== undefined && this.algorithms) return;
      clearTimeout(linger);
      closeSocket();
    });
  }

  protected override handleMessage(message: ssh.SshMessage): void | Promise<void> {
    const { messageType } = message;
    if (this.#isEnding) return;
    if (messageType >= FIRST_AFTER_LOGIN && this.#code === undefined) return this.drop("Log in first.");
    if (messageType === KEY_EXCHANGE_BEGINS && this.#shell && !this.#exchange) {
      this.#exchange = Promise.withResolvers();
      this.#setDeadline(this.limits.stalledSeconds, "Your client did not finish changing its keys.");
    }
    const handled = super.handleMessage(message);
    return messageType === NEW_KEYS ? Promise.resolve(handled).then(() => this.#endExchange()) : handled;
  }

  #endExchange(): void {
    if (!this.#exchange) return;
    clearTimeout(this.#deadline);
    this.#exchange.resolve();
    this.#exchange = undefined;
  }

  /** The user's name is the code. */
  async #logIn(code: string): Promise<object | null> {
    const isFirstTry = !this.#hasTried;
    this.#hasTried = true;
    if (isFirstTry && this.algorithms?.cipher && this.admission.knows(code)) {
      this.#code = code;
      return {};
    }
    await new Promise((resolve) => setTimeout(resolve, this.limits.wrongCodeSeconds * 1000));
    this.drop("That is no code of this game. Ask the host for your invitation.");
    return null;
  }

  #open(event: ssh.SshChannelOpeningEventArgs): void {
    if (this.#code === undefined || this.#shell || event.channel.channelType !== ssh.SshChannel.sessionChannelType) {
      event.failureReason = ssh.SshChannelOpenFailureReason.administrativelyProhibited;
      event.failureDescription = "A guest can play, and nothing else.";
      return;
    }
    this.#shell = new ShellChannel(event.channel, this.#code, this.limits, {
      begin: (channel) => {
        if (!this.#exchange) clearTimeout(this.#deadline);
        this.#settle();
        this.admission.admit(channel);
      },
      whenWritable: () => this.#exchange?.promise,
      drop: (sentence) => this.drop(sentence),
    });
  }

  #setDeadline(seconds: number, sentence: string): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.drop(sentence), seconds * 1000);
  }

  #settle(): void {
    this.onSettled();
    this.onSettled = () => {};
  }
}
