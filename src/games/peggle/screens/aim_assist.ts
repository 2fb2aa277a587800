import { clamp } from "../../../base/numbers.ts";
import type { Motion } from "../../../physics/body.ts";
import { aim, type AimOptions, type Computation, HANDS } from "../bot/aim.ts";
import { ShotPreview } from "../bot/shot_preview.ts";
import { STEPS_A_SECOND } from "../rules/fixtures.ts";
import type { PeggleState } from "../rules/state.ts";
import { runTimeSlice, SLICE_MS } from "./time_slice.ts";

/** How far each kind of guide follows the ball. */
const GUIDES = {
  usual: { touches: 1, steps: 1.1 * STEPS_A_SECOND },
  long: { touches: 2, steps: 3 * STEPS_A_SECOND },
  hint: { touches: 4, steps: 3 * STEPS_A_SECOND },
};
export type Guide = keyof typeof GUIDES;

const HINT_SECONDS = 0.35;
/** The bot plans for a shot so many steps ahead. It keeps the last of them for turning, and thinks at most so long. */
const BOT = { steps: 2.2 * STEPS_A_SECOND, turningSteps: STEPS_A_SECOND, mostSeconds: 3 };
const DEGREES_A_SECOND = 70;

/** Where the cannon points before a shot, and all that looks ahead from there: the guide, the hint and the bot's aim. */
export class AimAssist {
  angle: number;
  readonly #forGuide: ShotPreview;
  readonly #forSearch: ShotPreview;
  #search: Computation<number> | undefined;
  /** The angle that the last search arrived at, for this shot. */
  #advice: number | undefined;
  #searchSeconds = 0;
  /** The step for which the bot has planned. */
  #botStep: number | undefined;
  #waitedSteps = 0;
  #path = { setting: "", places: [] as readonly Motion[] };

  constructor(private readonly state: PeggleState) {
    this.angle = state.angle;
    this.#forGuide = new ShotPreview(state);
    this.#forSearch = new ShotPreview(state);
  }

  get isThinking(): boolean {
    return this.#search !== undefined;
  }

  /** It is the hint's for as long as the cannon points where the hint put it. */
  get guide(): Guide {
    const { isBot, charges } = this.state.player;
    return !isBot && this.#advice === this.angle ? "hint" : charges.guide ? "long" : "usual";
  }

  /** A hint is good for one moment of a moving board, and the bot's plan for its own step, so time waits for them. */
  get holdsTime(): boolean {
    const { level, steps } = this.state;
    if (this.#botStep !== undefined) return this.isThinking && steps >= this.#botStep - BOT.turningSteps;
    return Boolean(level.groups?.length) && (this.isThinking || this.guide === "hint");
  }

  get isBotReady(): boolean {
    return this.#advice !== undefined && this.state.steps >= (this.#botStep ?? Infinity);
  }

  get path(): readonly Motion[] {
    const { playfield, level, steps, shotsFired } = this.state;
    const isStill = playfield.isAtRest && !level.groups?.length;
    const setting = [this.angle, playfield.revision, shotsFired, isStill || steps, this.guide].join();
    if (setting !== this.#path.setting) {
      const { touches, steps } = GUIDES[this.guide];
      this.#path = { setting, places: this.#forGuide.path(this.angle, touches, steps) };
    }
    return this.#path.places;
  }

  findHint(): void {
    this.#beginSearch({ hand: HANDS.hint }, HINT_SECONDS);
  }

  noteShot(angle: number): void {
    this.angle = angle;
    this.#search = this.#advice = this.#botStep = undefined;
    this.#waitedSteps = 0;
  }

  think(seconds: number): void {
    this.#searchSeconds += seconds;
    if (this.guide !== "hint" && !this.state.player.isBot) this.#advice = undefined;
    const result = this.#search && runTimeSlice(this.#search, SLICE_MS[this.state.player.isBot ? "usual" : "awaited"]);
    if (!result) return;
    this.#search = undefined;
    this.#advice = result.value;
    if (!this.state.player.isBot) this.angle = result.value;
  }

  /** Call it for each step of a bot's turn. The cannon arrives a little early, so that its rival sees what is coming. */
  aimForBot(): void {
    const { playfield, player, steps } = this.state;
    // A group may push a grey peg about for ever.
    if (this.#botStep === undefined && (playfield.isAtRest || ++this.#waitedSteps > BOT.steps)) {
      this.#botStep = steps + BOT.steps;
      this.#beginSearch({ hand: HANDS[player.strength], atStep: this.#botStep }, BOT.mostSeconds);
    }
    if (this.#advice === undefined || this.#botStep === undefined) return;
    const stepsLeft = this.#botStep - steps - BOT.turningSteps / 3;
    this.angle = stepsLeft <= 1 ? this.#advice : this.angle + (this.#advice - this.angle) / stepsLeft;
  }

  turnToward(angle: number, seconds: number): void {
    const mostDegrees = Math.max(DEGREES_A_SECOND, 4 * Math.abs(angle - this.angle)) * seconds;
    this.angle = clamp(angle, this.angle - mostDegrees, this.angle + mostDegrees);
  }

  #beginSearch(options: AimOptions, mostSeconds: number): void {
    if (this.#search) return;
    this.#searchSeconds = 0;
    const isOutOfTime = (): boolean => this.#searchSeconds > mostSeconds;
    this.#search = aim(this.state, this.#forSearch, { ...options, isOutOfTime });
  }
}
