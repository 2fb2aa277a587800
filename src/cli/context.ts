import { isAbsolute, join, resolve } from "node:path";
import type { FileKind } from "../files/kind.ts";
import { realDisk } from "../files/real_disk.ts";
import { Storage } from "../files/storage.ts";
import { type ColourMode, detectColours, type Look } from "../terminal/look.ts";
import { print, printErrors } from "../terminal/stdio.ts";
import { terminalSize } from "../terminal/local_terminal.ts";
import { Page } from "../ui/page.ts";
import { Stats } from "./stats.ts";

/** The options that every command takes. */
export interface CommonOptions {
  readonly seed?: number;
  readonly dataDir?: string;
  readonly color?: ColourMode | "auto";
  readonly ascii?: boolean;
  readonly plain?: boolean;
  readonly stats?: boolean;
}

/** What a command works with. */
export interface Context {
  /** Its `seed` is that of `--seed`, or a random one. */
  readonly storage: Storage;
  readonly look: Look;
  /** Standard output. */
  readonly page: Page;
  readonly isPlain: boolean;
  readonly stats?: Stats;
}

type Environment = (name: string) => string | undefined;

const PIPED_WIDTH = 100;

export function contextOf(options: CommonOptions): Context {
  const variable: Environment = (name) => Deno.env.get(name) || undefined;
  const isTerminal = Deno.stdout.isTerminal();
  const look = lookOf(options, isTerminal, variable);
  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  const places = { home: variable("HOME"), spare: variable("TMPDIR") ?? "/tmp" };
  return {
    storage: new Storage(realDisk, resolve(options.dataDir ?? dataFolder(variable)), seed, places),
    look,
    page: new Page(look, (isTerminal && terminalSize().width) || PIPED_WIDTH, print),
    isPlain: options.plain ?? false,
    stats: options.stats ? new Stats() : undefined,
  };
}

/** Reads a FILE of the command line, and prints its warnings. */
export function readFile<T>({ storage }: Context, path: string, ...kinds: readonly FileKind<T>[]): T {
  const { value, warnings } = storage.peek(path, ...kinds);
  printErrors(warnings);
  return value;
}

export function dataFolder(variable: Environment): string {
  const xdg = variable("XDG_DATA_HOME");
  // The XDG specification has a relative path ignored.
  const share = xdg && isAbsolute(xdg) ? xdg : join(variable("HOME") ?? ".", ".local", "share");
  return variable("QUARTET_HOME") ?? join(share, "quartet");
}

export function lookOf(options: CommonOptions, isTerminal: boolean, variable: Environment): Look {
  const { color = "auto", plain } = options;
  const locale = variable("LC_ALL") ?? variable("LC_CTYPE") ?? variable("LANG") ?? "";
  // A locale that names no character set, such as "C", mostly stands before a UTF-8 terminal all the same.
  const ascii = options.ascii ?? /\.(?!utf-?8)/i.test(locale);
  if (plain) return { colours: "none", ascii };
  if (color !== "auto") return { colours: color, ascii };
  return { colours: isTerminal ? detectColours(variable) : "none", ascii };
}
