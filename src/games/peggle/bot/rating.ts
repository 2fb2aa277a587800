import { Random } from "../../../base/random.ts";
import { Playthrough } from "../../../play/playthrough.ts";
import { type PeggleAction, RULES } from "../rules/actions.ts";
import type { Emit, PeggleEvent } from "../rules/events.ts";
import { BUCKET_PERIOD, shaken } from "../rules/fixtures.ts";
import type { Level, Piece } from "../rules/level.ts";
import { POWER_WORDS } from "../rules/powers.ts";
import { PeggleState, playersFor } from "../rules/state.ts";
import { aim, type Computation, type Hand } from "./aim.ts";
import { ShotPreview } from "./shot_preview.ts";

type PegglePlaythrough = Playthrough<PeggleState, PeggleAction, PeggleEvent>;

/** A bot that catches every ball could shoot for ever at a peg that it cannot reach. */
const MOST_SHOTS = 60;

/** How a level fares against a bot, game by game. */
export class Rating {
  games = 0;
  wins = 0;
  readonly #reached = new Set<number>();

  constructor(
    readonly level: Level,
    private readonly hand: Hand,
    private readonly seed: number,
    private readonly recorded?: (state: PeggleState) => PegglePlaythrough | undefined,
  ) {}

  /** The pegs that no shot has reached, whether it was fired or only tried. */
  get unreached(): Piece[] {
    return this.level.pieces.filter((piece, index) => piece.kind !== "block" && !this.#reached.has(index));
  }

  /** Plays until `games` have been played, with the two powers in turn. */
  *play(games: number): Computation<void> {
    while (this.games < games) {
      const random = Random.fromSeed(this.seed, this.games);
      const state = new PeggleState(this.level, playersFor("solo"), random.clone());
      yield* this.#playOut(this.recorded?.(state) ?? new Playthrough(RULES, state), random);
      this.games++;
      if (state.phase === "cleared") this.wins++;
    }
  }

  /** `random` is the bot's own: when it fires, and how its hand shakes. */
  *#playOut(playthrough: PegglePlaythrough, random: Random): Computation<void> {
    const [{ hand }, { state }] = [this, playthrough];
    const preview = new ShotPreview(state.playfield);
    const emit: Emit = (event) => {
      if (event.type === "touched" || event.type === "removed") this.#reached.add(event.piece);
    };
    playthrough.watch({ event: emit });
    playthrough.act(0, { type: "power", power: POWER_WORDS[this.games % POWER_WORDS.length] });
    // Even a level that is won before its first shot has pegs to be reached.
    if (state.isOver) yield* aim(state, preview, { hand, offset: random.fraction(), emit });
    while (!state.isOver && state.shotsFired < MOST_SHOTS) {
      for (let wait = random.integer(0, BUCKET_PERIOD); wait > 0; wait--) playthrough.step();
      const angle = yield* aim(state, preview, { hand, offset: random.fraction(), emit });
      playthrough.act(0, { type: "fire", angle: shaken(angle, hand.tremor, random) });
      playthrough.settle();
    }
  }
}
