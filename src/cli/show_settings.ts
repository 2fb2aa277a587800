import type { ShownKind } from "../games/game.ts";
import { SETTING_NAMES, type Settings } from "../ui/settings/settings.ts";
import { SETTINGS_FILE } from "../ui/settings/settings_file.ts";

export const SHOWN_SETTINGS: ShownKind<Settings> = {
  kind: SETTINGS_FILE,
  show(settings, page): void {
    page.table([["Setting", "Choice"], ...SETTING_NAMES.map((name) => [name, settings[name]])]);
    if (settings.bindings.length === 0) return;
    page.say("");
    page.table([["Game", "Usual key", "Bound to"], ...settings.bindings.map((b) => [b.scope, b.usual, b.key])]);
  },
};
