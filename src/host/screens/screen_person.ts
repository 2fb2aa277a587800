import type { App } from "../../ui/app.ts";
import type { Command, Company } from "../../ui/screen.ts";
import { bold, inked, type Text } from "../../ui/text.ts";
import { THEME } from "../../ui/theme.ts";
import { WATCHERS } from "../invitations.ts";
import type { ChatLine, Person, Room } from "../room.ts";
import type { Viewer } from "../shared_game.ts";
import { ChatScreen, chatText } from "./chat_screen.ts";

/** Somebody at a full screen, the host or a guest: their way into the game, and the room on their bottom line. */
export class ScreenPerson implements Person, Company {
  #viewer: Viewer | undefined;
  #hasSeenGame = false;
  #unread = 0;

  constructor(
    readonly app: App,
    readonly room: Room,
    public seat: number,
    readonly dismiss: (sentence: string) => void,
    /** Only the host has a disk. */
    private readonly save?: () => void,
  ) {
    app.company = this;
  }

  hear(line: ChatLine): void {
    if (this.#viewer && !(this.app.top instanceof ChatScreen)) {
      if (line.name !== undefined) this.#unread++;
      this.app.notify(line.name === undefined ? line.text : `${line.name}: ${line.text}`, line.name ? "good" : "plain");
    }
    this.app.wake();
  }

  refresh(): void {
    if (this.room.isStarted && !this.#hasSeenGame) this.showGame();
    this.app.wake();
  }

  showGame(): void {
    const { app, room: { game } } = this;
    this.leaveGame();
    if (app.top instanceof ChatScreen) app.close(app.top);
    this.#hasSeenGame = true;
    const viewer = this.#viewer = game.view(this.seat);
    app.push(viewer.screen = game.hostable.playable.screen(app, viewer.controls));
    viewer.screen.begin?.();
  }

  /** Call it when the game's screen has been closed. */
  leaveGame(): void {
    this.#viewer?.leave();
    this.#viewer = undefined;
  }

  leave(): void {
    this.leaveGame();
    this.room.leave(this);
    this.app.company = undefined;
  }

  commands(): Command[] {
    if (this.app.top instanceof ChatScreen) return [];
    const open = (): void => {
      this.#unread = 0;
      this.app.push(new ChatScreen(this.app, this.room, this));
    };
    const label = this.#unread > 0 ? `Chat (${this.#unread})` : "Chat";
    const chat = { keys: ["ctrl+t"], keyLabel: "^T", label, detail: "Ctrl-T: chat, and see who is here", run: open };
    if (!this.mayLendSeat) return [chat, ...this.#fileCommands()];
    const detail = "Ctrl-B: hand your seat to a bot, or take it back";
    const run = (): void => this.toggleBot();
    return [
      { keys: ["ctrl+b"], keyLabel: "^B", label: "Take back", detail, isMinor: !this.isLent, run },
      chat,
      ...this.#fileCommands(),
    ];
  }

  /** The keys that save and load in every other game have an answer here too. */
  #fileCommands(): Command[] {
    if (this.app.top !== this.#viewer?.screen) return [];
    if (!this.save) {
      const detail = "The host keeps this game, and it is saved as you play";
      return [{ keys: ["s", "l"], label: "Files", detail, isMinor: true, run: () => this.app.notify(`${detail}.`) }];
    }
    const load = (): void => this.app.notify("Another game cannot be loaded while this one is hosted.");
    return [
      { keys: ["s"], label: "Save", isMinor: true, run: this.save },
      { keys: ["l"], label: "Load", detail: "Not while the game is hosted", isMinor: true, run: load },
    ];
  }

  get mayLendSeat(): boolean {
    return this.seat !== WATCHERS && !this.room.game.playthrough.isOver;
  }

  get isLent(): boolean {
    return this.room.game.lentToBots.has(this.seat);
  }

  toggleBot(): void {
    const refusal = this.room.toggleOwnBot(this);
    if (refusal !== undefined) this.app.notify(refusal, "bad");
  }

  status(): Text {
    if (!this.#viewer) return "";
    const status = this.room.status(this.seat);
    const isAsked = this.room.game.awaited.includes(this.seat) && !this.isLent;
    return isAsked ? bold(status, THEME.green) : inked(status, THEME.text);
  }

  news(): Text {
    const line = this.room.lines.at(-1);
    return line && this.#viewer ? chatText(line) : "";
  }
}
