import type { Colour } from "../../../base/colour.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection, Screen } from "../../../ui/screen.ts";
import { inked, type Span } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { Log } from "../../../ui/widgets/log.ts";
import type { Painter } from "../../../world/painting/painter.ts";
import { assetsOf } from "../art/assets.ts";
import type { Sprites } from "../art/sprites.ts";
import type { HuntControls } from "../format/game_format.ts";
import type { Action } from "../rules/actions.ts";
import { isHero } from "../rules/attributes.ts";
import type { HuntEvent } from "../rules/events.ts";
import { openQuests } from "../rules/journal.ts";
import type { Quest } from "../rules/land.ts";
import type { RuleTable } from "../rules/rule_table.ts";
import type { Hunt } from "../rules/state.ts";
import { describeEvent } from "../text/events.ts";
import { rulesText } from "../text/help.ts";
import { Hints } from "./hints.ts";

const LOG_COLOURS: { readonly [Type in HuntEvent["type"]]?: Colour } = {
  sighted: THEME.cyan,
  "region-entered": THEME.violet,
  story: THEME.text,
  looked: THEME.text,
  rested: THEME.green,
  "chest-opened": THEME.accent,
  "key-taken": THEME.accent,
  "gate-opened": THEME.accent,
  "quest-opened": THEME.accent,
  "quest-turned": THEME.accent,
  "quest-done": THEME.green,
  "keepsake-found": THEME.accent,
  rewarded: THEME.accent,
  replied: THEME.cyan,
  "lever-pulled": THEME.text,
  "way-opened": THEME.accent,
  "way-shut": THEME.orange,
  "land-changed": THEME.violet,
  "secret-sensed": THEME.violet,
  "trap-noticed": THEME.orange,
  "patrol-sighted": THEME.orange,
  harmed: THEME.red,
  "battle-began": THEME.orange,
  hit: THEME.text,
  "lair-near": THEME.red,
  warned: THEME.orange,
  "move-broken": THEME.accent,
  stunned: THEME.accent,
  "phase-began": THEME.violet,
  healed: THEME.green,
  recoiled: THEME.orange,
  dropped: THEME.accent,
  "skill-offered": THEME.accent,
  victory: THEME.green,
  "level-up": THEME.accent,
  defeat: THEME.red,
};

/** One game, and what all its screens share. */
export class Presenter {
  readonly hunt: Readonly<Hunt>;
  readonly sprites: Sprites;
  readonly painter: Painter;
  readonly log = new Log();
  readonly hints = new Hints();
  /** The quest that the player has chosen in the log. */
  chosenQuest: Quest | undefined;
  readonly #opened = new WeakSet<Screen>();

  constructor(readonly app: App, readonly controls: HuntControls) {
    this.hunt = controls.state;
    ({ sprites: this.sprites, painter: this.painter } = assetsOf(app, this.hunt.land.world));
  }

  /** The hero whose turn it is, and on the land the first who is played here. */
  get seat(): number {
    return this.hunt.battle?.turn ?? this.hunt.heroes.findIndex((_, seat) => this.controls.mayAct(seat));
  }

  /** The one in the sidebar, which the onward key follows: the chosen one while it is open, and else the first. */
  get quest(): Quest | undefined {
    const quests = openQuests(this.hunt);
    return quests.find((quest) => quest === this.chosenQuest) ?? quests.at(0);
  }

  /** Puts one of the game's own screens over the land or the battle. */
  open(screen: Screen): void {
    this.#opened.add(screen);
    this.app.push(screen);
  }

  /** Closes those screens, down to any other, such as one in which the player is typing. */
  closeOpened(): void {
    for (let top = this.app.top; top && this.#opened.has(top); top = this.app.top) this.app.close(top);
  }

  /** Saving and loading, which work on every screen. */
  fileCommands(): Command[] {
    return this.controls.files?.commands() ?? [];
  }

  get table(): RuleTable {
    return this.hunt.land.table;
  }

  /** A lesson becomes a hint, and all else a line of the log. Experience has its bars. Gives that line. */
  record(event: HuntEvent): Span | void {
    const sentence = describeEvent(event);
    if (sentence === undefined || event.type === "experience") return;
    if (event.type === "lesson") return this.controls.isReplay ? undefined : this.hints.teach(event.lesson, sentence);
    const isHarm = (event.type === "hit" && isHero(event.target)) || (event.type === "fell" && isHero(event.fighter));
    const line = inked(sentence, isHarm ? THEME.red : LOG_COLOURS[event.type] ?? THEME.muted);
    this.log.add(line);
    return line;
  }

  /** For a screen that hides the log: does some things, until one is refused, and says what came of it. */
  attempt(seat: number, actions: readonly Action[]): void {
    const sentences: string[] = [];
    const stopWatching = this.controls.watch({ event: (event) => sentences.push(describeEvent(event) ?? "") });
    const refusal = actions.reduce<string | undefined>((was, next) => was ?? this.controls.act(seat, next), undefined);
    stopWatching();
    this.app.notify(refusal ?? sentences.join(" "), refusal === undefined ? "good" : "bad");
  }
}

export function helpOn(table: RuleTable): HelpSection[] {
  return [{ heading: "Rules", paragraphs: rulesText(table).flatMap((paragraph) => [paragraph, ""]).slice(0, -1) }];
}
