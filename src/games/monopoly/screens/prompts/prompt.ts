import type { Command } from "../../../../ui/screen.ts";
import type { Text } from "../../../../ui/text.ts";
import type { Button } from "../../../../ui/widgets/button.ts";
import type { Centre } from "../../art/board_centre.ts";
import type { Action } from "../../rules/action_types.ts";
import { refusal } from "../../rules/actions.ts";
import type { PublicState } from "../../rules/state.ts";

export interface PromptButton extends Button {
  readonly key: string;
  /** For the help. */
  readonly detail?: string;
  /** Enter and Space press it too. */
  readonly isPrimary?: boolean;
}

/** The question that a person has to answer now, and the means to answer it. */
export interface Prompt {
  readonly question: Text;
  readonly buttons: readonly PromptButton[];
  /** Keys that have no button. */
  readonly commands?: readonly Command[];
  /** The square whose card is shown. */
  readonly square?: number;
  /** Takes a click on a square, and tells whether it had a use for it. */
  pick?(square: number): boolean;
  readonly panel?: Centre["panel"];
}

/** What a prompt can ask of the screen that it stands on. */
export interface PromptContext {
  readonly state: PublicState;
  /** The player who is asked, or who deals out of turn. */
  readonly seat: number;
  /** Makes a move, or says why it cannot be made. */
  play(action: Action): void;
  manage(): void;
  trade(): void;
  /** Ends the dealing out of turn. */
  goOn(): void;
  /** Asks first, for a move that cannot be taken back. */
  confirm(action: Action<"bankrupt" | "finish">): void;
}

/** A button for a move. It is dim while the move is illegal, and then tells why. */
export function moveButton(context: PromptContext, key: string, label: string, action: Action): PromptButton {
  const isDim = refusal(context.state, context.seat, action) !== undefined;
  return { key, label, isDim, run: () => context.play(action) };
}

export function primary(button: PromptButton, isPrimary = true): PromptButton {
  return { ...button, isPrimary };
}

export function manageButton(context: PromptContext, label = "Manage"): PromptButton {
  return { key: "m", label, detail: "Build, sell, mortgage and unmortgage", run: () => context.manage() };
}

export function tradeButton(context: PromptContext): PromptButton {
  return { key: "t", label: "Trade", detail: "Offer a trade", run: () => context.trade() };
}

export function commandsOf({ buttons, commands = [] }: Prompt): Command[] {
  const ofButtons = buttons.map(({ key, label, detail, isPrimary, run }) => ({
    keys: isPrimary ? [...new Set(["enter", "space", key])] : [key],
    label,
    detail,
    isMinor: key === "+" || key === "-",
    run,
  }));
  return [...ofButtons, ...commands];
}
