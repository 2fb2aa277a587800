import { clamp } from "../../../../base/numbers.ts";
import { capitalized } from "../../../../base/words.ts";
import type { Command } from "../../../../ui/screen.ts";
import { bold, inked, type Text, widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { swatch } from "../../art/palette.ts";
import { token } from "../../art/tokens.ts";
import { leastBid } from "../../rules/auctions.ts";
import { money } from "../../rules/board.ts";
import { type Auction, BANK, type PublicState, seatsLeft } from "../../rules/state.ts";
import { lotName } from "../../rules/timing.ts";
import { questionOf } from "../../text/questions.ts";
import { manageButton, moveButton, primary, type Prompt, type PromptContext } from "./prompt.ts";
import { typedAmount, TYPING_KEYS } from "./typed_amount.ts";

const STEP = 10;
const LEAP = 50;
const STEPS: Readonly<Record<string, number>> = { up: STEP, right: STEP, down: -STEP, left: -STEP };

/** The bid that a person is making up. It starts afresh for each bidder and after each bid. */
export class AuctionPrompt {
  #amount = 0;
  #isTyped = false;
  #startedFor = "";

  prompt(context: PromptContext, auction: Auction): Prompt {
    const { state } = context;
    const { cash } = state.players[context.seat];
    const least = leastBid(state, context.seat, auction);
    const set = (amount: number): void => {
      this.#amount = clamp(amount, least, Math.max(least, cash));
      this.#isTyped = false;
    };
    const moment = `${state.round} ${auction.property.index} ${auction.bid} ${context.seat}`;
    if (moment !== this.#startedFor) set(auction.bid + STEP);
    this.#startedFor = moment;
    const bid = moveButton(context, "b", `Bid ${money(state, this.#amount)}`, { type: "bid", amount: this.#amount });
    const canBid = cash >= least;
    const commands: Command[] = [
      {
        keys: Object.keys(STEPS),
        keyLabel: "↑↓",
        label: `By ${STEP}`,
        detail: "Change the bid",
        run: (key) => set(this.#amount + STEPS[key]),
      },
      { keys: TYPING_KEYS, keyLabel: "0-9", label: "Type a bid", run: (key) => this.#type(key) },
    ];
    return {
      question: questionOf(state),
      buttons: [
        primary(bid, canBid),
        { key: "-", label: `${STEP}`, detail: `Lower the bid by ${STEP}`, run: () => set(this.#amount - STEP) },
        { key: "+", label: `${LEAP}`, detail: `Raise the bid by ${LEAP}`, run: () => set(this.#amount + LEAP) },
        primary(moveButton(context, "p", "Pass", { type: "pass" }), !canBid),
        manageButton(context),
      ],
      commands,
      ...auctionDisplay(state, auction),
    };
  }

  #type(key: string): void {
    this.#amount = typedAmount(this.#isTyped || key === "backspace" ? this.#amount : 0, key);
    this.#isTyped = true;
  }
}

/** What is shown of an auction, also while bots bid. */
export function auctionDisplay(state: PublicState, auction: Auction): Pick<Prompt, "square" | "panel"> {
  return {
    square: auction.property.index,
    panel: {
      title: "Auction",
      rows: state.players.length + 4,
      draw: (view) => drawAuction(view.inset(1, 0), state, auction),
    },
  };
}

function drawAuction(view: View, state: PublicState, auction: Auction): void {
  const { property, bid, leader, waiting } = auction;
  const seats = seatsLeft(state);
  const isRoomy = view.height >= seats.length + 3;
  const standing = leader === BANK ? inked("no bid yet", THEME.muted) : bold(money(state, bid), THEME.accent);
  const [head, rows] = view.splitAtRow(isRoomy ? 3 : 1);
  const [title, amount] = head.row(isRoomy ? 1 : 0).splitAtColumn(-widthOf(standing), 1);
  title.line(0, auction.isForBuilding ? capitalized(lotName(state)) : [swatch(property), ` ${property.name}`]);
  amount.line(0, standing);
  seats.forEach((seat, place) => {
    const [name, status] = rows.row(place).splitAtColumn(-10);
    const ink = seat === leader || waiting.includes(seat) ? THEME.text : THEME.faint;
    name.line(0, [token(state, seat), ` ${state.players[seat].name}`], { ink });
    status.line(0, stateOf(state, auction, seat), { align: "right" });
  });
}

function stateOf({ rules }: PublicState, { leader, waiting, passed }: Auction, seat: number): Text {
  if (seat === leader) return bold("leads", THEME.accent);
  if (seat === waiting[0]) return "◂ to bid";
  if (rules.isOfficial && passed.includes(seat)) return inked("passed", THEME.faint);
  return waiting.includes(seat) ? "" : inked("out", THEME.faint);
}
