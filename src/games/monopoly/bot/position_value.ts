import { type Group, type Property, redemptionCost } from "../rules/board.ts";
import { countOwned, housesOn } from "../rules/holdings.ts";
import type { Player, PublicState } from "../rules/state.ts";
import { earnedWith, earningsOf, type GroupEarnings } from "./earnings.ts";

/** The salaries that a player can expect to spend on houses soon. */
const COMING_SALARIES = 300;
/** The share of a player's credit that counts as money for houses, so that an empty purse deceives nobody. */
const USABLE_CREDIT = 0.5;

function comingCash({ credit }: Player): number {
  return COMING_SALARIES + credit * USABLE_CREDIT;
}

/** A whole group of streets, with the houses that stand on it. A chain of them is made much sooner than an array. */
interface Site {
  readonly earnings: GroupEarnings;
  readonly houses: number;
  /** The one that pays next best. */
  readonly next: Site | undefined;
}

function withSite(sites: Site | undefined, earnings: GroupEarnings, houses: number): Site {
  if (!sites || sites.earnings.payoff < earnings.payoff) return { earnings, houses, next: sites };
  return { earnings: sites.earnings, houses: sites.houses, next: withSite(sites.next, earnings, houses) };
}

/**
 * A player's stake in the groups that a trade touches, before or after it. The player's whole groups count too, since
 * cash is worth more to somebody with streets to build on.
 */
export class PositionValue {
  /** How many of the touched groups are whole. */
  touchedSites = 0;
  /** The prices of the properties, less what it costs to lift their mortgages. */
  #assets = 0;
  /** What will come in for houses, less the mortgages that must be lifted before they can be built. */
  #reserves = 0;
  /** From one rival in one turn, without the whole groups. */
  #income = 0;
  /** The best first. */
  #sites: Site | undefined;

  /** Each of the `traded` squares counts as the player's if it is not now, and the other way round. */
  constructor(state: PublicState, seat: number, touched: readonly Group[], traded: readonly number[]) {
    const player = state.players[seat];
    this.#reserves = comingCash(player);
    for (let place = 0; place < player.groups.length; place++) {
      const group = player.groups[place];
      if (!touched.includes(group)) {
        this.#sites = withSite(this.#sites, earningsOf(state, group), housesOn(state, group));
      }
    }
    for (const group of touched) this.#addShare(state, seat, earningsOf(state, group), traded);
  }

  /** In dollars: the cash, the properties, and the rent from `visits` turns of rivals once the cash is in houses. */
  worthWith(cash: number, visits: number): number {
    let funds = cash + this.#reserves;
    let income = this.#income;
    for (let site = this.#sites; site; site = site.next) {
      const { earnings, houses } = site;
      const { housePrice } = earnings.group;
      const added = funds > 0 ? Math.min(earnings.built.length - 1 - houses, funds / housePrice) : 0;
      funds -= added * housePrice;
      income += earnedWith(earnings, houses + added);
    }
    return cash + this.#assets + income * visits;
  }

  #addShare(state: PublicState, seat: number, earnings: GroupEarnings, traded: readonly number[]): void {
    const { members } = earnings.group;
    let owned = 0;
    let debt = 0;
    let share = 0;
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      const { owner, isMortgaged } = state.deeds[member.index];
      if ((owner === seat) === traded.includes(member.index)) continue;
      owned++;
      share += earnings.shares[place];
      this.#assets += member.price;
      if (isMortgaged) debt += redemptionCost(member);
    }
    this.#assets -= debt;
    this.#income += earnings.prospect[owned];
    if (owned < members.length || earnings.built.length === 0) {
      this.#income += share * earnings.bare[owned];
    } else {
      this.touchedSites++;
      this.#reserves -= debt;
      this.#sites = withSite(this.#sites, earnings, 0);
    }
  }
}

/** What one more property would earn `seat` from one rival in one turn, with the houses that it would allow. */
export function incomeFrom(state: PublicState, seat: number, property: Property): number {
  const earnings = earningsOf(state, property.group);
  const { bare, prospect, built, group } = earnings;
  const owned = countOwned(state, group, seat);
  const size = group.members.length;
  const funds = state.players[seat].cash + comingCash(state.players[seat]);
  const isSite = owned + 1 === size && built.length > 0;
  const rent = isSite ? earnedWith(earnings, funds / group.housePrice) : bare[owned + 1] * (owned + 1) / size;
  return rent + prospect[owned + 1] - bare[owned] * owned / size - prospect[owned];
}
