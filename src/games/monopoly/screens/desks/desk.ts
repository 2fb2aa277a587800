import type { Command } from "../../../../ui/screen.ts";
import type { Text } from "../../../../ui/text.ts";
import type { Button } from "../../../../ui/widgets/button.ts";
import { type Action, refusalOf } from "../../rules/actions.ts";
import type { Table } from "../../rules/state.ts";
import type { Centre } from "../centre/centre.ts";

export interface DeskButton extends Button {
  readonly key: string;
  /** For the help. */
  readonly detail?: string;
  /** Enter and Space press it too. */
  readonly isPrimary?: boolean;
}

/** The question that a person has to answer now, and the means to answer it. */
export interface Desk {
  readonly prompt: Text;
  readonly buttons: readonly DeskButton[];
  /** Keys that have no button. */
  readonly commands?: readonly Command[];
  /** The square whose card is shown. */
  readonly square?: number;
  readonly sheet?: Centre["sheet"];
}

/** What a desk can ask of the screen that it stands on. */
export interface Host {
  readonly table: Table;
  /** Makes a move, or says why it cannot be made. */
  play(action: Action): void;
  manage(): void;
  trade(): void;
  /** Asks first, for a move that cannot be taken back. */
  confirm(action: Action<"bankrupt" | "finish">): void;
}

/** A button for a move. It is dim while the move is illegal, and then tells why. */
export function moveButton(host: Host, key: string, label: string, action: Action, isPrimary = false): DeskButton {
  const isDim = refusalOf(host.table, action) !== undefined;
  return { key, label, isDim, isPrimary: isPrimary && !isDim, run: () => host.play(action) };
}

export function manageButton(host: Host, label = "Manage"): DeskButton {
  return { key: "m", label, detail: "Build, sell, mortgage and unmortgage", run: () => host.manage() };
}

export function commandsOf({ buttons, commands = [] }: Desk): Command[] {
  const ofButtons = buttons.map(({ key, label, detail, isPrimary, run }) => ({
    keys: isPrimary ? [...new Set(["enter", "space", key])] : [key],
    label,
    detail,
    isMinor: key === "+" || key === "-",
    run,
  }));
  return [...ofButtons, ...commands];
}
