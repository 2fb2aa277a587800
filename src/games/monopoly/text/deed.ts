import { range } from "../../../base/numbers.ts";
import { counted, percent } from "../../../base/words.ts";
import { HOTEL, money, mortgageValue, type Place, type Property, type Square } from "../rules/board.ts";
import { housePaybackTurns, paybackTurns } from "../rules/forecasts.ts";
import { countOwned, liftingCost, rentWith } from "../rules/holdings.ts";
import { oddsOf } from "../rules/odds.ts";
import { actorOf, BANK, type PublicState, seatsLeft } from "../rules/state.ts";
import { inmatesSentence, nameOf } from "./narration.ts";

/** One line of a deed, for the card on the screen and for plain mode alike. */
export interface Fact {
  readonly label: string;
  readonly value: string;
  /** The rent that a visitor pays now. */
  readonly isCurrent?: boolean;
}

/** More rows of rents than this do not fit a card. */
const MOST_COUNTS = 6;
const LONGEST_PAYBACK = 99_999;

export function rentFacts(state: PublicState, property: Property): Fact[] {
  const { kind, group } = property;
  const size = group.members.length;
  const { owner, houses, isMortgaged } = state.deeds[property.index];
  const ownedNow = owner === BANK || isMortgaged ? 0 : countOwned(state, group, owner);
  const fact = (label: string, owned: number, built: number, isCurrent: boolean): Fact => {
    const rent = rentWith(state, property, owned, built, 1);
    return {
      label,
      value: kind === "utility" && state.rules.hasDealing ? `${rent} x dice` : money(state, rent),
      isCurrent,
    };
  };
  if (kind !== "street") {
    return range(Math.min(size, MOST_COUNTS)).map((others) =>
      fact(`Rent, ${others + 1} owned`, others + 1, 0, ownedNow === others + 1)
    );
  }
  return [
    ...size > 1 ? [fact("Rent", 1, 0, ownedNow > 0 && ownedNow < size)] : [],
    fact(size > 1 ? "Whole group" : "Rent", size, 0, ownedNow === size && houses === 0),
    ...range(state.rules.hasDealing ? HOTEL : 0).map((fewer) => fewer + 1)
      .map((built) => fact(built === HOTEL ? "Hotel" : counted(built, "house"), size, built, houses === built)),
  ];
}

export function costFacts(state: PublicState, property: Property): Fact[] {
  const { rules, deeds } = state;
  if (!rules.hasDealing) return [];
  const mortgage = deeds[property.index].isMortgaged
    ? { label: "Unmortgage", value: money(state, liftingCost(state, property)) }
    : { label: "Mortgage", value: money(state, mortgageValue(property)) };
  return property.kind === "street"
    ? [{ label: "A house costs", value: money(state, property.group.housePrice) }, mortgage]
    : [mortgage];
}

/** Who has the rest of the group. */
export function groupFacts({ deeds, players }: PublicState, property: Property): Fact[] {
  return property.group.members.filter((other) => other !== property)
    .map(({ name, index }) => ({ label: name, value: players[deeds[index].owner]?.name ?? "for sale" }));
}

export function landingFact({ board, rules }: PublicState, { index }: Square): Fact {
  return { label: "Landed on", value: `${percent(oddsOf(board, rules).landings[index], 2)} of rolls` };
}

export function oddsFacts(state: PublicState, property: Property): Fact[] {
  const turns = (count: number): string => count > LONGEST_PAYBACK ? "never" : counted(count, "turn");
  const house = housePaybackTurns(state, property);
  return [
    landingFact(state, property),
    { label: "Pays back in", value: turns(paybackTurns(state, property, actorOf(state))) },
    ...house === undefined ? [] : [{ label: "Next house in", value: turns(house) }],
  ];
}

const PLACE_NOTES: Readonly<Record<Place["kind"], (state: PublicState, place: Place) => string>> = {
  "go": ({ board, houseRules }) => {
    const landing = houseRules["double-go"] ? ", and twice that for landing here" : " or landing here";
    return `Collect ${money({ board }, board.salary)} for passing${landing}.`;
  },
  "chance": () => "Draw a card.",
  "chest": () => "Draw a card.",
  "tax": (state, { tax }) => `Pay the bank ${money(state, tax)}.`,
  "jail": (state) => {
    const inmates = seatsLeft(state).filter((seat) => state.players[seat].isJailed);
    return `Landing here is only a visit. ${inmatesSentence(state, inmates)}`;
  },
  "parking": (state) =>
    state.houseRules.pot ? `Collect the pot, now ${money(state, state.pot)}.` : "Rest here for free.",
  "go-to-jail": () => "Go straight to jail, with no salary.",
};

export function placeNote(state: PublicState, place: Place): string {
  return PLACE_NOTES[place.kind](state, place);
}

/** Any square in one paragraph. */
export function describeSquare(state: PublicState, square: Square): string {
  const told = (facts: readonly Fact[]): string => facts.map(({ label, value }) => `${label} ${value}.`).join(" ");
  const title = `${square.name}, square ${square.index}`;
  if (!square.group) return `${title}. ${placeNote(state, square)} ${told([landingFact(state, square)])}`;
  const { owner } = state.deeds[square.index];
  const facts = [...rentFacts(state, square), ...costFacts(state, square), ...oddsFacts(state, square)];
  const status = owner === BANK ? "for sale" : `owned by ${nameOf(state, owner)}`;
  return `Deed: ${title}, ${square.group.name} group, ${status}. Price ${money(state, square.price)}. ${told(facts)}`;
}
