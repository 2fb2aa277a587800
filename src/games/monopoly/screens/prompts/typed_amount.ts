import { MOST_CASH } from "../../rules/state.ts";

export const TYPING_KEYS: readonly string[] = [..."0123456789", "backspace"];

/** An amount after one of the `TYPING_KEYS`. */
export function typedAmount(amount: number, key: string): number {
  return key === "backspace" ? Math.floor(amount / 10) : Math.min(MOST_CASH, amount * 10 + Number(key));
}
