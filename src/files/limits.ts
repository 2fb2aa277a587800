export const MOST_FILE_BYTES = 64 * 1024 * 1024;
export const MOST_LINE_BYTES = 64 * 1024;

/** Problems past this many are counted and not spelled out. */
export const MOST_PROBLEMS_SHOWN = 20;

/** A file with more errors is not read to its end. */
export const MOST_ERRORS = 1000;
/** Nor is one that begins with so many records of which none is sound. */
export const MOST_ERRORS_AT_FIRST = 100;

export const FILE_TOO_LARGE = "is larger than the limit of 64 MiB for a file.";
export const LINE_TOO_LONG = "this line is longer than the limit of 64 KiB.";
