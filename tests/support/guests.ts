import assert from "node:assert/strict";
import { pause, programCommand, programEnvironment, shellWords } from "./program.ts";
import type { Sandbox } from "./pty.ts";
import type { Terminal, TerminalOptions } from "./terminal.ts";

const PATIENCE_MS = 30_000;

export const MAY_LISTEN = Deno.permissions.querySync({ name: "net", host: "127.0.0.1" }).state === "granted";

/** A process that is talked to in lines: a host without a screen, or `ssh -T`. */
export class Talker {
  /** Both of its outputs. */
  output = "";
  readonly ended: Promise<number>;
  readonly pid: number;
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  #status: number | undefined;
  #read = 0;

  constructor(sandbox: Sandbox, [command, ...args]: readonly string[]) {
    const options = { args, cwd: sandbox.folder, clearEnv: true, env: programEnvironment(sandbox.folder) };
    const child = this.#child = new Deno.Command(command, {
      ...options,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.pid = child.pid;
    this.#input = child.stdin.getWriter();
    const gather = async (stream: ReadableStream<BufferSource>) => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) this.output += text;
    };
    this.ended = Promise.all([child.status, gather(child.stdout), gather(child.stderr)]).then(([{ code }]) =>
      this.#status = code
    );
    sandbox.own(this);
  }

  get hasEnded() {
    return this.#status !== undefined;
  }

  type(...lines: string[]): this {
    this.#input.write(new TextEncoder().encode(lines.map((line) => `${line}\n`).join(""))).catch(() => {});
    return this;
  }

  /** Waits for output that has come since the last match. */
  async hears(wanted: RegExp): Promise<RegExpExecArray> {
    for (const start = performance.now();; await pause(2)) {
      const isTooLate = this.hasEnded || performance.now() - start > PATIENCE_MS;
      const match = wanted.exec(this.output.slice(this.#read));
      if (match) return (this.#read += match.index + match[0].length, match);
      if (isTooLate) assert.fail(`Waited in vain for ${wanted} in:\n${this.output.slice(-2000)}`);
    }
  }

  signal(signal: Deno.Signal) {
    if (!this.hasEnded) void Promise.try(() => this.#child.kill(signal)).catch(() => {});
  }

  async close() {
    this.signal("SIGKILL");
    await this.ended;
    await this.#input.close().catch(() => {});
  }
}

/** Debian's `ssh` with none of the user's settings. It takes a new host key, and refuses one that has changed. */
export function sshCommand(invitation: string, ...flags: string[]): string[] {
  const options = [
    "BatchMode=yes",
    "StrictHostKeyChecking=accept-new",
    "UserKnownHostsFile=known_hosts",
    "HostKeyAlias=host",
    "LogLevel=ERROR",
  ];
  assert.match(invitation, /^ssh -p \d+ \S+@127\.0\.0\.1$/);
  return [
    "ssh",
    "-F",
    "/dev/null",
    ...options.flatMap((option) => ["-o", option]),
    ...flags,
    ...invitation.split(" ").slice(1),
  ];
}

export function plainGuest(sandbox: Sandbox, invitation: string): Talker {
  return new Talker(sandbox, sshCommand(invitation, "-T"));
}

export function screenGuest(sandbox: Sandbox, invitation: string, options?: TerminalOptions): Terminal {
  return sandbox.startShell(`exec ${shellWords(sshCommand(invitation))}`, options);
}

/** The real program, hosting without a screen on a free port. `invitations` are by the seats' names, and `watch`. */
export async function startHost(sandbox: Sandbox, ...args: string[]) {
  const host = new Talker(sandbox, [...programCommand(), "host", ...args, "--headless", "--port", "0", "--seed", "1"]);
  await host.hears(/^watch: .*\n/m);
  const invitations = Object.fromEntries(
    [...host.output.matchAll(/^(.+): (ssh .*)$/gm)].map(([, name, call]) => [name, call]),
  );
  return { host, invitations };
}

/** Answers each question that lists choices, until the game is over. `choose` gets the words that are offered. */
export async function playToEnd(guest: Talker, choose: (words: string[]) => string | undefined) {
  for (let asked = 0; asked < 500; asked++) {
    const [heard] = await guest.hears(/The game is over\.\n|(^ {2}\d+\. .*\n)+/m);
    if (heard.startsWith("The game")) return;
    const answer = choose([...heard.matchAll(/^ {2}\d+\. (.*?):/gm)].map(([, word]) => word));
    if (answer !== undefined) guest.type(answer);
  }
  assert.fail(`The game does not end:\n${guest.output.slice(-2000)}`);
}
