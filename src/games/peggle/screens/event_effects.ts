import type { Point } from "../../../base/geometry.ts";
import { Random } from "../../../base/random.ts";
import { grouped } from "../../../base/words.ts";
import { THEME } from "../../../ui/theme.ts";
import { Captions } from "../art/captions.ts";
import { Effects } from "../art/effects.ts";
import { PAINTS, rainbow, SPOOKY_BALL } from "../art/palette.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { cannonOf } from "../rules/fixtures.ts";
import { type Piece, shapeOf } from "../rules/level.ts";
import { POWERS } from "../rules/powers.ts";
import { multiplierFor, STYLES } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";

const MOST_PARTICLES = 700;
const TRAIL_STEPS = 22;
const FEVER_TRAIL_STEPS = 70;
/** The lit pegs pop one after another, within this time. */
const POPPING_SECONDS = 0.7;
/** A shot that is worth this much gets a banner. */
const ANNOUNCED_SCORE = 10_000;
const FIREWORK_SECONDS = 0.28;
/** How long the fireworks go on once the game is won. */
const ENCORE_SECONDS = 4;

/** Turns the events of a game into things to see. */
export class EventEffects {
  readonly effects: Effects;
  readonly captions = new Captions();
  /** Where the ball has been, newest first. */
  trail: Point[] = [];
  /** The seconds since the last orange peg was hit. */
  fever: number | undefined;
  /** The seconds for which the bucket still shines. */
  bucketShine = 0;
  readonly #random = Random.fromSeed(1);
  #blastsThisFrame = 0;
  #untilFirework = 0;
  #encoreLeft = ENCORE_SECONDS;
  #multiplier: number;
  #isCaught = false;

  /** A spectator is also shown the choices that a player knows of. */
  constructor(private readonly state: PeggleState, private readonly isSpectator: boolean, hasLessMotion: boolean) {
    this.effects = new Effects(hasLessMotion ? 0 : MOST_PARTICLES);
    this.#multiplier = multiplierFor(state.playfield.orangeLeft);
    if (state.shot && state.playfield.orangeLeft === 0) this.fever = 0;
  }

  get isIdle(): boolean {
    return this.effects.isIdle && this.captions.isIdle && !this.#isCelebrating;
  }

  /** Call it after each step of the game. */
  followBall(): void {
    const { shot, playfield: { ball } } = this.state;
    if (!shot) return;
    this.trail.unshift({ x: ball.x, y: ball.y });
    this.trail.length = Math.min(this.trail.length, this.fever === undefined ? TRAIL_STEPS : FEVER_TRAIL_STEPS);
  }

  tick(seconds: number): void {
    this.effects.tick(seconds);
    this.captions.tick(seconds);
    this.#blastsThisFrame = 0;
    this.bucketShine = Math.max(0, this.bucketShine - seconds);
    if (this.fever !== undefined) this.fever += seconds;
    if (this.state.isOver) this.#encoreLeft -= seconds;
    if (this.#isCelebrating && (this.#untilFirework -= seconds) <= 0) this.#launchFirework();
  }

  hear(event: PeggleEvent): void {
    const { effects, captions, state } = this;
    switch (event.type) {
      case "chose power":
        return void (this.isSpectator && state.power && captions.banner(POWERS[state.power].name, THEME.green, false));
      case "asked for hint":
        return void (this.isSpectator && captions.label({ ...cannonOf(state.level), y: 18 }, "HINT", THEME.accent));
      case "fired":
        captions.dropBanner();
        return effects.flash(cannonOf(state.level), 4, THEME.accent);
      case "scored":
        return this.#showScore(this.#pieceAt(event.piece), event.points);
      case "removed":
        return this.#showRemoval(this.#pieceAt(event.piece));
      case "exploded":
        return effects.blast(this.#pieceAt(event.piece), event.radius, Math.min(0.4, 0.08 * this.#blastsThisFrame++));
      case "style":
        return captions.label(
          { x: event.x, y: event.y - 8 },
          `${STYLES[event.style].name.toUpperCase()} +${grouped(event.points)}`,
          THEME.cyan,
        );
      case "last orange":
        return this.#beginFever(this.#pieceAt(event.piece));
      case "returned":
        this.trail = [];
        captions.label(state.playfield.ball, "SPOOKY!", SPOOKY_BALL.base);
        return effects.sparks(state.playfield.ball, SPOOKY_BALL.dark, { count: 12, reach: 9, seconds: 0.6 });
      case "free ball":
        return this.#announce("Free ball", THEME.green);
      case "caught":
        this.#isCaught = true;
        this.bucketShine = 0.6;
        return effects.sparks(state.playfield.ball, THEME.green, { count: 26, reach: 20, seconds: 0.8 });
      case "shot ended":
        return this.#showEnd(event.score, event.faded);
    }
  }

  /** A banner stands in the half of the board where the ball is not. */
  get #isBallHigh(): boolean {
    return this.state.playfield.ball.y < this.state.level.height / 2;
  }

  get #isCelebrating(): boolean {
    return this.fever !== undefined && this.#encoreLeft > 0;
  }

  /** A grey peg is where its body is, not where the level put it. */
  #pieceAt(index: number): Piece {
    const { x, y } = this.state.playfield.bodies[index];
    return { ...this.state.level.pieces[index], x, y };
  }

  #announce(text: string, colour: number): void {
    if (this.fever === undefined) this.captions.banner(text, colour, this.#isBallHigh);
  }

  #showScore(piece: Piece, points: number): void {
    const paint = PAINTS[piece.kind];
    // Inside a blast these would only muddy it.
    if (this.#blastsThisFrame === 0) {
      this.effects.flash(piece, shapeOf(piece).radius, paint.light);
      this.effects.sparks(piece, paint.base, { count: piece.kind === "blue" ? 4 : 9, reach: 8, seconds: 0.5 });
    }
    this.captions.label(piece, grouped(points), paint.light);
    const multiplier = multiplierFor(this.state.playfield.orangeLeft);
    if (multiplier > this.#multiplier) {
      this.captions.label({ x: piece.x, y: piece.y + 12 }, `×${multiplier}`, THEME.accent);
    }
    this.#multiplier = multiplier;
  }

  #showRemoval(piece: Piece): void {
    this.effects.fade(piece, false, 0);
    this.effects.sparks(piece, PAINTS[piece.kind].base, { count: 3, reach: 12, seconds: 0.7 });
  }

  #showEnd(score: number, faded: readonly number[]): void {
    const pause = Math.min(0.06, POPPING_SECONDS / faded.length);
    faded.forEach((index, place) => {
      const peg = this.#pieceAt(index);
      this.effects.fade(peg, true, place * pause);
      this.effects.sparks(peg, PAINTS[peg.kind].base, { count: 4, reach: 5, seconds: 0.4, delay: place * pause });
    });
    const { playfield: { ball }, level } = this.state;
    if (score > 0) this.captions.label({ x: ball.x, y: level.height - 4 }, `+${grouped(score)}`, THEME.accent);
    if (this.#isCaught) this.#announce("Free ball", THEME.green);
    else if (score >= ANNOUNCED_SCORE) this.#announce(grouped(score), THEME.accent);
    this.#isCaught = false;
    this.trail = [];
  }

  #beginFever(peg: Piece): void {
    this.fever = 0;
    this.captions.banner("Fever!", THEME.orange, this.#isBallHigh, 1.8);
    for (let ring = 0; ring < 4; ring++) {
      this.effects.sparks(peg, rainbow(ring / 4), {
        count: 28,
        reach: 16 + 9 * ring,
        seconds: 1.5,
        delay: ring * 0.08,
      });
    }
  }

  #launchFirework(): void {
    const random = this.#random;
    const { width, height } = this.state.level;
    const to = { x: width * random.between(0.08, 0.92), y: height * random.between(0.1, 0.6) };
    const from = { x: to.x + width * random.between(-0.1, 0.1), y: height };
    this.effects.firework(from, to, rainbow(random.fraction()), Math.max(width, height) * random.between(0.1, 0.16));
    this.#untilFirework = FIREWORK_SECONDS;
  }
}
