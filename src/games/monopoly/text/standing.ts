import { counted, listed } from "../../../base/words.ts";
import { HOTEL, money, type Property } from "../rules/board.ts";
import { netWorth } from "../rules/holdings.ts";
import { SWITCH_NAMES, SWITCHES } from "../rules/rule_sets.ts";
import { type PublicState, seatsLeft } from "../rules/state.ts";
import { ranking } from "../rules/turns.ts";

/** "2 houses", "hotel", "mortgaged", or nothing. */
export function conditionOf({ deeds }: PublicState, { index }: Property): string {
  const { houses, isMortgaged } = deeds[index];
  if (houses > 0) return houses === HOTEL ? "hotel" : counted(houses, "house");
  return isMortgaged ? "mortgaged" : "";
}

/** Everybody in one line, for after each turn. */
export function briefStanding(state: PublicState): string {
  const entries = seatsLeft(state).map((seat) => {
    const { name, cash, isJailed, properties } = state.players[seat];
    const owned = counted(properties.length, "property", "properties");
    return `${name} ${money(state, cash)}, ${owned}${isJailed ? ", in jail" : ""}`;
  });
  return `Standing: ${entries.join("; ")}.`;
}

export function fullStanding(state: PublicState): string[] {
  const { board, rules, round, stock, pot, houseRules } = state;
  const status = state.isOver
    ? `${state.players[state.turn].name} has won`
    : `${state.players[state.turn].name}'s turn`;
  return [
    `${board.name}, ${rules.name} rules, round ${round}: ${status}.`,
    ...houseRulesSentence(state),
    ...seatsLeft(state).flatMap((seat) => playerLines(state, seat)),
    ...rules.hasDealing
      ? [`The bank has ${counted(stock.houses, "house")} and ${counted(stock.hotels, "hotel")}.`]
      : [],
    ...houseRules.timeLimit === undefined ? [] : [`The game has run for ${counted(state.minutes, "minute")}.`],
    ...houseRules.pot ? [`The pot holds ${money(state, pot)}.`] : [],
  ];
}

export function finalPlaces(state: PublicState): string[] {
  return ranking(state).map((seat, place) => {
    const { name, isOut } = state.players[seat];
    return `Place ${place + 1}: ${name}, ${isOut ? "bankrupt" : `worth ${money(state, netWorth(state, seat))}`}.`;
  });
}

export function houseRulesSentence({ board, houseRules }: Pick<PublicState, "board" | "houseRules">): string[] {
  const { startingCash, roundLimit, timeLimit } = houseRules;
  const rules: string[] = SWITCH_NAMES.filter((rule) => houseRules[rule]).map((rule) => SWITCHES[rule].label);
  if (startingCash !== undefined) rules.push(`${money({ board }, startingCash)} to start`);
  if (roundLimit !== undefined) rules.push(`The richest wins after ${counted(roundLimit, "round")}`);
  if (timeLimit !== undefined) rules.push(`The richest wins after ${counted(timeLimit, "minute")}`);
  return rules.length > 0 ? [`House rules: ${rules.join(". ")}.`] : [];
}

function playerLines(state: PublicState, seat: number): string[] {
  const { name, bot, cash, at, isJailed, failedRolls, cards, properties } = state.players[seat];
  const place = isJailed
    ? `in jail after ${counted(failedRolls, "failed roll")}`
    : `on ${state.board.squares[at].name} (${at})`;
  const kept = cards > 0 ? `, keeps ${counted(cards, "jail card")}` : "";
  const owned = properties.map((property) => {
    const condition = conditionOf(state, property);
    return `${property.name} (${property.index}${condition && `, ${condition}`})`;
  });
  const who = bot ? `${name} (${bot} bot)` : name;
  return [
    `${who} has ${money(state, cash)}, is ${place}${kept}, and is worth ${money(state, netWorth(state, seat))}.`,
    ...owned.length > 0 ? [`  Owns ${listed(owned)}.`] : [],
  ];
}
