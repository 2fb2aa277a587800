/** The top of a game's panel: how it stands against its goal, and what there is to buy. */

import { capitalized, grouped } from "../../../base/words.ts";
import { keyName } from "../../../ui/key_bar.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawMeter } from "../../../ui/widgets/meter.ts";
import { drawRule } from "../../../ui/widgets/panel.ts";
import type { Painter } from "../../../world/painting/painter.ts";
import { BARRICADE } from "../rules/kinds.ts";
import type { Colony } from "../rules/state.ts";
import { secondsLeft } from "../rules/outcome.ts";
import type { Ware } from "../rules/terms.ts";
import { clock } from "../text/clock.ts";
import { type Shop, WARE_KEYS } from "./shop.ts";

const ROOMY_ROWS = 24;
const HURRY_SECONDS = 30;

/** Gives the rows that it took. */
export function drawShop(view: View, shop: Shop, colony: Readonly<Colony>, painter: Painter): number {
  const [{ terms }, { store, counts: { veins, miners } }] = [shop, colony];
  const [pitch, left] = [view.height >= ROOMY_ROWS ? 2 : 1, secondsLeft(colony, terms)];
  const rowOf = (index: number): View => view.row(index * pitch + pitch - 1);
  drawMeter(rowOf(0), store / terms.ore, THEME.accent, `${grouped(store)} of ${grouped(terms.ore)} ore`);
  const hurry = left <= HURRY_SECONDS ? THEME.red : THEME.blue;
  drawMeter(rowOf(1), left * 1000 / terms.time, hurry, `${clock(left * 1000)} left`);
  const kept = bold(`${veins}`, veins > terms.veins ? THEME.text : THEME.orange);
  rowOf(2).line(0, ["Veins ", kept, terms.veins > 1 ? `, keep ${terms.veins}` : ""], { ink: THEME.muted });
  if (pitch > 1) rowOf(2).line(0, ["Miners ", bold(`${miners}`, THEME.text)], { ink: THEME.muted, align: "right" });
  drawRule(rowOf(3), 0, "Buy");
  shop.wares.forEach((ware, index) =>
    drawWare(view.part(0, (4 + index) * pitch, view.width, pitch), ware, shop, store, painter)
  );
  return (4 + shop.wares.length) * pitch;
}

function drawWare(view: View, ware: Ware, shop: Shop, store: number, painter: Painter): void {
  const [price, isInHand] = [shop.terms.prices[ware], shop.ware === ware];
  const [icon, text] = view.splitAtColumn(view.height > 1 ? 4 : 0, view.height - 1);
  if (isInHand) text.fill(THEME.accent, THEME.onColour);
  else if (view.isHovered) text.fill(THEME.raised);
  const picture = ware === "road" ? { tile: ware } : { entity: ware === "wall" ? BARRICADE.word : ware };
  if (icon.width > 0) painter.drawSwatch(icon, picture);
  const ink = isInHand ? THEME.onColour : price > store ? THEME.faint : THEME.text;
  const row = text.row(text.height - 1).inset(view.height - 1, 0);
  row.line(0, [bold(`${keyName(WARE_KEYS[ware])} `, isInHand ? ink : THEME.accent), capitalized(ware)], { ink });
  row.line(0, bold(grouped(price), ink), { align: "right" });
  view.onClick(() => shop.take(ware));
}
