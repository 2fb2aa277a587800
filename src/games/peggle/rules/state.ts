import { range } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import { dealt } from "./deal.ts";
import type { Emit } from "./events.ts";
import { launchOf } from "./fixtures.ts";
import { shortfallOf, USUAL_GOAL } from "./goals.ts";
import { type Goal, isClassic, type Level } from "./level.ts";
import { addCharges, newPlayer, type Player, type Seat, STARTING_BALLS } from "./player.ts";
import { Playfield } from "./playfield.ts";
import { type Power, POWER_WORDS, POWERS } from "./powers.ts";
import { Shot } from "./shot.ts";

export { type Player, STARTING_BALLS };

/** Who sits down to each kind of game, unless they say otherwise. */
export const SEATS = {
  solo: [{ name: "You", isBot: false }],
  bot: [{ name: "You", isBot: false }, { name: "Bot", isBot: true }],
  friends: [{ name: "Player 1", isBot: false }, { name: "Player 2", isBot: false }],
} as const satisfies Record<string, readonly Seat[]>;

export type Mode = keyof typeof SEATS;

/** "cleared" means that the goal is met, and "out of balls" that it no longer can be. */
export type Phase = "choosing" | "aiming" | "flying" | "cleared" | "out of balls";

/** One game on one level, alone or as a duel. */
export class PeggleState {
  readonly playfield: Playfield;
  readonly isClassic: boolean;
  shot: Shot | undefined;
  turn = 0;
  shotsFired = 0;
  hints = 0;
  /** Of the last shot: degrees from straight down, positive to the right. */
  angle = 0;

  /** `level` has its pegs dealt. `random` moves the purple peg, tosses the coin, spins the wheel and shakes a bot. */
  constructor(readonly level: Level, readonly players: readonly Player[], public random: Random) {
    this.playfield = new Playfield(level);
    this.isClassic = isClassic(level);
  }

  get player(): Player {
    return this.players[this.turn];
  }

  /** That of the player whose turn it is. */
  get power(): Power | undefined {
    return this.player.power;
  }

  /** The game's time. It only grows. */
  get steps(): number {
    return this.playfield.steps;
  }

  /** Steps into the bucket's round trip. */
  get bucketStep(): number {
    return this.playfield.floor.bucketStep;
  }

  get isDuel(): boolean {
    return this.players.length > 1;
  }

  /** A duel is always played until the orange pegs are gone. */
  get goal(): Goal {
    return this.isDuel ? USUAL_GOAL : this.level.goal ?? USUAL_GOAL;
  }

  /** What is still missing of the goal: pegs, points or style shots. */
  get shortfall(): number {
    return shortfallOf(this.goal, this.playfield, this.player, this.shot?.score.total);
  }

  get phase(): Phase {
    if (this.shot) return "flying";
    if (this.players.some(({ power }) => power === undefined)) return "choosing";
    if (this.shortfall === 0) return "cleared";
    return this.player.balls > 0 && this.playfield.pegsLeft > 0 ? "aiming" : "out of balls";
  }

  get isOver(): boolean {
    const { phase } = this;
    return phase === "cleared" || phase === "out of balls";
  }

  /** With no ball yet. */
  beginShot(): Shot {
    const { playfield, player, random, goal } = this;
    return this.shot = new Shot({ playfield, player, random, goal }, POWERS);
  }

  /** Fires at just this angle, and uses up one shot of each power that the player has charged. */
  launch(angle: number, emit: Emit): Shot {
    const [{ player }, shot] = [this, this.beginShot()];
    for (const power of POWER_WORDS) {
      if (!player.charges[power]) continue;
      shot.boosts.add(power);
      addCharges(player, power, -1);
    }
    player.balls--;
    this.shotsFired++;
    this.angle = angle;
    shot.fitFloor();
    emit({ type: "fired", angle });
    shot.addBall(launchOf(this.level, angle), emit);
    return shot;
  }

  /** Sets up the floor for the shot in play, or else for the next one. */
  fitFloor(): void {
    const [{ pyramid, flippers }, isFever] = [this.player.charges, this.shortfall === 0 && this.shotsFired > 0];
    if (this.shot) this.shot.fitFloor(this.shortfall === 0);
    else this.playfield.floor.fit({ isWide: Boolean(pyramid), hasFlippers: Boolean(flippers), isFever });
  }

  movePurple(): void {
    const { playfield } = this;
    const blue = this.isClassic ? [] : playfield.standing("blue");
    const others = blue.length > 1 ? blue.filter((piece) => piece !== playfield.purple) : blue;
    playfield.purple = others.length > 0 ? this.random.pick(others) : undefined;
    playfield.revision++;
  }

  /** A game of its own that stands as this one does. It has no shot in play. */
  copy(): PeggleState {
    const copy = new PeggleState(this.level, this.players.map((player) => ({ ...player })), this.random);
    copy.copyFrom(this);
    return copy;
  }

  /** As `copy`, and far cheaper, for a state that was copied from the other before. */
  copyFrom(other: PeggleState): void {
    this.playfield.copyFrom(other.playfield);
    this.players.forEach((player, seat) => Object.assign(player, other.players[seat]));
    this.random = other.random.clone();
    this.shot = undefined;
    this.turn = other.turn;
    this.shotsFired = other.shotsFired;
    this.hints = other.hints;
    this.angle = other.angle;
  }
}

/** Duellists share the level's balls. One who plays alone takes the level's power, unless the seat has its own. */
export function playersFor(seats: Mode | readonly Seat[], level: Pick<Level, "balls" | "power"> = {}): Player[] {
  const seated: readonly Seat[] = typeof seats === "string" ? SEATS[seats] : seats;
  const balls = Math.ceil((level.balls ?? STARTING_BALLS) / seated.length);
  const own = seated.length === 1 ? level.power : undefined;
  return seated.map((seat) => newPlayer({ ...seat, power: seat.power ?? own }, balls));
}

export function newState(level: Level, seats: Mode | readonly Seat[], seed: number | Random): PeggleState {
  const random = typeof seed === "number" ? Random.fromSeed(seed) : seed;
  const state = new PeggleState(dealt(level, random), playersFor(seats, level), random);
  for (const player of state.players) if (player.isBot) player.power ??= random.pick(POWER_WORDS);
  state.movePurple();
  return state;
}

/** The same game with the cannon turned, for writing. It shares its parts with the original. */
export function aimedAt(state: PeggleState, angle: number): PeggleState {
  return Object.assign(Object.create(PeggleState.prototype), state, { angle });
}

/** The first seat from `first` on that has a ball. If none has, the turn stays where it is. */
export function nextShooter({ players, turn }: PeggleState, first: number): number {
  const seats = range(players.length).map((offset) => (first + offset) % players.length);
  return seats.find((seat) => players[seat].balls > 0) ?? turn;
}
