/** A file's comments. They are plain data here, so that what the rules work on can carry them. */

/** The comments that belong to one record, each from its `#` on. */
export interface Notes {
  readonly above: readonly string[];
  readonly beside?: string;
}

/** The comments that belong to no record: those at the `format` line, and those after the last record. */
export interface Margins {
  readonly head?: Notes;
  readonly foot: readonly string[];
}

export const NO_MARGINS: Margins = { foot: [] };
