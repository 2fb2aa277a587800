import { inQuotes } from "../../../base/words.ts";
import type { App } from "../../../ui/app.ts";
import { bold, inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { choice, type FormRow, toggle } from "../../../ui/widgets/form.ts";
import { FormDialog } from "../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../ui/widgets/text_field.ts";
import { SEAT_TONES } from "../art/palette.ts";
import { type Seat, type Strength, STRENGTHS } from "../rules/player.ts";
import { POWER_WORDS, POWERS } from "../rules/powers.ts";

/** What the narrowest scoreboard shows whole. */
const LONGEST_NAME = 14;
const STRENGTH_TEXTS: Readonly<Record<Strength, string>> = {
  easy: "It aims roughly, and its hand shakes.",
  normal: "It aims well, and misses by a hair.",
  hard: "It never misses, and counts on the bucket.",
};

/** One line for each duellist. */
export function describeSeats(seats: readonly Seat[]): Text[] {
  return seats.map(({ name, isBot, strength = "normal", power, allowsHints }, seat) => {
    const facts = [
      ...isBot ? [strength] : [],
      ...power ? [POWERS[power].name] : [],
      ...allowsHints && !isBot ? ["hints"] : [],
    ];
    return [bold(name, SEAT_TONES[seat].base), inked(facts.length > 0 ? ` ${facts.join(", ")}` : "", THEME.muted)];
  });
}

/** Asks for the duellists' names, their powers, whether they allow hints, and how strong the bot is. */
export function duelDialog(app: App, old: readonly Seat[], submit: (seats: readonly Seat[]) => void): FormDialog {
  const seats = old.map((seat) => ({ ...seat }));
  const names = seats.map(({ name }) => new TextField(name, LONGEST_NAME));
  const rowsOf = (seat: typeof seats[number], index: number): FormRow[] => {
    const { isBot, power, strength = "normal", allowsHints = false } = seat;
    const unset = isBot ? "by chance" : "choose at the start";
    return [
      { label: isBot ? "The bot" : `Player ${index + 1}`, controls: [names[index]] },
      {
        label: "  Power",
        controls: [
          choice(
            [undefined, ...POWER_WORDS],
            power,
            (next) => seat.power = next,
            (word) => word ? POWERS[word].name : unset,
          ),
        ],
        about: power && POWERS[power].about,
      },
      isBot
        ? {
          label: "  Strength",
          controls: [choice(STRENGTHS, strength, (next) => seat.strength = next)],
          about: STRENGTH_TEXTS[strength],
        }
        : {
          label: "  Hints",
          controls: [toggle(allowsHints, (isOn) => seat.allowsHints = isOn)],
          about: "There are none unless both allow them.",
        },
    ];
  };
  const typed = (): string[] => names.map(({ text }) => text.trim());
  return new FormDialog(app, {
    title: "The duellists",
    verb: "OK",
    rows: () => seats.flatMap(rowsOf),
    check(): string | undefined {
      const [first, second] = typed();
      if (first === "" || second === "") return "Each needs a name.";
      return first.toLowerCase() === second.toLowerCase() ? `Only one can be called ${inQuotes(first)}.` : undefined;
    },
    submit: () => submit(seats.map((seat, index) => ({ ...seat, name: typed()[index] }))),
  });
}
