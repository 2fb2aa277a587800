export interface Bounds {
  readonly least?: number;
  readonly most?: number;
}

/** What a reader may tell of a field as it takes it. Only the bounds change the reading; the rest is for editors. */
export interface FieldFacts extends Bounds {
  /** A phrase, where the field's name says too little: "milliseconds between steps". */
  readonly about?: string;
  /** What holds where the field, its label or its record is left out: `200`, or "the starting cash". */
  readonly default?: number | string;
  /** The field gives a name to something of this sort, such as "player". */
  readonly defines?: string;
  /** The field is the name of something of one of these sorts, in any letter case. */
  readonly refers?: readonly string[];
  readonly isColour?: boolean;
}

export interface FieldDescription extends FieldFacts {
  /** A label is a word that announces the fields after it, or stands alone as a switch. */
  readonly type: "text" | "picture" | "whole" | "decimal" | "money" | "choice" | "label";
  /** As messages call it: "the rate". */
  readonly what: string;
  readonly choices?: readonly string[];
}

/** A reader that works from a table has the description already, and copying it for each field is slow. */
export function describe(
  type: FieldDescription["type"],
  what: string,
  facts?: Partial<FieldDescription>,
): FieldDescription {
  return facts?.type === type && facts.what === what ? facts as FieldDescription : { ...facts, type, what };
}

/** Told of each field that a reader takes, or would have taken had another word stood there. The keyword is field 0. */
export type FieldObserver = (index: number, field: FieldDescription, isTaken: boolean) => void;
