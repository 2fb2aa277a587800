import { Failure, WrongCall } from "../base/failure.ts";
import { inQuotes } from "../base/words.ts";
import { reachedAs } from "../host/addresses.ts";
import { Hosting, loadServer, THIS_MACHINE, USUAL_PORT } from "../host/hosting.ts";
import { WATCHERS } from "../host/invitations.ts";
import { openToHost } from "../host/opening.ts";
import { type HostOptions, openLobby } from "../host/screens/choose_game.ts";
import { GAMES, loadGame, openGame } from "../launcher/games.ts";
import { Launcher } from "../launcher/launcher.ts";
import type { Hostable, Seat } from "../play/hostable.ts";
import { oneOf } from "../play/option_values.ts";
import { hasTerminal, LEAVING_SIGNALS } from "../terminal/local_terminal.ts";
import { printErrors } from "../terminal/stdio.ts";
import type { Context } from "./context.ts";
import { Exit } from "./exit.ts";
import { pageOf } from "./output.ts";
import { runScreens } from "./play.ts";

interface Options {
  readonly headless?: boolean;
  readonly port?: number;
  readonly listen?: string;
  readonly clock?: number;
  readonly revoke?: readonly string[];
}

/** What the invitation of the watchers is called. */
const WATCH = "watch";

/** For the guests' terminals to be restored before the program ends. */
const FAREWELL_MS = 400;

export async function runHost(
  context: Context,
  command: string,
  file: string | undefined,
  given: Options,
): Promise<void> {
  const { listen: address, port, clock: clockSeconds, revoke = [] } = given;
  if (file === "") throw new WrongCall("FILE is empty; give a name, or leave it out.");
  if (address !== undefined && !/^([\d.]+|[\da-f:.]+|localhost)$/i.test(address)) {
    throw new WrongCall(
      `--listen is ${inQuotes(address)}, but it should be an address such as 0.0.0.0 or 192.168.1.5.`,
    );
  }
  const isHeadless = given.headless || context.isPlain;
  if (!isHeadless && revoke.length > 0) throw new WrongCall("--revoke goes with --headless. In the lobby, r revokes.");
  if (!isHeadless && !hasTerminal()) throw new Failure(["The lobby needs a terminal. With --headless there is none."]);
  const [entry] = GAMES.filter((game) => game.command === command);
  const game = await loadGame(entry);
  const hostable = game.hostable as Hostable;
  const options = { server: await loadServer(context.storage), address, port, clockSeconds };
  if (isHeadless) return await hostHeadless(context, hostable, file, options, revoke);
  await runScreens(context, entry.title, (app) => {
    app.push(new Launcher(app, entry));
    app.useKeysOf(entry.command);
    if (file === undefined) openGame(app, game, { hostsAtOnce: true }, options);
    else openLobby(app, hostable, options, openToHost(app.storage, hostable, file));
  });
}

/** Ends when the game is over and the last guest has gone, or on a signal. */
async function hostHeadless(
  context: Context,
  hostable: Hostable,
  file: string | undefined,
  options: HostOptions,
  toRevoke: readonly string[],
): Promise<void> {
  const [{ storage }, page] = [context, pageOf(context)];
  const { server, address = THIS_MACHINE, port = USUAL_PORT, clockSeconds } = options;
  const game = openToHost(storage, hostable, file);
  printErrors(game.warnings ?? []);
  const revoked = toRevoke.map((name) => seatNamed(name, hostable.seats(game.state as Readonly<unknown>)));
  const hosting = new Hosting(storage, server, hostable, game, { address, port });
  for (const seat of revoked) hosting.revoke(seat);
  const { room, slot } = hosting;
  const ended = Promise.withResolvers<number>();
  storage.waitsForPipes = false;
  room.game.clockSeconds = clockSeconds;
  hosting.onFault = (sentence) => printErrors([sentence]);
  hosting.onGuest = () => room.start();
  room.onChange = () => room.game.playthrough.isOver && room.isStarted && room.people.length === 0 && ended.resolve(0);
  for (const [signal, number] of Object.entries(LEAVING_SIGNALS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => ended.resolve(128 + number));
  }
  globalThis.addEventListener("error", () => slot.keep());
  globalThis.addEventListener("unhandledrejection", () => slot.keep());
  const nameOf = (seat: number): string => seat === WATCHERS ? WATCH : room.game.seats[seat].name;
  printErrors([`The host key is ${server.fingerprint}`]);
  page.say(...hosting.invited.map((seat) => `${nameOf(seat)}: ${hosting.invitation(seat, reachedAs(address))}`));
  const status = await ended.promise;
  hosting.stop();
  printErrors([slot.keep() ?? [], slot.replayPath ? `The game is over. Its replay is ${slot.replayPath}` : []].flat());
  await new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
  if (status !== 0) throw new Exit(status);
}

function seatNamed(typed: string, seats: readonly Seat[]): number {
  const people = seats.filter(({ isBot }) => !isBot).map(({ name }) => name);
  const name = oneOf("--revoke", [...people, WATCH])(typed);
  return people.includes(name) ? seats.findIndex((seat) => seat.name === name) : WATCHERS;
}
