import type { Colour } from "../../../../base/colour.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import { Picker, type PickerItem } from "../../../../ui/widgets/picker.ts";
import { entityLook } from "../../../../world/painting/entity_looks.ts";
import { marks } from "../../rules/journal.ts";
import type { Place } from "../../rules/land.ts";
import type { Position } from "../../rules/positions.ts";
import type { Hunt } from "../../rules/state.ts";
import { withdrawalOf } from "../../rules/withdrawal.ts";
import { placeKind } from "../../text/events.ts";
import { bearing } from "../../text/phrases.ts";
import { placeLabel, placesByDistance, withdrawalLabel } from "../../text/reports.ts";
import type { Presenter } from "../presenter.ts";

/** The places known: the quests' goals, then the rest by distance, with signs that have been read last. */
export function destinationsOf(hunt: Hunt): Place[] {
  const goals = marks(hunt);
  const rank = (place: Place): number => {
    if (goals.includes(place)) return 0;
    return place.type === "sign" && hunt.done.has(place) ? 2 : 1;
  };
  return placesByDistance(hunt).sort((a, b) => rank(a) - rank(b));
}

/** The letter that stands for a place on the map. */
export function badgeOf(hunt: Hunt, place: Place): { readonly letter: string; readonly colour: Colour } {
  if (marks(hunt).includes(place)) return { letter: "★", colour: THEME.accent };
  return entityLook(placeKind(place) === "stairs" ? place.look : legendWord(place));
}

export function legendWord(place: Place): string {
  return placeKind(place) === "person" ? "person" : place.type;
}

export function askWhereTo(presenter: Presenter, travel: (to: Position) => void, withdraw: () => void): void {
  const { app, hunt } = presenter;
  const withdrawal = withdrawalOf(hunt);
  const items: PickerItem[] = destinationsOf(hunt).map((place) => {
    const { letter, colour } = badgeOf(hunt, place);
    return {
      label: [bold(`${letter} `, colour), placeLabel(hunt, place)],
      note: bearing(hunt.position, place),
      run: () => travel(place),
    };
  });
  if (withdrawal) items.push({ label: `Withdraw ${withdrawalLabel(withdrawal.isBack)}`, run: withdraw });
  presenter.open(
    new Picker(app, { title: "Travel to", items, verb: "Travel", empty: "No place is known yet: x explores." }),
  );
}
