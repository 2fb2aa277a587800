/** The expert's look ahead: the game played on for a fixed number of rounds, with every roll replaced by its average. */
import { clamp, sum } from "../../../base/numbers.ts";
import { type Group, mortgageValue, type Property, redemptionCost } from "../rules/board.ts";
import { AVERAGE_ROLL, housesOn } from "../rules/holdings.ts";
import { type PublicState, seatsLeft, type Trade } from "../rules/state.ts";
import { earnedWith, earningsOf, type GroupEarnings } from "./earnings.ts";

const STEPS = 6;
const ROUNDS_A_STEP = 2;
/** What cards and taxes leave of the salary. */
const NET_SALARY = 0.8;
/** What a player is taken to keep back from building. */
const RESERVE = 50;
/** After the last step, rents count for so many rounds more, and the prospect of a group for so many. */
const LATER_ROUNDS = 12;
const PROSPECT_ROUNDS = 24;
/** Even a player who is forecast to lose all has about the chances of one with half of this, since dice are not averages. */
const LEAST_WORTH = 2000;

/** A whole group of streets. Its houses need not be a whole number. */
interface Site {
  readonly earnings: GroupEarnings;
  houses: number;
}

/** One player in the forecast. Rents are those from one rival in one turn. */
class Estate {
  /** The cash once all is mortgaged but the whole groups, and nothing in those. */
  funds: number;
  rent = 0;
  /** What mortgaging the properties outside the whole groups raises, and their rent while it is not needed. */
  #spareCredit = 0;
  #spareRent = 0;
  #siteCredit = 0;
  #prospect = 0;
  /** The best first. */
  #sites: Site[] = [];

  constructor(state: PublicState, seat: number, owners: readonly number[], income: number) {
    this.funds = state.players[seat].cash + income;
    for (const group of state.board.groups) this.#addShare(state, seat, group, owners);
    this.funds += this.#spareCredit;
    this.#sites.sort((a, b) => b.earnings.payoff - a.earnings.payoff);
  }

  /** Builds with what is left over, or sells for what is lacking. Returns the houses that the bank has then. */
  adjust(stock: number): number {
    const sites = this.#sites;
    for (let place = 0; place < sites.length && this.funds > RESERVE; place++) {
      const site = sites[place];
      const { built, group: { housePrice } } = site.earnings;
      const added = Math.min(built.length - 1 - site.houses, (this.funds - RESERVE) / housePrice, stock);
      site.houses += added;
      stock -= added;
      this.funds -= added * housePrice;
    }
    for (let place = sites.length - 1; place >= 0 && this.funds < 0; place--) {
      const site = sites[place];
      const refund = site.earnings.group.housePrice / 2;
      const sold = Math.min(site.houses, -this.funds / refund);
      site.houses -= sold;
      stock += sold;
      this.funds += sold * refund;
    }
    this.rent = this.#spareRent * clamp(this.funds / (this.#spareCredit + 1), 0, 1);
    for (let place = 0; place < sites.length; place++) {
      this.rent += earnedWith(sites[place].earnings, sites[place].houses);
    }
    return stock;
  }

  worth(rivals: number): number {
    const buildings = sum(this.#sites.map(({ earnings, houses }) => houses * earnings.group.housePrice));
    return this.funds + this.#spareCredit + 2 * this.#siteCredit + buildings +
      this.#prospect * rivals * PROSPECT_ROUNDS;
  }

  #addShare(state: PublicState, seat: number, group: Group, owners: readonly number[]): void {
    const { members } = group;
    let [owned, share, credit] = [0, 0, 0];
    const earnings = earningsOf(state, group);
    for (let place = 0; place < members.length; place++) {
      const member = members[place];
      if (owners[member.index] !== seat) continue;
      owned++;
      share += earnings.shares[place];
      credit += mortgageValue(member);
      if (state.deeds[member.index].isMortgaged) this.funds -= redemptionCost(member);
    }
    if (owned === members.length && group.kind === "street") {
      this.#siteCredit += credit;
      this.#sites.push({ earnings, houses: housesOn(state, group) });
      return;
    }
    this.#spareCredit += credit;
    this.#spareRent += share * earnings.bare[owned];
    this.#prospect += earnings.prospect[owned];
  }
}

/** One player's prospects, from 0 to 1, as things stand or after a deal. */
export class Forecast {
  constructor(private readonly state: PublicState, private readonly seat: number) {}

  asItStands(): number {
    return this.#run(this.#owners(), () => 0);
  }

  afterTrade({ from, to, gives, gets }: Trade): number {
    const owners = this.#owners();
    for (const index of gives.squares) owners[index] = to;
    for (const index of gets.squares) owners[index] = from;
    const paid = gives.cash - gets.cash + (gives.cards - gets.cards) * this.state.board.fine;
    return this.#run(owners, (seat) => seat === from ? -paid : seat === to ? paid : 0);
  }

  afterSale({ index }: Property, buyer: number, price: number): number {
    const owners = this.#owners();
    owners[index] = buyer;
    return this.#run(owners, (seat) => seat === buyer ? -price : 0);
  }

  #owners(): number[] {
    return this.state.deeds.map(({ owner }) => owner);
  }

  #run(owners: readonly number[], incomeOf: (seat: number) => number): number {
    const { state } = this;
    const seats = seatsLeft(state);
    const estates = seats.map((seat) => new Estate(state, seat, owners, incomeOf(seat)));
    const salary = state.board.salary * AVERAGE_ROLL / state.board.squares.length * NET_SALARY;
    let stock = state.stock.houses + state.stock.hotels;
    let rents = 0;
    for (let step = 0; step < STEPS; step++) {
      rents = 0;
      for (const estate of estates) {
        stock = estate.adjust(stock);
        rents += estate.rent;
      }
      for (const estate of estates) estate.funds += ROUNDS_A_STEP * (salary + estate.rent * estates.length - rents);
    }
    // The richer player wins more than a rich player's share of the games, so worth counts squared.
    const strengths = estates.map((estate) => {
      const worth = estate.worth(estates.length - 1) + LATER_ROUNDS * (estate.rent * estates.length - rents);
      const positive = worth + Math.sqrt(worth * worth + LEAST_WORTH * LEAST_WORTH);
      return positive * positive;
    });
    return strengths[seats.indexOf(this.seat)] / sum(strengths);
  }
}
