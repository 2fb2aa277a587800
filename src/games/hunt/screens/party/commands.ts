import type { Command } from "../../../../ui/screen.ts";
import { offeredSkills } from "../../rules/training.ts";
import type { Presenter } from "../presenter.ts";
import { BestiaryScreen } from "./bestiary_screen.ts";
import { SkillsScreen } from "./skills_screen.ts";

/** On the land. A skill that waits to be chosen puts its key on the bottom line. */
export function partyCommands(presenter: Presenter): Command[] {
  const { app, hunt, controls } = presenter;
  const isWaiting = hunt.heroes.some((hero, seat) => controls.mayAct(seat) && offeredSkills(hunt, hero).length > 0);
  return [
    {
      keys: ["k"],
      label: isWaiting ? "New skill!" : "Skills",
      isMinor: !isWaiting,
      run: () => app.push(new SkillsScreen(presenter)),
    },
    { keys: ["b"], label: "Bestiary", isMinor: true, run: () => app.push(new BestiaryScreen(presenter)) },
  ];
}
