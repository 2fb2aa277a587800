import { clamp } from "../../../base/numbers.ts";
import type { Motion } from "../../../physics/body.ts";
import { aim, type Computation, type Hand, HANDS } from "../bot/aim.ts";
import { ShotPreview } from "../bot/shot_preview.ts";
import { STEPS_A_SECOND } from "../rules/fixtures.ts";
import type { PeggleState } from "../rules/state.ts";
import { runTimeSlice } from "./time_slice.ts";

/** The guide ends at the first piece. A hint shows where the shot goes on from there. */
const GUIDE = { touches: 1, steps: 1.1 * STEPS_A_SECOND };
const HINT = { touches: 4, steps: 3 * STEPS_A_SECOND, mostSeconds: 0.35 };
/** The longest that the bot thinks in a duel. */
const BOT_SECONDS = 3;
const DEGREES_A_SECOND = 70;
/** The bot holds its aim this long, so that its rival sees what is coming. */
const HOLD_SECONDS = 0.5;

/** Where the cannon points before a shot, and all that looks ahead from there: the guide, the hint and the bot's aim. */
export class AimAssist {
  angle: number;
  readonly #forGuide: ShotPreview;
  readonly #forSearch: ShotPreview;
  #search: Computation<number> | undefined;
  /** The angle that the last search arrived at, for this shot. */
  #advice: number | undefined;
  #searchSeconds = 0;
  #heldSeconds = 0;
  #guide = { setting: "", path: [] as readonly Motion[] };

  constructor(private readonly state: PeggleState) {
    this.angle = state.angle;
    this.#forGuide = new ShotPreview(state);
    this.#forSearch = new ShotPreview(state);
  }

  get isThinking(): boolean {
    return this.#search !== undefined;
  }

  /** Whether the cannon still points where the hint put it. */
  get showsHint(): boolean {
    return !this.state.player.isBot && this.#advice === this.angle;
  }

  get guide(): readonly Motion[] {
    const { playfield } = this.state;
    const setting = [this.angle, playfield.revision, playfield.isAtRest || this.state.steps, this.showsHint].join();
    if (setting !== this.#guide.setting) {
      const { touches, steps } = this.showsHint ? HINT : GUIDE;
      this.#guide = { setting, path: this.#forGuide.path(this.angle, touches, steps) };
    }
    return this.#guide.path;
  }

  findHint(): void {
    this.#beginSearch(HANDS.hint, HINT.mostSeconds);
  }

  noteShot(angle: number): void {
    this.angle = angle;
    this.#search = this.#advice = undefined;
    this.#heldSeconds = 0;
  }

  tick(seconds: number): void {
    this.#searchSeconds += seconds;
    const result = this.#search && runTimeSlice(this.#search);
    if (!result) return;
    this.#search = undefined;
    this.#advice = result.value;
    if (!this.state.player.isBot) this.angle = result.value;
  }

  /** Thinks and turns the cannon for a bot, and tells when that is ready to fire. */
  aimForBot(seconds: number): boolean {
    if (this.#advice === undefined && this.state.playfield.isAtRest) {
      this.#beginSearch(HANDS[this.state.player.strength], BOT_SECONDS);
    }
    if (this.#advice !== undefined) this.turnToward(this.#advice, seconds);
    if (this.#advice === this.angle) this.#heldSeconds += seconds;
    return this.#heldSeconds >= HOLD_SECONDS;
  }

  turnToward(angle: number, seconds: number): void {
    const mostDegrees = DEGREES_A_SECOND * seconds;
    this.angle = clamp(angle, this.angle - mostDegrees, this.angle + mostDegrees);
  }

  #beginSearch(hand: Hand, mostSeconds: number): void {
    if (this.#search) return;
    this.#searchSeconds = 0;
    this.#search = aim(this.state, this.#forSearch, { hand, isOutOfTime: () => this.#searchSeconds > mostSeconds });
  }
}
