/** For the code of each built-in level that has been redrawn, the codes that it had before. Its best scores hold. */
export const FORMER_BOARDS: Readonly<Record<string, readonly string[]>> = {};
