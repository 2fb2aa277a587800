import type { Colour } from "../../../terminal/colour.ts";
import type { App } from "../../../ui/app.ts";
import type { Command, HelpSection } from "../../../ui/screen.ts";
import { inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import { Log } from "../../../ui/widgets/log.ts";
import { Painter } from "../../../world/painting/painter.ts";
import { type Action, apply, refusal } from "../rules/actions.ts";
import { isHero } from "../rules/attributes.ts";
import type { HuntEvent } from "../rules/events.ts";
import type { Hunt } from "../rules/state.ts";
import type { RuleTable } from "../rules/rule_table.ts";
import { describeEvent } from "../text/events.ts";
import { rulesText } from "../text/help.ts";
import { Hints } from "./hints.ts";
import { Sprites } from "../art/sprites.ts";

/** The app and the pictures, which outlast any one game. */
export interface Assets {
  readonly app: App;
  readonly sprites: Sprites;
  readonly painter: Painter;
}

export function assetsOf(app: App): Assets {
  return { app, sprites: new Sprites(app.storage), painter: new Painter(app.storage) };
}

const LOG_COLOURS: { readonly [Type in HuntEvent["type"]]?: Colour } = {
  refused: THEME.orange,
  sighted: THEME.cyan,
  halted: THEME.cyan,
  "region-entered": THEME.violet,
  story: THEME.text,
  looked: THEME.text,
  rested: THEME.green,
  "chest-opened": THEME.accent,
  "key-taken": THEME.accent,
  "gate-opened": THEME.accent,
  "quest-opened": THEME.accent,
  "quest-done": THEME.green,
  "battle-began": THEME.orange,
  hit: THEME.text,
  "lair-near": THEME.red,
  warned: THEME.orange,
  "move-broken": THEME.accent,
  victory: THEME.green,
  "level-up": THEME.accent,
  defeat: THEME.red,
};

/** One game, and what all its screens share. */
export class Presenter implements Assets {
  readonly app: App;
  readonly sprites: Sprites;
  readonly painter: Painter;
  readonly log = new Log();
  readonly hints = new Hints();

  /** `fileCommands` are saving and loading, which work on every screen. */
  constructor(assets: Assets, readonly hunt: Hunt, readonly fileCommands: () => Command[]) {
    ({ app: this.app, sprites: this.sprites, painter: this.painter } = assets);
  }

  get table(): RuleTable {
    return this.hunt.land.table;
  }

  /** A lesson becomes a hint, and all else a line of the log. Experience has its bars. */
  record(event: HuntEvent): void {
    const sentence = describeEvent(event);
    if (sentence === undefined || event.type === "experience") return;
    if (event.type === "lesson") return this.hints.teach(event.lesson, sentence);
    const isHarm = (event.type === "hit" && isHero(event.target)) || (event.type === "fell" && isHero(event.fighter));
    this.log.add(inked(sentence, isHarm ? THEME.red : LOG_COLOURS[event.type] ?? THEME.muted));
  }

  /** For a screen that hides the log: does some things, unless the first is refused, and says what came of it. */
  attempt(actions: readonly Action[]): void {
    const reason = refusal(this.hunt, actions[0]);
    if (reason !== undefined) return this.app.notify(reason, "bad");
    const events = actions.flatMap((action) => apply(this.hunt, action));
    for (const event of events) this.record(event);
    this.app.notify(events.flatMap((event) => describeEvent(event) ?? []).join(" "), "good");
  }
}

export function helpOn(table: RuleTable): HelpSection[] {
  return [{ heading: "Rules", paragraphs: rulesText(table).flatMap((paragraph) => [paragraph, ""]).slice(0, -1) }];
}
