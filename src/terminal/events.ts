import type { Point } from "../base/geometry.ts";
import type { Answers } from "./answers.ts";

export interface KeyEvent {
  readonly type: "key";
  /**
   * The character itself ("a", "U", "?"), or a name: "space", "enter", "escape", "tab", "backspace", "delete", "up",
   * "down", "left", "right", "home", "end", "pageup", "pagedown", "f1". A name may follow "ctrl+", "alt+" and "shift+",
   * in that order.
   */
  readonly key: string;
  /** What the key types into a text field, if anything. */
  readonly text?: string;
}

export type MouseButton = "left" | "middle" | "right";

export interface MouseEvent {
  readonly type: "mouse";
  /** A `drag` is motion with a button held, a `move` without. */
  readonly action: "press" | "drag" | "release" | "move" | "wheel-up" | "wheel-down" | "wheel-left" | "wheel-right";
  readonly button?: MouseButton;
  /** Column and row, from 0. */
  readonly x: number;
  readonly y: number;
  /** Where in that cell, each from 0 to 1, if the terminal has the pixel mouse. */
  readonly inCell?: Point;
  readonly shift: boolean;
  readonly ctrl: boolean;
}

export interface PasteEvent {
  readonly type: "paste";
  readonly text: string;
}

export interface FocusEvent {
  readonly type: "focus";
  readonly focused: boolean;
}

export type InputEvent = KeyEvent | MouseEvent | PasteEvent | FocusEvent;

/** The terminal's answer to a status request: it has taken in everything that was sent before. */
export interface Receipt {
  readonly type: "receipt";
}

export interface Answer {
  readonly type: "answer";
  readonly answers: Answers;
}

/** All that a terminal sends. */
export type Incoming = InputEvent | Receipt | Answer;
