import { COLOUR_MODES, GRAPHICS } from "../../terminal/look.ts";
import type { Wishes } from "../../terminal/look_choice.ts";

/** Each setting by its keyword in the file, with its choices. The first is the default. */
export const CHOICES = {
  colour: ["auto", ...COLOUR_MODES],
  graphics: ["auto", ...GRAPHICS],
  motion: ["full", "less"],
  palette: ["usual", "red-green"],
  keys: ["arrows", "hjkl"],
} as const;

export type SettingName = keyof typeof CHOICES;

export const SETTING_NAMES = Object.keys(CHOICES) as SettingName[];

export const ABOUT: Readonly<Record<SettingName, string>> = {
  colour: "How many colours are used. With auto, the terminal is asked.",
  graphics: "How pictures are drawn. With auto, the terminal is asked.",
  motion: "With less, nothing shakes, flashes or moves for show.",
  palette: "With red-green, colours are shifted for people who confuse those two.",
  keys:
    "With hjkl, those letters are arrows too. What they did is on H J K L, and what those did on Alt and the letter.",
};

/** Where a binding holds: everywhere, or in the game that this command opens. */
export const KEY_SCOPES = ["everywhere", "hunt", "build", "peggle", "monopoly"] as const;

export type KeyScope = typeof KEY_SCOPES[number];

/** What the `usual` key does is on `key`. */
export interface Binding {
  readonly scope: KeyScope;
  readonly usual: string;
  readonly key: string;
}

export type Settings = { readonly [Name in SettingName]: typeof CHOICES[Name][number] } & {
  readonly bindings: readonly Binding[];
};

export type SettingsChange = (settings: Settings) => Settings;

export const DEFAULT_SETTINGS: Settings = {
  colour: "auto",
  graphics: "auto",
  motion: "full",
  palette: "usual",
  keys: "arrows",
  bindings: [],
};

export function wishesIn({ colour, graphics, palette }: Settings): Wishes {
  return { colours: colour, graphics, isRedGreen: palette === "red-green" };
}
