import type { Random } from "../../../base/random.ts";
import type { Body, Motion } from "../../../physics/body.ts";
import { circle } from "../../../physics/shape.ts";
import type { Emit } from "./events.ts";
import { BALL_RADIUS, cannonOf, launchSpeedOf, STEPS_A_SECOND } from "./fixtures.ts";
import { Flight } from "./flight.ts";
import { canDropOut, holdersOf, leastOf } from "./freeing.ts";
import { shortfallOf } from "./goals.ts";
import { type Goal, lightsUp, type PieceKind } from "./level.ts";
import { addCharges, type Player } from "./player.ts";
import type { Playfield } from "./playfield.ts";
import type { Power } from "./power_words.ts";
import { FEVER_BINS, multiplierFor, PEG_POINTS, PURPLE_POINTS } from "./scoring.ts";
import { ShotScore } from "./shot_score.ts";

export interface PowerRule {
  readonly name: string;
  readonly about: string;
  /** A ball has hit a green peg. Afterwards the peg lights, if it is still there. */
  onGreenPeg?(shot: Shot, piece: number, ball: Body, emit: Emit): void;
  /** For how many of the following shots it works, and whether it does in this one too. */
  readonly shots?: number;
  readonly beginsAtOnce?: boolean;
}

export interface ShotSetting {
  readonly playfield: Playfield;
  readonly player: Player;
  readonly random: Random;
  readonly goal: Goal;
}

/** From here on a ball breaks whatever is in its way and no longer returns, and at the second age it is taken out. */
const [OVERTIME_STEPS, LAST_STEP] = [50 * STEPS_A_SECOND, 59 * STEPS_A_SECOND];
/** How far from a fireball a peg burns. No peg moves so far in a step. */
const FLAME = 1;
const STREAK = 6;
/** A slower touch of a side or the floor is a roll, and no bounce. */
const LEAST_BOUNCE_SPEED = 10;

/** The way of a ball through a field, and of those that join it, from the cannon until the last has left. */
export class Shot {
  steps = 0;
  /** How often a spooky ball will still come back in. */
  returns = 0;
  /** Whether the flippers go up whenever a ball is on one, as for a bot. */
  flipsItself: boolean;
  readonly flights: Flight[] = [];
  /** In the order in which they were hit. */
  readonly lit: number[] = [];
  /** The powers that work all through this shot. */
  readonly boosts = new Set<Power>();
  readonly score: ShotScore;
  readonly playfield: Playfield;

  constructor(readonly setting: ShotSetting, private readonly powers: Readonly<Record<Power, PowerRule>>) {
    this.playfield = setting.playfield;
    this.score = new ShotScore(setting.player);
    this.flipsItself = setting.player.isBot;
  }

  get isSpooky(): boolean {
    return this.returns > 0 && this.steps < OVERTIME_STEPS;
  }

  get isOver(): boolean {
    return this.flights.length === 0;
  }

  get isFlipDue(): boolean {
    const { floor, balls } = this.playfield;
    return floor.fittings.hasFlippers && this.steps < OVERTIME_STEPS && balls.some((ball) => floor.isOnFlipper(ball));
  }

  addBall(motion: Motion, emit: Emit): void {
    const flight = new Flight(this.playfield.addBall(motion));
    this.flights.push(flight);
    this.#enter(flight, motion, emit);
    this.#beginFeverIfDue(emit);
  }

  flip(emit: Emit): void {
    this.playfield.floor.flippedAt = this.playfield.steps;
    emit({ type: "flipped" });
  }

  step(emit: Emit): void {
    const { playfield, flights } = this;
    if (this.flipsItself && this.isFlipDue) this.flip(emit);
    const returning = this.returns > 0 ? this.#liftReturning() : undefined;
    this.steps++;
    if (this.steps >= OVERTIME_STEPS || this.boosts.has("fireball")) this.#clearTheWay(emit);
    playfield.step(emit);
    if (playfield.touches.length > 0) this.#meetTouches(emit);
    if (playfield.squeezed.length > 0) this.#freeSqueezed(emit);
    if (returning) this.#comeBackIn(returning, { type: "returned" }, emit);
    this.#beginFeverIfDue(emit);
    for (let index = flights.length - 1; index >= 0; index--) this.#follow(flights[index], emit);
  }

  usePower(power: Power, piece: number, ball: Body, emit: Emit): void {
    const { shots, beginsAtOnce, onGreenPeg } = this.powers[power];
    emit({ type: "power used", power, piece });
    if (shots) addCharges(this.setting.player, power, shots);
    if (beginsAtOnce) this.boosts.add(power);
    this.fitFloor();
    onGreenPeg?.(this, piece, ball, emit);
  }

  fitFloor(isFever = this.playfield.floor.fittings.isFever): void {
    this.playfield.floor.fit({ isWide: this.boosts.has("pyramid"), hasFlippers: this.boosts.has("flippers"), isFever });
  }

  light(piece: number, emit: Emit): void {
    const { playfield } = this;
    const { kind } = playfield.level.pieces[piece];
    if (!lightsUp(kind) || playfield.statusOf(piece) !== "standing") return;
    const points = (piece === playfield.purple ? PURPLE_POINTS : PEG_POINTS[kind]) *
      multiplierFor(playfield.orangeLeft);
    playfield.setStatus(piece, "lit");
    this.lit.push(piece);
    this.score.addPeg(points, emit);
    emit({ type: "scored", piece, points });
    if (kind === "orange" && playfield.orangeLeft === 0) emit({ type: "last orange", piece });
  }

  /** A peg that has not scored yet does so now. A wall stays. */
  remove(piece: number, emit: Emit): void {
    if (this.playfield.statusOf(piece) === "gone" || this.playfield.level.pieces[piece].kind === "wall") return;
    this.light(piece, emit);
    this.playfield.setStatus(piece, "gone");
    emit({ type: "removed", piece });
  }

  /** Takes the lit pegs away, and returns them. */
  finish(): number[] {
    const faded = this.lit.filter((piece) => this.playfield.statusOf(piece) === "lit");
    for (const piece of faded) this.playfield.setStatus(piece, "gone");
    return faded;
  }

  /** A piece that lies just there is broken, since the ball may not be inside it. From a wall it goes to the cannon. */
  #enter(flight: Flight, motion: Motion, emit: Emit): void {
    const [{ playfield }, { ball }] = [this, flight];
    for (const place of [motion, cannonOf(playfield.level)]) {
      playfield.place(ball, { ...motion, ...place });
      flight.begin(this.steps);
      this.#breakPieces(flight, BALL_RADIUS, () => true, emit);
      if (playfield.free(ball).length === 0) return;
    }
  }

  /** Off the board for this step, so that it comes back in at the very x at which it fell out. */
  #liftReturning(): Flight | undefined {
    const flight = this.isSpooky ? this.flights.find(({ ball }) => ball.y > this.playfield.level.height) : undefined;
    if (!flight) return undefined;
    this.playfield.lift(flight.ball);
    this.returns--;
    return flight;
  }

  /** No faster than from the cannon, or each return would be wilder than the last. */
  #comeBackIn(flight: Flight, event: Parameters<Emit>[0], emit: Emit): void {
    const { x, vx, vy } = flight.ball;
    const share = Math.min(1, launchSpeedOf(this.playfield.level) / speedOf(flight.ball));
    this.#enter(flight, { x, y: BALL_RADIUS, vx: vx * share, vy: vy * share }, emit);
    emit(event);
  }

  #clearTheWay(emit: Emit): void {
    const isOvertime = this.steps >= OVERTIME_STEPS;
    for (const flight of this.flights.filter(({ ball }) => ball.isInWorld)) {
      const stride = speedOf(flight.ball) / STEPS_A_SECOND;
      const reach = BALL_RADIUS + stride + (isOvertime ? stride : FLAME);
      this.#breakPieces(flight, reach, isOvertime ? () => true : lightsUp, emit);
    }
  }

  #breakPieces(flight: Flight, radius: number, breaks: (kind: PieceKind) => boolean, emit: Emit): void {
    for (const piece of this.playfield.piecesOverlapping(circle(radius), flight.ball)) {
      if (!breaks(this.playfield.level.pieces[piece].kind)) continue;
      this.#touch(flight, piece, emit);
      this.remove(piece, emit);
    }
  }

  #meetTouches(emit: Emit): void {
    const { playfield } = this;
    for (const { ball, other } of playfield.touches) {
      const flight = this.flights.find((flight) => flight.ball === ball);
      const piece = playfield.pieceOf(other);
      if (flight && piece !== undefined) this.#touch(flight, piece, emit);
      else if (flight) this.#bounce(flight, other, emit);
    }
  }

  #touch(flight: Flight, index: number, emit: Emit): void {
    const { playfield, score, setting: { player } } = this;
    const { ball } = flight;
    const piece = playfield.level.pieces[index];
    emit({ type: "touched", piece: index });
    if (playfield.statusOf(index) === "standing" && lightsUp(piece.kind)) {
      const styles = flight.light(piece, playfield.bodies[index], this.steps, playfield.level.width);
      if (piece.kind === "orange" && ++score.oranges === STREAK) styles.push("streak");
      for (const style of styles) score.addStyle(style, ball, emit);
      if (piece.kind === "green" && player.power) this.usePower(player.power, index, ball, emit);
      this.light(index, emit);
    }
    flight.lastSide = undefined;
  }

  #bounce(flight: Flight, other: Body, emit: Emit): void {
    const [{ playfield }, { x, y }] = [this, flight.ball];
    const part = playfield.floor.partOf(other);
    const isRim = part === "bucket" && !playfield.floor.isBelowRim(flight.ball);
    const off = playfield.isSide(other) ? "side" : isRim ? "rim" : part === "flipper" ? part : undefined;
    if (!off || speedOf(flight.ball) < LEAST_BOUNCE_SPEED) return;
    if (off === "side") flight.lastSide = { x, y };
    if (off === "rim") flight.isOffRim = true;
    emit({ type: "bounced", off, x, y });
  }

  /** What presses it goes. If nothing can, it drops out from beside the bucket, or else comes back in at the top. */
  #freeSqueezed(emit: Emit): void {
    const { playfield } = this;
    for (const flight of this.flights.filter(({ ball }) => playfield.squeezed.includes(ball))) {
      const { ball, ball: { x, y, vx, vy } } = flight;
      for (let holders = playfield.free(ball); holders.length > 0; holders = playfield.free(ball)) {
        const pieces = leastOf(playfield, holders.flatMap((body) => playfield.pieceOf(body) ?? []));
        for (const piece of pieces) this.remove(piece, emit);
        if (pieces.length > 0) continue;
        if (canDropOut(playfield, ball, holders)) {
          playfield.place(ball, { x, y: playfield.level.height + BALL_RADIUS, vx, vy });
        } else this.#comeBackIn(flight, { type: "freed", x, y }, emit);
        break;
      }
    }
  }

  #follow(flight: Flight, emit: Emit): void {
    const { ball, stuckDetector } = flight;
    stuckDetector.follow(ball, this.steps);
    if (this.playfield.floor.fittings.hasFlippers) stuckDetector.followUp(ball, this.steps);
    if (ball.y > this.playfield.level.height) return void (this.isSpooky || this.#leave(flight, true, emit));
    const waitsOver = ball.hasCollided ? stuckDetector.waitsOver(this.steps) : 0;
    if (waitsOver === 0 && this.steps < LAST_STEP) return;
    const holders = this.steps < LAST_STEP ? holdersOf(this.playfield, ball, waitsOver) : [];
    const isLost = this.steps >= LAST_STEP || (holders.length === 0 && stuckDetector.isHopeless(this.steps));
    if (holders.length === 0 && !isLost) return;
    emit({ type: "stuck", isLost, x: ball.x, y: ball.y });
    for (const piece of holders) this.remove(piece, emit);
    stuckDetector.restart(ball, this.steps);
    this.#beginFeverIfDue(emit);
    if (isLost) this.#leave(flight, false, emit);
  }

  #beginFeverIfDue(emit: Emit): void {
    const { playfield, player, goal } = this.setting;
    if (playfield.floor.fittings.isFever || shortfallOf(goal, playfield, player, this.score.total) > 0) return;
    this.fitFloor(true);
    emit({ type: "fever", x: playfield.ball.x, y: playfield.ball.y });
  }

  #leave(flight: Flight, hasFallen: boolean, emit: Emit): void {
    const [{ playfield, score }, { ball, ball: { x, y } }] = [this, flight];
    this.flights.splice(this.flights.indexOf(flight), 1);
    playfield.removeBall(ball);
    if (playfield.floor.fittings.isFever) {
      const bin = playfield.floor.binAt(x);
      score.bins += FEVER_BINS[bin];
      emit({ type: "binned", bin, points: FEVER_BINS[bin], x, y });
    } else if (hasFallen && playfield.floor.isOverBucket(x)) {
      score.caught++;
      this.setting.player.balls++;
      emit({ type: "caught" });
      if (flight.isOffRim) score.addStyle("rim", ball, emit);
      if (score.pegs === 1 && score.caught === 1) score.addStyle("pocket", ball, emit);
    }
  }
}

function speedOf(ball: Body): number {
  return Math.sqrt(2 * ball.kineticEnergy);
}
