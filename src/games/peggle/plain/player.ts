import { capitalized, grouped } from "../../../base/words.ts";
import { Line, Mistake } from "../../../files/line.ts";
import type { Storage } from "../../../files/storage.ts";
import type { PlainPlayer } from "../../../play/plain_loop.ts";
import type { Move } from "../../../play/rules.ts";
import type { PlainChoice, PlainConsole } from "../../../ui/plain.ts";
import { aim, type Hand, HANDS, runToEnd } from "../bot/aim.ts";
import { readAction } from "../format/actions.ts";
import type { PeggleControls } from "../format/game_format.ts";
import { powersOf } from "../format/progress.ts";
import { recordedNews } from "../format/result_news.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import { BUCKET_PERIOD, STEPS_A_SECOND } from "../rules/fixtures.ts";
import { type Power, POWER_WORDS, POWERS } from "../rules/powers.ts";
import type { PeggleState } from "../rules/state.ts";
import { Trial } from "../rules/trial.ts";
import { goalText } from "../text/goals.ts";
import { SCORE_RULES, STYLE_RULES } from "../text/rules_text.ts";
import { describeAim, describeBoard, describePlayers, placeText } from "./board_text.ts";

/** Only a very crowded board makes the bot's search this slow. */
const LONGEST_SEARCH_MS = 3000;
const LONGEST_WAIT = 3600 * STEPS_A_SECOND;

type Choice = PlainChoice<string[]>;

/** Any move may end in `at STEP`, as in a replay, but only a shot and a flip have use for it. */
const SHOT_CHOICES: readonly Choice[] = [
  { word: "fire", takes: "ANGLE [at STEP]", label: "0 is straight down, -90 left and 90 right", value: ["fire"] },
  { word: "hint", takes: "", label: "Ask the bot where to aim", value: ["hint"] },
];
const ALLOW: Choice = { word: "allow", takes: "", label: "Agree to hints in this duel", value: ["allow"] };
const FLIP_CHOICES: readonly Choice[] = [
  { word: "flip", takes: "[at STEP]", label: "Send it back up", value: ["flip"] },
  { word: "wait", label: "Let it roll", value: [] },
];

function powerChoice(power: Power): Choice {
  return { word: `power ${power}`, takes: "", label: POWERS[power].about, value: ["power", power] };
}

export class PeggleLines implements PlainPlayer<PeggleState, PeggleAction> {
  readonly #state: PeggleState;
  /** The shots that had been fired when the aim was last described. */
  #describedAt: number | undefined;
  #hasAnsweredFlip = false;

  constructor(
    private readonly console: PlainConsole,
    private readonly storage: Storage,
    private readonly controls: PeggleControls,
  ) {
    this.#state = controls.state;
    console.say(...describeBoard(this.#state));
  }

  help(): string[] {
    const task = capitalized(goalText(this.#state.goal));
    return [
      `${task}. A peg that the ball hits goes, and a ball that lands in the bucket is given back.`,
      `Time stands still while you think. "fire 12.5 at 300" waits until step 300; a second has ${STEPS_A_SECOND} ` +
      `steps, and the bucket goes there and back in ${grouped(BUCKET_PERIOD)}. "status" describes the board.`,
      ...SCORE_RULES,
      ...STYLE_RULES,
    ];
  }

  status(): string[] {
    return [...describeBoard(this.#state), ...describePlayers(this.#state), ...describeAim(this.#state)];
  }

  botMove(): Move<PeggleAction> | undefined {
    const { phase, player, turn } = this.#state;
    if (phase !== "aiming" || !player.isBot) return undefined;
    return { seat: turn, action: { type: "fire", angle: this.#bestAngle(HANDS[player.strength]) } };
  }

  async ask(): Promise<void | "finished"> {
    const { console } = this;
    const state = this.#state;
    if (state.isOver) {
      console.say(...describePlayers(state));
      console.say(...recordedNews(this.storage, state));
      return "finished";
    }
    if (state.phase === "aiming" && this.#describedAt !== state.shotsFired) {
      console.say(...describePlayers(state), ...describeAim(state));
      this.#describedAt = state.shotsFired;
    }
    const explain = (typed: readonly string[]): string | undefined =>
      /^(power|fire|hint|flip|allow)$/i.test(typed[0]) ? this.#refusalOf(typed) : undefined;
    const { value, fields } = await console.choose(...this.#question(), explain);
    this.#hasAnsweredFlip = state.shot !== undefined;
    const refusal = value.length > 0 ? this.#play([...value, ...fields]) : undefined;
    if (refusal !== undefined) console.say(refusal);
    this.#hasAnsweredFlip &&= refusal === undefined;
  }

  /** Once for each time that a ball comes to a flipper. */
  interrupts(): boolean {
    const { shot, player } = this.#state;
    if (!shot?.isFlipDue) this.#hasAnsweredFlip = false;
    return Boolean(shot?.isFlipDue) && !player.isBot && !this.#hasAnsweredFlip;
  }

  get #powers(): readonly Power[] {
    return this.controls.isShared ? POWER_WORDS : powersOf(this.storage);
  }

  #question(): [string, readonly Choice[]] {
    const { phase, isDuel, players, playfield, steps } = this.#state;
    const { name, allowsHints } = players[RULES.seatsToAct(this.#state)[0]];
    if (phase === "choosing") {
      return [isDuel ? `A power for ${name}:` : "Choose a power:", this.#powers.map(powerChoice)];
    }
    if (phase === "aiming") {
      return [`${name} to shoot:`, isDuel && !allowsHints ? [...SHOT_CHOICES, ALLOW] : SHOT_CHOICES];
    }
    const ball = playfield.balls.find((ball) => playfield.floor.isOnFlipper(ball)) ?? playfield.ball;
    return [`At step ${steps} a ball is on a flipper, at ${placeText(ball)}:`, FLIP_CHOICES];
  }

  /** For a move that is not among the choices. */
  #refusalOf(typed: readonly string[]): string | undefined {
    const move = readTyped(typed, this.#state.steps);
    if (typeof move === "string") return move;
    const refusal = RULES.refusal(this.#state, RULES.seatsToAct(this.#state)[0], move.action);
    if (refusal !== undefined || move.action.type !== "power") return refusal;
    return `${POWERS[move.action.power].name} is not yours yet: it is won in the adventure.`;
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
    if (move.action.type === "hint") this.#hint(seat);
    else return controls.act(seat, move.action);
  }

  #hint(seat: number): void {
    this.controls.act(seat, { type: "hint" });
    this.console.say(`The bot would fire at ${this.#bestAngle(HANDS.best)}.`);
  }

  #bestAngle(hand: Hand): number {
    const end = performance.now() + LONGEST_SEARCH_MS;
    const options = { hand, isOutOfTime: () => performance.now() > end };
    return runToEnd(aim(this.#state, new Trial(this.#state), options));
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
