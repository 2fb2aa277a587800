import { counted } from "../../base/words.ts";
import { drawTitle } from "../../ui/pixels/lettering.ts";
import type { Command, HelpSection, Screen } from "../../ui/screen.ts";
import { bold, inked } from "../../ui/text.ts";
import { THEME } from "../../ui/theme.ts";
import type { View } from "../../ui/view.ts";
import { type Button, drawButtonRow } from "../../ui/widgets/button.ts";
import { drawPanel } from "../../ui/widgets/panel.ts";
import { drawChat, presenceText } from "./chat_screen.ts";
import type { ScreenPerson } from "./screen_person.ts";

const WIDTH = 78;
const TALLEST = 36;

/** The heading, a panel of so many rows for the seats, and the chat below it. Gives that panel and the row for buttons. */
export function drawRoomPage(view: View, { room }: ScreenPerson, rows: number): { seats: View; buttons: View } {
  const page = view.centred(Math.max(WIDTH, Math.min(100, view.width - 20)), TALLEST);
  const titleRows = page.height - rows >= 22 ? 9 : page.height - rows >= 12 ? 5 : 1;
  const [title, rest] = page.splitAtRow(titleRows);
  const [top, below] = rest.splitAtRow(rows + 2);
  const [chat, buttons] = below.splitAtRow(-1);
  drawTitle(title, room.game.hostable.playable.format.saveKind.word);
  if (chat.height >= 3) drawChat(drawPanel(chat, { title: "Chat" }).inset(1, 0), room.lines);
  const note = room.watchers > 0 ? counted(room.watchers, "watcher") : undefined;
  return { seats: drawPanel(top, { title: "Playing with friends", note, colour: THEME.accent }), buttons };
}

/** A guest's first page: who has come, until the game begins. It lies under the game afterwards. */
export class WaitingScreen implements Screen {
  constructor(private readonly person: ScreenPerson) {}

  resume(): void {
    this.person.leaveGame();
  }

  draw(view: View): void {
    const { room, seat: own } = this.person;
    const { seats, buttons } = drawRoomPage(view, this.person, room.game.seats.length);
    room.game.seats.forEach(({ name }, seat) => {
      const [left, right] = seats.row(seat).inset(2, 0).columns(2);
      left.line(0, seat === own ? [bold(name), inked(" (you)", THEME.accent)] : name);
      right.line(0, presenceText(room, seat));
    });
    if (room.isStarted) drawButtonRow(buttons, this.#buttons(), 0);
    else buttons.line(0, "The host will begin the game.", { ink: THEME.muted, align: "centre" });
  }

  commands(): Command[] {
    return this.#buttons().map(({ key = "enter", label, run }) => ({ keys: [key], label, run }));
  }

  help(): HelpSection[] {
    const paragraphs = ["The game runs on the host's machine. If you drop out, the same ssh command brings you back."];
    return [{ heading: "You are a guest", paragraphs }];
  }

  #buttons(): Button[] {
    const { person } = this;
    if (!person.room.isStarted) return [];
    const label = person.isLent ? "Take my seat back" : "Hand my seat to a bot";
    return [
      { label: "Back to the game", run: () => person.showGame() },
      ...person.mayLendSeat ? [{ key: "b", label, run: () => person.toggleBot() }] : [],
    ];
  }
}
