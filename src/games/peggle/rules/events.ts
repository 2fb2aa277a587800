import type { Prize } from "./prizes.ts";
import type { Power } from "./power_words.ts";
import type { Style, Tally } from "./scoring.ts";

/** What happens in a game. `piece` is an index into the level's pieces. */
export type PeggleEvent =
  | { readonly type: "chose power"; readonly seat: number }
  /** The player asked where to aim. The answer is the bot's, and no part of the rules. */
  | { readonly type: "asked for hint" }
  | { readonly type: "fired"; readonly angle: number }
  | { readonly type: "scored"; readonly piece: number; readonly points: number }
  /** The ball touched a piece, lit or not. */
  | { readonly type: "touched"; readonly piece: number }
  /** A piece was taken away while the ball was in play. */
  | { readonly type: "removed"; readonly piece: number }
  | { readonly type: "exploded"; readonly piece: number; readonly radius: number }
  | { readonly type: "last orange"; readonly piece: number }
  /** A spooky ball came back in at the top. */
  | { readonly type: "returned" }
  | { readonly type: "free ball" }
  /** A green peg was hit, or the wheel gave another power. */
  | { readonly type: "power used"; readonly power: Power; readonly piece: number }
  | { readonly type: "wheel spun"; readonly prize: Prize; readonly piece: number }
  /** Zen turned the cannon away from the angle that was asked for. "fired" follows. */
  | { readonly type: "aim improved"; readonly from: number; readonly to: number }
  | { readonly type: "flipped" }
  /** `x` and `y` are those of the ball, here and below. */
  | { readonly type: "style"; readonly style: Style; readonly points: number; readonly x: number; readonly y: number }
  | { readonly type: "bounced"; readonly off: "side" | "rim" | "flipper"; readonly x: number; readonly y: number }
  /** The goal is met, and the floor has become five bins. */
  | { readonly type: "fever"; readonly x: number; readonly y: number }
  | { readonly type: "binned"; readonly bin: number; readonly points: number; readonly x: number; readonly y: number }
  /** A ball got nowhere, and what held it is removed. If nothing can be, the ball is `lost`. */
  | { readonly type: "stuck"; readonly isLost: boolean; readonly x: number; readonly y: number }
  /** A ball was squeezed between walls, and came back in at the top. */
  | { readonly type: "freed"; readonly x: number; readonly y: number }
  /** The shot lit nothing, and a coin decides whether the ball is given back. */
  | { readonly type: "coin tossed"; readonly isWon: boolean }
  | { readonly type: "allowed hints"; readonly seat: number }
  /** Comes just before the "shot ended" of the shot that meets the goal. */
  | { readonly type: "tally"; readonly tally: Tally }
  | { readonly type: "caught" }
  /** The ball has left, and `faded` are the lit pegs that go with it. */
  | { readonly type: "shot ended"; readonly seat: number; readonly score: number; readonly faded: readonly number[] };

export type Emit = (event: PeggleEvent) => void;
