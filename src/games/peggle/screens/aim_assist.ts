import { clamp } from "../../../base/numbers.ts";
import type { Motion } from "../../../physics/body.ts";
import { aim, type Computation, type Hand, HANDS, shaken } from "../bot/aim.ts";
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

/** All that looks ahead for the cannon: the aiming guide, the hint, and the bot's turn in a duel. */
export class AimAssist {
  readonly #forGuide: ShotPreview;
  readonly #forSearch: ShotPreview;
  #computation: Computation<number> | undefined;
  /** The angle that the last computation arrived at, for this shot. */
  #advice: number | undefined;
  #searchSeconds = 0;
  #heldSeconds = 0;
  #guide = { setting: "", path: [] as readonly Motion[] };

  constructor(private readonly state: PeggleState) {
    this.#forGuide = new ShotPreview(state.playfield);
    this.#forSearch = new ShotPreview(state.playfield);
  }

  get isThinking(): boolean {
    return this.#computation !== undefined;
  }

  /** Whether the cannon still points where the hint put it. */
  get showsHint(): boolean {
    return !this.state.player.isBot && this.#advice === this.state.angle;
  }

  get guide(): readonly Motion[] {
    const { angle, playfield, power = "spooky", clock } = this.state;
    const setting = [angle, playfield.revision, playfield.isAtRest || clock, this.showsHint].join();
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
    this.#computation = this.#advice = undefined;
    this.#heldSeconds = 0;
  }

  tick(seconds: number): void {
    const { state } = this;
    if (state.phase !== "aiming") return;
    if (state.player.isBot && this.#advice === undefined && state.playfield.isAtRest) {
      this.#think(HANDS.rival, BOT_SECONDS);
    }
    this.#searchSeconds += seconds;
    this.#thinkOn();
    if (state.player.isBot && this.#advice !== undefined) this.#playForBot(this.#advice, seconds);
  }

  #think(hand: Hand, mostSeconds: number): void {
    if (this.#computation) return;
    this.#searchSeconds = 0;
    this.#computation = aim(this.state, this.#forSearch, {
      hand,
      isOutOfTime: () => this.#searchSeconds > mostSeconds,
    });
  }

  #thinkOn(): void {
    const result = this.#computation && runTimeSlice(this.#computation);
    if (!result) return;
    this.#computation = undefined;
    this.#advice = result.value;
    if (!this.state.player.isBot) this.state.angle = result.value;
  }

  /** The tremor is drawn only as it fires, so a game that is saved before then goes on the same. */
  #playForBot(angle: number, seconds: number): void {
    const { state } = this;
    const reach = DEGREES_A_SECOND * seconds;
    if (Math.abs(angle - state.angle) <= reach) this.#heldSeconds += seconds;
    state.angle = clamp(angle, state.angle - reach, state.angle + reach);
    if (this.#heldSeconds < HOLD_SECONDS) return;
    state.angle = shaken(angle, HANDS.rival, state.random);
    state.fire();
  }
}
