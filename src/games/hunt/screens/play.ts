import { Keeper } from "../../../ui/saving/keeper.ts";
import type { Origin } from "../../../ui/saving/save_slot.ts";
import type { Command, HelpSection, Screen, ScreenEvent } from "../../../ui/screen.ts";
import type { View } from "../../../ui/view.ts";
import { HUNT_FILE, type SavedHunt } from "../format/save_file.ts";
import type { HuntEvent } from "../rules/events.ts";
import { openQuests } from "../rules/progress.ts";
import { type Hunt, isStanding, isWon } from "../rules/state.ts";
import { describeEvent } from "../wording/events.ts";
import { BattlePage } from "./battle/battle_page.ts";
import { EndingScreen } from "./ending.ts";
import { LandPage } from "./land/land_page.ts";
import { MarketScreen } from "./party/market.ts";
import { helpOn, Session, type Theatre } from "./session.ts";
import { taleOf, TaleScreen } from "./tale.ts";

const FIRST_HINT = "Walk with the arrows, or click a square. Visit the market, then follow the ★.";

/** A game in progress. It shows the land or the battle, and sends what happens to the screen that tells of it. */
export class PlayScreen implements Screen {
  readonly work: Keeper<SavedHunt>;
  #saved: SavedHunt;
  #session: Session;
  #land: LandPage;
  #battle: BattlePage | undefined;
  /** What has happened and is still to be shown. */
  #untold: HuntEvent[] = [];
  #isFinished = false;

  constructor(private readonly theatre: Theatre, saved: SavedHunt, origin: Origin = {}) {
    this.#saved = saved;
    [this.#session, this.#land] = this.#setUp();
    this.work = new Keeper(theatre.app, {
      kind: HUNT_FILE,
      role: "game",
      current: () => this.#saved,
      isWorthKeeping: () => !this.#isFinished,
      adopt: (loaded) => {
        this.#saved = loaded;
        [this.#session, this.#land] = this.#setUp();
        theatre.app.replace(this, this);
        this.begin();
      },
    }, origin);
  }

  /** Call it once the screen is on the stack: with the first events of a new game, or with none for a loaded one. */
  begin(events: readonly HuntEvent[] = recap(this.#saved.hunt)): void {
    const { hunt, hints } = this.#session;
    [this.#untold, this.#battle] = [[], undefined];
    if (hunt.deeds.steps === 0) hints.show(FIRST_HINT, 4);
    this.#tell(events);
  }

  draw(view: View): void {
    this.#page.draw(view);
  }

  commands(): Command[] {
    return [...this.#page.commands(), ...this.work.commands(), ...this.#session.log.commands()];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type !== "key" || !this.isMoving()) return false;
    return this.#page.interrupt() && !["q", "s", "l", "?"].includes(event.key);
  }

  isMoving(): boolean {
    return this.#page.isMoving;
  }

  tick(seconds: number): void {
    this.#page.tick(seconds);
  }

  help(): HelpSection[] {
    return helpOn(this.#session.table);
  }

  resume(): void {
    this.#tell([]);
  }

  get #page(): BattlePage | LandPage {
    return this.#battle ?? this.#land;
  }

  #setUp(): [Session, LandPage] {
    const session = new Session(this.theatre, this.#saved.hunt, () => this.work.commands());
    return [session, new LandPage(session, (events) => this.#tell(events))];
  }

  /** Goes through the events until one needs a screen of its own. The rest wait for that to close. */
  #tell(events: readonly HuntEvent[]): void {
    this.#untold.push(...events);
    const { app } = this.theatre;
    for (let event; app.top === this && !this.#battle && (event = this.#untold.shift());) {
      if (event.type === "battle-began") {
        const rest = [event, ...this.#untold.splice(0)];
        this.#battle = new BattlePage(this.#session, event, rest, (after) => this.#leaveBattle(after));
      } else {
        this.#session.record(event);
        if (event.type === "lair-near") app.notify(describeEvent(event) ?? "", event.levelsAbove > 1 ? "bad" : "plain");
        const screen = this.#screenFor(event);
        if (screen) app.push(screen);
      }
    }
  }

  #screenFor(event: HuntEvent): Screen | undefined {
    const session = this.#session;
    if (event.type === "market-opened") return new MarketScreen(session, event.place);
    if (event.type === "ended") return new EndingScreen(session, () => this.#finish());
    const tale = taleOf(session, event, this.#untold);
    return tale && new TaleScreen(session.app, tale);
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

/** Events that bring the screen, and the player, back to where a saved game stood. */
function recap(hunt: Hunt): HuntEvent[] {
  const { battle } = hunt;
  if (battle) {
    const { monsters, lair, round } = battle;
    return [{ type: "battle-began", monsters: monsters.filter(isStanding), lair }, { type: "round-began", round }];
  }
  return isWon(hunt) ? [{ type: "ended" }] : openQuests(hunt).map((quest) => ({ type: "quest-opened", quest }));
}
