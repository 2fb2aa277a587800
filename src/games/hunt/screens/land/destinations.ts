import type { Point } from "../../../../base/geometry.ts";
import type { Colour } from "../../../../base/colour.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { Picker } from "../../../../ui/widgets/picker.ts";
import { entityLook } from "../../../../world/painting/entity_looks.ts";
import type { Place } from "../../rules/land.ts";
import { openQuests } from "../../rules/progress.ts";
import type { Hunt } from "../../rules/state.ts";
import { placeLabel, placesByDistance } from "../../text/reports.ts";
import { bearing } from "../../text/phrases.ts";
import type { Presenter } from "../presenter.ts";

/** The places known: the quests' goals, then the rest by distance, with signs that have been read last. */
export function destinationsOf(hunt: Hunt): Place[] {
  const goals = openQuests(hunt).map(({ goal }) => goal);
  const rank = (place: Place): number => {
    if (goals.includes(place)) return 0;
    return place.type === "sign" && hunt.done.has(place) ? 2 : 1;
  };
  return placesByDistance(hunt).sort((a, b) => rank(a) - rank(b));
}

/** The letter that stands for a place on the map. */
export function badgeOf(hunt: Hunt, place: Place): { readonly letter: string; readonly colour: Colour } {
  const isGoal = openQuests(hunt).some(({ goal }) => goal === place);
  return isGoal ? { letter: "★", colour: THEME.accent } : entityLook(place.type);
}

export function askWhereTo({ app, hunt }: Presenter, travel: (to: Point) => void): void {
  const items = destinationsOf(hunt).map((place) => {
    const { letter, colour } = badgeOf(hunt, place);
    return {
      label: [bold(`${letter} `, colour), placeLabel(hunt, place)],
      note: bearing(hunt.position, place),
      run: () => travel(place),
    };
  });
  app.push(new Picker(app, { title: "Travel to", items, verb: "Travel", empty: "No place is known yet: x explores." }));
}
