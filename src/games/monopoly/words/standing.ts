import { counted, dollars, listed } from "../../../base/words.ts";
import { HOTEL, type Property } from "../rules/board.ts";
import { netWorth } from "../rules/holdings.ts";
import { SWITCH_NAMES, SWITCHES } from "../rules/rule_sets.ts";
import { seatsLeft, type Table } from "../rules/state.ts";

/** "2 houses", "hotel", "mortgaged", or nothing. */
export function conditionOf({ deeds }: Table, { index }: Property): string {
  const { houses, isMortgaged } = deeds[index];
  if (houses > 0) return houses === HOTEL ? "hotel" : counted(houses, "house");
  return isMortgaged ? "mortgaged" : "";
}

/** Everybody in one line, for after each turn. */
export function briefStanding(table: Table): string {
  const entries = seatsLeft(table).map((seat) => {
    const { name, cash, isJailed, properties } = table.players[seat];
    const owned = counted(properties.length, "property", "properties");
    return `${name} ${dollars(cash)}, ${owned}${isJailed ? ", in jail" : ""}`;
  });
  return `Standing: ${entries.join("; ")}.`;
}

export function fullStanding(table: Table): string[] {
  const { board, rules, round, stock, pot, houseRules } = table;
  const state = table.isOver ? `${table.players[table.turn].name} has won` : `${table.players[table.turn].name}'s turn`;
  return [
    `${board.name}, ${rules.name} rules, round ${round}: ${state}.`,
    ...houseRulesSentence(table),
    ...seatsLeft(table).flatMap((seat) => playerLines(table, seat)),
    ...rules.hasDealing
      ? [`The bank has ${counted(stock.houses, "house")} and ${counted(stock.hotels, "hotel")}.`]
      : [],
    ...houseRules.pot ? [`The pot holds ${dollars(pot)}.`] : [],
  ];
}

export function houseRulesSentence({ houseRules }: Pick<Table, "houseRules">): string[] {
  const { startingCash, roundLimit } = houseRules;
  const rules: string[] = SWITCH_NAMES.filter((rule) => houseRules[rule]).map((rule) => SWITCHES[rule].label);
  if (startingCash !== undefined) rules.push(`${dollars(startingCash)} to start`);
  if (roundLimit !== undefined) rules.push(`The richest wins after ${counted(roundLimit, "round")}`);
  return rules.length > 0 ? [`House rules: ${rules.join(". ")}.`] : [];
}

function playerLines(table: Table, seat: number): string[] {
  const { name, bot, cash, at, isJailed, failedRolls, cards, properties } = table.players[seat];
  const place = isJailed
    ? `in jail after ${counted(failedRolls, "failed roll")}`
    : `on ${table.board.squares[at].name} (${at})`;
  const kept = cards > 0 ? `, keeps ${counted(cards, "jail card")}` : "";
  const owned = properties.map((property) => {
    const condition = conditionOf(table, property);
    return `${property.name} (${property.index}${condition && `, ${condition}`})`;
  });
  const who = bot ? `${name} (${bot} bot)` : name;
  return [
    `${who} has ${dollars(cash)}, is ${place}${kept}, and is worth ${dollars(netWorth(table, seat))}.`,
    ...owned.length > 0 ? [`  Owns ${listed(owned)}.`] : [],
  ];
}
