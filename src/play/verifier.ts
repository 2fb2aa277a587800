import { counted, grouped, inQuotes } from "../base/words.ts";
import { formatRecord } from "../files/fields.ts";
import type { Line } from "../files/line.ts";
import { serialize } from "../files/parse.ts";
import { comparableText, type GameFormat } from "./game_format.ts";
import { Playthrough } from "./playthrough.ts";
import type { Keyframe, TimedMove } from "./replay.ts";

/** Bounds the time that a file can ask for. */
export const MOST_STEPS = 100_000_000;

/** Seeking plays on from the keyframe before, so this much work lies between two. */
const KEYFRAME_MS = 40;
const STEPS_BETWEEN_LOOKS = 256;

/** Plays the lines of a replay, and fails the first that does not fit. */
export class Verifier<State, Action, Event> {
  readonly playthrough: Playthrough<State, Action, Event>;
  readonly moves: TimedMove<Action>[] = [];
  readonly keyframes: Keyframe[] = [];
  #nextKeyframeAt = 0;

  constructor(private readonly format: GameFormat<State, Action, Event>, start: State) {
    this.playthrough = new Playthrough(format.rules, start);
    this.#takeKeyframeIfDue();
  }

  play(line: Line): void {
    const { playthrough, format } = this;
    const move = format.readMove(playthrough.state, line);
    const step = this.#wait(line, line.flag("at") ? line.whole("the step", { least: 0 }) : undefined);
    line.end();
    const refusal = playthrough.act(move.seat, move.action);
    if (refusal !== undefined) line.fail(`move ${grouped(this.moves.length + 1)} does not fit. ${refusal}`);
    this.moves.push({ ...move, step });
    this.#takeKeyframeIfDue();
  }

  check(line: Line): void {
    const typed = line.rest();
    const isTimed = this.format.rules.step !== undefined && /^at \d+$/i.test(typed.slice(-2).join(" "));
    this.#wait(line, isTimed ? Number(typed.splice(-2)[1]) : undefined);
    const found = this.format.check(this.playthrough.state);
    const texts = found.map((field) => typeof field === "object" ? field.quoted : String(field));
    if (typed.join("\n").toLowerCase() === texts.join("\n").toLowerCase()) return;
    line.fail(
      `this check does not fit. After ${counted(this.moves.length, "move")} it is: ${formatRecord("check", found)}`,
    );
  }

  /** `line` is the one that begins the stored state. */
  compareEnd(line: Line, end: State): void {
    const { format, playthrough } = this;
    this.#wait(line, format.rules.stepCount?.(end));
    const [stored, found] = [end, playthrough.state].map((state) => comparableText(format, state).split("\n"));
    const at = stored.findIndex((text, index) => text !== found[index]);
    if (at < 0) return;
    line.fail(
      `the moves do not lead to this end. It has ${inQuotes(stored[at])}, and they give ${inQuotes(found[at] ?? "")}.`,
    );
  }

  /** Goes on to a step, or without one until nothing is under way. Returns the step that it has come to. */
  #wait(line: Line, step: number | undefined): number {
    const { playthrough } = this;
    const [first, now] = [this.keyframes[0].step, playthrough.stepCount];
    if (step !== undefined && step < now) line.fail(`step ${grouped(step)} is past; the game is at ${grouped(now)}.`);
    if (step !== undefined && step - first > MOST_STEPS) {
      line.fail(`step ${grouped(step)} is past the limit of ${grouped(MOST_STEPS)} steps for a replay.`);
    }
    while (step === undefined ? playthrough.isUnderWay : playthrough.stepCount < step) {
      if (!playthrough.step()) {
        line.fail(`the game's time ends at step ${grouped(playthrough.stepCount)}, before this.`);
      }
      if (playthrough.stepCount % STEPS_BETWEEN_LOOKS === 0) this.#takeKeyframeIfDue();
    }
    return playthrough.stepCount;
  }

  #takeKeyframeIfDue(): void {
    const began = performance.now();
    if (began < this.#nextKeyframeAt) return;
    const { state, stepCount } = this.playthrough;
    this.keyframes.push({ moves: this.moves.length, step: stepCount, save: serialize(this.format.saveKind, state) });
    // A large state is kept less often, so that keyframes take at most a fifth of the time.
    this.#nextKeyframeAt = performance.now() + Math.max(KEYFRAME_MS, 4 * (performance.now() - began));
  }
}
