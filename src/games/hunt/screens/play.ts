import { Keeper } from "../../../ui/saving/keeper.ts";
import type { Origin } from "../../../ui/saving/save_slot.ts";
import type { Command, HelpSection, Screen, ScreenEvent } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import type { EventOf, HuntEvent } from "../rules/events.ts";
import { openQuests } from "../rules/progress.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Hunt, isStanding, isWon } from "../rules/state.ts";
import { describeEvent } from "../wording/events.ts";
import { BattlePage } from "./battle/battle_page.ts";
import { EndingScreen } from "./ending.ts";
import { LandPage } from "./land/land_page.ts";
import { MarketScreen } from "./party/market.ts";
import { PromotionScreen } from "./party/promotion.ts";
import { helpOn, Outing, type Theatre } from "./outing.ts";
import { introOf, taleOf, TaleScreen } from "./tale.ts";

const FIRST_HINT_STEPS = 4;

/** These act even when they also end an animation. */
const URGENT_KEYS = ["q", "s", "l", "?"];

/** A game in progress. It shows the land or the battle, and sends what happens to the screen that tells of it. */
export class PlayScreen implements Screen {
  readonly work: Keeper<SavedHunt>;
  #saved: SavedHunt;
  #outing: Outing;
  #land: LandPage;
  #battle: BattlePage | undefined;
  /** What has happened and is still to be shown. */
  #untold: HuntEvent[] = [];
  #isFinished = false;

  constructor(private readonly theatre: Theatre, saved: SavedHunt, origin: Origin = {}) {
    this.#saved = saved;
    [this.#outing, this.#land] = this.#setUp();
    this.work = new Keeper(theatre.app, {
      kind: HUNT_FILE,
      role: "game",
      current: () => this.#saved,
      isWorthKeeping: () => !this.#isFinished,
      adopt: (loaded) => {
        this.#saved = loaded;
        [this.#outing, this.#land] = this.#setUp();
        theatre.app.replace(this, this);
        this.goOn();
      },
    }, origin);
  }

  /** For a new game and its first events, once the screen is on the stack. */
  begin(events: readonly HuntEvent[]): void {
    const intro = introOf(this.#outing);
    if (intro) this.theatre.app.push(new TaleScreen(this.#outing, intro));
    this.#tell(events);
  }

  /** For a loaded game, once the screen is on the stack. */
  goOn(): void {
    const { hunt, log } = this.#outing;
    [this.#untold, this.#battle] = [[], undefined];
    for (const { name, text } of openQuests(hunt)) log.add([bold(`★ ${name}. `, THEME.accent), text]);
    this.#tell(recap(hunt));
  }

  draw(view: View): void {
    this.#page.draw(view);
  }

  commands(): Command[] {
    return [...this.#page.commands(), ...this.work.commands(), ...this.#outing.log.commands()];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type !== "key" || !this.isMoving()) return false;
    return this.#page.interrupt(event.key) && !URGENT_KEYS.includes(event.key);
  }

  isMoving(): boolean {
    return this.#page.isMoving;
  }

  tick(seconds: number): void {
    this.#page.tick(seconds);
  }

  help(): HelpSection[] {
    return helpOn(this.#outing.table);
  }

  resume(): void {
    this.#tell([]);
  }

  get #page(): BattlePage | LandPage {
    return this.#battle ?? this.#land;
  }

  #setUp(): [Outing, LandPage] {
    const outing = new Outing(this.theatre, this.#saved.hunt, () => this.work.commands());
    if (outing.hunt.deeds.steps === 0) outing.hints.show(firstHint(outing.hunt), FIRST_HINT_STEPS);
    return [outing, new LandPage(outing, (events) => this.#tell(events))];
  }

  /** Goes through the events until one needs a screen of its own. The rest wait for that to close. */
  #tell(events: readonly HuntEvent[]): void {
    this.#untold.push(...events);
    while (this.theatre.app.top === this && !this.#battle) {
      const event = this.#untold.shift();
      if (!event) return;
      if (event.type === "battle-began") this.#beginBattle(event);
      else this.#tellOne(event);
    }
  }

  #beginBattle(event: EventOf<"battle-began">): void {
    const events = [event, ...this.#untold.splice(0)];
    this.#battle = new BattlePage(this.#outing, event.monsters, events, (rest) => this.#leaveBattle(rest));
  }

  #tellOne(event: HuntEvent): void {
    const { app } = this.theatre;
    this.#outing.record(event);
    if (event.type === "lair-near") app.notify(describeEvent(event) ?? "", event.levelsAbove > 1 ? "bad" : "plain");
    const screen = this.#screenFor(event);
    if (screen) app.push(screen);
  }

  #screenFor(event: HuntEvent): Screen | undefined {
    const outing = this.#outing;
    if (event.type === "market-opened") return new MarketScreen(outing, event.place);
    if (event.type === "ended") return new EndingScreen(outing, () => this.#finish());
    if (isGain(event)) return this.#promotionFor(event);
    const tale = taleOf(outing, event, this.#untold);
    return tale && new TaleScreen(outing, tale);
  }

  /** The gains of all heroes are shown together, and only if there is a level among them. */
  #promotionFor(first: HuntEvent): Screen | undefined {
    const others = this.#untold.filter(isGain);
    this.#untold = this.#untold.filter((event) => !isGain(event));
    for (const event of others) this.#outing.record(event);
    const gains = [first, ...others];
    return gains.some(({ type }) => type === "level-up") ? new PromotionScreen(this.#outing, gains) : undefined;
  }

  #finish(): void {
    this.#isFinished = true;
    this.theatre.app.back(this);
  }

  #leaveBattle(rest: readonly HuntEvent[]): void {
    this.#battle = undefined;
    this.#land.halt();
    this.#tell(rest);
  }
}

function firstHint(hunt: Hunt): string {
  const hasMarket = knownPlaces(hunt).some(({ type }) => type === "market");
  const aim = openQuests(hunt).length > 0 ? "follow the ★" : "explore with x";
  return `Walk with the arrows or a click; z zooms. ${hasMarket ? "Visit the market, then" : "Now"} ${aim}.`;
}

function isGain({ type }: HuntEvent): boolean {
  return type === "experience" || type === "level-up";
}

/** Events that bring the screen, and the player, back to where a saved game stood. */
function recap(hunt: Hunt): HuntEvent[] {
  const { battle } = hunt;
  if (battle) {
    const { monsters, lair, round } = battle;
    return [{ type: "battle-began", monsters: monsters.filter(isStanding), lair }, { type: "round-began", round }];
  }
  return isWon(hunt) ? [{ type: "ended" }] : [];
}
