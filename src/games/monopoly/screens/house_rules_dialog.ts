import { dollars } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import type { Screen } from "../../../ui/screen.ts";
import { choice, type FormRow, toggle } from "../../../ui/widgets/form.ts";
import { FormDialog } from "../../../ui/widgets/form_dialog.ts";
import { type HouseRules, type RuleSet, SWITCH_NAMES, SWITCHES } from "../rules/rule_sets.ts";

const STARTING_CASH = [undefined, 250, 500, 750, 1000, 1500, 2000, 2500, 3000, 5000];
const ROUND_LIMITS = [undefined, 10, 15, 20, 30, 40, 50, 75, 100];

export function houseRulesDialog(
  app: App,
  rules: RuleSet,
  start: HouseRules,
  submit: (chosen: HouseRules) => void,
): Screen {
  const chosen = { ...start };
  const cashName = (cash: number | undefined): string =>
    cash === undefined ? `usual, ${dollars(rules.startingCash)}` : dollars(cash);
  const limitName = (limit: number | undefined): string => String(limit ?? "none");
  const rows = (): FormRow[] => [
    {
      label: "Starting cash",
      controls: [choice(STARTING_CASH, chosen.startingCash, (cash) => chosen.startingCash = cash, cashName)],
      about: "What each player begins with.",
    },
    ...SWITCH_NAMES.filter((rule) => rules.hasDealing || rule !== "no-auctions")
      .map((rule) => ({ ...SWITCHES[rule], controls: [toggle(chosen[rule], (isOn) => chosen[rule] = isOn)] })),
    {
      label: "Round limit",
      controls: [choice(ROUND_LIMITS, chosen.roundLimit, (limit) => chosen.roundLimit = limit, limitName)],
      about: "After so many rounds the richest wins.",
    },
  ];
  return new FormDialog(app, { title: "House rules", verb: "Use these", rows, submit: () => submit(chosen) });
}
