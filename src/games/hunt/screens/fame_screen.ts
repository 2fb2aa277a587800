import { REPLAYS_FOLDER } from "../../../play/game_slot.ts";
import { openReplay } from "../../../play/start.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, Screen } from "../../../ui/screen.ts";
import { bold, inked, padded } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { List, type ListRow } from "../../../ui/widgets/list.ts";
import { drawPanel, drawRule } from "../../../ui/widgets/panel.ts";
import { assetsOf } from "../art/assets.ts";
import { drawGroup } from "../art/figures.ts";
import { hallOfFame } from "../format/fame_file.ts";
import { type FamedParty, ranked } from "../rules/fame.ts";
import { describeFamed, describeStakes } from "../text/fame.ts";
import { playableWith } from "./play_screen.ts";

const LEAST_PANEL_ROWS = 13;
const EMPTY = "No party has finished an adventure yet. Each one that wins, or loses its one life, is kept here.";

/** The parties that have finished, best first. Each leads to its replay. */
export class FameScreen implements Screen {
  readonly #list: List<FamedParty>;

  constructor(private readonly app: App) {
    const parties = ranked(hallOfFame(app.storage));
    this.#list = new List({
      items: () => parties,
      row: (party) => rowOf(party, parties.indexOf(party) + 1),
      choose: (party) => this.#watch(party),
      verb: "Watch",
    });
  }

  draw(view: View): void {
    const { sprites } = assetsOf(this.app);
    const party = this.#list.selected;
    const [picture, below] = view.splitAtRow(Math.min(view.height - LEAST_PANEL_ROWS, view.height * 0.5));
    const members = (party?.classes ? party.classes.split(", ") : []).map((name, index, { length }) => ({
      sprite: sprites.hero(name),
      at: 0.5 + (index - (length - 1) / 2) * 0.22,
    }));
    drawGroup(picture, sprites.backdrop(party?.outcome === "lost" ? "ash" : "meadow"), members);
    const inside = drawPanel(below, { title: "Hall of fame", colour: THEME.accent });
    if (!party) return void inside.centred(60, 2).paragraph(0, EMPTY, { ink: THEME.muted, align: "centre" });
    const [rows, detail] = inside.centred(110, inside.height).splitAtRow(-3);
    this.#list.draw(rows);
    drawRule(detail.inset(1, 0), 0);
    detail.inset(2, 0).paragraph(1, describeFamed(party), { ink: THEME.muted });
  }

  commands(): Command[] {
    return [...this.#list.commands(), { keys: ["escape"], label: "Back", run: () => this.app.close(this) }];
  }

  #watch({ replay }: FamedParty): void {
    const { app } = this;
    const path = app.storage.path(...REPLAYS_FOLDER, replay);
    if (replay && app.storage.exists(path)) openReplay(app, playableWith(), path);
    else app.notify("This party's replay is no longer there.", "bad");
  }
}

function rowOf(party: FamedParty, rank: number): ListRow {
  const { names, outcome, adventure, level } = party;
  const verdict = inked(` ${outcome} `, outcome === "won" ? THEME.green : THEME.red);
  return {
    label: [inked(`${rank}.`.padEnd(4), THEME.faint), bold(names), verdict, adventure],
    note: `${describeStakes(party)}  ${padded(`level ${level}`, 8)}`,
  };
}
