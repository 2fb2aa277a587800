import { clamp } from "../../../base/numbers.ts";
import type { Motion } from "../../../physics/body.ts";
import { aim, type Hand, HANDS, shaken, type Thought } from "../bot/aim.ts";
import { Rehearsal } from "../bot/rehearsal.ts";
import { STEPS_A_SECOND } from "../rules/machine.ts";
import type { Match } from "../rules/match.ts";
import { ponder } from "./ponder.ts";

/** The guide ends at the first piece. A hint shows where the shot goes on from there. */
const GUIDE = { touches: 1, steps: 1.1 * STEPS_A_SECOND };
const HINT = { touches: 4, steps: 3 * STEPS_A_SECOND, mostSeconds: 0.35 };
/** The longest that the bot thinks in a duel. */
const BOT_SECONDS = 3;
const DEGREES_A_SECOND = 70;
/** The bot holds its aim this long, so that its rival sees what is coming. */
const HOLD_SECONDS = 0.5;

/** All that looks ahead for the cannon: the aiming guide, the hint, and the bot's turn in a duel. */
export class Gunner {
  readonly #forGuide: Rehearsal;
  readonly #forThought: Rehearsal;
  #thought: Thought<number> | undefined;
  /** The angle that the last thought arrived at, for this shot. */
  #advice: number | undefined;
  #thoughtSeconds = 0;
  #heldSeconds = 0;
  #guide = { setting: "", path: [] as readonly Motion[] };

  constructor(private readonly match: Match) {
    this.#forGuide = new Rehearsal(match.field);
    this.#forThought = new Rehearsal(match.field);
  }

  get isThinking(): boolean {
    return this.#thought !== undefined;
  }

  /** Whether the cannon still points where the hint put it. */
  get showsHint(): boolean {
    return !this.match.player.isBot && this.#advice === this.match.angle;
  }

  get guide(): readonly Motion[] {
    const { angle, field, power = "spooky", clock } = this.match;
    const setting = [angle, field.revision, field.isAtRest || clock, this.showsHint].join();
    if (setting !== this.#guide.setting) {
      const { touches, steps } = this.showsHint ? HINT : GUIDE;
      this.#guide = { setting, path: this.#forGuide.preview(angle, power, touches, steps) };
    }
    return this.#guide.path;
  }

  askForHint(): void {
    this.#think(HANDS.hint, HINT.mostSeconds);
  }

  forget(): void {
    this.#thought = this.#advice = undefined;
    this.#heldSeconds = 0;
  }

  tick(seconds: number): void {
    const { match } = this;
    if (match.phase !== "aiming") return;
    if (match.player.isBot && this.#advice === undefined && match.field.isAtRest) this.#think(HANDS.rival, BOT_SECONDS);
    this.#thoughtSeconds += seconds;
    this.#thinkOn();
    if (match.player.isBot && this.#advice !== undefined) this.#playForBot(this.#advice, seconds);
  }

  #think(hand: Hand, mostSeconds: number): void {
    if (this.#thought) return;
    this.#thoughtSeconds = 0;
    this.#thought = aim(this.match, this.#forThought, { hand, isOutOfTime: () => this.#thoughtSeconds > mostSeconds });
  }

  #thinkOn(): void {
    const result = this.#thought && ponder(this.#thought);
    if (!result) return;
    this.#thought = undefined;
    this.#advice = result.value;
    if (!this.match.player.isBot) this.match.angle = result.value;
  }

  /** The tremor is drawn only as it fires, so a game that is saved before then goes on the same. */
  #playForBot(angle: number, seconds: number): void {
    const { match } = this;
    const reach = DEGREES_A_SECOND * seconds;
    if (Math.abs(angle - match.angle) <= reach) this.#heldSeconds += seconds;
    match.angle = clamp(angle, match.angle - reach, match.angle + reach);
    if (this.#heldSeconds < HOLD_SECONDS) return;
    match.angle = shaken(angle, HANDS.rival, match.random);
    match.fire();
  }
}
