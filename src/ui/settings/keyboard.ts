import type { KeyEvent } from "../../terminal/events.ts";
import type { Command } from "../screen.ts";
import { KeyMap } from "./key_map.ts";
import type { KeyScope, Settings } from "./settings.ts";

export const USUAL_KEYS = new KeyMap();

/** Keeps track of which game's bindings hold, as screens come and go. */
export class Keyboard {
  /** Each holds for the screens that lie on the first `depth` of the stack. */
  #scopes: { readonly scope: KeyScope; readonly depth: number }[] = [];
  #made: { readonly settings: Settings; readonly scope: KeyScope; readonly map: KeyMap } | undefined;

  enter(scope: KeyScope, depth: number): void {
    this.#scopes.push({ scope, depth });
  }

  /** Forgets the games that have closed. Call it between events: within one, a game may be without a screen. */
  settle(depth: number): void {
    this.#scopes = this.#scopes.filter((entered) => entered.depth < depth);
  }

  get scope(): KeyScope {
    return this.#scopes.at(-1)?.scope ?? "everywhere";
  }

  mapFor(settings: Settings): KeyMap {
    const { scope } = this;
    if (this.#made?.settings !== settings || this.#made.scope !== scope) {
      this.#made = { settings, scope, map: new KeyMap(settings, scope) };
    }
    return this.#made.map;
  }
}

/** A pressed key as commands name it. A capital with no meaning of its own acts as the small letter, for Caps Lock. */
export function asUsual(event: KeyEvent, map: KeyMap, commands: () => readonly Command[]): KeyEvent {
  const own = map.meaningOf(event.key);
  const small = map.meaningOf(event.key.toLowerCase());
  const isUsed = (key: string): boolean => commands().some(({ keys }) => keys.includes(key));
  return { ...event, key: own !== small && !isUsed(own) && isUsed(small) ? small : own };
}
