/** For the code of each built-in level that has been redrawn or retuned, the codes that it had before. Its best scores hold. */
export const FORMER_BOARDS: Readonly<Record<string, readonly string[]>> = {
  "c8b56b39": ["d6e36dbc"], // Sunrise
  "7a123c5a": ["332f7d70"], // Smile
  "44e3a3df": ["55a1e96e"], // Lift-off
  "6dd3dd87": ["da8dbb68"], // Sweetheart
  "57452aa7": ["011fec9f"], // Set sail
  "ca7fffe2": ["9b25891d"], // Butterfly
  "c6a578dc": ["d9307576"], // Snowflake
  "10c5adde": ["ea8b8b6e"], // Billiards
  "8a3ef5f0": ["3134d75b"], // Ringed planet
  "769e9c97": ["f1f20545"], // Night owl
  "bb334cfa": ["a376fc88"], // Rainy day
  "c96e780e": ["2bb7ba31"], // Whirlpool
  "19305c73": ["44f3b303"], // Jolly Roger
  "44f158af": ["9d86aaa9"], // The keep
  "0dd778f3": ["0a46f7bd"], // Breakers
  "618bb792": ["1d90c027"], // Anchor
  "a472cd87": ["fad62054"], // Lighthouse
  "450279ba": ["87ef9bc7"], // Great pyramid
  "e17ca8fa": ["2f84d40e"], // Igloo
  "279c43d8": ["b53304e1"], // Penguin
  "59238c94": ["b33643f1"], // Ice crystal
  "cc88dc90": ["c19dd189"], // Daisy
  "4ca88955": ["e9311194"], // Honeycomb
  "1c2c8eec": ["c1e31332"], // Snail
  "cab3960a": ["f814ee7f"], // Big wheel
  "61064f76": ["2d328158"], // Duck shoot
  "056f604c": ["ff361ec7"], // Big dipper
  "5867a52f": ["ea2ae839"], // Comet
  "dcd25873": ["9b4b7e05"], // Orrery
  "6c071713": ["a908edd6"], // Raked sand
};
