import { counted } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import type { Screen } from "../../../ui/screen.ts";
import { choice, type FormRow, toggle } from "../../../ui/widgets/form.ts";
import { FormDialog } from "../../../ui/widgets/form_dialog.ts";
import { money } from "../rules/board.ts";
import { type HouseRules, SWITCH_NAMES, SWITCHES, usualCash } from "../rules/rule_sets.ts";
import type { Setup } from "../rules/setup.ts";

const STARTING_CASH = [undefined, 250, 500, 750, 1000, 1500, 2000, 2500, 3000, 5000];
const ROUND_LIMITS = [undefined, 10, 15, 20, 30, 40, 50, 75, 100];
const TIME_LIMITS = [undefined, 15, 20, 30, 45, 60, 90, 120, 180];

export function houseRulesDialog(
  app: App,
  setup: Setup,
  submit: (chosen: HouseRules) => void,
): Screen {
  const { rules } = setup;
  const chosen = { ...setup.houseRules };
  const cashName = (cash: number | undefined): string =>
    cash === undefined ? `usual, ${money(setup, usualCash(rules, chosen))}` : money(setup, cash);
  const limitName = (limit: number | undefined): string => String(limit ?? "none");
  const rows = (): FormRow[] => [
    {
      label: "Starting cash",
      controls: [choice(STARTING_CASH, chosen.startingCash, (cash) => chosen.startingCash = cash, cashName)],
      about: "What each player begins with.",
    },
    ...SWITCH_NAMES.filter((rule) => rules.hasDealing || (rule !== "no-auctions" && rule !== "no-trades"))
      .map((rule) => ({ ...SWITCHES[rule], controls: [toggle(chosen[rule], (isOn) => chosen[rule] = isOn)] })),
    {
      label: "Round limit",
      controls: [choice(ROUND_LIMITS, chosen.roundLimit, (limit) => chosen.roundLimit = limit, limitName)],
      about: "After so many rounds the richest wins.",
    },
    {
      label: "Time limit",
      controls: [
        choice(
          TIME_LIMITS,
          chosen.timeLimit,
          (limit) => chosen.timeLimit = limit,
          (limit) => limit ? counted(limit, "minute") : "none",
        ),
      ],
      about: "Then the round is played out, and the richest wins.",
    },
  ];
  return new FormDialog(app, { title: "House rules", verb: "Use these", rows, submit: () => submit(chosen) });
}
