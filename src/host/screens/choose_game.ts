import { basename } from "node:path";
import type { Hostable } from "../../play/hostable.ts";
import { divertNextGame } from "../../play/start.ts";
import type { App } from "../../ui/app.ts";
import { chooseSave } from "../../ui/saving/dialogs.ts";
import type { Screen } from "../../ui/screen.ts";
import { showWarnings } from "../../ui/widgets/dialog.ts";
import { Picker, type PickerItem } from "../../ui/widgets/picker.ts";
import { Failure } from "../../base/failure.ts";
import { type Endpoint, Hosting, loadServer, THIS_MACHINE, USUAL_PORT } from "../hosting.ts";
import { hostedRecords } from "../invitations.ts";
import { type GameToHost, openToHost } from "../opening.ts";
import type { Server } from "../ssh/server.ts";
import { LobbyScreen } from "./lobby_screen.ts";

const MOST_UNFINISHED = 5;

export interface HostOptions extends Partial<Endpoint> {
  readonly server: Server;
  readonly clockSeconds?: number;
}

/** Loads what hosting needs. */
export async function gameChooser(
  app: App,
  options: Partial<HostOptions> = {},
): Promise<(hostable: Hostable, setUp: () => void) => void> {
  const server = options.server ?? await loadServer(app.storage);
  return (hostable, setUp) => chooseGameToHost(app, hostable, { ...options, server }, setUp);
}

/** "Play with friends": a game that was hosted before, a new one from the game's own setup, or any save. */
function chooseGameToHost(app: App, hostable: Hostable, options: HostOptions, setUp: () => void): void {
  const { word } = hostable.playable.format.saveKind;
  const open = (path: string): void => openLobby(app, hostable, options, openToHost(app.storage, hostable, path));
  const newGame = (): void => {
    divertNextGame(app, (state, replacing) => openLobby(app, hostable, options, { state, origin: {} }, replacing));
    setUp();
  };
  const items: PickerItem[] = [
    ...hostedRecords(app.storage, word).slice(0, MOST_UNFINISHED)
      .map(({ save }) => ({
        label: `Go on with ${basename(save)}`,
        note: "the same codes work",
        run: () => open(save),
      })),
    { label: "A new game", note: "a seat for each friend", run: newGame },
    { label: "A saved game…", run: () => chooseSave(app, [word], open) },
  ];
  app.push(new Picker(app, { title: "Play with friends", width: 66, items }));
}

/** Throws a `Failure` before anything is shown. */
export function openLobby(
  app: App,
  hostable: Hostable,
  options: HostOptions,
  game: GameToHost,
  replacing?: Screen,
): void {
  const { server, address = THIS_MACHINE, port, clockSeconds } = options;
  const hostOn = (port: number): Hosting => new Hosting(app.storage, server, hostable, game, { address, port });
  let hosting: Hosting;
  try {
    hosting = hostOn(port ?? USUAL_PORT);
  } catch (error) {
    // The lobby shows the port, so where none was asked for, any will do.
    if (!(error instanceof Failure) || port !== undefined) throw error;
    hosting = hostOn(0);
  }
  hosting.room.game.clockSeconds = clockSeconds;
  const lobby = new LobbyScreen(app, hosting);
  if (replacing) app.replace(replacing, lobby);
  else app.push(lobby);
  lobby.begin();
  showWarnings(app, game.warnings ?? []);
}
