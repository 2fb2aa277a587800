import { isAbsolute, join, resolve } from "../base/paths.ts";
import type { FileKind } from "../files/kind.ts";
import { realDisk } from "../files/real_disk.ts";
import { Storage } from "../files/storage.ts";
import { Abilities } from "../terminal/abilities.ts";
import type { Environment, Wishes } from "../terminal/look_choice.ts";
import { printErrors } from "../terminal/stdio.ts";
import { wishesIn } from "../ui/settings/settings.ts";
import type { Stats } from "./stats.ts";
import { settingsPath, StoredSettings } from "./stored_settings.ts";

/** The options that every command takes. */
export interface CommonOptions {
  readonly seed?: number;
  readonly dataDir?: string;
  readonly color?: Wishes["colours"];
  readonly graphics?: Wishes["graphics"];
  readonly ascii?: boolean;
  readonly plain?: boolean;
}

/** What a command works with. */
export interface Context {
  /** Its `seed` is that of `--seed`, or a random one. */
  readonly storage: Storage;
  readonly abilities: Abilities;
  readonly settings: StoredSettings;
  readonly isPlain: boolean;
  readonly stats?: Stats;
}

export function contextOf(options: CommonOptions, stats?: Stats): Context {
  const variable: Environment = (name) => Deno.env.get(name) || undefined;
  const isTerminal = Deno.stdout.isTerminal();
  const abilities = new Abilities(variable, wishesOf(options, isTerminal));
  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  const places = { home: variable("HOME"), spare: variable("TMPDIR") ?? "/tmp" };
  const storage = new Storage(realDisk, resolve(options.dataDir ?? dataFolder(variable)), seed, places);
  const settings = new StoredSettings(storage, resolve(settingsPath(variable)));
  abilities.prefer(wishesIn(settings.atStart));
  return { storage, settings, abilities, isPlain: options.plain ?? false, stats };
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

function wishesOf({ color, graphics, ascii, plain }: CommonOptions, isTerminal: boolean): Wishes {
  return { colours: plain ? "none" : color, graphics, ascii, isPiped: !isTerminal };
}
