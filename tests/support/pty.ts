import { dirname, join } from "node:path";
import { HAS_PERMISSIONS, pause, programCommand, programEnvironment, shellWords } from "./program.ts";
import { Terminal, type TerminalOptions } from "./terminal.ts";

export interface Result {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** An empty folder in which the real program runs. It is both the current folder and the data folder. */
export class Sandbox {
  readonly folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "quartet-test-" }));
  readonly #terminals: { close(): Promise<void> }[] = [];

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, content: string | Uint8Array) {
    Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
    Deno.writeFileSync(this.path(name), typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  read(name: string): string {
    return Deno.readTextFileSync(this.path(name));
  }

  /** The names in a folder; none if it does not exist. */
  list(name: string): string[] {
    try {
      return [...Deno.readDirSync(this.path(name))].map((entry) => entry.name).sort();
    } catch {
      return [];
    }
  }

  /** Runs the program through pipes, to its end. */
  run(args: readonly string[], input = "", env?: Record<string, string>): Promise<Result> {
    return this.shell(`exec ${shellWords([...programCommand(), ...args])}`, input, env);
  }

  async shell(line: string, input = "", env?: Record<string, string>): Promise<Result> {
    const child = new Deno.Command("bash", {
      args: ["-c", line],
      cwd: this.folder,
      clearEnv: true,
      env: programEnvironment(this.folder, env),
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const typing = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
    const [{ code, stdout, stderr }] = await Promise.all([child.output(), typing]);
    return { status: code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
  }

  /** Starts the program in a pseudo-terminal. Wait for its first screen before pressing a key. */
  start(args: readonly string[], options: TerminalOptions = {}): Terminal {
    return this.startShell(`exec ${shellWords([...programCommand(), ...args])}`, options);
  }

  startShell(line: string, options: TerminalOptions = {}): Terminal {
    const terminal = new Terminal(line, this.folder, { ...options, env: programEnvironment(this.folder, options.env) });
    this.#terminals.push(terminal);
    return terminal;
  }

  /** Has a process closed with the folder. */
  own(process: { close(): Promise<void> }) {
    this.#terminals.push(process);
  }

  async [Symbol.asyncDispose]() {
    await Promise.all(this.#terminals.map((terminal) => terminal.close()));
    // A program whose terminal has just closed may still be writing its automatic save.
    const isInUse = `cd /; ls -l /proc/[0-9]*/cwd 2>/dev/null | grep -q '${this.folder}$'`;
    for (let tries = 0; tries < 250 && (await this.shell(isInUse)).status === 0; tries++) await pause(20);
    Deno.removeSync(this.folder, { recursive: true });
  }
}

/** A test of the real program. Without permissions, or with `ignore`, it is reported as ignored. */
export function programTest(name: string, body: (sandbox: Sandbox) => void | Promise<void>, ignore = false) {
  Deno.test({
    name,
    ignore: ignore || !HAS_PERMISSIONS,
    async fn() {
      await using sandbox = new Sandbox();
      await body(sandbox);
    },
  });
}
