import type { Controls, GameScreen } from "../play/controls.ts";
import type { Hostable, Seat } from "../play/hostable.ts";
import type { Playthrough } from "../play/playthrough.ts";
import type { Move } from "../play/rules.ts";

type AnyPlaythrough = Playthrough<unknown, unknown, unknown>;

const TICK_MS = 1000 / 60;
const LONGEST_TICK_MS = 250;
/** A bot waits for the players' screens to show the move before, but no longer than this. */
const LONGEST_BOT_WAIT_MS = 5000;
const CATCH_UP_SECONDS = 0.25;
const MOST_CATCH_UP_TICKS = 80;

/** One person's view of the game, which ends with `leave`. */
export interface Viewer {
  readonly controls: Controls<unknown, unknown, unknown>;
  /** Their screen, if they have one. */
  screen?: GameScreen<unknown>;
  leave(): void;
}

/** One playthrough for many people. It runs the game's time, its bots and the clock, since no one screen can. */
export class SharedGame {
  /** The people's seats that a bot plays for now. */
  readonly lentToBots = new Set<number>();
  /** Called after anything that a screen may show. */
  onChange: () => void = () => {};
  readonly #viewers = new Map<Viewer, number>();
  #clockSeconds: number | undefined;
  #isRunning = false;
  #isMoving = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #steppedTo: number | undefined;
  #movedAt = 0;
  #askedAt = 0;
  #asked = "";
  #intent: Move<unknown> | undefined;
  /** Unset once the bots have passed over moving out of turn, until the next move. */
  #mayInterject = true;

  constructor(readonly hostable: Hostable, readonly playthrough: AnyPlaythrough) {
    if (hostable.botWatcher) playthrough.watch(hostable.botWatcher(playthrough.state));
  }

  get seats(): readonly Seat[] {
    return this.hostable.seats(this.playthrough.state);
  }

  get awaited(): readonly number[] {
    const { state, rules, isOver, isUnderWay } = this.playthrough;
    if (isOver || isUnderWay) return [];
    return this.hostable.awaited?.(state) ?? rules.seatsToAct(state).slice(0, 1);
  }

  /** How long a person may think before a bot moves for them. */
  get clockSeconds(): number | undefined {
    return this.#clockSeconds;
  }

  set clockSeconds(seconds: number | undefined) {
    [this.#clockSeconds, this.#askedAt] = [seconds, performance.now()];
    this.update();
  }

  get secondsLeft(): number | undefined {
    if (this.#clockSeconds === undefined || !this.#isRunning || this.awaited.every((seat) => this.#isBots(seat))) {
      return undefined;
    }
    return Math.max(0, this.#clockSeconds - (performance.now() - this.#askedAt) / 1000);
  }

  /** Nothing happens by itself while nobody is there. */
  run(isRunning: boolean): void {
    if (isRunning && !this.#isRunning) this.#askedAt = performance.now();
    this.#isRunning = isRunning;
    this.update();
  }

  /** Controls that act for one seat, or for none. */
  view(seat: number): Viewer {
    const { playthrough } = this;
    const stops: (() => void)[] = [];
    const mayAct = (other: number): boolean =>
      seat >= 0 && other === seat && this.#viewers.has(viewer) && !this.#isBots(seat);
    const intent = (): Move<unknown> | undefined => this.#intent?.seat === seat ? undefined : this.#intent;
    const viewer: Viewer = {
      controls: {
        state: playthrough.state as Readonly<unknown>,
        isReplay: false,
        isShared: true,
        get upcoming() {
          return intent();
        },
        mayAct,
        act: (other, action) => mayAct(other) ? this.#actFor(viewer, { seat, action }) : this.#notYours(seat, other),
        intend: (move) => {
          if (mayAct(move.seat) && this.awaited.includes(seat)) this.#intent = move;
          this.onChange();
        },
        step: () => false,
        watch(watcher) {
          const stop = playthrough.watch(watcher);
          stops.push(stop);
          return stop;
        },
      },
      leave: () => {
        stops.forEach((stop) => stop());
        this.#viewers.delete(viewer);
      },
    };
    this.#viewers.set(viewer, seat);
    return viewer;
  }

  /** Call it after a change of who plays what. */
  update(): void {
    clearTimeout(this.#timer);
    const asked = this.awaited.join();
    if (asked !== this.#asked) [this.#asked, this.#askedAt] = [asked, performance.now()];
    const wait = this.#isRunning && !this.playthrough.isOver ? this.#nextWait() : undefined;
    if (wait === undefined) this.#steppedTo = undefined;
    else this.#timer = setTimeout(() => this.#tick(), wait);
  }

  #nextWait(): number | undefined {
    const { state, rules } = this.playthrough;
    const isBotsAwaited = this.awaited.length > 0 && this.awaited.every((seat) => this.#isBots(seat));
    const mayInterject = this.#mayInterject && rules.seatsToAct(state).some((seat) => this.#isBots(seat));
    if (rules.step || isBotsAwaited || mayInterject) return TICK_MS;
    const left = this.secondsLeft;
    return left === undefined ? undefined : Math.max(TICK_MS, left % 1 * 1000);
  }

  #tick(): void {
    const shownSeconds = this.secondsLeft !== undefined;
    this.#passTime();
    const isShown = [...this.#viewers].every(([{ screen }, seat]) => seat < 0 || !screen?.isBusy());
    if (isShown || performance.now() - this.#movedAt > LONGEST_BOT_WAIT_MS) this.#moveBot();
    if (shownSeconds) this.onChange();
    this.update();
  }

  #passTime(): void {
    const { stepsASecond } = this.hostable;
    if (stepsASecond === undefined) return;
    const [now, wasUnderWay] = [performance.now(), this.playthrough.isUnderWay];
    this.#steppedTo = Math.max(this.#steppedTo ?? now, now - LONGEST_TICK_MS);
    while (this.#steppedTo + 1000 / stepsASecond <= now && this.playthrough.step()) {
      this.#steppedTo += 1000 / stepsASecond;
    }
    if (!wasUnderWay) return;
    this.#movedAt = now;
    this.onChange();
  }

  #moveBot(): void {
    const { state, rules } = this.playthrough;
    const { awaited } = this;
    const isLate = this.secondsLeft === 0;
    const forBots = isLate || awaited.every((seat) => this.#isBots(seat)) ? awaited : [];
    const others = this.#mayInterject
      ? rules.seatsToAct(state).filter((seat) => !awaited.includes(seat) && this.#isBots(seat))
      : [];
    this.#mayInterject = false;
    for (const seat of [...others, ...forBots]) {
      const action = this.hostable.botAction(state, seat);
      if (action !== undefined && this.#act({ seat, action }) === undefined) return;
    }
  }

  #actFor(viewer: Viewer, move: Move<unknown>): string | undefined {
    if (this.#isMoving) return "Somebody else has just moved.";
    const { state, rules } = this.playthrough;
    const refusal = rules.refusal(state, move.seat, move.action) ?? this.#act(move, viewer);
    if (refusal === undefined && this.#asked.split(",").includes(String(move.seat))) this.#askedAt = performance.now();
    this.update();
    return refusal;
  }

  /** A screen that is still showing the last move hurries through it first, so that nobody falls behind. */
  #act({ seat, action }: Move<unknown>, mover?: Viewer): string | undefined {
    this.#isMoving = true;
    try {
      for (const { screen } of [...this.#viewers.keys()].filter((viewer) => viewer !== mover)) {
        for (let tick = 0; tick < MOST_CATCH_UP_TICKS && screen?.isBusy(); tick++) screen.tick?.(CATCH_UP_SECONDS);
      }
      [this.#intent, this.#movedAt, this.#mayInterject] = [undefined, performance.now(), true];
      return this.playthrough.act(seat, action);
    } finally {
      this.#isMoving = false;
      this.onChange();
    }
  }

  #isBots(seat: number): boolean {
    return this.lentToBots.has(seat) || this.seats[seat]?.isBot === true;
  }

  #notYours(own: number, other: number): string {
    if (own < 0) return "You are watching, and can only chat.";
    return this.#isBots(own) ? "A bot has your seat for now." : `That is for ${this.seats[other]?.name} to decide.`;
  }
}
