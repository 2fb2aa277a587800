import { Random } from "../../../base/random.ts";
import type { Listener } from "../rules/events.ts";
import type { Level, Piece } from "../rules/level.ts";
import { BUCKET_PERIOD } from "../rules/fixtures.ts";
import { PeggleState, playersFor } from "../rules/state.ts";
import { POWERS } from "../rules/shot.ts";
import { aim, type Computation, type Hand, shaken } from "./aim.ts";
import { ShotPreview } from "./shot_preview.ts";

/** A bot that catches every ball could shoot for ever at a peg that it cannot reach. */
const MOST_SHOTS = 60;

/** How a level fares against a bot, game by game. */
export class Rating {
  games = 0;
  wins = 0;
  readonly #reached = new Set<number>();

  constructor(readonly level: Level, private readonly hand: Hand, private readonly seed: number) {}

  /** The pegs that no shot has reached, whether it was fired or only tried. */
  get unreached(): Piece[] {
    return this.level.pieces.filter((piece, index) => piece.kind !== "block" && !this.#reached.has(index));
  }

  /** Plays until `games` have been played, with the two powers in turn. */
  *play(games: number): Computation<void> {
    while (this.games < games) {
      const state = new PeggleState(this.level, playersFor("solo"), Random.fromSeed(this.seed, this.games));
      state.choosePower(POWERS[this.games % POWERS.length]);
      yield* this.#playOut(state);
      this.games++;
      if (state.phase === "cleared") this.wins++;
    }
  }

  *#playOut(state: PeggleState): Computation<void> {
    const { hand } = this;
    const { random } = state;
    const preview = new ShotPreview(state.playfield);
    const listener: Listener = state.listener = (event) => {
      if (event.type === "touched" || event.type === "removed") this.#reached.add(event.piece);
    };
    // Even a level that is won before its first shot has pegs to be reached.
    if (state.isOver) yield* aim(state, preview, { hand, offset: random.fraction(), listener });
    while (!state.isOver && state.shotsFired < MOST_SHOTS) {
      for (let wait = random.integer(0, BUCKET_PERIOD); wait > 0; wait--) state.step();
      const angle = yield* aim(state, preview, { hand, offset: random.fraction(), listener });
      state.angle = shaken(angle, hand, random);
      state.fire();
      while (state.shot) state.step();
    }
  }
}
