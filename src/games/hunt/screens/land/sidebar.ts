import { grouped } from "../../../../base/words.ts";
import { keyName } from "../../../../ui/key_bar.ts";
import { bold, inked } from "../../../../ui/text.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawButton } from "../../../../ui/widgets/button.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { FOG } from "../../../../world/painting/fog.ts";
import { drawHeroGauge } from "../../art/gauges.ts";
import { markOf, marks } from "../../rules/journal.ts";
import { mapOf } from "../../rules/positions.ts";
import { bearing } from "../../text/phrases.ts";
import type { Presenter } from "../presenter.ts";
import { cameraOn } from "./camera.ts";
import { drawBadge, onThisMap, sceneOf } from "./scene.ts";

const MINIMAP_ROWS = 14;
/** The small map moves by so many squares at once, and is not sent anew at every step. */
const MINIMAP_STEP = 8;
const LEAST_LOG_ROWS = 10;

/** The party, its quest, a small map if there is room, and the log. A click on a panel presses its key. */
export function drawSidebar(view: View, presenter: Presenter, press: (key: string) => void): void {
  const heroRows = view.height >= 32 ? 3 : 2;
  const [party, belowParty] = view.splitAtRow(presenter.hunt.heroes.length * heroRows + 2);
  const [quest, belowQuest] = belowParty.splitAtRow(presenter.hunt.land.quests.length > 0 ? 4 : 0);
  const hasMinimap = view.showsPixels && belowQuest.height >= MINIMAP_ROWS + LEAST_LOG_ROWS;
  const [minimap, log] = belowQuest.splitAtRow(hasMinimap ? MINIMAP_ROWS : 0);
  drawParty(party, presenter, heroRows);
  party.onClick(() => press("h"));
  drawQuest(quest, presenter, press);
  if (hasMinimap) drawMinimap(minimap, presenter);
  minimap.onClick(() => press("m"));
  presenter.log.draw(drawPanel(log, { title: "Log" }).inset(1, 0));
}

function drawParty(view: View, { hunt, table }: Presenter, heroRows: number): void {
  const note = inked(`${grouped(hunt.gold)} gold`, THEME.accent);
  const inside = drawPanel(view, { title: "Party", note }).inset(1, 0);
  hunt.heroes.forEach((hero, index) => {
    const card = inside.part(0, index * heroRows, inside.width, heroRows);
    const rank = `${hero.heroClass.name} ${hero.level}`;
    card.line(0, rank, { ink: THEME.muted, align: "right" });
    card.splitAtColumn(-rank.length - 1)[0].line(0, bold(hero.name));
    const [health, mana] = card.row(1).splitAtColumn(card.width * 0.55, 1);
    drawHeroGauge(health, table, hero, "health");
    drawHeroGauge(mana, table, hero, "mana");
    drawHeroGauge(card.row(2), table, hero, "experience");
  });
}

function drawQuest(view: View, { hunt, quest }: Presenter, press: (key: string) => void): void {
  const inside = drawPanel(view, { title: "Quest", note: [bold(keyName("j"), THEME.accent), " All"] }).inset(1, 0);
  view.onClick(() => press("j"));
  inside.line(0, quest ? `★ ${quest.name}` : "None is open.", { ink: quest ? THEME.accent : THEME.muted });
  if (!quest) return;
  const mark = markOf(hunt, quest);
  if (!mark) return void inside.line(1, "Find the way.", { ink: THEME.muted });
  const [way, onward] = inside.row(1).splitAtColumn(-6, 1);
  way.line(0, bearing(hunt.position, mark), { ink: THEME.muted });
  drawButton(onward, { label: "Go", key: "o", run: () => press("o") });
}

function roundedToStep(square: number): number {
  return Math.round(square / MINIMAP_STEP) * MINIMAP_STEP;
}

function drawMinimap(view: View, { hunt, painter }: Presenter): void {
  const inside = drawPanel(view, { title: "Map" }).fill(FOG);
  const middle = { x: roundedToStep(hunt.position.x), y: roundedToStep(hunt.position.y) };
  const camera = cameraOn(middle, mapOf(hunt.land, hunt.position), inside, 1);
  painter.draw(inside, sceneOf(hunt), camera);
  for (const mark of onThisMap(hunt, marks(hunt))) drawBadge(inside, camera, mark, "★", THEME.accent);
  drawBadge(inside, camera, hunt.position, "@", THEME.white);
}
