import { sum } from "../../../base/numbers.ts";
import { inQuotes } from "../../../base/words.ts";
import type { Field } from "../../../files/fields.ts";
import { type Line, nameField } from "../../../files/line.ts";
import type { Source } from "../../../files/source.ts";
import type { Writer } from "../../../files/writer.ts";
import { HOTEL, type Property, type Square } from "../rules/board.ts";
import { ownsGroup, setHouses, setMortgaged, transfer } from "../rules/holdings.ts";
import { TRIES_IN_JAIL } from "../rules/movement.ts";
import { BOT_LEVELS, type BotLevel, LONGEST_NAME, MOST_PLAYERS, type NewPlayer } from "../rules/setup.ts";
import { BANK, type MonopolyState, type PublicState } from "../rules/state.ts";
import type { Deferred, Reference } from "./deferred.ts";
import { CASH, MOST_CARDS } from "./limits.ts";
import { needDealing, readPlace, readProperty, readSeat, squareLabel } from "./references.ts";

/** Reads who plays and what they own: the `player`, `out` and `owns` lines. */
export class HoldingsReader {
  readonly newPlayers: NewPlayer[] = [];
  readonly #ownedOn = new Map<Property, Line>();

  constructor(private readonly source: Source) {}

  readPlayer(line: Line, isOut: boolean): Deferred {
    const name = line.name("the player's name", LONGEST_NAME, { defines: "player" });
    if (this.newPlayers.length === MOST_PLAYERS) {
      line.fail(`${inQuotes(name)} is past the limit of ${MOST_PLAYERS} players.`);
    }
    this.source.once(line, `a player named ${inQuotes(name.toLowerCase())}`);
    // The seat is taken even if the rest of the line is wrong, so that the lines which name it can be checked.
    const player: { name: string; bot: BotLevel | undefined } = { name, bot: undefined };
    const seat = this.newPlayers.push(player) - 1;
    const bot = (): BotLevel =>
      player.bot = isAtLevel(line) ? line.word("the bot's level", BOT_LEVELS, { default: "normal" }) : "normal";
    if (!isOut) return readStanding(line, seat, bot);
    line.labelled({ bot });
    return ({ players }) => void Object.assign(players[seat], { isOut, cash: 0 });
  }

  readOwns(line: Line): Deferred {
    const [owner, square] = [readSeat(line, "the owner"), readProperty(line, "the square")];
    let [houses, isMortgaged] = [0, false];
    line.labelled({
      houses: () => houses = line.whole("the number of houses", { least: 0, most: HOTEL, default: 0 }),
      hotel: () => houses = HOTEL,
      mortgaged: () => isMortgaged = true,
    });
    return (state) => {
      const [seat, property] = [owner(state), square(state)];
      this.#claim(state, line, property, seat);
      if (houses > 0 && property.kind !== "street") {
        line.fail(`${squareLabel(property)} is a ${property.kind}, and houses stand only on streets.`);
      }
      if (houses > 0 || isMortgaged) needDealing(line, state, houses > 0 ? "houses" : "mortgages");
      setMortgaged(state, property, isMortgaged);
      setHouses(state, property, houses);
      if (state.stock.houses >= 0 && state.stock.hotels >= 0) return;
      setHouses(state, property, 0);
      line.fail(
        `this builds more than the bank's stock of ${state.board.houses} houses and ${state.board.hotels} hotels.`,
      );
    };
  }

  /** Call it once every line has had its effect. */
  checkBuildings(state: PublicState): void {
    for (const [property, line] of this.#ownedOn) {
      const { group } = property;
      const { houses, owner } = state.deeds[property.index];
      if (houses === 0) continue;
      const later = (other: Property): number => Math.max(line.number, this.#ownedOn.get(other)?.number ?? 0);
      const mortgaged = group.members.find(({ index }) => state.deeds[index].isMortgaged);
      const lower = group.members.find(({ index }) => state.deeds[index].houses < houses - 1);
      const label = `${squareLabel(property)} has houses`;
      if (!ownsGroup(state, group, owner)) {
        const squares = group.members.map(({ index }) => index).join(", ");
        this.source.error(line.number, `${label}, but its owner lacks part of the ${group.name} group: ${squares}.`);
      } else if (mortgaged) {
        this.source.error(later(mortgaged), `${label}, so ${squareLabel(mortgaged)} of its group cannot be mortgaged.`);
      } else if (lower) {
        this.source.warn(later(lower), `${label} that ${squareLabel(lower)} lacks; in play they are built evenly.`);
      }
    }
  }

  #claim(state: MonopolyState, line: Line, property: Property, seat: number): void {
    const earlier = this.#ownedOn.get(property);
    if (earlier) {
      const owner = inQuotes(state.players[state.deeds[property.index].owner].name);
      line.fail(
        `${squareLabel(property)} is already owned by ${owner}, on line ${earlier.number}; it has only one owner.`,
      );
    }
    this.#ownedOn.set(property, line);
    transfer(state, property, seat);
  }
}

const LABELS = /^(cash|at|jail|cards|lapped)$/i;

function isAtLevel(line: Line): boolean {
  return line.hasMore && !LABELS.test(line.peek() ?? "");
}

function readStanding(line: Line, seat: number, bot: () => void): Deferred {
  let cash: number | undefined;
  let place: Reference<Square> | undefined;
  let failedRolls: number | undefined;
  let cards = 0;
  let hasLapped = false;
  const failures = { least: 0, most: TRIES_IN_JAIL - 1, default: 0 };
  line.labelled({
    cash: () => cash = line.money("the cash", { ...CASH, default: "the starting cash" }),
    at: () => place = readPlace(line, "the square"),
    jail: () => failedRolls = line.isAtNumber ? line.whole("the number of failed rolls in jail", failures) : 0,
    cards: () => cards = line.whole("the number of cards", { least: 0, most: MOST_CARDS, default: 0 }),
    lapped: () => hasLapped = true,
    bot,
  });
  return (state) => {
    const { board, players } = state;
    const isJailed = failedRolls !== undefined;
    const at = place?.(state).index ?? (isJailed ? board.jail : 0);
    if (isJailed && at !== board.jail) line.fail(`a player in jail is at ${board.jail}, but this one is at ${at}.`);
    if (sum(players.map((player) => player.cards)) + cards > MOST_CARDS) {
      line.fail(`the players' cards are past the limit of ${MOST_CARDS} in all.`);
    }
    Object.assign(players[seat], {
      cash: cash ?? players[seat].cash,
      at,
      isJailed,
      failedRolls: failedRolls ?? 0,
      cards,
      hasLapped: hasLapped && state.houseRules["speed-die"],
    });
  };
}

export function writePlayers({ players }: PublicState, out: Writer): void {
  for (const { name, cash, at, isJailed, failedRolls, cards, hasLapped, bot, isOut } of players) {
    const fields: Field[] = [nameField(name)];
    if (!isOut) fields.push("cash", cash, "at", at);
    if (isJailed) fields.push("jail", failedRolls);
    if (cards > 0) fields.push("cards", cards);
    if (bot) fields.push("bot", bot);
    if (hasLapped) fields.push("lapped");
    out.record(isOut ? "out" : "player", ...fields);
  }
}

export function writeDeeds({ players, deeds }: PublicState, out: Writer): void {
  deeds.forEach(({ owner, houses, isMortgaged }, index) => {
    if (owner === BANK) return;
    const state = [...houses > 0 ? ["houses", houses] : [], ...isMortgaged ? ["mortgaged"] : []];
    out.record("owns", nameField(players[owner].name), index, ...state);
  });
}
