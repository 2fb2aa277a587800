import type { Point } from "../../../base/geometry.ts";
import { clamp } from "../../../base/numbers.ts";
import { grouped } from "../../../base/words.ts";
import type { Body } from "../../../physics/body.ts";
import { THEME } from "../../../ui/theme.ts";
import { paintOf } from "../art/board_renderer.ts";
import { Captions } from "../art/captions.ts";
import { Effects } from "../art/effects.ts";
import { FIREBALL, SEAT_TONES, SPOOKY_BALL } from "../art/palette.ts";
import { MASTER_COLOURS } from "../art/portrait.ts";
import type { PeggleEvent } from "../rules/events.ts";
import { cannonOf } from "../rules/fixtures.ts";
import { isPeg } from "../rules/level.ts";
import { type Power, POWERS } from "../rules/powers.ts";
import { type Prize, PRIZES } from "../rules/prizes.ts";
import { multiplierFor, STYLES, type Tally } from "../rules/scoring.ts";
import type { PeggleState } from "../rules/state.ts";
import { goalText } from "../text/goals.ts";
import type { Master } from "../text/masters.ts";
import { Celebration } from "./celebration.ts";

const MOST_PARTICLES = 400;
const TRAIL_STEPS = { usual: 20, fever: 60 };
/** The lit pegs pop one after another, within this time. */
const POPPING_SECONDS = 0.7;
/** A shot that is worth this much gets a banner. */
const ANNOUNCED_SCORE = 10_000;
const CHANCE_SECONDS = 0.9;
const PETALS = 0xff80b8;

/** Turns the events of a game into things to see. */
export class EventEffects {
  readonly effects: Effects;
  readonly captions = new Captions();
  /** Where each ball has been, newest first. */
  trails = new Map<Body, Point[]>();
  /** The seconds for which the bucket still shines. */
  bucketShine = 0;
  /** Which of its lines the master says. */
  remark: Exclude<keyof Master, "name" | "title"> = "advice";
  tally: Tally | undefined;
  #celebration: Celebration | undefined;
  /** The powers that were used in this step, and how many of its hits have been shown. */
  #moment = { powers: [] as Power[], blasts: 0, hits: 0 };
  #multiplier: number;
  #isCaught = false;
  /** The purple peg moves on before the lit ones have faded. */
  #purple: number | undefined;

  /** A spectator is also shown the choices that a player knows of. */
  constructor(private readonly state: PeggleState, private readonly isSpectator: boolean, hasLessMotion: boolean) {
    this.effects = new Effects(hasLessMotion ? 0 : MOST_PARTICLES);
    this.#multiplier = multiplierFor(state.playfield.orangeLeft);
    this.#purple = state.playfield.purple;
    if (state.shot && state.shortfall === 0) this.#celebration = new Celebration(this.effects, state.level);
    if (state.shotsFired === 0 && state.goal.type !== "orange") this.#tell(goalText(state.goal), THEME.accent);
  }

  /** The seconds since the goal was met. */
  get fever(): number | undefined {
    return this.#celebration?.seconds;
  }

  get isIdle(): boolean {
    return this.effects.isIdle && this.captions.isIdle && this.#celebration?.isOver !== false;
  }

  /** Call it after each step of the game. */
  followBalls(): void {
    const steps = this.#celebration ? TRAIL_STEPS.fever : TRAIL_STEPS.usual;
    const trailOf = (
      ball: Body,
    ): Point[] => [{ x: ball.x, y: ball.y }, ...this.trails.get(ball)?.slice(0, steps) ?? []];
    this.trails = new Map(this.state.playfield.balls.map((ball) => [ball, trailOf(ball)]));
    this.#moment = { powers: [], blasts: 0, hits: 0 };
  }

  tick(seconds: number): void {
    this.effects.tick(seconds);
    this.captions.tick(seconds);
    this.bucketShine = Math.max(0, this.bucketShine - seconds);
    this.#celebration?.tick(seconds, this.state.isOver);
  }

  hear(event: PeggleEvent): void {
    const { effects, captions, state, state: { playfield } } = this;
    switch (event.type) {
      case "chose power":
        return this.#showChoice(event.seat);
      case "allowed hints":
        return this.#tell(`${state.players[event.seat].name} allows hints`, THEME.accent);
      case "asked for hint":
        return void (this.isSpectator && this.#tell("Hint", THEME.accent));
      case "aim improved":
        effects.ripples(cannonOf(state.level), MASTER_COLOURS.zen, 16);
        return this.#tell(
          event.to === event.from ? "Zen, just so" : `Zen, a little ${event.to < event.from ? "left" : "right"}`,
          MASTER_COLOURS.zen,
        );
      case "fired":
        this.remark = "advice";
        return captions.dropBanner();
      case "scored":
        return this.#showScore(event.piece, event.points);
      case "removed":
        return this.#showGoing(event.piece, false, 0);
      case "exploded":
        return void (this.#moment.blasts < 8 &&
          effects.blast(playfield.pieceAt(event.piece), event.radius, 0.08 * this.#moment.blasts++));
      case "power used":
        return this.#showPower(event.power, playfield.pieceAt(event.piece));
      case "wheel spun":
        return this.#showWheel(event.prize);
      case "style":
        return captions.news(event, `${STYLES[event.style].name} +${grouped(event.points)}`, THEME.cyan);
      case "bounced":
        return effects.sparks(event, THEME.accent, { count: event.off === "side" ? 3 : 6, reach: 5, seconds: 0.3 });
      case "fever":
        (this.#celebration = new Celebration(effects, state.level)).burst(event);
        this.remark = "praise";
        return captions.banner("Fever!", THEME.orange, event.y < state.level.height / 2, 1.8);
      case "binned":
        effects.sparks(event, THEME.accent, { count: 24, reach: 26, seconds: 0.9 });
        return captions.news({ x: event.x, y: event.y - 8 }, `+${grouped(event.points)}`, THEME.accent);
      case "returned":
      case "freed":
        this.trails.clear();
        return effects.ripples(playfield.ball, SPOOKY_BALL.dark, 5);
      case "stuck":
        return captions.news(event, event.isLost ? "Lost" : "Stuck", THEME.muted);
      case "coin tossed":
        return this.#showCoin(event.isWon);
      case "free ball":
        return this.#moment.powers.includes("wheel") ? undefined : this.#announce("Free ball", THEME.green);
      case "caught":
        [this.#isCaught, this.bucketShine] = [true, 0.6];
        return effects.sparks({ x: playfield.ball.x, y: state.level.height }, THEME.green, {
          count: 22,
          reach: 20,
          seconds: 0.8,
        });
      case "tally":
        return void (this.tally = event.tally);
      case "shot ended":
        return this.#showEnd(event);
    }
  }

  /** Under the cannon. */
  #tell(text: string, colour: number, delay = 0): void {
    const { width, height } = this.state.level;
    this.captions.news({ x: width / 2, y: height * 0.27 }, text, colour, delay);
  }

  /** A banner stands in the half of the board where the ball is not. */
  #announce(text: string, colour: number): void {
    const { playfield, level } = this.state;
    if (!this.#celebration) this.captions.banner(text, colour, playfield.ball.y < level.height / 2);
  }

  #showChoice(seat: number): void {
    const { power } = this.state.players[seat];
    if (this.isSpectator && power) this.captions.banner(POWERS[power].name, THEME.green, false);
  }

  #showScore(index: number, points: number): void {
    const { effects, captions, state: { playfield } } = this;
    const [piece, moment] = [playfield.pieceAt(index), this.#moment];
    const paint = paintOf(piece, { isPurple: index === this.#purple });
    if (moment.powers.includes("flower") && piece.kind === "orange") {
      effects.flower(piece, PETALS, 0.12 * ++moment.hits);
    } // Inside a blast these would only muddy it.
    else if (moment.blasts === 0) {
      effects.flash(piece, isPeg(piece) ? piece.radius : piece.height / 2, paint.light);
      effects.sparks(piece, paint.base, { count: paint.mark ? 7 : 3, reach: 8, seconds: 0.45 });
    }
    captions.points(piece, grouped(points), paint.light);
    const multiplier = multiplierFor(playfield.orangeLeft);
    if (multiplier > this.#multiplier) captions.news({ x: piece.x, y: piece.y + 14 }, `×${multiplier}`, THEME.accent);
    this.#multiplier = multiplier;
  }

  #showGoing(index: number, isLit: boolean, delay: number): void {
    const { effects, state: { playfield, shot } } = this;
    const [piece, style] = [playfield.pieceAt(index), { isLit, isPurple: index === this.#purple }];
    const colour = shot?.boosts.has("fireball") ? FIREBALL.dark : paintOf(piece, style).base;
    effects.fade(() => playfield.pieceAt(index), style, delay);
    effects.sparks(piece, colour, { count: 3, reach: isLit ? 5 : 12, seconds: 0.45, delay });
  }

  #showPower(power: Power, peg: Point): void {
    const isPrize = this.#moment.powers.includes("wheel");
    this.#moment.powers.push(power);
    this.remark = "cry";
    if (power === "flower") this.effects.flower(peg, THEME.white, 0);
    else if (power !== "explosion") this.effects.ripples(peg, MASTER_COLOURS[power], 5);
    if (power !== "wheel") {
      this.captions.news(peg, `${POWERS[power].name}!`, MASTER_COLOURS[power], isPrize ? CHANCE_SECONDS : 0);
    }
  }

  /** On the side where the ball is not. */
  #showWheel(prize: Prize): void {
    const { level: { width, height }, playfield: { ball } } = this.state;
    const place = { x: width * (ball.x < width / 2 ? 0.8 : 0.2), y: clamp(height / 6, 10, height / 2) };
    this.effects.wheel(place, prize, CHANCE_SECONDS);
    this.captions.news({ ...place, y: place.y + 22 }, PRIZES[prize].name, MASTER_COLOURS.wheel, CHANCE_SECONDS);
  }

  #showCoin(isWon: boolean): void {
    const place = { x: this.state.level.width / 2, y: this.state.level.height * 0.55 };
    this.effects.coin(place, isWon, CHANCE_SECONDS);
    this.#tell("A miss. The coin decides", THEME.text);
    const [text, colour] = isWon ? ["Heads, the ball is yours", THEME.green] : ["Tails, no luck", THEME.red];
    this.captions.news({ ...place, y: place.y + 19 }, text, colour, CHANCE_SECONDS);
  }

  #showEnd({ seat, score, faded }: Extract<PeggleEvent, { type: "shot ended" }>): void {
    const { playfield, level, turn, player, isOver } = this.state;
    const pause = Math.min(0.06, POPPING_SECONDS / faded.length);
    faded.forEach((index, place) => this.#showGoing(index, true, place * pause));
    if (score > 0) {
      this.captions.points({ x: playfield.ball.x, y: level.height - 2 }, `+${grouped(score)}`, THEME.accent);
    } else this.remark = "comfort";
    if (this.#isCaught) this.#announce("Free ball", THEME.green);
    else if (score >= ANNOUNCED_SCORE) this.#announce(grouped(score), THEME.accent);
    if (turn !== seat && !isOver) this.#tell(`${player.name} to shoot`, SEAT_TONES[turn].base, 0.6);
    else if (player.balls === 1 && !isOver) this.#tell("Last ball", THEME.red, 0.6);
    [this.#isCaught, this.#purple] = [false, playfield.purple];
  }
}
