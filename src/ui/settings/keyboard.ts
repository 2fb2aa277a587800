import type { KeyEvent, MouseEvent } from "../../terminal/events.ts";
import type { Command, Screen } from "../screen.ts";
import { isShiftArrow, KeyMap } from "./key_map.ts";
import type { KeyScope, Settings } from "./settings.ts";

const SHIFT_LOCK = ";";

/** Keeps track of which game's bindings hold, and of the screens on which Shift is locked. */
export class Keyboard {
  /** Each holds for the screens that lie on the first `depth` of the stack. */
  #scopes: { readonly scope: KeyScope; readonly depth: number }[] = [];
  readonly #shiftLocked = new WeakSet<Screen>();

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

  /** While text is typed, every key is itself. */
  mapFor(settings: Settings, screen: Screen | undefined): KeyMap {
    return screen?.isTyping?.() ? new KeyMap() : new KeyMap(settings, this.scope, this.#isShiftLocked(screen));
  }

  /** PuTTY and the Linux console send no Shift with an arrow, and many terminals keep Shift and the wheel. */
  shiftLock(screen: Screen, own: readonly Command[]): Command[] {
    if (!own.some(({ keys }) => keys.some(isShiftArrow))) return [];
    const isLocked = this.#isShiftLocked(screen);
    return [{
      keys: [SHIFT_LOCK],
      label: isLocked ? "Unlock Shift" : "Lock Shift",
      detail: isLocked ? "Unlock Shift" : "Lock Shift for the arrows and the wheel",
      isMinor: !isLocked,
      run: () => isLocked ? this.#shiftLocked.delete(screen) : this.#shiftLocked.add(screen),
    }];
  }

  /** A mouse event as the screen is to get it. */
  shifted(event: MouseEvent, screen: Screen | undefined): MouseEvent {
    return event.action.startsWith("wheel") && this.#isShiftLocked(screen) ? { ...event, shift: !event.shift } : event;
  }

  #isShiftLocked(screen: Screen | undefined): boolean {
    return screen !== undefined && this.#shiftLocked.has(screen);
  }
}

/** A pressed key as commands name it. A capital with no meaning of its own acts as the small letter, for Caps Lock. */
export function asUsual(event: KeyEvent, map: KeyMap, commands: () => readonly Command[]): KeyEvent {
  const own = map.meaningOf(event.key);
  const small = map.meaningOf(event.key.toLowerCase());
  const isUsed = (key: string): boolean => commands().some(({ keys }) => keys.includes(key));
  return { ...event, key: own !== small && !isUsed(own) && isUsed(small) ? small : own };
}
