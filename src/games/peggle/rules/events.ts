/** What happens in a game. `piece` is an index into the level's pieces. */
export type PeggleEvent =
  | { readonly type: "chose power" }
  /** The player asked where to aim. The answer is the bot's, and no part of the rules. */
  | { readonly type: "asked for hint" }
  | { readonly type: "fired"; readonly angle: number }
  | { readonly type: "scored"; readonly piece: number; readonly points: number }
  /** The ball touched a piece, lit or not. */
  | { readonly type: "touched"; readonly piece: number }
  /** A piece was taken away while the ball was in play. */
  | { readonly type: "removed"; readonly piece: number }
  | { readonly type: "exploded"; readonly piece: number; readonly radius: number }
  | { readonly type: "long shot"; readonly piece: number }
  | { readonly type: "last orange"; readonly piece: number }
  /** A spooky ball came back in at the top. */
  | { readonly type: "returned" }
  | { readonly type: "free ball" }
  | { readonly type: "caught" }
  /** The ball has left, and `faded` are the lit pegs that go with it. */
  | { readonly type: "shot ended"; readonly seat: number; readonly score: number; readonly faded: readonly number[] };

export type Emit = (event: PeggleEvent) => void;
