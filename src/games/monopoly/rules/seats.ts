/** What concerns who sits at the table, and when, more than the game. */
import { counted } from "../../../base/words.ts";
import type { Emit } from "./events.ts";
import type { BotLevel } from "./setup.ts";
import { ANYBODY, BANK, type PublicState, type Wait } from "./state.ts";

export function refuseWait({ players }: PublicState, seat: number, before: number): string | undefined {
  if (players[seat].bot) return `${players[seat].name} is played by a bot, and nobody waits for a bot.`;
  if (before === ANYBODY || (players[before]?.bot && !players[before].isOut)) return undefined;
  return "Only a bot that is still in the game can be made to wait.";
}

export function beginWait(state: PublicState, seat: number, before: number): void {
  state.waits = [...state.waits.filter((wait) => wait.seat !== seat), { seat, before }];
}

export function isWaitedFor({ waits }: PublicState, seat: number): boolean {
  return waits.some((wait) => wait.seat === seat);
}

export function endWait(state: PublicState, seat: number): void {
  state.waits = state.waits.filter((wait) => wait.seat !== seat);
}

/** A roll ends the chance to lift a mortgage for the principal, and the roller's own wish to deal first. */
export function closeDealing(state: PublicState): void {
  if (state.waits.length > 0) state.waits = waitsAfterRoll(state);
  if (state.interestPaid.length > 0) state.interestPaid = [];
}

function waitsAfterRoll({ waits, turn, interestPaid, deeds }: PublicState): Wait[] {
  const isDone = (seat: number): boolean =>
    seat === turn || interestPaid.some(({ index }) => deeds[index].owner === seat);
  return waits.filter(({ seat, before }) => before !== ANYBODY || !isDone(seat));
}

export function refuseSeating({ players }: PublicState, seat: number, bot: BotLevel | undefined): string | undefined {
  const { name } = players[seat];
  return players[seat].bot === bot ? `${name} is already played by ${bot ? "that bot" : "a person"}.` : undefined;
}

export function seatPlayer(state: PublicState, seat: number, bot: BotLevel | undefined, emit: Emit): void {
  state.players[seat].bot = bot;
  state.waits = state.waits.filter((wait) => wait.seat !== seat && wait.before !== seat);
  emit?.({ type: "seated", seat, bot });
}

export function refuseClock({ houseRules: { timeLimit }, minutes }: PublicState, shown: number): string | undefined {
  if (timeLimit === undefined) return "This game has no time limit.";
  if (Number.isInteger(shown) && shown > minutes && shown <= timeLimit) return undefined;
  return `The clock stands at ${minutes} of ${counted(timeLimit, "minute")}, and only goes forward.`;
}

/** The rules read no clock, so the passing of time is a move, and a replay has it too. */
export function setClock(state: PublicState, minutes: number, emit: Emit): void {
  state.minutes = minutes;
  if (isTimeUp(state)) emit?.({ type: "time-up", seat: BANK });
}

export function isTimeUp({ minutes, houseRules }: PublicState): boolean {
  return minutes >= (houseRules.timeLimit ?? Infinity);
}
