import type { Command } from "../../../../ui/screen.ts";
import { inked } from "../../../../ui/text.ts";
import { Picker, type PickerItem } from "../../../../ui/widgets/picker.ts";
import { skillColour } from "../../art/colours.ts";
import { fullHealth, manaCost } from "../../rules/attributes.ts";
import { skillOptions } from "../../rules/legal_actions.ts";
import { offeredSkills } from "../../rules/training.ts";
import type { Presenter } from "../presenter.ts";
import { BestiaryScreen } from "./bestiary_screen.ts";
import { SkillsScreen } from "./skills_screen.ts";

/** A skill that waits to be chosen, or that could heal somebody, goes ahead of the land's keys on the bottom line. */
export function withPartyCommands(presenter: Presenter, land: readonly Command[]): Command[] {
  const { app, hunt, controls } = presenter;
  const seats = [...hunt.heroes.keys()].filter((seat) => controls.mayAct(seat));
  const isWaiting = seats.some((seat) => offeredSkills(hunt, hunt.heroes[seat]).length > 0);
  const items = seats.flatMap((seat) => healingItems(presenter, seat));
  const heal = (): void => presenter.open(new Picker(app, { title: "Heal", items, width: 66 }));
  const skills = { keys: ["k"], label: "Skills", run: () => presenter.open(new SkillsScreen(presenter)) };
  const openBestiary = (): void => presenter.open(new BestiaryScreen(presenter));
  return [
    ...isWaiting ? [{ ...skills, label: "New skill!" }] : [],
    ...items.length > 0 ? [{ keys: ["c"], label: "Heal", detail: "Heal with a skill", run: heal }] : [],
    ...land,
    { keys: ["b"], label: "Bestiary", isMinor: hunt.deeds.battles === 0, run: openBestiary },
    ...isWaiting ? [] : [{ ...skills, isMinor: hunt.heroes.every((hero) => hero.skills.length === 0) }],
  ];
}

function healingItems(presenter: Presenter, seat: number): PickerItem[] {
  const { hunt, table } = presenter;
  const hero = hunt.heroes[seat];
  return skillOptions(hunt, seat).map(({ skill, target, action }) => ({
    label: [`${hero.name}: `, inked(skill.name, skillColour(skill)), ` on ${skill.hitsAll ? "all" : target.name}`],
    note: `${skill.hitsAll ? "" : `health ${target.health}/${fullHealth(table, target)} · `}${
      manaCost(hero, skill)
    } of ${hero.mana} mana`,
    run: () => presenter.attempt(seat, [action]),
  }));
}
