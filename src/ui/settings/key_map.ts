import type { Binding, KeyScope, Settings } from "./settings.ts";

const LETTERS_OF_ARROWS = new Map([["left", "h"], ["down", "j"], ["up", "k"], ["right", "l"]]);

/**
 * Which key is pressed for each key that commands name. Binding only ever swaps two keys, so no command is left without
 * one, whatever commands a screen has.
 */
export class KeyMap {
  readonly #keys = new Map<string, string>();
  readonly #meanings = new Map<string, string>();

  constructor(settings?: Settings, scope: KeyScope = "everywhere", private readonly isShiftLocked = false) {
    for (const [arrow, letter] of settings?.keys === "hjkl" ? LETTERS_OF_ARROWS : []) {
      this.#bind(arrow, letter);
      this.#bind(letter, letter.toUpperCase());
      this.#bind(letter.toUpperCase(), `alt+${letter}`);
    }
    for (const each of new Set(["everywhere", scope])) {
      for (const binding of settings?.bindings ?? []) {
        if (binding.scope === each) this.#bind(binding.usual, binding.key);
      }
    }
  }

  keyFor(usual: string): string {
    const key = this.#shifted(usual);
    return this.#keys.get(key) ?? key;
  }

  /** The usual key that a pressed one stands for. */
  meaningOf(key: string): string {
    const usual = this.#meanings.get(key) ?? key;
    // The swaps of hjkl leave Alt and a letter on each arrow. No command has that, so the arrows go on working.
    return this.#shifted(usual === `alt+${LETTERS_OF_ARROWS.get(key)}` ? key : usual);
  }

  /** Under the Shift lock, each arrow changes places with Shift and that arrow. */
  #shifted(key: string): string {
    if (!this.isShiftLocked) return key;
    return LETTERS_OF_ARROWS.has(key) ? `shift+${key}` : isShiftArrow(key) ? key.slice("shift+".length) : key;
  }

  #bind(usual: string, key: string): void {
    const [displaced, freed] = [this.#meanings.get(key) ?? key, this.#keys.get(usual) ?? usual];
    this.#keys.set(displaced, freed).set(usual, key);
    this.#meanings.set(freed, displaced).set(key, usual);
  }
}

export function isShiftArrow(key: string): boolean {
  return key.startsWith("shift+") && LETTERS_OF_ARROWS.has(key.slice("shift+".length));
}

/** Adds a binding, and drops those that it outdates or that no longer change anything. */
export function withBinding(settings: Settings, added: Binding): Settings {
  const { scope, usual, key } = added;
  const others = settings.bindings.filter((each) => each.scope !== scope || (each.usual !== usual && each.key !== key));
  const isNeeded = new KeyMap({ ...settings, bindings: others }, scope).keyFor(usual) !== key;
  return { ...settings, bindings: isNeeded ? [...others, added] : others };
}
