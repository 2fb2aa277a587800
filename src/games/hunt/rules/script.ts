/** What an author's conditions and effects are to the rules. All names are in lower case. */

export interface Requirement {
  /** Flags, quests and places. */
  readonly all: readonly string[];
  readonly none: readonly string[];
  readonly some: readonly string[];
  readonly during: readonly string[];
  /** Goods, keepsakes, locks and classes. A name that stands twice asks for two. */
  readonly has: readonly string[];
  readonly lacks: readonly string[];
  readonly gold: number;
  readonly level: number;
}

export interface Consequences {
  readonly set: readonly string[];
  readonly clear: readonly string[];
  readonly give: readonly string[];
  readonly take: readonly string[];
  readonly open: readonly string[];
  readonly fight: readonly string[];
  /** Of the monsters to fight; 0 for what suits the party and the region. */
  readonly level: number;
  readonly pay: number;
  readonly reward: number;
  readonly experience: number;
  /** Percentages. */
  readonly heal: number;
  readonly hurt: number;
  readonly go: string;
  readonly end: string;
}

export interface Script {
  /** Unlike any other in the land, and how a save names it. */
  readonly key: string;
  /** Each is absent where the author gave none. */
  readonly needs?: Requirement;
  readonly does?: Consequences;
  readonly isOnce: boolean;
}

export const NO_SCRIPT: Script = { key: "", isOnce: true };

export const FIRST_TOPIC = "start";

/** What a place says. */
export interface Speech {
  readonly text: string;
  /** The topic of the replies that follow, or "" for none. */
  readonly next: string;
  readonly script: Script;
}

/** What the party may say, and as its `text` the answer. */
export interface Reply extends Speech {
  readonly words: string;
  readonly topic: string;
}

export interface Conversation {
  readonly speeches: readonly Speech[];
  readonly replies: readonly Reply[];
}

export interface Keepsake {
  readonly name: string;
  readonly text: string;
}
