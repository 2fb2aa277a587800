/** For the code of each built-in level that has been redrawn, the codes that it had before. Its best scores hold. */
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
};
