interface KindEntry {
  /** With its article, to stand in a sentence. */
  readonly noun: string;
  /** The command that opens such a file. */
  readonly command: string;
  readonly version: number;
}

/** Every word that may follow `format`. It lives here so that any reader can name a kind that it does not read. */
export const CATALOGUE = {
  world: { noun: "a world", command: "quartet build", version: 1 },
  colony: { noun: "a saved colony", command: "quartet build", version: 1 },
  tiles: { noun: "a table of tiles", command: "quartet show", version: 1 },
  sprites: { noun: "a sheet of sprites", command: "quartet show", version: 1 },
  hunt: { noun: "a saved game of Hunt", command: "quartet hunt", version: 1 },
  rules: { noun: "a rule table for Hunt", command: "quartet show", version: 1 },
  fame: { noun: "Hunt's hall of fame", command: "quartet show", version: 1 },
  level: { noun: "a Peggle level", command: "quartet peggle", version: 1 },
  peggle: { noun: "a saved game of Peggle", command: "quartet peggle", version: 1 },
  scores: { noun: "a table of best scores", command: "quartet show", version: 1 },
  board: { noun: "a Monopoly board", command: "quartet monopoly", version: 1 },
  monopoly: { noun: "a saved game of Monopoly", command: "quartet monopoly", version: 1 },
  replay: { noun: "a replay", command: "quartet replay", version: 1 },
  settings: { noun: "a file of settings", command: "quartet show", version: 1 },
} as const satisfies Record<string, KindEntry>;

export type KindWord = keyof typeof CATALOGUE;

export const KIND_WORDS = Object.keys(CATALOGUE) as KindWord[];

/** Records by which a file that lacks its `format` line can be told. */
const KINDS_BY_KEYWORD = new Map<string, KindWord>([
  ["hero", "hunt"],
  ["peg", "level"],
  ["square", "board"],
  ["player", "monopoly"],
]);

/** For a keyword that a world does not know, in a file that does not say what it is. */
export function formatAdvice(keyword: string): string {
  const kind = KINDS_BY_KEYWORD.get(keyword);
  if (!kind) return "";
  const { noun, version } = CATALOGUE[kind];
  return ` If this is ${noun}, begin it with the line "format ${kind} ${version}".`;
}
