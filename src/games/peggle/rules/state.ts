import { clamp, range } from "../../../base/numbers.ts";
import type { Random } from "../../../base/random.ts";
import type { Listener, PeggleEvent } from "./events.ts";
import { Playfield } from "./playfield.ts";
import type { Level } from "./level.ts";
import { BUCKET_PERIOD, isOverBucket, launchOf, WIDEST_ANGLE } from "./fixtures.ts";
import { SPARE_BALL_BONUS } from "./scoring.ts";
import { type Power, Shot } from "./shot.ts";

export interface Player {
  readonly name: string;
  readonly isBot: boolean;
  balls: number;
  score: number;
}

export const STARTING_BALLS = 10;

/** Who sits down to each kind of game. They share the ten balls. */
const SEATS = {
  solo: [{ name: "You", isBot: false }],
  bot: [{ name: "You", isBot: false }, { name: "Bot", isBot: true }],
  friends: [{ name: "Player 1", isBot: false }, { name: "Player 2", isBot: false }],
} as const;

export type Mode = keyof typeof SEATS;

export function playersFor(mode: Mode): Player[] {
  return SEATS[mode].map((seat) => ({ ...seat, balls: STARTING_BALLS / SEATS[mode].length, score: 0 }));
}

export function modeOf(players: readonly Player[]): Mode {
  if (players.length === 1) return "solo";
  return players.some(({ isBot }) => isBot) ? "bot" : "friends";
}

/** "cleared" has no orange peg left, and "spent" no ball. */
export type Phase = "choosing" | "aiming" | "flying" | "cleared" | "spent";

/** One game on one level, alone or as a duel. Time reaches it as fixed steps. */
export class PeggleState {
  readonly playfield: Playfield;
  power: Power | undefined;
  shot: Shot | undefined;
  turn = 0;
  shotsFired = 0;
  /** Steps into the bucket's round trip. */
  clock = 0;
  listener: Listener = () => {};
  #angle = 0;

  /** `random` is the unsteadiness of a bot's hand. Nothing else in the game is left to chance. */
  constructor(readonly level: Level, readonly players: readonly Player[], readonly random: Random) {
    this.playfield = new Playfield(level);
  }

  /** Degrees from straight down, positive to the right. */
  get angle(): number {
    return this.#angle;
  }

  set angle(angle: number) {
    this.#angle = clamp(angle, -WIDEST_ANGLE, WIDEST_ANGLE);
  }

  get player(): Player {
    return this.players[this.turn];
  }

  get isDuel(): boolean {
    return this.players.length > 1;
  }

  get phase(): Phase {
    if (this.power === undefined) return "choosing";
    if (this.shot) return "flying";
    if (this.playfield.orangeLeft === 0) return "cleared";
    return this.player.balls > 0 ? "aiming" : "spent";
  }

  get isOver(): boolean {
    return this.phase === "cleared" || this.phase === "spent";
  }

  /** The first choice holds for the whole game. */
  choosePower(power: Power): void {
    this.power ??= power;
  }

  /** Does nothing unless the phase is "aiming". */
  fire(): void {
    if (this.phase !== "aiming") return;
    this.player.balls--;
    this.shotsFired++;
    this.listener({ type: "fired" });
    this.beginShot().enter(launchOf(this.level, this.angle));
  }

  /** A shot that has no ball yet. A saved game fills it in. */
  beginShot(): Shot {
    return this.shot = new Shot(this.playfield, this.power ??= "explosion", (event) => this.#hear(event));
  }

  step(): void {
    this.clock = (this.clock + 1) % BUCKET_PERIOD;
    if (this.shot) this.shot.step();
    else this.playfield.step();
    if (this.shot?.isOver) this.#endShot(this.shot);
  }

  /** Gives the turn to the first player from `first` on who has a ball, if anyone has. */
  passTurnTo(first: number): void {
    const seats = range(this.players.length).map((offset) => (first + offset) % this.players.length);
    this.turn = seats.find((seat) => this.players[seat].balls > 0) ?? this.turn;
  }

  #hear(event: PeggleEvent): void {
    if (event.type === "free ball" || event.type === "caught") this.player.balls++;
    this.listener(event);
  }

  #endShot(shot: Shot): void {
    const { player, playfield } = this;
    if (isOverBucket(this.level, this.clock, playfield.ball.x)) this.#hear({ type: "caught" });
    player.score += shot.score + shot.bonus;
    this.shot = undefined;
    this.listener({ type: "shot ended", score: shot.score + shot.bonus, faded: shot.finish() });
    if (playfield.orangeLeft === 0) player.score += player.balls * SPARE_BALL_BONUS;
    else this.passTurnTo(this.turn + 1);
  }
}
