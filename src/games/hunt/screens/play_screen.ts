import type { GameScreen, Playable } from "../../../play/controls.ts";
import { afterEachMove } from "../../../play/playthrough.ts";
import type { Move } from "../../../play/rules.ts";
import type { App } from "../../../ui/app.ts";
import { keyName } from "../../../ui/key_bar.ts";
import type { Command, HelpSection, Screen, ScreenEvent, Work } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { HUNT_FORMAT, type HuntControls } from "../format/game_format.ts";
import type { Action } from "../rules/actions.ts";
import { offeredReplies } from "../rules/conversation.ts";
import type { EventOf, HuntEvent } from "../rules/events.ts";
import { openQuests } from "../rules/journal.ts";
import { placeAt } from "../rules/land.ts";
import { openingEvents } from "../rules/new_game.ts";
import { knownPlaces } from "../rules/sight.ts";
import { type Hunt, isLost, isStanding, isWon } from "../rules/state.ts";
import { marketHere } from "../rules/trade.ts";
import { describeEvent } from "../text/events.ts";
import { BattlePage } from "./battle/battle_page.ts";
import { ConversationDialog } from "./conversation_dialog.ts";
import { LandPage } from "./land/land_page.ts";
import { LevelUpDialog } from "./party/level_up_dialog.ts";
import { MarketScreen } from "./party/market_screen.ts";
import { withPartyCommands } from "./party/commands.ts";
import { skillChoiceFor } from "./party/skills_screen.ts";
import { helpOn, Presenter } from "./presenter.ts";
import { ResultScreen } from "./result_screen.ts";
import { introOf, sequelIn, storyOf } from "./stories.ts";
import { type Story, StoryDialog } from "./story_dialog.ts";

const FIRST_HINT_STEPS = 4;

/** How long a replay shows what a player would close with a key. */
const READING_SECONDS = 3;

/** What would be missed in the log alone. */
const NOTICES: readonly HuntEvent["type"][] = ["way-opened", "way-shut", "secret-sensed", "trap-noticed"];

/** These act even when they also end an animation. */
const URGENT_KEYS = ["q", "s", "l", "?"];

/** `newGame` begins with its world's introduction; any other state is a game that goes on. */
export function playableWith(newGame?: Hunt): Playable<Hunt, Action, HuntEvent> {
  return { format: HUNT_FORMAT, screen: (app, controls) => new PlayScreen(app, controls, controls.state === newGame) };
}

/** A game or its replay. It shows the land or the battle, and sends what happens to the screen that tells of it. */
class PlayScreen implements GameScreen<Hunt> {
  readonly work: Work | undefined;
  readonly #presenter: Presenter;
  readonly #land: LandPage;
  #battle: BattlePage | undefined;
  /** What has happened and is still to be shown. */
  #untold: HuntEvent[] = [];
  /** What a game would push, a replay shows in place for a while. */
  #shown: { readonly screen: Screen; seconds: number } | undefined;
  #conversation: ConversationDialog | undefined;

  constructor(private readonly app: App, private readonly controls: HuntControls, private readonly isNew: boolean) {
    this.work = controls.files?.work;
    this.#presenter = new Presenter(app, controls);
    this.#land = new LandPage(this.#presenter);
    controls.watch(afterEachMove((events, move) => this.#show(events, move)));
  }

  begin(): void {
    const { hunt, hints, log } = this.#presenter;
    if (hunt.deeds.steps === 0 && !this.controls.isReplay) hints.show(() => firstHint(hunt), FIRST_HINT_STEPS);
    const isBeginning = this.isNew || (this.controls.isShared && hunt.deeds.steps === 0);
    const intro = isBeginning && introOf(this.#presenter);
    if (intro) this.#presenter.open(new StoryDialog(this.#presenter, intro));
    for (const { name, text } of this.isNew ? [] : openQuests(hunt)) log.add([bold(`★ ${name}. `, THEME.accent), text]);
    this.#tell(this.isNew ? openingEvents(hunt) : recap(hunt));
  }

  draw(view: View): void {
    const shown = this.#shown?.screen;
    if (!shown || shown.over) this.#page.draw(view);
    shown?.draw(view);
    if (this.controls.isReplay) view.onMouse(() => {});
  }

  commands(): Command[] {
    const own = this.#battle?.commands() ?? withPartyCommands(this.#presenter, this.#land.commands());
    return [...own, ...this.#presenter.fileCommands(), ...this.#presenter.log.commands()];
  }

  handle(event: ScreenEvent): boolean {
    if (event.type !== "key" || !this.isMoving()) return false;
    return this.#page.interrupt(event.key) && !URGENT_KEYS.includes(event.key);
  }

  isMoving(): boolean {
    return this.#page.isMoving || (this.#shown?.seconds ?? 0) > 0;
  }

  isBusy(): boolean {
    return this.isMoving();
  }

  tick(seconds: number): void {
    const shown = this.#shown;
    this.#page.tick(seconds);
    if (!shown) return;
    shown.screen.tick?.(seconds);
    if ((shown.seconds -= seconds) > 0 || shown.screen instanceof ResultScreen) return;
    this.#shown = undefined;
    this.#tell([]);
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

  /** Somebody without a hero need press no key to follow the game. A page that they have opened stays. */
  get #isOnlyWatching(): boolean {
    const { app: { top }, controls } = this;
    const isFollowing = top === this || top instanceof StoryDialog || top instanceof LevelUpDialog;
    return isFollowing && !controls.state.heroes.some((_, seat) => controls.mayAct(seat));
  }

  #show(events: readonly HuntEvent[], move: Move<Action>): void {
    this.#shown = undefined;
    this.#endConversation();
    if (this.#battle?.isDecided === false) return this.#battle.show(events, move);
    const isByAnother = !this.controls.isReplay && !this.controls.mayAct(move.seat);
    const hasHappened = (type: HuntEvent["type"]): boolean => events.some((event) => event.type === type);
    if (isByAnother && (hasHappened("battle-began") || (hasHappened("moved") && this.#isOnlyWatching))) this.#catchUp();
    this.#land.show(events);
    const { top } = this.app;
    if (top instanceof MarketScreen) top.leaveIfGone();
    this.#tell(isByAnother ? this.#withoutMarket(events) : events);
  }

  /** Each goes into a market by themselves. */
  #withoutMarket(events: readonly HuntEvent[]): readonly HuntEvent[] {
    const opened = events.find(({ type }) => type === "market-opened");
    if (!opened) return events;
    this.#presenter.record(opened);
    if (this.app.top === this && this.#presenter.seat >= 0) {
      this.app.notify(`${describeEvent(opened)} ${keyName("enter")} goes in.`);
    }
    return events.filter((event) => event !== opened);
  }

  /** The others would wait for a player who cannot see the battle, so what is still unread goes to the log. */
  #catchUp(): void {
    this.#battle?.dismiss();
    for (const event of this.#untold.splice(0)) this.#presenter.record(event);
    this.#presenter.closeOpened();
  }

  /** Goes through the events until one needs a screen of its own. The rest wait for that to close. */
  #tell(events: readonly HuntEvent[]): void {
    this.#untold.push(...events);
    while ((this.controls.isReplay ? !this.#shown : this.app.top === this) && !this.#battle) {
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
    const { app, controls: { isReplay } } = this;
    this.#presenter.record(event);
    if (event.type === "lair-near" && !isReplay) {
      app.notify(describeEvent(event) ?? "", event.levelsAbove > 1 ? "bad" : "plain");
    }
    if (NOTICES.includes(event.type) && !isReplay) app.notify(describeEvent(event) ?? "");
    const screen = this.#screenFor(event);
    if (screen && isReplay) this.#shown = { screen, seconds: READING_SECONDS };
    else if (screen) this.#presenter.open(screen);
  }

  #screenFor(event: HuntEvent): Screen | undefined {
    const presenter = this.#presenter;
    if (event.type === "market-opened" && !this.controls.isReplay && marketHere(presenter.hunt) === event.place) {
      return new MarketScreen(presenter, event.place);
    }
    if (event.type === "ended" || event.type === "lost") return new ResultScreen(presenter, () => this.app.back(this));
    if (event.type === "skill-offered") return skillChoiceFor(presenter, event.hero);
    if (isGain(event)) return this.#levelUpFor(event);
    const story = storyOf(presenter, event, this.#untold);
    return story && this.#dialogFor(story, event);
  }

  /** The replies go with the last words before them, if the question is still open. */
  #dialogFor(story: Story, event: HuntEvent): Screen | undefined {
    const presenter = this.#presenter;
    const question = [event, ...event.type === "story" ? sequelIn(this.#untold) : []].find(({ type }) =>
      type === "asked"
    );
    this.#untold = this.#untold.filter((other) => other !== question);
    if (question && offeredReplies(presenter.hunt).length > 0) {
      return this.#conversation = new ConversationDialog(presenter, story);
    }
    return event === question ? undefined : new StoryDialog(presenter, story);
  }

  #endConversation(): void {
    const conversation = this.#conversation;
    this.#conversation = undefined;
    if (conversation && !this.controls.isReplay) this.app.close(conversation);
  }

  /** The gains of all heroes are shown together, and only if there is a level among them. */
  #levelUpFor(first: HuntEvent): Screen | undefined {
    const others = this.#untold.filter(isGain);
    this.#untold = this.#untold.filter((event) => !isGain(event));
    for (const event of others) this.#presenter.record(event);
    const gains = [first, ...others];
    return gains.some(({ type }) => type === "level-up") ? new LevelUpDialog(this.#presenter, gains) : undefined;
  }

  #leaveBattle(rest: readonly HuntEvent[]): void {
    this.#battle = undefined;
    this.#land.halt();
    this.#tell(rest);
  }
}

function firstHint(hunt: Hunt): string {
  const first = knownPlaces(hunt).some(({ type }) => type === "market") ? "Visit the market, then" : "Now";
  const aim = openQuests(hunt).length > 0 ? "follow the ★" : `explore with ${keyName("x")}`;
  return `Walk with the arrows or a click; ${keyName("z")} zooms. ${first} ${aim}.`;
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
  if (isLost(hunt)) return [{ type: "lost" }];
  if (isWon(hunt)) return [{ type: "ended" }];
  const place = placeAt(hunt.land, hunt.position);
  return place && offeredReplies(hunt).length > 0 ? [{ type: "asked", place }] : [];
}
