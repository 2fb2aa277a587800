import { grouped, listed } from "../../../../base/words.ts";
import { drawTitle } from "../../../../ui/pixels/lettering.ts";
import { bold } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import type { HuntEvent } from "../../rules/events.ts";
import { describeEvent } from "../../text/events.ts";
import { describeGood } from "../../text/phrases.ts";
import { drawGains, GAINS_ROWS } from "../party/gains.ts";
import { placeWords } from "../../art/effects.ts";
import type { Presenter } from "../presenter.ts";

/** The gains, a find and the button, in their frame. */
export const OUTCOME_ROWS = GAINS_ROWS + 4;

export function isOutcome({ type }: HuntEvent): boolean {
  return type === "victory" || type === "defeat" || type === "fled";
}

/** What the battle's own page still shows once it is decided. */
export function isAftermath(event: HuntEvent): boolean {
  return isOutcome(event) || ["rose", "experience", "level-up", "potion-ended", "dropped"].includes(event.type);
}

/** The one large word, above the side that lost, and under it the gold that was won. */
export function drawOutcomeTitle(picture: View, outcome: HuntEvent): void {
  const [left, right] = [
    picture.splitAtColumn(picture.width * 0.54)[0],
    picture.splitAtColumn(picture.width * 0.39)[1],
  ];
  if (outcome.type !== "victory") return drawTitle(left.splitAtRow(left.height / 3)[0], outcome.type, THEME.red);
  const [word, spoils] = right.splitAtRow(right.height / 2);
  drawTitle(word, outcome.type, THEME.accent);
  if (!picture.showsPixels) return;
  const size = Math.max(1, Math.floor(spoils.height / 7));
  spoils.pixelArt((art) =>
    placeWords(art, { x: art.width * 0.6, y: size * art.unit }, `+${outcome.gold} gold`, THEME.white, size)
  );
}

/** What the battle brought or cost. `events` begin with the outcome. */
export function drawOutcome(view: View, presenter: Presenter, events: readonly HuntEvent[], goOn: () => void): void {
  const [outcome] = events;
  const isWon = outcome.type === "victory";
  const title = isWon ? `Victory: ${grouped(outcome.gold)} gold` : "Defeat";
  const note = `${grouped(presenter.hunt.gold)} gold in all`;
  const inside = drawPanel(view, { title, note, colour: isWon ? THEME.accent : THEME.red }).inset(1, 0);
  const [body, buttons] = inside.centred(120, GAINS_ROWS + 2).splitAtRow(-1);
  const finds = events.flatMap((event) => event.type === "dropped" ? event.good : []);
  const { heroes } = presenter.hunt;
  if (isWon) {
    body.centred(heroes.length * 40, body.height).columns(heroes.length, 2)
      .forEach((column, index) => drawGains(column, presenter.table, heroes[index], events));
    const found = [
      bold(`Found ${listed(finds.map(({ name }) => name))}`, THEME.accent),
      finds.length === 1 ? `: ${describeGood(finds[0])}` : "",
    ];
    if (finds.length > 0) body.line(body.height - 1, found, { align: "centre" });
  } else {
    const next = body.paragraph(1, describeEvent(outcome)?.replace(`${title}. `, "") ?? "", { align: "centre" });
    const advice = "Rest at a camp, buy better gear, and heed the monsters' warnings.";
    if (!presenter.hunt.hasOneLife) body.paragraph(next, advice, { ink: THEME.muted, align: "centre" });
  }
  drawButtonRow(buttons, [{ label: "Go on", run: goOn }], 0);
}
