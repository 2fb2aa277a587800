import { Failure, WrongCall } from "../base/failure.ts";
import { type GameEntry, loadGame, openGame } from "../launcher/games.ts";
import { Launcher } from "../launcher/launcher.ts";
import type { GameOptions } from "../play/title_screen.ts";
import { hasTerminal, LocalTerminal, startingSize } from "../terminal/local_terminal.ts";
import { isDumb } from "../terminal/look_choice.ts";
import { Loop } from "../terminal/loop.ts";
import { printErrors } from "../terminal/stdio.ts";
import { App } from "../ui/app.ts";
import { wishesIn } from "../ui/settings/settings.ts";
import { showProblem } from "../ui/widgets/dialog.ts";
import type { Context } from "./context.ts";
import { Exit } from "./exit.ts";

/** Plays a game, or without one opens the launcher. */
export async function play(context: Context, game?: GameEntry, file?: string, options?: GameOptions): Promise<void> {
  if (file === "") throw new WrongCall("FILE is empty; give a name, or leave it out.");
  if (context.isPlain) return (await import("./play_plain.ts")).playPlain(context, game, file, options);
  const loaded = game && await loadGame(game);
  await runScreens(context, game?.title ?? "Quartet", (app) => {
    app.push(new Launcher(app, game));
    if (game) app.useKeysOf(game.command);
    if (loaded) openGame(app, loaded, { file, options });
  });
}

/** Runs the screens that `open` pushes, until the program is left. `title` is what a message calls them. */
export async function runScreens(context: Context, title: string, open: (app: App) => void): Promise<void> {
  const app = new App(context.storage, context.abilities.look);
  app.settings = context.settings.atStart;
  let settingsSaved = Promise.resolve();
  app.onSettingsChange = (change) => {
    context.abilities.prefer(wishesIn(app.settings));
    settingsSaved = settingsSaved.then(() => context.settings.change(change)).catch((error) => app.showFailure(error));
  };
  app.resize(startingSize());
  // A bad file is reported before the terminal is touched, and whether or not there is one.
  open(app);
  if (context.settings.problems.length > 0) showProblem(app, "The settings were not read", context.settings.problems);
  if (!hasTerminal() || isDumb(context.abilities.evidence.variable)) {
    const need = hasTerminal() ? "that can move its cursor, and TERM is dumb" : "for its input and output";
    throw new Failure([
      `${title} fills the screen, so it needs a terminal ${need}. ` +
      "With --plain, Hunt, Peggle, Monopoly and replays are lines of text.",
    ]);
  }
  context.storage.waitsForPipes = false;
  const loop = new Loop(app, new LocalTerminal(context.abilities));
  loop.onFirstFrame = () => void loadRest(app);
  if (context.stats) context.stats.frames = loop.counts;
  const ending = await loop.run();
  await settingsSaved;
  printErrors([...app.farewells, ...loop.farewells]);
  if (ending.how === "crashed") throw ending.error;
  if (ending.how === "signalled") throw new Exit(ending.status);
}

async function loadRest(app: App): Promise<void> {
  const [{ startBackgroundWork }] = await Promise.all([
    import("../ui/saving/background.ts"),
    ...app.screens.map((screen) => screen.loadRest?.()),
  ]);
  startBackgroundWork(app);
  // Unless it is run with --quiet, Deno clears a line of the terminal whenever it has loaded code.
  app.resize(app.size);
  app.wake();
}
