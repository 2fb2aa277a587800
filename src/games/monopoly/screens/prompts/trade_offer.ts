import { bold, inked, padded, type Text, widthOf } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { swatch } from "../../art/palette.ts";
import { fittingName } from "../../art/square_names.ts";
import { token } from "../../art/tokens.ts";
import { money, type Property } from "../../rules/board.ts";
import { transferFee } from "../../rules/holdings.ts";
import type { PublicState, Trade } from "../../rules/state.ts";
import { groupsGiven, propertiesIn, reversed } from "../../rules/trading.ts";
import { feeSentences, groupChangesOf } from "../../text/groups.ts";
import { itemsOf } from "../../text/narration.ts";
import { questionOf } from "../../text/questions.ts";
import { moveButton, type Prompt, type PromptContext } from "./prompt.ts";

/** The two headings, and the gap between the sides. */
const SIDE_ROWS = 3;

/** Answering an offer. No button is the primary one, so that Enter, pressed to hurry the bots, signs nothing. */
export function tradeOfferPrompt(context: PromptContext, trade: Trade): Prompt {
  return {
    question: questionOf(context.state),
    buttons: [
      moveButton(context, "a", "Accept", { type: "accept" }),
      moveButton(context, "p", "Decline", { type: "pass" }),
      {
        key: "c",
        label: "Details, or counter",
        detail: "See the groups and rents, and make a counter-offer",
        run: () => context.trade(),
      },
    ],
    ...offerDisplay(context.state, trade),
  };
}

/** What is shown of an offer, also while a bot weighs it. */
export function offerDisplay(state: PublicState, trade: Trade): Pick<Prompt, "square" | "panel"> {
  const square = trade.gets.squares[0] ?? trade.gives.squares[0];
  const rows = itemCount(state, trade) + SIDE_ROWS + groupsGiven(state, trade).length +
    groupsGiven(state, reversed(trade)).length + feeSentences(state, trade).length;
  return { square, panel: { title: "Offer", rows, draw: (view) => drawOffer(view.inset(1, 0), state, trade) } };
}

function itemCount(state: PublicState, { gives, gets }: Trade): number {
  return itemsOf(state, gives).length + itemsOf(state, gets).length;
}

/** Where the two sides do not fit, each has half of the rows, and more if the other needs fewer. */
function drawOffer(view: View, state: PublicState, trade: Trade): void {
  const [first, second] = [trade, reversed(trade)].map((side) => linesOf(state, side, view.width));
  const gap = first.length + second.length < view.height ? [""] : [];
  const upper = cutTo(first, Math.max(Math.floor(view.height / 2), view.height - second.length));
  [...upper, ...gap, ...cutTo(second, view.height - upper.length)].forEach((line, y) => view.line(y, line));
}

/** Who gives what, and which groups that makes whole. */
function linesOf(state: PublicState, side: Trade, width: number): Text[] {
  const { from, to, gives } = side;
  const items = itemsOf(state, gives).map((item, place) => {
    const property: Property | undefined = propertiesIn(state, gives)[place];
    return property ? propertyLine(state, side, property, width) : `  ${item}`;
  });
  const warnings = groupsGiven(state, side).map(({ name }) =>
    inked(`! ${state.players[to].name} gets all of ${name}`, THEME.accent)
  );
  const fee = transferFee(state, propertiesIn(state, gives));
  if (fee > 0) warnings.push(inked(`! ${state.players[to].name} pays ${money(state, fee)} interest`, THEME.accent));
  return [[token(state, from), bold(` ${state.players[from].name} gives`)], ...items, ...warnings];
}

/** With its rent before and after. */
function propertyLine(state: PublicState, trade: Trade, property: Property, width: number): Text {
  const change = groupChangesOf(state, trade).find(({ group }) => group === property.group);
  const place = property.group.members.indexOf(property);
  const rents = [change?.before, change?.after].map((holdings) => money(state, holdings?.[place].rent ?? 0)).join("→");
  const note = state.deeds[property.index].isMortgaged ? " mortgaged" : ` rent ${rents}`;
  const room = width - 2 - widthOf(note);
  return [swatch(property), ` ${padded(fittingName(state.board, property, room), room)}`, inked(note, THEME.muted)];
}

function cutTo(lines: readonly Text[], rows: number): readonly Text[] {
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), inked("    and more…", THEME.accent)];
}
