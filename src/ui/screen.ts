import type { FocusEvent, KeyEvent, PasteEvent } from "../terminal/events.ts";
import type { Text } from "./text.ts";
import type { View } from "./view.ts";

/** Something that a key does. The one list drives the keyboard, the bottom line and the help. */
export interface Command {
  /** As `KeyEvent` names them. Of two commands with one key, the earlier wins. */
  readonly keys: readonly string[];
  /** A word or two for the bottom line. */
  readonly label: string;
  /** Shown in the help in place of the label. */
  readonly detail?: string;
  /** Shown in place of the keys' own names, such as "1-9". */
  readonly keyLabel?: string;
  /** Listed in the help, but not on the bottom line. */
  readonly isMinor?: boolean;
  run(key: string): void;
}

export interface HelpSection {
  readonly heading: string;
  readonly paragraphs: readonly Text[];
}

/** A file that is shown, and is shown again when another program changes it. */
export interface Followed {
  readonly path: string | undefined;
  /** Called when it may have changed. */
  look(): void;
}

/** A game or an edit that must not be lost. */
export interface Work {
  readonly followed?: readonly Followed[];
  /** Writes an automatic save if anything is unsaved, and returns what to tell the user. */
  keep(): string | undefined;
  /** The same while the program runs, without holding up a frame. Resolves to what went wrong, if that is news. */
  keepInBackground(): Promise<string | undefined>;
  /** Calls `leave` once nothing would be lost, asking if need be. */
  confirmLeaving(leave: () => void): void;
}

export type ScreenEvent = KeyEvent | PasteEvent | FocusEvent;

/** One page or popup on the app's stack. It takes the mouse through the views that it draws. */
export interface Screen {
  /** The view is at least 80 x 23: the window without the bottom line. */
  draw(view: View): void;
  /** What the keys do now, the most important first. The app adds `Esc`, `?` and `q` unless they are here. */
  commands(): readonly Command[];
  /** Sees each event before the commands do, and returns true to use it up: for typing, or to skip an animation. */
  handle?(event: ScreenEvent): boolean;
  /** While true, `tick` is called 60 times a second. While false, the screen costs nothing. */
  isMoving?(): boolean;
  tick?(seconds: number): void;
  /** While true, letters are text, so the bottom line offers no command that a letter runs. */
  isTyping?(): boolean;
  /** The rules, for `?`. */
  help?(): readonly HelpSection[];
  /** Loads what the program's first frame can do without. The screen is drawn again afterwards. */
  loadRest?(): Promise<void>;
  /** Draws in the room that the commands leave on the bottom line. */
  drawInKeyBar?(view: View): void;
  /** Called when the screen above it has gone. */
  resume?(): void;
  /** Drawn over the screen below, which stands still unless this says "running". */
  readonly over?: "paused" | "running";
  readonly work?: Work;
  /** Files that it shows besides that of its work. */
  readonly followed?: readonly Followed[];
  /** `q` on a page above this one returns here, and does not end the program. */
  readonly catchesLeaving?: boolean;
}

/** As much of the app as a dialog needs. */
export interface ScreenStack {
  push(screen: Screen): void;
  close(screen: Screen): void;
}

/** The others in a game over the network. They are shown on every screen, so that no game has to make room for them. */
export interface Company {
  /** Whose move it is, and who is away. */
  status(): Text;
  /** The last line of chat, where the window has a row to spare. */
  news(): Text;
  commands(): readonly Command[];
}
