/** Who may act when. Nothing else decides it. */
import { money } from "./board.ts";
import { isHotelNext } from "./building.ts";
import { actorOf, hasTrades, type Phase, phaseOf, type PublicState } from "./state.ts";

export interface Timing {
  /** When the player who has to answer may do it. */
  readonly phases: readonly Phase[];
  /** When anybody else may. A move with `dealing` is open to them only under the official rules. */
  readonly outOfTurn?: readonly Phase[];
  /** For a move that only the rules with dealing have: what the others lack. */
  readonly dealing?: string;
  /** The reason in any other phase, in place of what that phase waits for. */
  readonly untimely?: string;
}

export const BETWEEN_ROLLS: readonly Phase[] = ["roll", "offer", "end", "wait"];

export const ANY_TIME: readonly Phase[] = [...BETWEEN_ROLLS, "move", "tax", "auction", "site", "debt", "trade"];

/** What each phase waits for, as the reason why something else cannot be done. */
const AWAITED: Readonly<Record<Phase, (state: PublicState, name: string) => string>> = {
  roll: ({ doubles }, name) => `${name} has to roll${doubles > 0 ? " again after a double" : " first"}.`,
  move: (_, name) => `${name} has to choose a square first.`,
  offer: ({ offered }, name) => `${name} has to buy ${offered?.name} or pass first.`,
  tax: (_, name) => `${name} has to choose how to pay the tax first.`,
  auction: (state, name) => `${name} has to bid for ${lotName(state)} or pass first.`,
  site: (state, name) => `${name} has to choose a street for ${lotName(state)} first.`,
  debt: (state, name) =>
    `${name} owes ${money(state, state.debts[0].amount)}, and has to raise it or go bankrupt first.`,
  trade: (_, name) => `${name} has to answer the offer first.`,
  wait: ({ players, turn }, name) => `It is ${players[turn].name}'s roll, once ${name} lets the game go on.`,
  end: (_, name) => `${name} has already rolled, and nothing waits for an answer.`,
  over: () => "The game is over.",
};

/** What is being auctioned. */
export function lotName(state: PublicState): string {
  const { property, isForBuilding } = state.auction ?? {};
  if (!property || !isForBuilding) return property?.name ?? "nothing";
  return isHotelNext(state, property) ? "a hotel" : "a house";
}

export function refuseNow(state: PublicState, seat: number, timing: Timing): string | undefined {
  const { phases, dealing } = timing;
  const lack = dealing === undefined ? undefined : refuseDealing(state, dealing);
  if (lack !== undefined) return lack;
  const phase = phaseOf(state);
  const actor = actorOf(state);
  for (let i = 0; seat === actor && i < phases.length; i++) if (phases[i] === phase) return undefined;
  return refuseUnasked(state, seat, timing);
}

function refuseDealing(state: PublicState, dealing: string): string | undefined {
  if (!state.rules.hasDealing) return `The ${state.rules.name} rules have no ${dealing}.`;
  return dealing === "trades" && !hasTrades(state) ? "A house rule forbids trades in this game." : undefined;
}

/** For a move that does not answer the question of the moment. */
function refuseUnasked(state: PublicState, seat: number, { outOfTurn, dealing, untimely }: Timing): string | undefined {
  const phase = phaseOf(state);
  const actor = actorOf(state);
  const { name } = state.players[actor];
  if (phase === "over") return AWAITED.over(state, name);
  if (seat === actor) return untimely ? `${name} ${untimely}.` : AWAITED[phase](state, name);
  if (state.players[seat]?.isOut !== false) return "That player is not in the game.";
  const isOpen = outOfTurn?.includes(phase) && (dealing === undefined || state.rules.isOfficial);
  return isOpen ? undefined : `The game is waiting for ${name}.`;
}
