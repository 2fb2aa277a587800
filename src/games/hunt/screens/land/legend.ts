import type { Command } from "../../../../ui/screen.ts";
import { THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { Scroller } from "../../../../ui/widgets/scroller.ts";
import { entityLook } from "../../../../world/painting/entity_looks.ts";
import type { Painter } from "../../../../world/painting/painter.ts";
import type { EntityLook } from "../../../../world/registry.ts";
import type { Tile } from "../../../../world/tiles.ts";
import { GROUND_LOOKS } from "./scene.ts";

const BADGES: readonly (EntityLook & { readonly word: string })[] = [
  { word: "party", letter: "@", colour: THEME.white },
  { word: "quest", letter: "★", colour: THEME.accent },
];
const USUAL_PLACES = ["market", "camp", "sign", "chest", "key", "gate", "boss"];

/** What the map's letters mean, and how dangerous each kind of ground is that the party has seen. */
export class Legend {
  readonly #scroller = new Scroller();
  readonly #tiles: Tile[];
  readonly #badges: typeof BADGES;

  constructor(private readonly painter: Painter, tiles: readonly Tile[], placeTypes: readonly string[]) {
    const words = [...new Set([...USUAL_PLACES, ...placeTypes])];
    this.#badges = [...BADGES, ...words.map((word) => ({ word, ...entityLook(word) }))];
    this.#tiles = Object.keys(GROUND_LOOKS).flatMap((ground) => tiles.filter((tile) => tile.ground === ground));
  }

  commands(): Command[] {
    return this.#scroller.commands().slice(1).map((command) => ({ ...command, label: "Scroll the legend" }));
  }

  draw(view: View): void {
    const inside = drawPanel(view, { title: "Legend" });
    const [badges, grounds] = inside.inset(1, 0).splitAtRow(Math.ceil(this.#badges.length / 2), 1);
    this.#badges.forEach(({ word, letter, colour }, index) => {
      const badge = { text: letter, ink: THEME.onColour, paper: colour, bold: true };
      badges.text(index % 2 * 10, index / 2, [badge, ` ${word}`]);
    });
    const list = this.#scroller.frame(grounds, this.#tiles.length);
    this.#tiles.slice(this.#scroller.first, this.#scroller.first + list.height).forEach(({ word, ground }, y) => {
      const danger = GROUND_LOOKS[ground];
      this.painter.drawSwatch(list.part(0, y, 2, 1), { tile: word });
      list.line(y, danger.word, { ink: danger.colour, align: "right" });
      list.part(3, y, list.width - 4 - danger.word.length, 1).line(0, word);
    });
  }
}
