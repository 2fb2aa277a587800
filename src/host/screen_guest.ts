import { noStorage } from "../files/no_disk.ts";
import { Loop } from "../terminal/loop.ts";
import { App } from "../ui/app.ts";
import type { Channel } from "./channel.ts";
import { WATCHERS } from "./invitations.ts";
import type { Limits } from "./limits.ts";
import { RemoteTerminal } from "./remote_terminal.ts";
import type { Room } from "./room.ts";
import { ScreenPerson } from "./screens/screen_person.ts";
import { WaitingScreen } from "./screens/waiting_screen.ts";

/** Runs the game's own screens for one guest, until they leave. A fault in them ends that guest alone. */
export async function serveScreens(channel: Channel, room: Room, seat: number, limits: Limits): Promise<void> {
  const terminal = seat === WATCHERS
    ? new RemoteTerminal(channel, 0, limits.watcherFramesASecond)
    : new RemoteTerminal(channel, limits.imagePixels);
  const app = new App(noStorage(), terminal.abilities.look);
  app.canSuspend = false;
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
