import { isAbsolute, join } from "../base/paths.ts";
import { Failure } from "../base/failure.ts";
import type { Storage } from "../files/storage.ts";
import type { Environment } from "../terminal/look_choice.ts";
import { DEFAULT_SETTINGS, type Settings, type SettingsChange } from "../ui/settings/settings.ts";
import { SETTINGS_FILE } from "../ui/settings/settings_file.ts";

export function settingsPath(variable: Environment): string {
  const xdg = variable("XDG_CONFIG_HOME");
  const config = xdg && isAbsolute(xdg) ? xdg : join(variable("HOME") ?? ".", ".config");
  return join(config, "quartet", "settings.sav");
}

/** The user's settings file. One that does not load gives the defaults, and is left as it is. */
export class StoredSettings {
  readonly atStart: Settings = DEFAULT_SETTINGS;
  readonly problems: readonly string[] = [];

  constructor(private readonly storage: Storage, private readonly path: string) {
    try {
      this.atStart = this.#read();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.problems = error.sentences;
    }
  }

  /** Changes the file as it is now, since another copy of the program or an editor may have written it. */
  async change(change: SettingsChange): Promise<void> {
    const { saveFile } = await import("../files/saving.ts");
    saveFile(this.storage, this.path, SETTINGS_FILE, change(this.#read()), "unseen");
  }

  #read(): Settings {
    return this.storage.exists(this.path) ? this.storage.load(this.path, SETTINGS_FILE).value : DEFAULT_SETTINGS;
  }
}
