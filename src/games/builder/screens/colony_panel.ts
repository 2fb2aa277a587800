import { grouped } from "../../../base/words.ts";
import type { Colour } from "../../../base/colour.ts";
import { bold, inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel, drawRule } from "../../../ui/widgets/panel.ts";
import type { Painter } from "../../../world/painting/painter.ts";
import type { ColonyEvent } from "../rules/events.ts";
import type { Colony, Counts } from "../rules/state.ts";
import { clock } from "../text/clock.ts";
import type { Shop } from "./shop.ts";
import { drawShop } from "./shop_panel.ts";

const COUNTS: readonly (readonly [key: keyof Counts, label: string, picture: string])[] = [
  ["delivered", "Delivered", "blacksmith"],
  ["miners", "Miners", "miner"],
  ["veins", "Veins", "vein"],
  ["ore", "Ore", "ore"],
  ["blobs", "Blobs", "blob"],
];

const NEWS: Readonly<Partial<Record<ColonyEvent["type"], readonly [text: string, colour: Colour]>>> = {
  hatched: ["A blob!", THEME.orange],
  emerged: ["A blob!", THEME.orange],
  breached: ["Wall down", THEME.red],
  destroyed: ["Vein lost", THEME.red],
  reopened: ["Reopened", THEME.green],
};
const MOST_KEPT = 200;
const BAR_TIME = 10_000;
const BARS = " ▁▂▃▄▅▆▇";

interface Spacing {
  readonly fromRows: number;
  readonly iconWidth: number;
  /** Rows from one count to the next, and between the panel's parts. */
  readonly pitch: number;
  readonly gap: number;
}

const TIGHT: Spacing = { fromRows: 0, iconWidth: 2, pitch: 1, gap: 0 };
const SPACINGS: readonly Spacing[] = [
  { fromRows: 26, iconWidth: 4, pitch: 3, gap: 1 },
  { fromRows: 18, iconWidth: 4, pitch: 2, gap: 1 },
];

/** The panel beside a running colony: its counts, a chart of its deliveries, and its news. */
export class ColonyPanel {
  readonly #news: ColonyEvent[] = [];
  /** The ore delivered by the beginning of each bar of the chart. */
  readonly #totals: number[];
  #bars: number;

  constructor(private readonly colony: Readonly<Colony>, private readonly goTo: (event: ColonyEvent) => void) {
    [this.#totals, this.#bars] = [[colony.delivered], Math.floor(colony.time / BAR_TIME)];
  }

  note(event: ColonyEvent): void {
    if (!NEWS[event.type]) return;
    this.#news.unshift(event);
    if (this.#news.length > MOST_KEPT) this.#news.pop();
  }

  /** Call it after the colony has run. */
  update(): void {
    for (; (this.#bars + 1) * BAR_TIME <= this.colony.time; this.#bars++) {
      this.#totals.push(this.colony.delivered);
      if (this.#totals.length > MOST_KEPT) this.#totals.shift();
    }
  }

  /** A game's shop takes the place of the counts. */
  draw(panel: View, painter: Painter, shop?: Shop): void {
    const view = drawPanel(panel, { title: "Colony", note: clock(this.colony.time) }).inset(1, 0);
    const spacing = SPACINGS.find(({ fromRows }) => view.height >= fromRows) ?? TIGHT;
    const { iconWidth, pitch, gap } = spacing;
    if (!shop) this.#drawCounts(view, painter, spacing);
    const taken = shop ? drawShop(view, shop, this.colony, painter) : gap + (COUNTS.length - 1) * pitch + iconWidth / 2;
    const [, below] = view.splitAtRow(taken, gap);
    if (shop && below.height < 8) return this.#drawNews(below);
    const [chart, news] = below.splitAtRow(below.height >= 12 ? 5 : 3, gap);
    this.#drawChart(chart);
    this.#drawNews(news);
  }

  #drawCounts(view: View, painter: Painter, { iconWidth, pitch, gap }: Spacing): void {
    const { counts } = this.colony;
    COUNTS.forEach(([key, label, entity], index) => {
      const [icon, text] = view.part(0, gap + index * pitch, view.width, iconWidth / 2).splitAtColumn(iconWidth, 1);
      const count = grouped(counts[key]);
      const row = text.row(text.height - 1);
      painter.drawSwatch(icon, { entity });
      row.splitAtColumn(-count.length, 1)[0].line(0, label, { ink: THEME.muted });
      row.line(0, bold(count, index === 0 ? THEME.accent : THEME.text), { align: "right" });
    });
  }

  #drawChart(view: View): void {
    const totals = [...this.#totals, this.colony.delivered].slice(-view.width - 1);
    const amounts = totals.slice(1).map((total, index) => total - totals[index]);
    const [most, rows] = [Math.max(1, ...amounts), view.height - 1];
    drawRule(view, 0, "Ore each 10 s");
    amounts.forEach((amount, x) => {
      const eighths = Math.ceil(amount / most * rows * 8);
      const full = Math.floor(eighths / 8);
      view.part(x, view.height - full, 1, full).fill(THEME.cyan, THEME.onColour);
      if (full < rows) view.text(x, rows - full, BARS[eighths % 8], { ink: THEME.cyan });
    });
  }

  #drawNews(view: View): void {
    drawRule(view, 0, "News");
    if (this.#news.length === 0) view.line(1, "All is well.", { ink: THEME.faint });
    this.#news.slice(0, Math.max(0, view.height - 1)).forEach((event, index) => {
      const [text, colour] = NEWS[event.type] ?? ["", THEME.text];
      const row = view.row(index + 1);
      const place: Text = row.width >= 24 ? inked(` at ${event.x},${event.y}`, THEME.muted) : "";
      if (row.isHovered) row.fill(THEME.raised);
      row.line(0, [inked(`${clock(event.time)} `, THEME.faint), inked(text, colour), place]);
      row.onClick(() => this.goTo(event));
    });
  }
}
