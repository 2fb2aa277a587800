import { counted, inQuotes } from "../../base/words.ts";
import type { SavedKind } from "../../files/kind.ts";
import type { Line } from "../../files/line.ts";
import { record, single } from "../../files/records.ts";
import { keyNamed, RESERVED_KEYS } from "../../terminal/keys.ts";
import {
  ABOUT,
  type Binding,
  CHOICES,
  DEFAULT_SETTINGS,
  KEY_SCOPES,
  SETTING_NAMES,
  type Settings,
} from "./settings.ts";

export const SETTINGS_FILE: SavedKind<Settings> = {
  word: "settings",
  read(source): Settings {
    const bindings: Binding[] = [];
    let settings = DEFAULT_SETTINGS;
    const choices = SETTING_NAMES.map((name) => [
      name,
      single(ABOUT[name], (line) => {
        const choice = line.word<string>(`the choice of ${name}`, CHOICES[name], { default: DEFAULT_SETTINGS[name] });
        settings = { ...settings, [name]: choice };
      }),
    ]);
    source.readRecords({
      ...Object.fromEntries(choices),
      bind: record("Puts what one key usually does on another. The two change places.", (line) => {
        const scope = line.word("the game", KEY_SCOPES);
        const [usual, key] = [readKey(line, "the usual key"), readKey(line, "the new key")];
        source.once(line, `a key for ${inQuotes(usual)} (${scope})`);
        source.once(line, `a meaning for ${inQuotes(key)} (${scope})`);
        bindings.push({ scope, usual, key });
      }),
    });
    return { ...settings, bindings };
  },
  write(settings, out): void {
    for (const name of SETTING_NAMES) out.record(name, settings[name]);
    for (const { scope, usual, key } of settings.bindings) out.record("bind", scope, usual, key);
  },
  describe: (settings) =>
    [...SETTING_NAMES.map((name) => `${name} ${settings[name]}`), counted(settings.bindings.length, "bound key")]
      .join(", "),
};

function readKey(line: Line, what: string): string {
  const typed = line.text(what, { about: "a character, or a name such as enter, left, f2 or ctrl+s" });
  const key = keyNamed(typed) ?? line.fail(
    `${what} is ${inQuotes(typed)}, but it should be one character, or a name such as enter, left, f2 or ctrl+s.`,
  );
  if (RESERVED_KEYS.includes(key)) line.fail(`${what} is ${inQuotes(typed)}, which always keeps its meaning.`);
  return key;
}
