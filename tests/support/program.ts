import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const PERMISSIONS = ["read", "write", "env", "run"] as const;

export const HAS_PERMISSIONS = PERMISSIONS.every((name) => Deno.permissions.querySync({ name }).state === "granted");

export const CHECKOUT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** The program with its real permissions: from source, or the binary that `QUARTET_BINARY` names. */
export function programCommand(): string[] {
  const binary = Deno.env.get("QUARTET_BINARY");
  if (binary) return [binary];
  const permissions = ["--allow-read", "--allow-write", "--allow-env", "--allow-run=kill", "--allow-net=127.0.0.1"];
  const config = ["--config", join(CHECKOUT, "deno.json")];
  return [Deno.execPath(), "run", "--quiet", "--no-prompt", ...permissions, ...config, join(CHECKOUT, "main.ts")];
}

/** The caller's own colour settings and folders do not reach the program. */
export function programEnvironment(folder: string, extra: Record<string, string> = {}): Record<string, string> {
  const inherited = Deno.env.toObject();
  for (const name of ["NO_COLOR", "FORCE_COLOR", "INIT_CWD", "TMUX", "STY"]) delete inherited[name];
  const terminal = { TERM: "xterm-256color", COLORTERM: "truecolor", SHELL: "/bin/bash" };
  return { ...inherited, ...terminal, QUARTET_HOME: folder, XDG_CONFIG_HOME: join(folder, "config"), ...extra };
}

export function shellWords(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
