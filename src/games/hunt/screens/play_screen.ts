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
import { describeEvent } from "../text/events.ts";
import { BattlePage } from "./battle/battle_page.ts";
import { ResultScreen } from "./result_screen.ts";
import { LandPage } from "./land/land_page.ts";
import { MarketScreen } from "./party/market_screen.ts";
import { LevelUpScreen } from "./party/level_up_screen.ts";
import { type Assets, helpOn, Presenter } from "./presenter.ts";
import { introOf, storyOf, StoryScreen } from "./story_screen.ts";

const FIRST_HINT_STEPS = 4;

/** These act even when they also end an animation. */
const URGENT_KEYS = ["q", "s", "l", "?"];

/** A game in progress. It shows the land or the battle, and sends what happens to the screen that tells of it. */
export class PlayScreen implements Screen {
  readonly work: Keeper<SavedHunt>;
  #saved: SavedHunt;
  #presenter: Presenter;
  #land: LandPage;
  #battle: BattlePage | undefined;
  /** What has happened and is still to be shown. */
  #untold: HuntEvent[] = [];
  #isFinished = false;

  constructor(private readonly assets: Assets, saved: SavedHunt, origin: Origin = {}) {
    this.#saved = saved;
    [this.#presenter, this.#land] = this.#setUp();
    this.work = new Keeper(assets.app, {
      kind: HUNT_FILE,
      role: "game",
      current: () => this.#saved,
      isWorthKeeping: () => !this.#isFinished,
      adopt: (loaded) => {
        this.#saved = loaded;
        [this.#presenter, this.#land] = this.#setUp();
        assets.app.replace(this, this);
        this.goOn();
      },
    }, origin);
  }

  /** For a new game and its first events, once the screen is on the stack. */
  begin(events: readonly HuntEvent[]): void {
    const intro = introOf(this.#presenter);
    if (intro) this.assets.app.push(new StoryScreen(this.#presenter, intro));
    this.#tell(events);
  }

  /** For a loaded game, once the screen is on the stack. */
  goOn(): void {
    const { hunt, log } = this.#presenter;
    [this.#untold, this.#battle] = [[], undefined];
    for (const { name, text } of openQuests(hunt)) log.add([bold(`★ ${name}. `, THEME.accent), text]);
    this.#tell(recap(hunt));
  }

  draw(view: View): void {
    this.#page.draw(view);
  }

  commands(): Command[] {
    return [...this.#page.commands(), ...this.work.commands(), ...this.#presenter.log.commands()];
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
    return helpOn(this.#presenter.table);
  }

  resume(): void {
    this.#tell([]);
  }

  get #page(): BattlePage | LandPage {
    return this.#battle ?? this.#land;
  }

  #setUp(): [Presenter, LandPage] {
    const presenter = new Presenter(this.assets, this.#saved.hunt, () => this.work.commands());
    if (presenter.hunt.deeds.steps === 0) presenter.hints.show(firstHint(presenter.hunt), FIRST_HINT_STEPS);
    return [presenter, new LandPage(presenter, (events) => this.#tell(events))];
  }

  /** Goes through the events until one needs a screen of its own. The rest wait for that to close. */
  #tell(events: readonly HuntEvent[]): void {
    this.#untold.push(...events);
    while (this.assets.app.top === this && !this.#battle) {
      const event = this.#untold.shift();
      if (!event) return;
      if (event.type === "battle-began") this.#beginBattle(event);
      else this.#tellOne(event);
    }
  }

  #beginBattle(event: EventOf<"battle-began">): void {
    const events = [event, ...this.#untold.splice(0)];
    this.#battle = new BattlePage(this.#presenter, event.monsters, events, (rest) => this.#leaveBattle(rest));
  }

  #tellOne(event: HuntEvent): void {
    const { app } = this.assets;
    this.#presenter.record(event);
    if (event.type === "lair-near") app.notify(describeEvent(event) ?? "", event.levelsAbove > 1 ? "bad" : "plain");
    const screen = this.#screenFor(event);
    if (screen) app.push(screen);
  }

  #screenFor(event: HuntEvent): Screen | undefined {
    const presenter = this.#presenter;
    if (event.type === "market-opened") return new MarketScreen(presenter, event.place);
    if (event.type === "ended") return new ResultScreen(presenter, () => this.#finish());
    if (isGain(event)) return this.#levelUpFor(event);
    const story = storyOf(presenter, event, this.#untold);
    return story && new StoryScreen(presenter, story);
  }

  /** The gains of all heroes are shown together, and only if there is a level among them. */
  #levelUpFor(first: HuntEvent): Screen | undefined {
    const others = this.#untold.filter(isGain);
    this.#untold = this.#untold.filter((event) => !isGain(event));
    for (const event of others) this.#presenter.record(event);
    const gains = [first, ...others];
    return gains.some(({ type }) => type === "level-up") ? new LevelUpScreen(this.#presenter, gains) : undefined;
  }

  #finish(): void {
    this.#isFinished = true;
    this.assets.app.back(this);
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
