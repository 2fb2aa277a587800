import type { Point } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { Playthrough } from "../../../play/playthrough.ts";
import { RULES } from "../rules/actions.ts";
import type { Emit } from "../rules/events.ts";
import { BUCKET_PERIOD, shaken, STEPS_A_SECOND } from "../rules/fixtures.ts";
import type { Level, Piece } from "../rules/level.ts";
import { FIRST_POWERS } from "../rules/powers.ts";
import { newState, type PeggleState } from "../rules/state.ts";
import { Trial } from "../rules/trial.ts";
import { aim, type Computation, type Hand } from "./aim.ts";
import type { PegglePlaythrough } from "./trace.ts";

/** A bot that catches every ball could shoot for ever at a peg that it cannot reach. */
const MOST_SHOTS = 60;

/** How a level fares against a bot, game by game. */
export class Rating {
  games = 0;
  wins = 0;
  /** Of the games that were won. */
  readonly scores: number[] = [];
  /** Of the shots that were fired: how long each took, and where a ball needed the stuck rule. */
  readonly shotSeconds: number[] = [];
  readonly stuckPlaces: Point[] = [];
  readonly #reached = new Set<number>();

  constructor(
    readonly level: Level,
    private readonly hand: Hand,
    private readonly seed: number,
    private readonly recorded?: (state: PeggleState) => PegglePlaythrough | undefined,
  ) {}

  /** The pegs that no shot has reached, whether it was fired or only tried. */
  get unreached(): Piece[] {
    return this.level.pieces.filter(({ kind }, index) =>
      kind !== "block" && kind !== "wall" && !this.#reached.has(index)
    );
  }

  /** Plays until `games` have been played, with the level's power or else the first two in turn. */
  *play(games: number): Computation<void> {
    while (this.games < games) {
      const random = Random.fromSeed(this.seed, this.games);
      const state = newState(this.level, "solo", Random.fromSeed(this.seed, -1 - this.games));
      yield* this.#playOut(this.recorded?.(state) ?? new Playthrough(RULES, state), state, random);
      this.games++;
      if (state.phase === "cleared") this.wins = this.scores.push(state.player.score);
    }
  }

  /** `random` is the bot's own: when it fires, and how its hand shakes. */
  *#playOut(playthrough: PegglePlaythrough, state: PeggleState, random: Random): Computation<void> {
    const [{ hand }, trial] = [this, new Trial(state)];
    const emit: Emit = (event) => {
      if (event.type === "touched" || event.type === "removed") this.#reached.add(event.piece);
    };
    playthrough.watch({ event: emit });
    playthrough.watch({
      event: (event) => event.type === "stuck" && this.stuckPlaces.push({ x: event.x, y: event.y }),
    });
    playthrough.act(0, { type: "power", power: FIRST_POWERS[this.games % FIRST_POWERS.length] });
    // Even a level that is won before its first shot has pegs to be reached.
    if (state.isOver) yield* aim(state, trial, { hand, offset: random.fraction(), emit });
    while (!state.isOver && state.shotsFired < MOST_SHOTS) {
      for (let wait = random.integer(0, BUCKET_PERIOD); wait > 0; wait--) playthrough.step();
      const angle = yield* aim(state, trial, { hand, offset: random.fraction(), emit });
      // A player who sees the first bounce aims better.
      const tremor = state.player.charges.guide ? hand.tremor / 2 : hand.tremor;
      playthrough.act(0, { type: "fire", angle: shaken(angle, tremor, random) });
      const firedAt = state.steps;
      for (; state.shot; playthrough.step()) if (state.shot.isFlipDue) playthrough.act(0, { type: "flip" });
      this.shotSeconds.push((state.steps - firedAt) / STEPS_A_SECOND);
    }
  }
}
