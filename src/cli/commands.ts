import { Command, CommanderError } from "commander";
import { WrongCall } from "../base/failure.ts";
import { capitalized, printable } from "../base/words.ts";
import { type GameEntry, GAMES } from "../launcher/games.ts";
import { COLOUR_MODES, GRAPHICS } from "../terminal/look.ts";
import { printErrorText, printText } from "../terminal/stdio.ts";
import { addCheck } from "./check.ts";
import { addCompletions } from "./completions.ts";
import { type Context, contextOf } from "./context.ts";
import { Exit } from "./exit.ts";
import { addExport } from "./export.ts";
import { addFmt } from "./fmt.ts";
import { addHost } from "./host.ts";
import { addImport } from "./import.ts";
import { addLsp } from "./lsp.ts";
import { play } from "./play.ts";
import { beginRecording } from "./record.ts";
import { addReplay } from "./replay.ts";
import { addShow } from "./show.ts";
import { addSimulate } from "./simulate.ts";
import { Stats } from "./stats.ts";
import { type GetContext, type Parent, refuseUnknownCommand } from "./subcommand.ts";
import { addTerminal } from "./terminal.ts";
import { oneOf, wholeNumber } from "../play/option_values.ts";

const VERSION = "1.0.0";

/** Parses the command line, and runs the command that it names. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("quartet")
    .usage("[command] [options]")
    .description("Four games in one terminal program. Without a command, the launcher.")
    .version(`quartet ${VERSION}`, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .option("--seed <N>", "make chance repeatable", wholeNumber("--seed", -(2 ** 53 - 1), 2 ** 53 - 1))
    .option("--data-dir <DIR>", "the folder for saves/ and worlds/")
    .option("--color <MODE>", "auto, truecolor, 256, 16 or none", oneOf("--color", ["auto", ...COLOUR_MODES]))
    .option("--graphics <HOW>", "auto, kitty, sixel, sextants or blocks", oneOf("--graphics", ["auto", ...GRAPHICS]))
    .option("--ascii", "draw with ASCII characters only")
    .option("--plain", "play as lines of text")
    .option("--record <FILE>", "write the game down as a replay")
    .option("--stats", "on leaving, print time, frames and peak memory")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: printText, writeErr: printErrorText, outputError: () => {} })
    .exitOverride();
  let finishRecording = (): void => {};
  const context = (): Context => {
    const options = program.opts();
    const made = contextOf(options, options.stats ? new Stats() : undefined);
    if (options.record !== undefined) finishRecording = beginRecording(made.storage, options.record);
    return made;
  };
  for (const game of GAMES) addPlay(program, context, game);
  for (const add of [addCheck, addFmt, addLsp, addShow, addExport, addImport, addReplay, addHost, addTerminal]) {
    add(program, context);
  }
  addCompletions(program);
  program.hook("preAction", (_, command) => {
    // Any screen leads to the launcher, and from there to a menu that can host.
    const opensMenus = command === program ||
      (command.parent === program && GAMES.some((game) => game.command === command.name()));
    if (command.name() !== "host" && (!opensMenus || program.opts().plain)) {
      Deno.permissions.revokeSync({ name: "net" });
    }
  });
  await addSimulate(program, context, args.includes("completions") ? ["simulate"] : args);
  program.allowExcessArguments().action(() => {
    if (program.args[0] === "help") program.help();
    if (program.args.length > 0) refuseUnknownCommand(program);
    return play(context());
  });
  try {
    await program.parseAsync([...args], { from: "user" });
    finishRecording();
  } catch (error) {
    throw error instanceof CommanderError ? translated(error) : error;
  }
}

function addPlay(program: Parent, context: GetContext, game: GameEntry): void {
  const command = program.command(game.command).description(game.summary).argument("[FILE]", game.fileMeaning);
  for (const { flags, about, choices } of game.options ?? []) {
    if (choices) command.option(flags, about, oneOf(flags.split(" ")[0], choices));
    else command.option(flags, about);
  }
  command.action((file) => play(context(), game, file, command.opts()));
}

function translated({ exitCode, message }: CommanderError): Error {
  if (exitCode === 0) return new Exit(0);
  const [fault, ...hints] = message.replace(/^error: /, "").replace(/\n\((Did you mean .*)\)$/, "\n$1").split("\n");
  const sentences = [`${capitalized(fault).replace(/\.$/, "")}.`, ...hints, "Add --help to see what can be typed."];
  return new WrongCall(printable(sentences.join(" ")));
}
