import { grouped } from "../../../../base/words.ts";
import { drawTitle } from "../../../../ui/pixels/lettering.ts";
import { bold, inked, type Text } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButtonRow } from "../../../../ui/widgets/button.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import type { HuntEvent } from "../../rules/events.ts";
import type { Hero } from "../../rules/state.ts";
import { HERO_ATTRIBUTES } from "../../rules/table.ts";
import { describeEvent } from "../../wording/events.ts";
import { drawHeroGauge } from "../gauges.ts";
import type { Session } from "../session.ts";

export function isOutcome({ type }: HuntEvent): boolean {
  return type === "victory" || type === "defeat" || type === "fled";
}

/** What the battle's own page still shows once it is decided. */
export function isAftermath(event: HuntEvent): boolean {
  return isOutcome(event) || ["rose", "experience", "level-up", "potion-ended"].includes(event.type);
}

/** The one large word, over the side that lost. */
export function drawVerdict(picture: View, { type }: HuntEvent): void {
  const isWon = type === "victory";
  const width = picture.width * (isWon ? 0.62 : 0.54);
  const area = picture.part(isWon ? picture.width - width : 0, isWon ? 0 : 1, width, picture.height / (isWon ? 1 : 3));
  drawTitle(area, type, isWon ? THEME.accent : THEME.red);
}

/** What the battle brought or cost. `events` begin with the outcome. */
export function drawOutcome(view: View, session: Session, events: readonly HuntEvent[], goOn: () => void): void {
  const [outcome] = events;
  const isWon = outcome.type === "victory";
  const title = isWon ? `Victory: ${grouped(outcome.gold)} gold` : "Defeat";
  const note = `${grouped(session.hunt.gold)} gold in all`;
  const inside = drawPanel(view, { title, note, colour: isWon ? THEME.accent : THEME.red }).inset(1, 0);
  const [body, buttons] = inside.centred(120, 8).splitAtRow(-1);
  const { heroes } = session.hunt;
  if (isWon) {
    body.centred(heroes.length * 40, body.height).columns(heroes.length, 2)
      .forEach((column, index) => drawGains(column, session, heroes[index], events));
  } else {
    const next = body.paragraph(1, describeEvent(outcome)?.replace(`${title}. `, "") ?? "", { align: "centre" });
    const advice = "Rest at a camp, buy better gear, and heed the monsters' warnings.";
    body.paragraph(next, advice, { ink: THEME.muted, align: "centre" });
  }
  drawButtonRow(buttons, [{ label: "Go on", run: goOn }], 0);
}

function drawGains(view: View, { table }: Session, hero: Hero, events: readonly HuntEvent[]): void {
  const own = events.filter((event) => "hero" in event && event.hero === hero);
  const earned = own.find((event) => event.type === "experience");
  const levelUp = own.find((event) => event.type === "level-up");
  const level: Text = levelUp ? bold(`is now level ${hero.level}!`, THEME.accent) : `level ${hero.level}`;
  view.line(0, [bold(hero.name, THEME.text), " ", level].flat(), { ink: THEME.muted });
  drawHeroGauge(view.row(1), table, hero, "experience");
  if (earned) view.line(2, inked(`+${grouped(earned.amount)} experience`, THEME.violet));
  if (!levelUp) return;
  const gains = HERO_ATTRIBUTES.map((name) => `+${levelUp.gains[name]}\u00a0${name}`).join(" ");
  view.paragraph(3, gains, { ink: THEME.green });
}
