import type { App } from "../../ui/app.ts";
import { Keeper } from "../../ui/saving/keeper.ts";
import type { Command, HelpSection, Screen, Work } from "../../ui/screen.ts";
import { inked, padded } from "../../ui/text.ts";
import { THEME } from "../../ui/theme.ts";
import type { View } from "../../ui/view.ts";
import { type Button, drawButtonRow } from "../../ui/widgets/button.ts";
import { Dialog } from "../../ui/widgets/dialog.ts";
import { List, type ListRow } from "../../ui/widgets/list.ts";
import { drawRule } from "../../ui/widgets/panel.ts";
import { EVERY_ADDRESS, reachedAs } from "../addresses.ts";
import { type Hosting, THIS_MACHINE } from "../hosting.ts";
import { WATCHERS } from "../invitations.ts";
import { presenceText } from "./chat_screen.ts";
import { ScreenPerson } from "./screen_person.ts";
import { drawRoomPage } from "./waiting_screen.ts";

const CLOCKS = [undefined, 30, 60, 120, 300];

/** The host's page: the seats, their invitations and the port. The game lies above it, so Esc there leads back here. */
export class LobbyScreen implements Screen {
  readonly work: Work;
  readonly #person: ScreenPerson;
  readonly #keeper: Keeper<unknown>;
  readonly #list: List<number>;

  constructor(private readonly app: App, private readonly hosting: Hosting) {
    const { room, slot } = hosting;
    const keeper = this.#keeper = new Keeper(app, { ...slot.options, role: "game", adopt: () => {} }, {}, slot);
    this.#person = new ScreenPerson(
      app,
      room,
      hosting.invited[0],
      (sentence) => this.#lostSeat(sentence),
      () => keeper.save(),
    );
    this.work = {
      keep: () => keeper.keep(),
      keepInBackground: () => Promise.resolve(undefined),
      confirmLeaving: (leave) => this.#confirmClosing(leave),
    };
    this.#list = new List({
      items: () => [...room.game.seats.keys(), WATCHERS],
      row: (seat) => this.#row(seat),
      choose: (seat) => this.#copy(seat),
      selectsFirst: true,
    });
    this.#list.index = Math.max(0, hosting.invited[1] ?? 0);
    hosting.onFault = (sentence) => (app.notify(sentence, "bad"), app.wake());
  }

  /** Call it once the screen is on the stack. */
  begin(): void {
    this.hosting.room.enter(this.#person);
  }

  resume(): void {
    this.#person.leaveGame();
  }

  draw(view: View): void {
    const { room, server, address, port } = this.hosting;
    const count = room.game.seats.length + 1;
    const { seats, buttons } = drawRoomPage(view, this.#person, count + 5);
    const [list, below] = seats.splitAtRow(count);
    const rest = below.inset(1, 0);
    const who = address === THIS_MACHINE ? "Only this machine can join" : "Open to the network";
    this.#list.draw(list);
    drawButtonRow(rest.row(1), this.#seatButtons());
    drawRule(rest, 2);
    rest.line(3, [`${who}. `, inked(`Listening on ${address}, port ${port}.`, THEME.muted)]);
    rest.line(4, ["Host key ", inked(server.fingerprint, THEME.muted)]);
    drawButtonRow(buttons, this.#gameButtons(), 0);
  }

  commands(): Command[] {
    const [play, ...others] = [...this.#gameButtons(), ...this.#seatButtons()];
    return [
      { keys: ["enter"], label: play.label, run: play.run },
      ...this.#list.commands().filter(({ keys }) => !keys.includes("enter")),
      ...others.map(({ key = "", label, run }) => ({ keys: [key], label, isMinor: true, run })),
      { keys: ["s"], label: "Save", run: () => this.#keeper.save() },
    ];
  }

  help(): HelpSection[] {
    const paragraphs = [
      "Send each friend the command beside their seat. They need nothing but ssh, and it should show them the host key " +
      "that stands here. A code is a seat: whoever drops out comes back with it, even after you host this game again.",
      "",
      "Friends on your network can join once you open to it. From elsewhere they need a private network, or ssh -R.",
      "",
      "When the clock runs out, a bot makes that move. Esc in the game leads back here.",
    ];
    return [{ heading: "Playing with friends", paragraphs }];
  }

  #row(seat: number): ListRow {
    const { room } = this.hosting;
    const name = seat === WATCHERS ? "Watchers" : room.game.seats[seat].name;
    const presence = seat === WATCHERS ? "" : presenceText(room, seat);
    const invitation = seat === this.#person.seat && seat !== WATCHERS
      ? inked("your seat", THEME.accent)
      : this.#invitation(seat) ?? "";
    return { label: [padded(name, 14), " ", invitation], note: presence };
  }

  #invitation(seat: number): string | undefined {
    const { hosting } = this;
    return hosting.invited.includes(seat) ? hosting.invitation(seat, reachedAs(hosting.address)) : undefined;
  }

  #seatButtons(): Button[] {
    const { room } = this.hosting;
    const seat = this.#list.selected ?? WATCHERS;
    const isInvited = this.hosting.invited.includes(seat);
    const button = (key: string, label: string, isAllowed: boolean, run: () => void): Button => ({
      key,
      label,
      isDim: !isAllowed,
      run: () => isAllowed ? run() : this.app.notify("That is not for this seat.", "bad"),
    });
    const isFree = seat === WATCHERS || room.presenceOf(seat) === "away";
    return [
      button("c", "Copy", isInvited, () => this.#copy(seat)),
      button("r", "Revoke", isInvited && seat !== this.#person.seat, () => this.#revoke(seat)),
      button(
        "b",
        room.game.lentToBots.has(seat) ? "Give back" : "Give to a bot",
        isInvited && seat !== WATCHERS,
        () => room.toggleBot(seat),
      ),
      button("m", "Move here", isFree && seat !== this.#person.seat, () => this.#sitAt(seat)),
    ];
  }

  #gameButtons(): Button[] {
    const { room, address } = this.hosting;
    const { game } = room;
    const isClosed = address === THIS_MACHINE;
    const nextClock = (): void => {
      game.clockSeconds = CLOCKS[(CLOCKS.indexOf(game.clockSeconds) + 1) % CLOCKS.length];
      room.refresh();
    };
    return [
      room.isStarted
        ? { label: "Back to the game", run: () => this.#person.showGame() }
        : { label: "Start", run: () => room.start() },
      {
        key: "o",
        label: isClosed ? "Open to the network" : "Close to the network",
        run: () => this.hosting.moveTo(isClosed ? EVERY_ADDRESS : THIS_MACHINE),
      },
      {
        key: "t",
        label: `Clock: ${game.clockSeconds === undefined ? "off" : `${game.clockSeconds} s`}`,
        run: nextClock,
      },
    ];
  }

  #copy(seat: number): void {
    const invitation = this.#invitation(seat);
    if (invitation === undefined) return;
    this.app.copy(invitation);
    this.app.notify("Copied, if your terminal allows it. If not, select it with Shift held.", "good");
  }

  #revoke(seat: number): void {
    this.hosting.revoke(seat);
    this.app.notify("The old code no longer works. This seat has a new one.", "good");
  }

  #sitAt(seat: number): void {
    this.hosting.room.leave(this.#person);
    this.#person.seat = seat;
    this.hosting.room.enter(this.#person);
  }

  /** The host is never sent away: they watch, until they move to a seat again. */
  #lostSeat(sentence: string): void {
    if (this.app.company !== this.#person) return;
    const above = this.app.screens[this.app.screens.indexOf(this) + 1];
    if (above) this.app.close(above);
    queueMicrotask(() => this.#sitAt(WATCHERS));
    this.app.notify(sentence, "bad");
  }

  #confirmClosing(leave: () => void): void {
    const { room } = this.hosting;
    const close = (): void =>
      this.#keeper.confirmLeaving(() => {
        this.#person.leave();
        this.hosting.stop();
        leave();
      });
    if (room.people.length <= 1 || room.game.playthrough.isOver) return close();
    const body = [
      "Your guests will be sent home. The game is kept, and their codes work again when you host it again.",
    ];
    const buttons = [{ label: "Close it", key: "c", run: close }, { label: "Cancel" }];
    this.app.push(new Dialog(this.app, { title: "Close the game?", body, buttons, focus: 1 }));
  }
}
