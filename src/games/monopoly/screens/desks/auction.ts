import { clamp } from "../../../../base/numbers.ts";
import { dollars } from "../../../../base/words.ts";
import type { Command } from "../../../../ui/screen.ts";
import { bold, inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { actorOf, type Auction, BANK, seatsAfter, type Table } from "../../rules/state.ts";
import { questionOf } from "../../words/questions.ts";
import { token } from "../tokens.ts";
import { typedAmount, TYPING_KEYS } from "./amount.ts";
import { type Desk, type Host, manageButton, moveButton } from "./desk.ts";

const STEP = 10;
const LEAP = 50;
const STEPS: Readonly<Record<string, number>> = { up: STEP, right: STEP, down: -STEP, left: -STEP };

/** The bid that a person is making up. It starts afresh for each bidder and after each bid. */
export class Bidding {
  #amount = 0;
  #isTyped = false;
  #startedFor = "";

  desk(host: Host, auction: Auction): Desk {
    const { table } = host;
    const { cash } = table.players[actorOf(table)];
    const set = (amount: number): void => {
      this.#amount = clamp(amount, auction.bid + 1, Math.max(auction.bid + 1, cash));
      this.#isTyped = false;
    };
    const moment = `${table.round} ${auction.property.index} ${auction.bid} ${actorOf(table)}`;
    if (moment !== this.#startedFor) set(auction.bid + STEP);
    this.#startedFor = moment;
    const bid = moveButton(host, "b", `Bid ${dollars(this.#amount)}`, { type: "bid", amount: this.#amount });
    const canBid = cash > auction.bid;
    const commands: Command[] = [
      {
        keys: Object.keys(STEPS),
        keyLabel: "↑↓",
        label: `±${STEP}`,
        detail: "Change the bid",
        run: (key) => set(this.#amount + STEPS[key]),
      },
      { keys: TYPING_KEYS, keyLabel: "0-9", label: "Type a bid", run: (key) => this.#type(key) },
    ];
    return {
      prompt: questionOf(table),
      buttons: [
        { ...bid, isPrimary: canBid },
        { key: "-", label: `${STEP}`, detail: `Lower the bid by ${STEP}`, run: () => set(this.#amount - STEP) },
        { key: "+", label: `${LEAP}`, detail: `Raise the bid by ${LEAP}`, run: () => set(this.#amount + LEAP) },
        moveButton(host, "p", "Pass", { type: "pass" }, !canBid),
        manageButton(host),
      ],
      commands,
      ...auctionDisplay(table, auction),
    };
  }

  #type(key: string): void {
    this.#amount = typedAmount(this.#isTyped || key === "backspace" ? this.#amount : 0, key);
    this.#isTyped = true;
  }
}

/** What is shown of an auction, also while bots bid. */
export function auctionDisplay(table: Table, auction: Auction): Pick<Desk, "square" | "sheet"> {
  return {
    square: auction.property.index,
    sheet: {
      title: "Auction",
      rows: table.players.length + 4,
      draw: (view) => drawAuction(view.inset(1, 0), table, auction),
    },
  };
}

function drawAuction(view: View, table: Table, { property, bid, leader, waiting }: Auction): void {
  const seats = seatsAfter(table, table.players.length - 1);
  const isRoomy = view.height >= seats.length + 3;
  const standing = leader === BANK ? inked("no bid yet", THEME.muted) : bold(dollars(bid), THEME.accent);
  view.line(isRoomy ? 1 : 0, [property.name, ": ", standing], { align: "centre" });
  seats.forEach((seat, place) => {
    const [name, state] = view.row(place + (isRoomy ? 3 : 1)).splitAtColumn(-10);
    const isIn = seat === leader || waiting.includes(seat);
    name.line(0, [token(table, seat), ` ${table.players[seat].name}`], { ink: isIn ? THEME.text : THEME.faint });
    const word = seat === leader
      ? bold("leads", THEME.accent)
      : seat === waiting[0]
      ? "◂ to bid"
      : isIn
      ? ""
      : inked("out", THEME.faint);
    state.line(0, word, { align: "right" });
  });
}
