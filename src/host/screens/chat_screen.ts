import type { App } from "../../ui/app.ts";
import type { Command, Screen, ScreenEvent } from "../../ui/screen.ts";
import { bold, inked, type Span, type Text, wrapped } from "../../ui/text.ts";
import { THEME } from "../../ui/theme.ts";
import type { View } from "../../ui/view.ts";
import { drawPanel, drawRule } from "../../ui/widgets/panel.ts";
import { TextField } from "../../ui/widgets/text_field.ts";
import { LIMITS } from "../limits.ts";
import type { ChatLine, Person, Presence, Room } from "../room.ts";

const PRESENCES: Readonly<Record<Presence, Span>> = {
  here: inked("● here", THEME.green),
  away: inked("○ away", THEME.orange),
  bot: inked("■ bot", THEME.muted),
  lent: inked("■ a bot plays", THEME.cyan),
};

export function presenceText(room: Room, seat: number): Span {
  const presence = room.presenceOf(seat);
  return presence === "away" && !room.isStarted ? inked("○ not yet here", THEME.muted) : PRESENCES[presence];
}

export function chatText({ name, text }: ChatLine): Text {
  return name === undefined ? inked(text, THEME.muted) : [bold(`${name}: `, THEME.cyan), text];
}

/** The newest lines that fit. */
export function drawChat(view: View, lines: readonly ChatLine[]): void {
  if (view.height === 0) return;
  const shown = lines.slice(-view.height).flatMap((line) => wrapped(chatText(line), view.width)).slice(-view.height);
  shown.forEach((line, y) => view.line(y, line));
}

/** Who is here, what has been said, and a line to type. The game goes on behind it. */
export class ChatScreen implements Screen {
  readonly over = "running";
  readonly #field = new TextField("", LIMITS.chatCharacters);

  constructor(private readonly app: App, private readonly room: Room, private readonly person: Person) {}

  draw(view: View): void {
    const { room } = this;
    const [width, height] = [Math.min(view.width - 4, 76), Math.min(view.height - 2, 16)];
    const frame = view.part((view.width - width) / 2, view.height - height, width, height);
    const note = room.watchers > 0 ? `${room.watchers} watching` : undefined;
    const inside = drawPanel(frame, { title: "Chat", note, colour: THEME.accent }).inset(1, 0);
    const seats = room.game.seats.flatMap(({ name }, seat) => [bold(`${name}\u00a0`), presenceText(room, seat), "   "]);
    const row = inside.paragraph(0, seats);
    drawRule(inside, row);
    const [lines, field] = inside.splitAtRow(row + 1)[1].splitAtRow(-1);
    drawChat(lines, room.lines);
    this.#field.draw(field, true, "Type a line");
  }

  commands(): Command[] {
    return [{ keys: ["enter"], label: "Send", run: () => this.#send() }];
  }

  handle(event: ScreenEvent): boolean {
    return this.#field.handle(event);
  }

  isTyping(): boolean {
    return true;
  }

  #send(): void {
    const limit = this.room.chat(this.person, this.#field.text);
    this.app.close(this);
    if (limit !== undefined) this.person.dismiss(limit);
  }
}
