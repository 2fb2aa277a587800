import { type Disk, DiskFault } from "../files/disk.ts";
import { Storage } from "../files/storage.ts";
import { Loop } from "../terminal/loop.ts";
import { App } from "../ui/app.ts";
import type { Channel } from "./channel.ts";
import { WATCHERS } from "./invitations.ts";
import type { Limits } from "./limits.ts";
import { RemoteTerminal } from "./remote_terminal.ts";
import type { Room } from "./room.ts";
import { ScreenPerson } from "./screens/screen_person.ts";
import { WaitingScreen } from "./screens/waiting_screen.ts";

function refuse(): never {
  throw new DiskFault("a guest has no files");
}

/** A guest's screens get this in place of a disk, so none of them can read, write or name a file of the host. */
const NO_DISK: Disk = {
  exists: () => false,
  info: () => undefined,
  read: () => undefined,
  list: () => [],
  write: refuse,
  writeInBackground: () => Promise.reject(new DiskFault("a guest has no files")),
  remove: refuse,
  makePrivateFolder: () => {},
  watch: () => undefined,
  resolve: (path) => path,
};

/** Runs the game's own screens for one guest, until they leave. A fault in them ends that guest alone. */
export async function serveScreens(channel: Channel, room: Room, seat: number, limits: Limits): Promise<void> {
  const terminal = new RemoteTerminal(channel, seat === WATCHERS ? 0 : limits.imagePixels);
  const app = new App(new Storage(NO_DISK, "/", 0), terminal.abilities.look);
  let reason: string | undefined;
  channel.onDrop = (sentence) => {
    reason ??= sentence;
    terminal.end();
  };
  const person = new ScreenPerson(app, room, seat, channel.onDrop);
  app.resize(terminal.size);
  app.push(new WaitingScreen(person));
  reason = room.enter(person);
  if (reason === undefined) {
    const ending = await new Loop(app, terminal).run();
    if (ending.how === "crashed") reason = "Your screen met a fault of the program.";
  }
  person.leave();
  const back = seat === WATCHERS || room.game.playthrough.isOver
    ? ""
    : " The same command brings you back to your seat.";
  terminal.send(`${reason ?? `You have left the game.${back}`}\r\n`);
  channel.close(reason === undefined ? 0 : 1);
}
