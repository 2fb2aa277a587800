import type { KindWord } from "../files/catalogue.ts";
import type { Game, GameFiles } from "../games/game.ts";
import type { HostOptions } from "../host/screens/choose_game.ts";
import type { FirstFile } from "../play/title_screen.ts";
import type { Colour } from "../base/colour.ts";
import type { App } from "../ui/app.ts";
import { THEME } from "../ui/theme.ts";
import { whenLoaded } from "./loading.ts";

/** What is known of a game without loading it. */
export interface GameEntry {
  readonly command: "hunt" | "build" | "peggle" | "monopoly";
  readonly title: string;
  readonly colour: Colour;
  /** On its card in the launcher. */
  readonly blurb: string;
  /** For `--help`. */
  readonly summary: string;
  readonly fileMeaning: string;
  /** Its own flags. Their values reach the game under commander's names: `--one-life` as `oneLife`. */
  readonly options?: readonly {
    readonly flags: string;
    readonly about: string;
    readonly choices?: readonly string[];
  }[];
  readonly reads: readonly KindWord[];
  /** The kinds that Continue goes on with. */
  readonly continues: readonly KindWord[];
  readonly playsPlain?: boolean;
  readonly isHosted?: boolean;
  /** The word after `simulate`, and the one after `export --to`. */
  readonly simulates: string;
  readonly exportsTo?: string;
  files(): Promise<GameFiles>;
}

export const GAMES: readonly GameEntry[] = [
  {
    command: "hunt",
    title: "Hunt",
    colour: THEME.red,
    blurb: "Lead a party of heroes through five wild lands.",
    summary: "play Hunt, a party role-playing game",
    fileMeaning: "a saved game, or any world",
    options: [
      {
        flags: "--difficulty <WORD>",
        about: 'story, normal or hard, for a new game (default: "normal")',
        choices: ["story", "normal", "hard"],
      },
      { flags: "--one-life", about: "the first defeat ends a new game" },
    ],
    reads: ["hunt", "rules", "fame"],
    continues: ["hunt"],
    simulates: "hunt",
    isHosted: true,
    playsPlain: true,
    files: async () => (await loadWorldGames()).hunt,
  },
  {
    command: "build",
    title: "World builder",
    colour: THEME.green,
    blurb: "Paint a world, watch it live, then play in it.",
    summary: "build a world, and watch it come alive",
    fileMeaning: "a saved colony, or a world, new if it does not exist (default: saves/gaia.sav)",
    reads: ["world", "colony", "tiles"],
    continues: ["world", "colony"],
    simulates: "world",
    exportsTo: "tiled",
    files: async () => (await loadWorldGames()).builder,
  },
  {
    command: "peggle",
    title: "Peggle",
    colour: THEME.orange,
    blurb: "Aim, bounce and clear all of the orange pegs.",
    summary: "play Peggle, or design a level",
    fileMeaning: "a saved game or a level, to play at once",
    reads: ["level", "peggle", "scores"],
    continues: ["peggle", "level"],
    playsPlain: true,
    simulates: "peggle",
    isHosted: true,
    exportsTo: "json",
    files: async () => (await import("../games/peggle/game.ts")).GAME_FILES,
  },
  {
    command: "monopoly",
    title: "Monopoly",
    colour: THEME.cyan,
    blurb: "Buy, build and trade. For 2 to 8 people or bots.",
    summary: "play Monopoly, with 2 to 8 people or bots",
    fileMeaning: "a saved game, or a board",
    reads: ["board", "monopoly"],
    continues: ["monopoly"],
    simulates: "monopoly",
    isHosted: true,
    playsPlain: true,
    files: async () => (await import("../games/monopoly/game.ts")).GAME_FILES,
  },
];

export async function loadGame(entry: GameEntry): Promise<Game> {
  return (await entry.files()).load();
}

/** A world holds the records of both of these, so neither one's files are read without the other's. */
export async function loadWorldGames(): Promise<{ builder: GameFiles; hunt: GameFiles }> {
  const [{ GAME_FILES: builder }, { GAME_FILES: hunt }, { registerKinds }] = await Promise.all([
    import("../games/builder/game.ts"),
    import("../games/hunt/game.ts"),
    import("../world/registry.ts"),
  ]);
  registerKinds([builder, hunt].flatMap(({ worldKinds }) => worldKinds ?? []));
  return { builder, hunt };
}

/** Opens a game with hosting and "play this world in Hunt" wired in, since a game imports neither. */
export function openGame(app: App, game: Game, first: FirstFile, hosting?: Partial<HostOptions>): void {
  game.open(app, {
    ...first,
    host: (setUp) =>
      whenLoaded(
        app,
        import("../host/screens/choose_game.ts").then(({ gameChooser }) => gameChooser(app, hosting)),
        (choose) => game.hostable && choose(game.hostable, setUp),
      ),
    playWorld: (world, trial) =>
      whenLoaded(app, loadWorldGames().then(({ hunt }) => hunt.load()), (hunt) => {
        app.useKeysOf("hunt");
        hunt.playWorld?.(app, world, trial);
      }),
  });
}
