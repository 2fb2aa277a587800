import { Random } from "../../../base/random.ts";
import type { Listener } from "../rules/events.ts";
import type { Level, Piece } from "../rules/level.ts";
import { BUCKET_PERIOD } from "../rules/machine.ts";
import { Match, playersFor } from "../rules/match.ts";
import { POWERS } from "../rules/shot.ts";
import { aim, type Hand, shaken, type Thought } from "./aim.ts";
import { Rehearsal } from "./rehearsal.ts";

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
  *play(games: number): Thought<void> {
    while (this.games < games) {
      const match = new Match(this.level, playersFor("solo"), Random.fromSeed(this.seed, this.games));
      match.choosePower(POWERS[this.games % POWERS.length]);
      yield* this.#playOut(match);
      this.games++;
      if (match.phase === "cleared") this.wins++;
    }
  }

  *#playOut(match: Match): Thought<void> {
    const { hand } = this;
    const { random } = match;
    const rehearsal = new Rehearsal(match.field);
    const listener: Listener = match.listener = (event) => {
      if (event.type === "touched" || event.type === "removed") this.#reached.add(event.piece);
    };
    // Even a level that is won before its first shot has pegs to be reached.
    if (match.isOver) yield* aim(match, rehearsal, { hand, offset: random.fraction(), listener });
    while (!match.isOver && match.shotsFired < MOST_SHOTS) {
      for (let wait = random.integer(0, BUCKET_PERIOD); wait > 0; wait--) match.step();
      const angle = yield* aim(match, rehearsal, { hand, offset: random.fraction(), listener });
      match.angle = shaken(angle, hand, random);
      match.fire();
      while (match.shot) match.step();
    }
  }
}
