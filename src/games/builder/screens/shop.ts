import { type Point, pointsBetween } from "../../../base/geometry.ts";
import { capitalized } from "../../../base/words.ts";
import type { MouseEvent } from "../../../terminal/events.ts";
import type { App } from "../../../ui/app.ts";
import { keyName } from "../../../ui/key_bar.ts";
import type { Command } from "../../../ui/screen.ts";
import { inked, type Text } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { Scene } from "../../../world/painting/scene.ts";
import { withPlan } from "../art/plan_scene.ts";
import { type ColonyAction, PLAYER, refusalOf } from "../rules/actions.ts";
import { priceAt } from "../rules/building.ts";
import { outcomeOf } from "../rules/outcome.ts";
import { type Terms, type Ware, WARES } from "../rules/terms.ts";
import { ABOUT_WARES } from "../text/terms.ts";
import type { ColonyControls } from "./presenter.ts";
import type { Viewport } from "./viewport.ts";

export const WARE_KEYS: Readonly<Record<Ware, string>> = { miner: "m", wall: "w", road: "r", blacksmith: "b" };

/** A player's buying in a game: the ware in hand, and what keys and the mouse do with it. */
export class Shop {
  ware: Ware | undefined;
  readonly wares: readonly Ware[];
  /** Where a drag last was. */
  #dragged: Point | undefined;
  #bought: ColonyAction | undefined;

  constructor(
    private readonly app: App,
    private readonly controls: ColonyControls,
    private readonly viewport: Viewport,
    readonly terms: Terms,
  ) {
    this.wares = WARES.filter((ware) => terms.prices[ware] > 0);
  }

  get isOpen(): boolean {
    return this.controls.mayAct(PLAYER) && !outcomeOf(this.controls.state);
  }

  /** The purchase at the cursor. Just after one there is none, so that it is not at once shown as refused. */
  get #planned(): ColonyAction & { readonly type: Ware } | undefined {
    const [{ ware }, { x, y }, last] = [this, this.viewport.cursor, this.#bought];
    const isBought = last?.type === ware && last?.x === x && last.y === y;
    return ware && this.isOpen && !isBought ? { type: ware, x, y } : undefined;
  }

  /** What the ware in hand would do at the cursor. */
  get status(): Text | undefined {
    const [planned, { state }] = [this.#planned, this.controls];
    if (!planned) return undefined;
    const refusal = refusalOf(state, PLAYER, planned);
    if (refusal !== undefined) return inked(refusal, THEME.orange);
    const price = priceAt(state, planned.type, planned);
    return inked(`A click or ${keyName("enter")} buys a ${planned.type} for ${price}.`, THEME.green);
  }

  take(ware: Ware): void {
    if (!this.isOpen) return;
    this.ware = ware;
    this.viewport.point();
  }

  commands(): Command[] {
    if (!this.isOpen) return [];
    const { ware, viewport } = this;
    const inHand: Command[] = !ware ? [] : [
      { keys: ["enter"], label: "Buy", run: () => this.#act(ware, viewport.cursor) },
      { keys: ["escape"], label: "Put back", run: () => this.ware = undefined },
    ];
    return [
      ...inHand,
      ...this.wares.map((each): Command => ({
        keys: [WARE_KEYS[each]],
        label: capitalized(each),
        detail: ABOUT_WARES[each],
        isMinor: ware !== undefined,
        run: () => this.take(each),
      })),
      viewport.cursorCommand(),
      {
        keys: ["delete", "backspace"],
        label: "Take down the wall at the cursor; or a right click",
        isMinor: true,
        run: () => this.#act("clear", viewport.cursor),
      },
    ];
  }

  /** Roads and walls follow a drag, which passes silently over cells that cannot take them. */
  handleMouse(event: MouseEvent): void {
    const [{ ware }, tile, from] = [this, this.viewport.tileAt(event), this.#dragged];
    this.#dragged = undefined;
    if (!this.isOpen || !this.viewport.shows(tile)) return;
    if (event.action === "press" && event.button === "right") return this.#act("clear", tile);
    if (event.button !== "left") return;
    if (event.action === "press") {
      if (!ware) return this.app.notify("First choose what to buy, from the list on the right.");
      this.#act(ware, tile);
      this.#dragged = tile;
    } else if (event.action === "drag" && from && (ware === "road" || ware === "wall")) {
      for (const place of pointsBetween(from, tile)) this.controls.act(PLAYER, { type: ware, ...place });
      [this.#dragged, this.#bought] = [tile, { type: ware, ...tile }];
    }
  }

  /** The scene with the ware in hand at the cursor. */
  preview(scene: Scene): Scene {
    const { ware } = this;
    return ware && this.isOpen ? withPlan(scene, this.controls.state, ware, this.#planned) : scene;
  }

  #act(type: ColonyAction["type"], { x, y }: Point): void {
    const refusal = this.controls.act(PLAYER, { type, x, y });
    if (refusal !== undefined) this.app.notify(refusal, "bad");
    else this.#bought = { type, x, y };
  }
}
