import { Random } from "../../src/base/random.ts";
import { GAME as BUILDER } from "../../src/games/builder/whole_game.ts";
import type { Game } from "../../src/games/game.ts";
import { GAME as HUNT, playWorld } from "../../src/games/hunt/whole_game.ts";
import { GAME as MONOPOLY } from "../../src/games/monopoly/whole_game.ts";
import { GAME as PEGGLE } from "../../src/games/peggle/whole_game.ts";
import { COLOUR_MODES, GRAPHICS } from "../../src/terminal/look.ts";
import type { Screen } from "../../src/ui/screen.ts";
import { Driver } from "./driver.ts";
import { FROZEN } from "./frozen.ts";

export const MONKEY_GAMES = {
  builder: { game: BUILDER, saves: [FROZEN.world] },
  hunt: { game: HUNT, saves: [FROZEN.hunt, FROZEN.world] },
  peggle: { game: PEGGLE, saves: [FROZEN.peggle, FROZEN.level] },
  monopoly: { game: MONOPOLY, saves: [FROZEN.monopoly, FROZEN.board] },
};

const NAMED_KEYS = "enter space escape tab backspace delete up down left right home end pageup pagedown".split(" ");
const KEYS = [...NAMED_KEYS, ...NAMED_KEYS.map((key) => `shift+${key}`), ..."abcdefghijklmnopqrstuvwxyzSU0159?+-/世"];
const SIZES = [[80, 24], [80, 24], [81, 25], [100, 30], [120, 36], [160, 48], [200, 24], [80, 60]];
const TINY_SIZES = [[0, 0], [1, 1], [79, 24], [80, 3]];
const WHEELS = ["wheel-up", "wheel-down", "wheel-left"] as const;
const MOST_FILES = 40;

/** Presses, clicks, drags and resizes at random. Whenever it has left the game, it opens it again. */
export class Monkey {
  /** The screens that it has met, by their classes. */
  readonly screens = new Set<string>();
  readonly #random: Random;
  #driver!: Driver;
  #bottom: Screen | undefined;

  constructor(private readonly target: { game: Game; saves: string[] }, private readonly seed: number) {
    this.#random = Random.fromSeed(seed);
    this.#start();
  }

  play(steps: number) {
    for (let step = 0; step < steps; step++) {
      const { app, disk } = this.#driver;
      if (app.isFinished || app.top === this.#bottom) this.#start();
      for (const path of disk.paths.slice(MOST_FILES)) disk.remove(path);
      this.screens.add(this.#driver.app.top!.constructor.name);
      try {
        this.#act();
      } catch (cause) {
        throw new Error(`Seed ${this.seed} failed at step ${step}`, { cause });
      }
    }
  }

  #start() {
    const random = this.#random;
    const save = random.pick([undefined, ...this.target.saves]);
    const look = {
      colours: random.pick(COLOUR_MODES),
      ascii: random.chance(0.1),
      graphics: random.pick(GRAPHICS),
      cell: { width: 5, height: 11 },
    };
    const file = save && "saves/monkey.sav";
    const driver = this.#driver = new Driver({
      look,
      seed: random.integer(0, 1e9),
      files: file && { [file]: save } || {},
    });
    driver.app.push(this.#bottom = { draw() {}, commands: () => [] });
    this.target.game.open(driver.app, { file, playWorld: (...call) => playWorld(driver.app, ...call) });
  }

  #act() {
    const [driver, random] = [this.#driver, this.#random];
    const { width, height } = driver.app.size;
    const place = () => ({ x: random.integer(-1, width), y: random.integer(-1, height) });
    const button = () => random.pick(["left", "left", "left", "right", "middle"] as const);
    const offered = driver.app.top!.commands().flatMap(({ keys }) => keys);
    const actions: [weight: number, act: () => void][] = [
      [40, () => driver.press(random.pick(offered.length > 0 ? offered : KEYS))],
      [10, () => driver.press(random.pick(KEYS))],
      [15, () => driver.click(place(), button())],
      [12, () => driver.mouse(random.pick(["press", "drag", "drag", "release", "move"] as const), place(), button())],
      [2, () => driver.mouse(random.pick(WHEELS), place())],
      [12, () => driver.wait(random.pick([0.02, 0.1, 0.6]))],
      [1, () => driver.app.handle({ type: "paste", text: random.pick(["q", "-1", "../x", "世".repeat(99)]) })],
      [1, () => driver.app.handle({ type: "focus", focused: random.chance(0.7) })],
      [0.5, () => driver.resize(...random.pick(TINY_SIZES) as [number, number])],
      [width < 80 || height < 24 ? 90 : 1, () => driver.resize(...random.pick(SIZES) as [number, number])],
    ];
    let roll = random.between(0, actions.reduce((total, [weight]) => total + weight, 0));
    actions.find(([weight]) => (roll -= weight) <= 0)?.[1]();
  }
}
