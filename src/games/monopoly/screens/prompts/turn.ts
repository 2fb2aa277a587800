import { refusal } from "../../rules/actions.ts";
import { money } from "../../rules/board.ts";
import { flatTax, percentTax } from "../../rules/landing.ts";
import { actorOf, hasTrades, phaseOf } from "../../rules/state.ts";
import { nameOf } from "../../text/narration.ts";
import { questionOf } from "../../text/questions.ts";
import {
  manageButton,
  moveButton,
  primary,
  type Prompt,
  type PromptButton,
  type PromptContext,
  tradeButton,
} from "./prompt.ts";

/** Rolling, buying, ending the turn, and facing a debt. */
export function turnPrompt(context: PromptContext): Prompt {
  const { state } = context;
  if (state.choice === "tax") return taxPrompt(context);
  const isInDebt = phaseOf(state) === "debt";
  const manage = isInDebt ? primary(manageButton(context, "Raise money")) : manageButton(context);
  return {
    question: questionOf(state),
    buttons: [
      ...isInDebt ? [] : answers(context),
      ...state.rules.hasDealing ? [manage] : [],
      ...hasTrades(state) ? [tradeButton(context)] : [],
      ...waysOut(context),
    ],
    square: state.offered?.index,
  };
}

/** For a player who deals while the turn is another's. */
export function outOfTurnPrompt(context: PromptContext): Prompt {
  const { state, seat } = context;
  const goOn = {
    key: "escape",
    label: "Go on",
    detail: "Let the game go on",
    isPrimary: true,
    run: () => context.goOn(),
  };
  return {
    question: seat === actorOf(state) ? questionOf(state) : `${nameOf(state, seat)} deals out of turn.`,
    buttons: [goOn, manageButton(context), ...hasTrades(state) ? [tradeButton(context)] : []],
  };
}

function taxPrompt(context: PromptContext): Prompt {
  const { state } = context;
  const [flat, share] = [flatTax(state), percentTax(state)];
  return {
    question: questionOf(state),
    buttons: [
      primary(moveButton(context, "p", `Pay ${money(state, flat)}`, { type: "pay" }), flat <= share),
      primary(moveButton(context, "c", `10%: ${money(state, share)}`, { type: "percent" }), flat > share),
    ],
  };
}

function answers(context: PromptContext): PromptButton[] {
  const { state } = context;
  if (phaseOf(state) === "end") return [primary(moveButton(context, "e", "End turn", { type: "end" }))];
  if (state.offered) {
    const buy = moveButton(context, "b", "Buy", { type: "buy" });
    return [primary(buy, !buy.isDim), primary(moveButton(context, "p", "Pass", { type: "pass" }), buy.isDim)];
  }
  const { isJailed, cards } = state.players[context.seat];
  const pay = moveButton(context, "p", `Pay ${money(state, state.board.fine)}`, { type: "pay" });
  return [
    primary(moveButton(context, "r", "Roll", { type: "roll" })),
    ...isJailed && state.rules.hasFine ? [pay] : [],
    ...isJailed && cards > 0 ? [moveButton(context, "c", "Card", { type: "card" })] : [],
  ];
}

export function waysOut(context: PromptContext): PromptButton[] {
  const ways = [
    { key: "x", label: "Go bankrupt", type: "bankrupt" },
    { key: "f", label: "Finish", type: "finish" },
  ] as const;
  return ways.filter(({ type }) => refusal(context.state, context.seat, { type }) === undefined)
    .map(({ key, label, type }) => ({ key, label, run: () => context.confirm({ type }) }));
}
