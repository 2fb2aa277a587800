import { dollars } from "../../../../base/words.ts";
import { refusalOf } from "../../rules/actions.ts";
import { actorOf, phaseOf } from "../../rules/state.ts";
import { questionOf } from "../../words/questions.ts";
import { type Desk, type DeskButton, type Host, manageButton, moveButton } from "./desk.ts";

/** Rolling, buying, ending the turn, and facing a debt. */
export function turnDesk(host: Host): Desk {
  const { table } = host;
  const dealing: DeskButton[] = table.rules.hasDealing
    ? [
      {
        ...manageButton(host, phaseOf(table) === "debt" ? "Raise money" : undefined),
        isPrimary: phaseOf(table) === "debt",
      },
      { key: "t", label: "Trade", detail: "Offer a trade", run: () => host.trade() },
    ]
    : [];
  return {
    prompt: questionOf(table),
    buttons: [...answers(host), ...dealing, ...waysOut(host)],
    square: table.offered?.index,
  };
}

function answers(host: Host): DeskButton[] {
  const { table } = host;
  const phase = phaseOf(table);
  if (phase === "debt") return [];
  if (phase === "end") return [moveButton(host, "e", "End turn", { type: "end" }, true)];
  if (phase === "offer") {
    const buy = moveButton(host, "b", "Buy", { type: "buy" }, true);
    return [buy, moveButton(host, "p", "Pass", { type: "pass" }, buy.isDim)];
  }
  const { isJailed, cards } = table.players[actorOf(table)];
  return [
    moveButton(host, "r", "Roll", { type: "roll" }, true),
    ...isJailed && table.rules.hasFine
      ? [moveButton(host, "p", `Pay ${dollars(table.board.fine)}`, { type: "pay" })]
      : [],
    ...isJailed && cards > 0 ? [moveButton(host, "c", "Card", { type: "card" })] : [],
  ];
}

function waysOut(host: Host): DeskButton[] {
  const ways = [
    { key: "x", label: "Go bankrupt", type: "bankrupt" },
    { key: "f", label: "Finish", type: "finish" },
  ] as const;
  return ways.filter(({ type }) => refusalOf(host.table, { type }) === undefined)
    .map(({ key, label, type }) => ({ key, label, run: () => host.confirm({ type }) }));
}
