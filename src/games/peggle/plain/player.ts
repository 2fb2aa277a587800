import { capitalized, grouped } from "../../../base/words.ts";
import { Line, Mistake } from "../../../files/line.ts";
import type { Storage } from "../../../files/storage.ts";
import type { PlainPlayer } from "../../../play/plain_loop.ts";
import type { Move } from "../../../play/rules.ts";
import type { PlainChoice, PlainConsole } from "../../../ui/plain.ts";
import { aim, type Hand, HANDS, runToEnd } from "../bot/aim.ts";
import { ShotPreview } from "../bot/shot_preview.ts";
import { readAction } from "../format/actions.ts";
import type { PeggleControls } from "../format/game_format.ts";
import { recordResult } from "../format/scores_file.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import { BUCKET_PERIOD, STEPS_A_SECOND } from "../rules/fixtures.ts";
import { POWER_WORDS, POWERS } from "../rules/powers.ts";
import type { PeggleState } from "../rules/state.ts";
import { SCORE_RULES } from "../text/rules_text.ts";
import { describeAim, describeBoard, describePlayers } from "./board_text.ts";

/** Only a very crowded board makes the bot's search this slow. */
const LONGEST_SEARCH_MS = 3000;
const LONGEST_WAIT = 3600 * STEPS_A_SECOND;

/** Any move may end in `at STEP`, as in a replay, but only a shot has use for it. */
const POWER_CHOICES = POWER_WORDS.map((power) => {
  return { word: `power ${power}`, takes: "", label: POWERS[power].about, value: ["power", power] };
});
const SHOT_CHOICES: readonly PlainChoice<string[]>[] = [
  { word: "fire", takes: "ANGLE [at STEP]", label: "0 is straight down, -90 left and 90 right", value: ["fire"] },
  { word: "hint", takes: "", label: "Ask the bot where to aim", value: ["hint"] },
];

export class PeggleLines implements PlainPlayer<PeggleState, PeggleAction> {
  readonly #state: PeggleState;
  /** The shots that had been fired when the aim was last described. */
  #describedAt: number | undefined;

  constructor(
    private readonly console: PlainConsole,
    private readonly storage: Storage,
    private readonly controls: PeggleControls,
  ) {
    this.#state = controls.state;
    console.say(...describeBoard(this.#state));
  }

  help(): string[] {
    return [
      "Clear every orange peg. A peg that the ball hits goes, and a ball that lands in the bucket is given back.",
      `Time stands still while you think. "fire 12.5 at 300" waits until step 300; a second has ${STEPS_A_SECOND} ` +
      `steps, and the bucket goes there and back in ${grouped(BUCKET_PERIOD)}. "status" describes the board.`,
      ...SCORE_RULES,
    ];
  }

  status(): string[] {
    return [...describeBoard(this.#state), ...describePlayers(this.#state), ...describeAim(this.#state)];
  }

  botMove(): Move<PeggleAction> | undefined {
    const { phase, player, turn } = this.#state;
    if (phase !== "aiming" || !player.isBot) return undefined;
    return { seat: turn, action: { type: "fire", angle: this.#bestAngle(HANDS.rival) } };
  }

  async ask(): Promise<void | "finished"> {
    const { console } = this;
    const state = this.#state;
    if (state.isOver) {
      console.say(...describePlayers(state));
      if (recordResult(this.storage, state)) console.say("A new best!");
      return "finished";
    }
    if (state.phase === "aiming" && this.#describedAt !== state.shotsFired) {
      console.say(...describePlayers(state), ...describeAim(state));
      this.#describedAt = state.shotsFired;
    }
    const question = state.power ? `${state.player.name} to shoot:` : "Choose a power:";
    const explain = (typed: readonly string[]): string | undefined =>
      /^(power|fire|hint)$/i.test(typed[0]) ? this.#play(typed) : undefined;
    const { value, fields } = await console.choose(question, state.power ? SHOT_CHOICES : POWER_CHOICES, explain);
    const refusal = this.#play([...value, ...fields]);
    if (refusal !== undefined) console.say(refusal);
  }

  /** A move that is refused lets no time pass. */
  #play(typed: readonly string[]): string | undefined {
    const { controls } = this;
    const [seat] = RULES.seatsToAct(this.#state);
    const move = readTyped(typed, this.#state.steps);
    if (typeof move === "string") return move;
    const refusal = RULES.refusal(this.#state, seat, move.action);
    if (refusal !== undefined) return refusal;
    while (this.#state.steps < move.step && controls.step());
    controls.act(seat, move.action);
    if (move.action.type === "hint") this.console.say(`The bot would fire at ${this.#bestAngle(HANDS.hint)}.`);
    return undefined;
  }

  #bestAngle(hand: Hand): number {
    const end = performance.now() + LONGEST_SEARCH_MS;
    const options = { hand, isOutOfTime: () => performance.now() > end };
    return runToEnd(aim(this.#state, new ShotPreview(this.#state.playfield), options));
  }
}

/** Reads typed words as a replay's line is read, or says what is wrong with them. */
function readTyped(typed: readonly string[], now: number): { action: PeggleAction; step: number } | string {
  const line = new Line(1, { fields: ["play", ...typed] }, false);
  try {
    const action = readAction(line);
    const step = line.flag("at") ? line.whole("the step", { least: now, most: now + LONGEST_WAIT }) : now;
    return line.hasMore ? `After "${typed[0]}" and what it needs, only "at STEP" may follow.` : { action, step };
  } catch (thrown) {
    if (thrown instanceof Mistake) return capitalized(thrown.explain());
    throw thrown;
  }
}
