import { dollars } from "../../../../base/words.ts";
import { refusal } from "../../rules/actions.ts";
import { phaseOf } from "../../rules/state.ts";
import { questionOf } from "../../text/questions.ts";
import { manageButton, moveButton, type Prompt, type PromptButton, type PromptContext } from "./prompt.ts";

/** Rolling, buying, ending the turn, and facing a debt. */
export function turnPrompt(context: PromptContext): Prompt {
  const { state } = context;
  const dealing: PromptButton[] = state.rules.hasDealing
    ? [
      {
        ...manageButton(context, phaseOf(state) === "debt" ? "Raise money" : undefined),
        isPrimary: phaseOf(state) === "debt",
      },
      { key: "t", label: "Trade", detail: "Offer a trade", run: () => context.trade() },
    ]
    : [];
  return {
    question: questionOf(state),
    buttons: [...answers(context), ...dealing, ...waysOut(context)],
    square: state.offered?.index,
  };
}

function answers(context: PromptContext): PromptButton[] {
  const { state } = context;
  const phase = phaseOf(state);
  if (phase === "debt") return [];
  if (phase === "end") return [moveButton(context, "e", "End turn", { type: "end" }, true)];
  if (phase === "offer") {
    const buy = moveButton(context, "b", "Buy", { type: "buy" }, true);
    return [buy, moveButton(context, "p", "Pass", { type: "pass" }, buy.isDim)];
  }
  const { isJailed, cards } = state.players[context.seat];
  return [
    moveButton(context, "r", "Roll", { type: "roll" }, true),
    ...isJailed && state.rules.hasFine
      ? [moveButton(context, "p", `Pay ${dollars(state.board.fine)}`, { type: "pay" })]
      : [],
    ...isJailed && cards > 0 ? [moveButton(context, "c", "Card", { type: "card" })] : [],
  ];
}

function waysOut(context: PromptContext): PromptButton[] {
  const ways = [
    { key: "x", label: "Go bankrupt", type: "bankrupt" },
    { key: "f", label: "Finish", type: "finish" },
  ] as const;
  return ways.filter(({ type }) => refusal(context.state, context.seat, { type }) === undefined)
    .map(({ key, label, type }) => ({ key, label, run: () => context.confirm({ type }) }));
}
